//! A match: the terms, the moves, the clock and the outcome. Who sits in each seat is the only
//! thing that tells a local, a computer and a remote match apart.

mod again;
mod copies;
mod head_start;
mod landing;
mod seat;
mod secrets;
mod step;
mod timing;

use chuhe_rules::{BySide, Game, GameResult, Move, Position, RuleSet, Side, Variant};
use chuhe_uci::Character;

pub use landing::MatchHold;
pub use seat::{MAX_NAME_CHARS, Player, Seat};
pub use secrets::CaptureView;
pub use step::{Step, StepError};

use crate::Millis;
use crate::clock::{Clock, TimeControl};
use crate::handicap::Handicap;
use crate::outcome::Outcome;

/// What the players agree on before a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Who plays.
    pub seats: BySide<Seat>,
    /// The handicap.
    pub handicap: Handicap,
    /// The clock, if there is one.
    pub control: Option<TimeControl>,
    /// The rule set.
    pub rules: RuleSet,
    /// Which game is played. Jieqi has neither a handicap nor a choice of rule set.
    pub variant: Variant,
    /// In jieqi, who sees a captured face-down piece.
    pub captures: CaptureView,
    /// A game to play on from, in place of the usual start. It brings its own variant.
    pub from: Option<Game>,
}

/// A game, its players and its clock: all that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Who plays.
    pub seats: BySide<Seat>,
    /// The clock, if there is one.
    pub clock: Option<Clock>,
    /// Whether a hint, the coach, an undo or another game's moves were used.
    pub assisted: bool,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// When the game was set up.
    pub created: Millis,
    /// When it was last played in.
    pub updated: Millis,
    /// Whether a coin gave the player their side.
    pub has_random_side: bool,
    /// Whether the clock stopped because the player left, and not because they asked.
    pub is_unattended: bool,
    /// How many moves and endings have been taken back. It tells an undo from a move that was lost.
    pub undone: u32,
    /// What a game of jieqi between two devices waits for.
    pub hold: Option<MatchHold>,
    handicap: Handicap,
    head_start: Vec<Move>,
    game: Game,
    captures: CaptureView,
    secrets: Vec<secrets::Secret>,
    outcome: Option<Outcome>,
}

fn usual_start(variant: Variant, handicap: Handicap) -> Position {
    if variant == Variant::Xiangqi { handicap.start() } else { variant.start() }
}

impl Match {
    /// A new game on those terms.
    pub fn new(terms: Terms, now: Millis) -> Match {
        let Terms { seats, handicap, control, rules, variant, captures, from } = terms;
        let variant = from.as_ref().map_or(variant, Game::variant);
        let is_jieqi = variant == Variant::Jieqi;
        let handicap = if from.is_some() || is_jieqi { Handicap::None } else { handicap };
        let assisted = from.as_ref().is_some_and(|game| !game.plies().is_empty());
        let mut game =
            from.unwrap_or_else(|| Game::new(usual_start(variant, handicap))).under(rules);
        // Playing on past a repetition or the move limit means leaving that history behind.
        if game.verdict().is_some() {
            let mut setup = game.position().setup();
            setup.quiet_plies = 0;
            game = setup.validate().map_or(game, Game::new).under(rules);
        }
        let mut new = Match {
            bottom: if seats[Side::Red].is_here() { Side::Red } else { Side::Black },
            seats,
            clock: control.map(Clock::new),
            assisted,
            created: now,
            updated: now,
            has_random_side: false,
            is_unattended: false,
            undone: 0,
            hold: None,
            handicap,
            head_start: Vec::new(),
            outcome: game.verdict().as_ref().map(Outcome::from),
            game,
            captures: CaptureView::Both,
            secrets: Vec::new(),
        };
        if is_jieqi && new.is_refereed_here() {
            new.set_capture_view(captures);
        }
        new.take_computers_head_start(now);
        new
    }

    /// A match that was played before, between two people here with no clock until the caller says
    /// otherwise. Its moves may go on past a verdict, as those taken over from a record can.
    pub fn restore(
        rules: RuleSet,
        handicap: Handicap,
        start: Option<Position>,
        head_start: &[Move],
        moves: &[Move],
    ) -> Result<Match, StepError> {
        let mut restored = Match::new(Terms { handicap, ..Terms::default() }, 0);
        restored.game = start.map_or(restored.game, Game::new).under(rules);
        for &mv in head_start {
            restored.play_extra_move(mv)?;
        }
        for &mv in moves {
            restored.game.play(mv)?;
        }
        Ok(restored)
    }

    /// Takes on an outcome that was settled elsewhere: one that was stored, or a signed resignation.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
        self.sort_secrets();
    }

    /// Which game is played.
    pub fn variant(&self) -> Variant {
        self.game.variant()
    }

    /// The handicap.
    pub fn handicap(&self) -> Handicap {
        self.handicap
    }

    /// The extra moves that Red has made under the handicap. [`Match::game`] starts after them.
    pub fn head_start(&self) -> &[Move] {
        &self.head_start
    }

    /// The moves, with only what both seats know of them.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The same without the cause.
    pub fn result(&self) -> Option<GameResult> {
        self.outcome.map(|outcome| outcome.result)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        let turn = self.game.position().turn();
        if self.landed().is_some() { !turn } else { turn }
    }

    /// Whether it has begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.outcome.is_none() && !self.game.plies().is_empty()
    }

    /// Its terms: the same players, handicap, clock and rule set, and the same start.
    pub fn terms(&self) -> Terms {
        let start = self.game.start();
        let is_custom =
            self.head_start.is_empty() && *start != usual_start(self.variant(), self.handicap);
        Terms {
            seats: self.seats.clone(),
            handicap: self.handicap,
            control: self.clock.as_ref().map(|clock| clock.control),
            rules: self.game.rules(),
            variant: self.variant(),
            captures: self.captures,
            from: is_custom.then(|| Game::new(start.clone())),
        }
    }

    /// Gives that name to whoever plays against the computer.
    pub fn name_player(&mut self, name: &str) {
        if let Some(side) = self.own_side().filter(|&side| self.seats[!side].is_computer()) {
            self.seats[side] = Seat::person(name);
        }
    }

    /// The sides that people at this device play.
    pub fn sides_here(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|&side| self.seats[side].is_here())
    }

    /// The only side that is played on this device, unless both are, or neither.
    pub fn own_side(&self) -> Option<Side> {
        self.sides_here().find(|&side| !self.seats[!side].is_here())
    }

    /// Whether people at this device play both sides.
    pub fn is_at_one_device(&self) -> bool {
        self.sides_here().count() == 2
    }

    /// Whom the engine plays as, if it has a seat.
    pub fn character(&self) -> Option<Character> {
        self.seats.0.iter().find_map(Seat::character)
    }

    /// Whether the engine plays a side.
    pub fn is_against_computer(&self) -> bool {
        self.character().is_some()
    }

    /// Whether this device has the last word on each step and on the clock. It has not where a seat
    /// is played on another, and this match is then a copy of what both devices have signed.
    pub fn is_refereed_here(&self) -> bool {
        self.seats.0.iter().all(|seat| seat.player != Player::Remote)
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        self.outcome.is_none() && self.hold.is_none() && self.seats[self.turn()].is_here()
    }

    /// Whether the engine may advise the side to move.
    pub fn allows_hint(&self) -> bool {
        self.awaits_player() && self.head_start_left() == 0 && self.is_refereed_here()
    }
}
