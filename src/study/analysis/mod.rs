//! Studying a record: walking its tree of moves, and changing it.

mod editing;
mod lines;
mod mirror;
mod notice;
mod panels;
mod preview;
mod projection;
mod reveals;
mod reviewing;
mod scene;
mod scoresheet;
mod update;

use std::borrow::Cow;

use chuhe_game::board::Selection;
use chuhe_game::outcome::{CAUSE_TAG, Cause, Outcome};
use chuhe_records::{NodeId, Problem, Record};
use chuhe_rules::{Game, SetupError, Side, Variant};

pub use editing::{MoveLock, RecordEdit};
pub use lines::{EngineLead, EngineLine, EngineLines, consulted_key};
pub use notice::{AnalysisNotice, SaveNotice};
pub use panels::Panel;
pub use preview::Preview;
pub use projection::Projection;
pub use reveals::RevealQuestion;
pub use scoresheet::{RowKind, ScoresheetKey, ScoresheetRow};
pub use update::{AnalysisCommand, AnalysisEvent};

use crate::review::Reviewer;
use crate::undo::UndoHistory;
use editing::{RecordSnapshot, TypedField};

/// The analysis board: a record, the place in it that is shown, and the panels beside it.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// The player's side, in a game that they played against the computer or another device.
    pub own_side: Option<Side>,
    /// What came of the last [`AnalysisCommand::Save`], if the player should hear of it.
    pub save_notice: Option<SaveNotice>,
    record: Record,
    node: NodeId,
    /// The moves that lead to `node`, for the referee.
    game: Result<Game, SetupError>,
    lock: MoveLock,
    /// While `record` is the mirror image of what is kept, the problems that mirroring took from it.
    mirrored: Option<Vec<Problem>>,
    history: UndoHistory<RecordSnapshot>,
    /// What the status line says of the last change, until the player leaves its place.
    change_notice: Option<AnalysisNotice>,
    edits: u32,
    transients: AnalysisTransients,
    /// Whether each [`Panel`] is open.
    panels: [bool; 3],
    reviewer: Reviewer,
}

/// What the player is in the middle of. Their next action carries it on or ends it.
#[derive(Clone, Debug, Default)]
struct AnalysisTransients {
    selection: Selection,
    preview: Option<Preview>,
    question: Option<RevealQuestion>,
    /// Whether they have just repeated a move of the record's that turned something up.
    has_followed: bool,
    is_autoplaying: bool,
    typing: Option<TypedField>,
}

impl Default for Analysis {
    /// The usual start, and no moves.
    fn default() -> Analysis {
        Analysis::new(Record::default())
    }
}

impl Analysis {
    /// Opens a record at its start.
    pub fn new(record: Record) -> Analysis {
        Analysis {
            bottom: Side::Red,
            own_side: None,
            save_notice: None,
            lock: MoveLock::of(&record),
            mirrored: None,
            history: UndoHistory::default(),
            change_notice: None,
            game: record.start_game(),
            record,
            node: NodeId::ROOT,
            edits: 0,
            transients: AnalysisTransients::default(),
            panels: [false; 3],
            reviewer: Reviewer::default(),
        }
    }

    /// The record as the board shows it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The place that is shown.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The game up to that place, or why the record's start is impossible.
    pub fn game(&self) -> Result<&Game, SetupError> {
        self.game.as_ref().map_err(|error| *error)
    }

    /// The game on the board: that one, or a preview's.
    pub fn shown_game(&self) -> Option<Cow<'_, Game>> {
        let game = self.game().ok()?;
        Some(self.preview().map_or(Cow::Borrowed(game), |preview| Cow::Owned(preview.game(game))))
    }

    /// The game up to the place, if play could go on from there, if need be without its history.
    pub fn playable_game(&self) -> Option<&Game> {
        let game = self.game().ok()?;
        (game.position().has_attackers() && game.position().count_legal_moves() > 0).then_some(game)
    }

    /// After how many plies a player would begin to guess the moves, if the record has any. Jieqi
    /// has no such exercise.
    pub fn first_to_guess(&self) -> Option<usize> {
        let from_here = self.has_next() && !self.is_in_variation();
        let has_moves = self.plies() > 0 || self.has_next();
        (has_moves && self.variant() == Variant::Xiangqi).then_some(if from_here {
            self.plies()
        } else {
            0
        })
    }

    /// The game that leads to the place, played on to the end of its line.
    pub fn whole_line(&self) -> Option<Game> {
        self.game_to(self.record.line_end(self.node)).ok()
    }

    /// The record's main line, unless its start is impossible.
    pub fn main_line(&self) -> Option<Game> {
        self.game_to(self.record.line_end(NodeId::ROOT)).ok()
    }

    fn game_to(&self, node: NodeId) -> Result<Game, SetupError> {
        Ok(self.record.start_game()?.followed_by(&self.record.moves_to(node)))
    }

    /// Counts the edits, so that a view can tell cheaply that there was one.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    /// How many plies lead to the place.
    pub fn plies(&self) -> usize {
        self.game().map_or(0, |game| game.plies().len())
    }

    /// Whether a move follows.
    pub fn has_next(&self) -> bool {
        self.preview().map_or(self.record.next(self.node).is_some(), Preview::has_next)
    }

    /// The line that the board shows in place of the record's.
    pub fn preview(&self) -> Option<&Preview> {
        self.transients.preview.as_ref()
    }

    /// Whether the place is off the main line.
    pub fn is_in_variation(&self) -> bool {
        self.record.variation_start(self.node).is_some()
    }

    /// Whether the place is the end of the main line.
    pub fn is_at_end(&self) -> bool {
        self.record.next(self.node).is_none() && !self.is_in_variation()
    }

    /// Whether [`AnalysisEvent::Tick`] plays the next move.
    pub fn is_autoplaying(&self) -> bool {
        self.transients.is_autoplaying
    }

    /// The referee's verdict on the position shown, else at the last move the recorded outcome.
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.game().ok()?.verdict();
        verdict.as_ref().map(Outcome::from).or_else(|| {
            let result = self.record.outcome.filter(|_| self.is_at_end())?;
            let cause = self.record.headers.tag(CAUSE_TAG).and_then(|name| name.parse().ok());
            Some(Outcome { result, cause: cause.unwrap_or(Cause::Recorded) })
        })
    }
}
