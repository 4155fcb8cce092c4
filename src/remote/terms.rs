//! What is fixed when a game is set up.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_nostr::PublicKey;
use chuhe_rules::Side;

/// 128 bits that nobody can guess.
pub type Seed = [u8; 16];

/// A seat, by how its player came to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    Host,
    Guest,
}

impl Party {
    pub const ALL: [Party; 2] = [Party::Host, Party::Guest];

    pub fn other(self) -> Party {
        Party::ALL[1 - self as usize]
    }
}

/// What makes a game this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTerms {
    pub secret: Seed,
    pub host: PublicKey,
    pub host_side: Side,
    pub handicap: Handicap,
    pub control: Option<TimeControl>,
}

impl GameTerms {
    pub fn side(&self, party: Party) -> Side {
        if party == Party::Host { self.host_side } else { !self.host_side }
    }

    pub fn party(&self, side: Side) -> Party {
        if side == self.host_side { Party::Host } else { Party::Guest }
    }

    /// Whether its clock is one that a game can be played with.
    pub fn is_playable(&self) -> bool {
        self.control.is_none_or(|TimeControl { minutes, pace, seconds }| {
            let least_seconds = u32::from(pace != Pace::Increment);
            (1..=600).contains(&minutes) && (least_seconds..=3600).contains(&seconds)
        })
    }
}
