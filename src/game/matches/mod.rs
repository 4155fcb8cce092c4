//! A match: the terms, the moves, the clock and the outcome. Who sits in each seat is the only
//! thing that tells a local, a computer and a remote match apart.

mod head_start;
mod landing;
mod seat;
mod secrets;
mod step;

use chuhe_rules::{BySide, Game, GameResult, Move, Position, RuleSet, Side, Variant};
use chuhe_uci::Character;

pub use landing::MatchHold;
pub use seat::{MAX_NAME_CHARS, Player, Seat};
pub use secrets::CaptureView;
pub use step::{Step, StepError};

use crate::Millis;
use crate::clock::{Clock, ClockReading, TimeControl};
use crate::handicap::Handicap;
use crate::outcome::{Cause, Outcome};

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

    /// Whether it has every move of the other, and any result.
    pub fn continues(&self, other: &Match) -> bool {
        (self.game.start(), self.game.rules()) == (other.game.start(), other.game.rules())
            && self.open_moves().starts_with(&other.open_moves())
            && (other.outcome.is_none() || other.outcome == self.outcome)
    }

    /// The moves without their captured pieces, which the end of a game of jieqi may add.
    fn open_moves(&self) -> Vec<Move> {
        self.game.moves().map(|mv| mv.with_captured(None)).collect()
    }

    /// How many of the other's moves it lacks. An ending that no move brought about counts as one.
    pub(crate) fn lacks(&self, other: &Match) -> u32 {
        let moves = |it: &Match| [it.head_start.as_slice(), &it.open_moves()].concat();
        let (own, others): (Vec<Move>, Vec<Move>) = (moves(self), moves(other));
        let shared = own.iter().zip(&others).take_while(|(own, other)| own == other).count();
        let lacks_ending = other.has_declared_ending() && other.outcome != self.outcome;
        (others.len() - shared) as u32 + u32::from(lacks_ending)
    }

    /// Whether it lacks more of an earlier state of the same game than has been taken back since.
    pub fn has_missed(&self, earlier: &Match) -> bool {
        self.lacks(earlier) > self.undone.saturating_sub(earlier.undone)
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

    /// Whether playing again exchanges the sides, as it does for named players on even terms.
    pub fn alternates(&self) -> bool {
        let terms = self.terms();
        self.is_at_one_device()
            && terms.seats[Side::Red] != terms.seats[Side::Black]
            && (terms.handicap, terms.from) == (Handicap::None, None)
    }

    /// The next game between the same players. `coin` settles a random side afresh. Those who
    /// exchange sides keep their ends of the board.
    #[must_use]
    pub fn again(&self, coin: bool, now: Millis) -> Match {
        let mut terms = self.terms();
        if self.has_random_side && terms.seats[Side::Red].is_here() != coin {
            terms.seats.0.reverse();
        }
        let mut next = Match { has_random_side: self.has_random_side, ..Match::new(terms, now) };
        if self.alternates() {
            next.seats.0.reverse();
            next.bottom = !self.bottom;
        }
        next
    }

    /// The next game against another character: a whole game on even terms, with the
    /// same side, clock and rule set.
    #[must_use]
    pub fn again_with(&self, character: Character, coin: bool, now: Millis) -> Match {
        let mut terms =
            Terms { handicap: Handicap::None, from: None, ..self.again(coin, now).terms() };
        for seat in terms.seats.0.iter_mut().filter(|seat| seat.is_computer()) {
            *seat = Seat::computer(character);
        }
        Match { has_random_side: self.has_random_side, ..Match::new(terms, now) }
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

    /// What that side's clock shows.
    pub fn reading(&self, side: Side, now: Millis) -> Option<ClockReading> {
        Some(self.clock.as_ref()?.reading(side, self.turn(), now))
    }

    /// The limit on a move, in seconds, if the game was lost by that with time still in hand.
    pub fn broken_move_limit(&self) -> Option<u32> {
        self.outcome.filter(|outcome| outcome.cause == Cause::Timeout)?;
        let left = self.reading(self.turn(), self.updated)?;
        (left.total > 0 && left.this_move == Some(0))
            .then_some(self.clock.as_ref()?.control.seconds)
    }

    /// Whether time is being counted.
    pub fn is_clock_running(&self) -> bool {
        self.clock.as_ref().is_some_and(Clock::is_running)
    }

    /// Whether a player may stop the clock. Neither of two distant players can stop the other's.
    pub fn allows_pause(&self) -> bool {
        self.is_refereed_here()
    }

    /// Whether the engine may advise the side to move.
    pub fn allows_hint(&self) -> bool {
        self.awaits_player() && self.head_start_left() == 0 && self.is_refereed_here()
    }

    /// Whether the players have stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.outcome.is_none()
            && self.allows_pause()
            && self.clock.as_ref().is_some_and(Clock::is_paused)
    }

    /// Whether the side to move has run out of time, and it is for this device to say so.
    pub fn flag_has_fallen(&self, now: Millis) -> bool {
        self.is_refereed_here()
            && self.is_clock_running()
            && self.reading(self.turn(), now).is_some_and(|reading| reading.until_flag == 0)
    }
}
