//! What a board sounds like.

use chuhe_rules::Ply;

/// What can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece is put down.
    Move,
    /// A piece is taken.
    Capture,
    /// Check.
    Check,
    /// The game is over.
    End,
}

impl Sound {
    /// What a move sounds like.
    pub fn of(ply: &Ply) -> Sound {
        match ply.captured() {
            _ if ply.check => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }
}
