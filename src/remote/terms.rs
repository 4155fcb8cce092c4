//! What is fixed when a game is set up.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_nostr::PublicKey;
use chuhe_rules::{Position, RuleSet, Side, Variant};

/// The most days that a move may be given.
const MAX_DAYS: u32 = 30;

/// 128 bits that nobody can guess.
pub type Seed = [u8; 16];

/// Whether a remote game can be played with that clock.
pub fn is_playable(control: TimeControl) -> bool {
    let least_seconds = u32::from(control.pace != Pace::Increment);
    let is_clock =
        (1..=600).contains(&control.minutes) && (least_seconds..=3600).contains(&control.seconds);
    control.days().map_or(is_clock, |days| days <= MAX_DAYS)
}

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
    pub rules: RuleSet,
    pub variant: Variant,
    /// A set-up position, in place of the handicap's.
    pub start: Option<Position>,
    /// Whether the players are strangers, between whom no name passes.
    pub is_anonymous: bool,
}

impl GameTerms {
    pub fn side(&self, party: Party) -> Side {
        if party == Party::Host { self.host_side } else { !self.host_side }
    }

    pub fn party(&self, side: Side) -> Party {
        if side == self.host_side { Party::Host } else { Party::Guest }
    }

    /// Whether a game can be played on them.
    pub fn is_playable(&self) -> bool {
        let is_plain = (self.handicap, self.rules) == (Handicap::None, RuleSet::Wxf);
        self.control.is_none_or(is_playable)
            && (self.variant == Variant::Xiangqi || is_plain)
            && self.start.as_ref().is_none_or(|start| start.variant() == self.variant)
            && (self.start.is_none() || self.handicap == Handicap::None)
    }

    /// Whether the clock has the game played at one sitting.
    pub fn is_one_sitting(&self) -> bool {
        self.control.is_some_and(|control| control.days().is_none())
    }
}
