//! What a player picks for a new game.

use chuhe_links::{BadParameter, Query};
use chuhe_rules::{BySide, Game, Side};
use chuhe_uci::Level;
use strum::{EnumString, VariantArray};

use crate::clock::TimeControl;
use crate::handicap::Handicap;
use crate::{Match, Seat, Terms};

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    /// The engine.
    Computer,
    /// A person at this device.
    Local,
    /// On another device.
    Friend,
}

/// The side that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SideChoice {
    /// Red, who moves first.
    Red,
    /// Whichever a coin gives.
    Random,
    /// Black.
    Black,
}

/// The choices of the new-game sheet, which it offers again next time.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// What a `#/new` link asks for. One that names no level gets `usual_level`.
    pub fn from_query(query: &Query, usual_level: u8) -> Result<Choices, BadParameter> {
        let level = |text: &str| Some(Level::new(text.parse().ok()?)?.number);
        Ok(Choices {
            opponent: query.read("opponent", |text| text.parse().ok())?.unwrap_or(Opponent::Local),
            level: query.read("level", level)?.unwrap_or(usual_level),
            side: query.read("side", |text| text.parse().ok())?.unwrap_or(SideChoice::Red),
            ..Choices::default()
        })
    }

    /// These choices as the sheet first offers them, for a new game or to play on `from` one.
    #[must_use]
    pub fn offered(&self, present: &Match, from: Option<&Game>) -> Choices {
        let mut choices = self.clone();
        // A link or an offer may have set the present game's level, which the settings do not know.
        choices.level = present.seats.0.iter().find_map(Seat::level).unwrap_or(self.level);
        if let Some(game) = from {
            // A game with a friend starts from the beginning.
            if choices.opponent == Opponent::Friend {
                choices.opponent = Opponent::Computer;
            }
            let is_reds = game.position().turn() == Side::Red;
            choices.side = if is_reds { SideChoice::Red } else { SideChoice::Black };
        }
        choices
    }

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
