//! What a player picks for a new game.

use chuhe_links::game_link::{self, LinkError};
use chuhe_links::{BadParameter, Query};
use chuhe_rules::{BySide, Game, RuleSet, Side, Variant};
use chuhe_uci::Character;
use strum::{EnumString, VariantArray};

use crate::clock::{Pace, TimeControl};
use crate::handicap::Handicap;
use crate::{CaptureView, Match, Millis, Seat, Terms};

/// The total of a clock for which none has been chosen.
pub const USUAL_MINUTES: u32 = 10;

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

impl From<Side> for SideChoice {
    fn from(side: Side) -> SideChoice {
        if side == Side::Red { SideChoice::Red } else { SideChoice::Black }
    }
}

/// The choices of the new-game sheet, which it offers again next time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// Whom to play.
    pub opponent: Opponent,
    /// Whom the computer plays as.
    pub character: Character,
    /// The player's side, where there is only one player here.
    pub side: SideChoice,
    /// Red's name and Black's, for two at one device.
    pub names: [String; 2],
    /// The handicap.
    pub handicap: Handicap,
    /// The clock.
    pub control: Option<TimeControl>,
    /// The rule set.
    pub rules: RuleSet,
    /// Which game to play.
    pub variant: Variant,
    /// In jieqi at this device, who sees a captured face-down piece.
    pub captures: CaptureView,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            opponent: Opponent::Computer,
            character: Character::USUAL,
            side: SideChoice::Red,
            names: Default::default(),
            handicap: Handicap::None,
            control: None,
            rules: RuleSet::Wxf,
            variant: Variant::Xiangqi,
            captures: CaptureView::Capturer,
        }
    }
}

impl Choices {
    /// What a `#/new` link asks for. One that names no character or level gets the `usual`.
    pub fn from_query(query: &Query, usual: Character) -> Result<Choices, BadParameter> {
        let level = query.read("level", |text| Character::of_level(text.parse().ok()?))?;
        Ok(Choices {
            opponent: query.read("opponent", |text| text.parse().ok())?.unwrap_or(Opponent::Local),
            character: query.read("character", Character::from_name)?.or(level).unwrap_or(usual),
            side: query.read("side", |text| text.parse().ok())?.unwrap_or(SideChoice::Red),
            control: linked_control(query)?,
            rules: game_link::read_rules(query)?,
            variant: game_link::read_variant(query)?,
            captures: query
                .read("captures", |text| text.parse().ok())?
                .unwrap_or(CaptureView::Capturer),
            ..Choices::default()
        })
    }

    /// These choices as the sheet first offers them, for a new game or to play on `from` one.
    #[must_use]
    pub fn offered(&self, present: &Match, from: Option<&Game>) -> Choices {
        let mut choices = self.clone();
        // A link or an offer may have set the present game's character, which the settings do not know.
        choices.character = present.character().unwrap_or(self.character);
        choices.set_variant(from.map_or(present.variant(), Game::variant));
        if let Some(game) = from {
            choices.handicap = Handicap::None;
            choices.side = game.position().turn().into();
            // A bare position was played under no rules, unless it names some.
            if !game.plies().is_empty() || game.rules() != RuleSet::Wxf {
                choices.rules = game.rules();
            }
        }
        choices
    }

    /// Keeps what was `chosen` for next time. A rule set that was only left as it was `offered`
    /// may have been another game's, and is no choice of the player's. The next
    /// variant offered is that of the game in progress, and the settings have the view of captures.
    pub fn remember(&mut self, chosen: &Choices, offered: RuleSet) {
        let rules = if chosen.rules == offered { self.rules } else { chosen.rules };
        *self = Choices { rules, variant: self.variant, captures: self.captures, ..chosen.clone() };
    }

    /// Picks a variant. Jieqi has no handicap, and fewer characters.
    pub fn set_variant(&mut self, variant: Variant) {
        (self.variant, self.character) = (variant, self.character.nearest_in(variant));
        if variant == Variant::Jieqi {
            self.handicap = Handicap::None;
        }
    }

    /// Picks an opponent. Only a distant friend is given days for a move.
    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.opponent = opponent;
        self.control.take_if(|it| opponent != Opponent::Friend && it.days().is_some());
        self.set_handicap(self.handicap);
    }

    /// Picks a handicap, and against the computer the side that it favours.
    pub fn set_handicap(&mut self, handicap: Handicap) {
        self.handicap = handicap;
        if self.opponent == Opponent::Computer
            && let Some(side) = handicap.favours()
        {
            self.side = side.into();
        }
    }

    /// The terms that these choices make. `coin` settles a random side.
    pub fn terms(&self, from: Option<Game>, coin: bool) -> Terms {
        let own = match (self.side, coin) {
            (SideChoice::Red, _) | (SideChoice::Random, true) => Side::Red,
            (SideChoice::Black, _) | (SideChoice::Random, false) => Side::Black,
        };
        let variant = from.as_ref().map_or(self.variant, Game::variant);
        let seats = BySide::from_fn(|side| match self.opponent {
            Opponent::Local => Seat::person(&self.names[side as usize]),
            Opponent::Computer | Opponent::Friend if side == own => Seat::default(),
            Opponent::Computer => Seat::computer(self.character.nearest_in(variant)),
            Opponent::Friend => Seat::remote(""),
        });
        let (handicap, rules, captures) = match (variant, self.opponent) {
            (Variant::Xiangqi, _) => (self.handicap, self.rules, CaptureView::Both),
            (Variant::Jieqi, Opponent::Friend) => (Handicap::None, RuleSet::Wxf, CaptureView::Both),
            (Variant::Jieqi, _) => (Handicap::None, RuleSet::Wxf, self.captures),
        };
        Terms { seats, handicap, control: self.control, rules, variant, captures, from }
    }

    /// The game at this device that they make.
    pub fn start(&self, from: Option<Game>, coin: bool, now: Millis) -> Match {
        let mut new = Match::new(self.terms(from, coin), now);
        new.has_random_side = self.side == SideChoice::Random && new.is_against_computer();
        new
    }
}

/// The clock that a `#/new` link asks for, within what a remote game allows.
fn linked_control(query: &Query) -> Result<Option<TimeControl>, BadParameter> {
    fn within(text: &str, least: u32, most: u32) -> Option<u32> {
        text.parse().ok().filter(|number| (least..=most).contains(number))
    }
    let minutes = query.read("minutes", |text| within(text, 1, 600))?;
    let increment = query.read("increment", |text| within(text, 0, 3600))?;
    if minutes.or(increment).is_none() {
        return Ok(query.read("days", |text| within(text, 1, 14))?.map(TimeControl::days_per_move));
    }
    // A game has one clock.
    query.read("days", |_| None::<u32>)?;
    let (minutes, seconds) = (minutes.unwrap_or(USUAL_MINUTES), increment.unwrap_or(0));
    Ok(Some(TimeControl { minutes, pace: Pace::Increment, seconds }))
}

/// Whether a `#/new` link gives a position or moves to play on from.
pub fn has_linked_start(query: &Query) -> bool {
    query.get("fen").or_else(|| query.get("moves")).is_some()
}

/// The game that such a link plays on from, which is the one that the analysis board would open.
pub fn linked_start(query: &Query) -> Result<Option<Game>, LinkError> {
    let record = game_link::read_record(query)?;
    let mut game = record.start_game().map_err(|error| LinkError::Position(error.into()))?;
    for mv in record.main_line() {
        game.play(mv).map_err(|why| LinkError::Illegal(Box::new(game.clone()), mv, why))?;
    }
    Ok(has_linked_start(query).then_some(game))
}
