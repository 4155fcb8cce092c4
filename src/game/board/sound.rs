//! What a board sounds and feels like.

use chuhe_rules::{Ply, Side};

/// What can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece is put down.
    Move,
    /// A piece is taken.
    Capture,
    /// Check.
    Check,
    /// A game is won, or a puzzle solved.
    Win,
    /// The player has lost.
    Loss,
    /// A game is drawn.
    Draw,
}

impl Sound {
    /// What the end of a game sounds like to the one who plays the side `own`, or else to the room.
    pub fn of_result(winner: Option<Side>, own: Option<Side>) -> Sound {
        match winner {
            None => Sound::Draw,
            Some(winner) if own == Some(!winner) => Sound::Loss,
            Some(_) => Sound::Win,
        }
    }

    /// Whether it ends a game.
    pub fn is_final(self) -> bool {
        matches!(self, Sound::Win | Sound::Loss | Sound::Draw)
    }

    /// The vibration that goes with it: milliseconds on and off in turn.
    pub fn vibration(self) -> &'static [u8] {
        match self {
            Sound::Move => &[],
            Sound::Capture => &[25],
            Sound::Check => &[35, 70, 35],
            Sound::Win => &[30, 60, 30, 60, 120],
            Sound::Loss => &[220],
            Sound::Draw => &[60, 120, 60],
        }
    }

    /// What a move sounds like.
    pub fn of(ply: &Ply) -> Sound {
        match ply.captured() {
            _ if ply.check => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }
}
