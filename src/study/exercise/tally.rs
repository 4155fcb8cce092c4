//! The points of Guess the move.

use std::fmt;

use chuhe_rules::Side;

use crate::chances::{EQUAL_CHANCES, Severity};

/// How a guess compares with the game's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessMerit {
    /// It is that move.
    Same,
    /// It is clearly better.
    Better,
    /// It is as good.
    Equal,
    /// It is worse, but no mistake.
    Playable,
    /// It is a mistake.
    Poor,
}

impl GuessMerit {
    const MOST: usize = 3;

    /// The points that it earns.
    pub fn points(self) -> usize {
        [GuessMerit::MOST, GuessMerit::MOST, 2, 1, 0][self as usize]
    }

    /// That of a guess which leaves so much less of the winning chances than the game's move.
    pub(super) fn of(loss: f64) -> GuessMerit {
        match Severity::of(loss) {
            _ if Severity::of(-loss).is_some() => GuessMerit::Better,
            _ if loss <= EQUAL_CHANCES => GuessMerit::Equal,
            None | Some(Severity::Inaccuracy) => GuessMerit::Playable,
            Some(_) => GuessMerit::Poor,
        }
    }
}

/// All that it takes to go on after a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessTally {
    /// Whose moves are guessed.
    pub side: Side,
    /// How many plies of the game are on the board.
    pub plies: usize,
    /// How many guesses have been scored.
    pub guesses: usize,
    /// What they have earned.
    pub points: usize,
}

impl GuessTally {
    /// Before the first guess.
    pub fn new(side: Side, plies: usize) -> GuessTally {
        GuessTally { side, plies, guesses: 0, points: 0 }
    }

    /// The most that the guesses could have earned.
    pub fn most(self) -> usize {
        GuessMerit::MOST * self.guesses
    }

    /// Reads what [`fmt::Display`] writes. Numbers that are left out are 0.
    pub fn read(text: &str) -> Option<GuessTally> {
        let mut parts = text.split('/');
        let side = Side::from_name(parts.next()?)?;
        let mut number =
            || parts.next().map_or(Some(0), |it| it.parse::<u16>().ok().map(usize::from));
        let tally = GuessTally { side, plies: number()?, guesses: number()?, points: number()? };
        (tally.points <= tally.most()).then_some(tally)
    }
}

impl fmt::Display for GuessTally {
    /// As an address holds it: `red/12/6/14`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}/{}", self.side.name(), self.plies, self.guesses, self.points)
    }
}
