//! What a side has taken.

use chuhe_rules::{Piece, Ply, Side};

use crate::material::BY_VALUE;

/// The pieces in one side's tray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    /// How many of each kind, in the order of [`BY_VALUE`].
    pub seen: [usize; 6],
    /// How many were taken face down, and are not named.
    pub unseen: usize,
}

impl Haul {
    /// What that side took in those plies.
    pub fn of(plies: &[Ply], taker: Side) -> Haul {
        let mut haul = Haul::default();
        for ply in plies.iter().filter(|ply| ply.piece.side == taker) {
            match ply.captured() {
                Some(_) if ply.took_unseen() => haul.unseen += 1,
                Some(piece) => haul.add(piece),
                None => {}
            }
        }
        haul
    }

    /// Counts one more piece as seen.
    pub(crate) fn add(&mut self, piece: Piece) {
        if let Some(kind) = BY_VALUE.iter().position(|&role| role == piece.role) {
            self.seen[kind] += 1;
        }
    }
}
