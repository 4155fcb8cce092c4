//! What a player picks for a new game.

use chuhe_rules::{BySide, Game, Side};
use serde::{Deserialize, Serialize};

use crate::clock::TimeControl;
use crate::handicap::Handicap;
use crate::named::named_enum;
use crate::play::{Seat, Terms};

named_enum! {
    /// Whom a new game is against.
    Opponent {
        Computer = "computer",
        Local = "local",
        /// On another device.
        Friend = "friend",
    }
}

named_enum! {
    /// The side that the player asks for.
    SideChoice {
        Red = "red",
        Random = "random",
        Black = "black",
    }
}

/// The choices of the new-game sheet, which it offers again next time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Whom to play.
    pub opponent: Opponent,
    /// The computer's level.
    pub level: u8,
    /// The player's side, where there is only one player here.
    pub side: SideChoice,
    /// Red's name and Black's, for two at one device.
    pub names: [String; 2],
    /// The handicap.
    pub handicap: Handicap,
    /// The clock.
    pub control: Option<TimeControl>,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            opponent: Opponent::Computer,
            level: 3,
            side: SideChoice::Red,
            names: Default::default(),
            handicap: Handicap::None,
            control: None,
        }
    }
}

impl Choices {
    /// Picks a handicap, and against the computer the side that it favours.
    pub fn set_handicap(&mut self, handicap: Handicap) {
        self.handicap = handicap;
        if self.opponent == Opponent::Computer && handicap != Handicap::None {
            self.side =
                if handicap.extra_moves() > 0 { SideChoice::Red } else { SideChoice::Black };
        }
    }

    /// The terms that these choices make. `coin` settles a random side.
    pub fn terms(&self, from: Option<Game>, coin: bool) -> Terms {
        let own = match (self.side, coin) {
            (SideChoice::Red, _) | (SideChoice::Random, true) => Side::Red,
            (SideChoice::Black, _) | (SideChoice::Random, false) => Side::Black,
        };
        let seats = BySide::from_fn(|side| match self.opponent {
            Opponent::Local => Seat::person(&self.names[side as usize]),
            Opponent::Computer | Opponent::Friend if side == own => Seat::default(),
            Opponent::Computer => Seat::computer(self.level),
            Opponent::Friend => Seat::remote(""),
        });
        Terms { seats, handicap: self.handicap, control: self.control, from }
    }
}
