//! Finding a position in a game by playing through it. Pieces never come back, so most games are
//! ruled out before their first move or soon after, and no index of positions is needed.

use chuhe_rules::{Piece, Position};

use crate::move_code;

/// How many there are of each piece, in four bits each.
#[derive(Clone, Copy)]
pub struct PieceCounts(u64);

impl PieceCounts {
    fn unit(piece: Piece) -> u64 {
        1 << (4 * (7 * piece.side as u32 + piece.role as u32))
    }

    pub fn of(position: &Position) -> PieceCounts {
        let pieces = position.occupied().filter_map(|square| position.piece_at(square));
        PieceCounts(pieces.map(PieceCounts::unit).sum())
    }

    /// Whether it has at least as many of every piece. A count that is too low borrows its top bit.
    fn covers(self, other: PieceCounts) -> bool {
        const TOP_BITS: u64 = 0x8888_8888_8888_8888;
        ((self.0 | TOP_BITS) - other.0) & TOP_BITS == TOP_BITS
    }
}

/// A game's moves, which are legal, and the pieces that it starts and ends with.
pub struct CodedGame {
    pub codes: Box<[u8]>,
    first: PieceCounts,
    last: PieceCounts,
}

impl CodedGame {
    pub fn check(start: &Position, codes: &[u8]) -> Option<CodedGame> {
        let mut position = start.clone();
        for &code in codes {
            let mv = move_code::decode(&position, code).filter(|&mv| position.is_legal(mv))?;
            position.play_unchecked(mv);
        }
        let (first, last) = (PieceCounts::of(start), PieceCounts::of(&position));
        Some(CodedGame { codes: codes.into(), first, last })
    }
}

/// Where a game first reaches a position.
#[derive(Clone, Copy)]
pub struct PositionMatch {
    pub plies: u32,
    pub is_mirrored: bool,
}

/// A position and its mirror image.
pub struct SoughtPosition {
    keys: [u64; 2],
    pieces: PieceCounts,
}

impl SoughtPosition {
    pub fn new(position: &Position) -> SoughtPosition {
        let keys = [position.key(), position.mirror_key()];
        SoughtPosition { keys, pieces: PieceCounts::of(position) }
    }

    pub fn find_in(&self, start: &Position, game: &CodedGame) -> Option<PositionMatch> {
        if !game.first.covers(self.pieces) || !self.pieces.covers(game.last) {
            return None;
        }
        let (mut position, mut pieces, mut plies) = (start.clone(), game.first, 0);
        while !self.keys.contains(&position.key()) {
            let mv = move_code::decode(&position, *game.codes.get(plies)?)?;
            plies += 1;
            if let Some(captured) = position.play_unchecked(mv).captured {
                pieces.0 -= PieceCounts::unit(captured);
                if !pieces.covers(self.pieces) {
                    return None;
                }
            }
        }
        Some(PositionMatch { plies: plies as u32, is_mirrored: position.key() != self.keys[0] })
    }
}
