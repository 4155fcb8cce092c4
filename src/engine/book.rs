//! The opening book: what masters play, and how often.
//!
//! `book.bin` is a sorted list, with a [`BookEntry`] for each move. Of a position and its mirror image it holds one.

use chuhe_rules::{Move, Position, Square};

use crate::SeededRng;

static BOOK: &[u8] = include_bytes!("book.bin");

/// Four bytes of the position's key, the move's two points, and its weight.
pub type BookEntry = [u8; 7];

/// The key that the position is filed under, and whether that is its mirror image's.
pub fn canonical_key(position: &Position) -> ([u8; 4], bool) {
    let (own, mirror) = (position.key(), position.mirror_key());
    ((own.min(mirror) as u32).to_be_bytes(), mirror < own)
}

/// The entry for a move in the position filed under that key.
pub fn entry([a, b, c, d]: [u8; 4], mv: Move, weight: u8) -> BookEntry {
    [a, b, c, d, mv.from as u8, mv.to as u8, weight]
}

/// The book's moves in that position, each with its weight.
pub fn moves(position: &Position) -> Vec<(Move, u8)> {
    let (key, mirrored) = canonical_key(position);
    let entries: &[BookEntry] = BOOK.as_chunks().0;
    let first = entries.partition_point(|entry| entry[..4] < key[..]);
    let read = |&[.., from, to, weight]: &BookEntry| {
        let mv = Move::new(Square::ALL[usize::from(from)], Square::ALL[usize::from(to)]);
        (if mirrored { mv.mirrored() } else { mv }, weight)
    };
    let found = entries[first..].iter().take_while(|entry| entry.starts_with(&key));
    found.map(read).filter(|&(mv, _)| position.is_legal(mv)).collect()
}

/// One of the book's moves among those `allowed`, drawn by weight.
pub(crate) fn choose(position: &Position, allowed: &[Move], rng: &mut SeededRng) -> Option<Move> {
    let moves = moves(position).into_iter().filter(|(mv, _)| allowed.contains(mv));
    let lots: Vec<Move> =
        moves.flat_map(|(mv, weight)| std::iter::repeat_n(mv, weight.into())).collect();
    lots.get(rng.below(lots.len().max(1))).copied()
}
