//! A played game as it comes from storage: enough to list and rate it without replaying it.

use chuhe_game::clock::Clock;
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{CaptureView, Match, Millis, Seat};
use chuhe_records::Summary;
use chuhe_rules::{BySide, Move, Position, RuleSet, Side, Variant};
use chuhe_study::review::Slip;

use crate::store::Unreadable;

/// A draw that is agreed in fewer plies says nothing of a player's strength.
const HANDSHAKE_PLIES: usize = 40;

/// A [`Match`] whose moves have not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Who played.
    pub seats: BySide<Seat>,
    /// The handicap.
    pub handicap: Handicap,
    /// The rule set.
    pub rules: RuleSet,
    /// When it was last played in.
    pub updated: Millis,
    pub(crate) variant: Variant,
    pub(crate) captures: CaptureView,
    /// The position before the first move, where it is not the usual one.
    pub(crate) start: Option<Position>,
    pub(crate) head_start: Vec<Move>,
    pub(crate) moves: Vec<Move>,
    pub(crate) clock: Option<Clock>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) assisted: bool,
    pub(crate) bottom: Side,
    pub(crate) created: Millis,
    pub(crate) has_random_side: bool,
    pub(crate) is_unattended: bool,
    pub(crate) undone: u32,
}

impl From<&Match> for SavedGame {
    fn from(played: &Match) -> SavedGame {
        SavedGame {
            seats: played.seats.clone(),
            handicap: played.handicap(),
            rules: played.game().rules(),
            updated: played.updated,
            variant: played.variant(),
            captures: played.capture_view(),
            start: played.terms().from.map(|game| game.start().clone()),
            head_start: played.head_start().to_vec(),
            moves: played.known_moves(),
            clock: played.clock.clone(),
            outcome: played.outcome(),
            assisted: played.assisted,
            bottom: played.bottom,
            created: played.created,
            has_random_side: played.has_random_side,
            is_unattended: played.is_unattended,
            undone: played.undone,
        }
    }
}

impl SavedGame {
    /// The whole match, unless its moves prove to be damaged.
    pub fn replay(&self) -> Result<Match, Unreadable> {
        let jieqi_start = || (self.variant == Variant::Jieqi).then(|| self.variant.start());
        let played = Match::restore(
            self.rules,
            self.handicap,
            self.start.clone().or_else(jieqi_start),
            &self.head_start,
            &self.moves,
        );
        let mut played = played.map_err(|_| Unreadable::Damaged)?;
        played.set_outcome(self.outcome);
        played.set_capture_view(self.captures);
        (played.seats, played.clock) = (self.seats.clone(), self.clock.clone());
        (played.assisted, played.bottom) = (self.assisted, self.bottom);
        (played.created, played.updated) = (self.created, self.updated);
        (played.has_random_side, played.is_unattended) = (self.has_random_side, self.is_unattended);
        played.undone = self.undone;
        Ok(played)
    }

    /// Which game was played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many plies were played.
    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// Whether a slip in its review was played on this device, and not added afterwards.
    pub(crate) fn is_own(&self, slip: &Slip) -> bool {
        slip.ply < self.plies() && self.seats[slip.side].is_here()
    }

    fn has_usual_start(&self) -> bool {
        self.start.is_none() && self.handicap == Handicap::None
    }

    /// Its first moves, as a record's [`Summary`] has them.
    pub(crate) fn first_moves(&self) -> Vec<Move> {
        let has_opening = self.has_usual_start() && self.variant == Variant::Xiangqi;
        let count = if has_opening { Summary::FIRST_PLIES } else { 0 };
        self.moves.iter().copied().take(count).collect()
    }

    /// Whether nothing has happened in it that anybody could miss.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.start.is_none() && self.head_start.is_empty()
    }

    /// Whether it counts for the rating: a game against the computer that was played to its end,
    /// with no help, no odds and no quick handshake.
    pub fn is_rated(&self) -> bool {
        let Some(Outcome { cause, .. }) = self.outcome else { return false };
        let is_handshake = cause == Cause::Agreement && self.plies() < HANDSHAKE_PLIES;
        let is_fair = !self.assisted && self.has_usual_start() && !is_handshake;
        let computers = self.seats.0.iter().filter(|seat| seat.is_computer()).count();
        computers == 1 && is_fair && !self.is_blank()
    }
}
