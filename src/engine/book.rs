//! The opening book: what masters play, and how often.
//!
//! `book.bin` is a sorted list, with a [`BookEntry`] for each move. Of a position and its mirror image it holds one.

use chuhe_rules::{Move, Position, Side, Square};
use chuhe_uci::FavouriteOpening;

use crate::SeededRng;

static BOOK: &[u8] = include_bytes!("book.bin");

/// A character passes over its favourite move one time in this many, so that its games vary.
const WHIM: usize = 5;
/// After this move the same step of a piece is no longer that opening.
const LAST_FAVOURED_MOVE: u16 = 4;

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

/// Whether that side's move is the one that makes the opening, on either wing.
pub fn makes_opening(opening: FavouriteOpening, side: Side, mv: Move) -> bool {
    let (from, to) = match opening {
        FavouriteOpening::CentralCannon => (Square::H2, Square::E2),
        FavouriteOpening::CrossPalaceCannon => (Square::H2, Square::D2),
        FavouriteOpening::CornerCannon => (Square::H2, Square::F2),
        FavouriteOpening::Elephant => (Square::G0, Square::E2),
        FavouriteOpening::Horse => (Square::H0, Square::G2),
        FavouriteOpening::Soldier => (Square::G3, Square::G4),
    };
    let own = Move::new(from.relative_to(side), to.relative_to(side));
    mv == own || mv == own.mirrored()
}

/// One of the book's moves among those `allowed`: mostly the `favourite`, and else drawn by weight.
pub(crate) fn choose(
    position: &Position,
    allowed: &[Move],
    favourite: Option<FavouriteOpening>,
    rng: &mut SeededRng,
) -> Option<Move> {
    let mut moves = moves(position);
    moves.retain(|(mv, _)| allowed.contains(mv));
    if let Some(opening) = favourite
        && position.move_number() <= LAST_FAVOURED_MOVE
        && rng.below(WHIM) > 0
    {
        let is_favoured = |mv: &Move| makes_opening(opening, position.turn(), *mv);
        if moves.iter().any(|(mv, _)| is_favoured(mv)) {
            moves.retain(|(mv, _)| is_favoured(mv));
        } else if position.key() == Position::default().key() {
            // Every such first move is sound, even one that is too rare for the book.
            moves = allowed.iter().copied().filter(is_favoured).map(|mv| (mv, 1)).collect();
        }
    }
    let lots: Vec<Move> =
        moves.into_iter().flat_map(|(mv, weight)| std::iter::repeat_n(mv, weight.into())).collect();
    lots.get(rng.below(lots.len().max(1))).copied()
}
