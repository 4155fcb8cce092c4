//! Studying a record: walking its tree of moves, and changing it.

mod lines;
mod preview;
mod scoresheet;
mod update;

use chuhe_records::{NodeId, Record};
use chuhe_rules::{Bitboard, Game, SetupError};

pub use lines::{Lead, Line, Lines};
pub use preview::Preview;
pub use scoresheet::{Row, RowKind, Scoresheet, write_line};
pub use update::{Command, Event};

use crate::Named;
use crate::board::{Arrow, Mark, Refusal, Scene, Selection, Tone};
use crate::outcome::{Cause, Outcome};
use crate::saved::CAUSE_TAG;

/// A record, and the place in it that is shown.
#[derive(Clone, Debug)]
pub struct Analysis {
    record: Record,
    node: NodeId,
    /// The moves that lead to `node`, for the referee.
    game: Result<Game, SetupError>,
    selection: Selection,
    preview: Option<Preview>,
    is_autoplaying: bool,
    /// The record and the place before a deletion, until the next event.
    deleted: Option<Box<(Record, NodeId)>>,
    edits: u32,
}

impl Analysis {
    /// Opens a record at its start.
    pub fn new(record: Record) -> Analysis {
        Analysis {
            game: record.start().validate().map(Game::new),
            record,
            node: NodeId::ROOT,
            selection: Selection::default(),
            preview: None,
            is_autoplaying: false,
            deleted: None,
            edits: 0,
        }
    }

    /// The record as it now stands.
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
    pub fn shown_game(&self) -> Option<Game> {
        let game = self.game().ok()?;
        Some(self.preview.as_ref().map_or_else(|| game.clone(), |preview| preview.game(game)))
    }

    /// The game that leads to the place, played on to the end of its line.
    pub fn whole_line(&self) -> Option<Game> {
        let mut game = self.game.clone().ok()?;
        for node in self.record.line_after(self.node) {
            game.play(self.record.mv(node)?).ok()?;
        }
        Some(game)
    }

    /// The record's main line, unless its start is impossible.
    pub fn main_line(&self) -> Option<Game> {
        let mut game = Game::new(self.game().ok()?.start().clone());
        self.record.main_line().try_for_each(|mv| game.play(mv).map(drop)).ok()?;
        Some(game)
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
        self.preview.as_ref().map_or(self.record.next(self.node).is_some(), Preview::has_next)
    }

    /// The line that the board shows in place of the record's.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Whether the place is off the main line.
    pub fn is_in_variation(&self) -> bool {
        self.record.variation_start(self.node).is_some()
    }

    /// Whether the place is the end of the main line.
    pub fn is_at_end(&self) -> bool {
        self.record.next(self.node).is_none() && !self.is_in_variation()
    }

    /// Whether [`Event::Tick`] plays the next move.
    pub fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    /// Whether [`Event::Restore`] has moves to bring back.
    pub fn can_restore(&self) -> bool {
        self.deleted.is_some()
    }

    /// The move that was just tried and not allowed.
    pub fn refusal(&self) -> Option<Refusal> {
        self.selection.refusal
    }

    /// The referee's verdict on the position shown, else at the last move the recorded outcome.
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.game().ok()?.verdict();
        verdict.as_ref().map(Outcome::from).or_else(|| {
            let winner = self.record.outcome.filter(|_| self.is_at_end())?.winner();
            let cause = self.record.headers.tag(CAUSE_TAG).and_then(Cause::from_name);
            Some(Outcome { winner, cause: cause.unwrap_or(Cause::Recorded) })
        })
    }

    /// The soldiers that no game could have brought to where they start. It is news only at the start.
    pub fn stray_soldiers(&self) -> Bitboard {
        if self.plies() == 0 { self.record.start().stray_soldiers() } else { Bitboard::EMPTY }
    }

    /// What the board shows. Arrows give the engine's moves, or else the record's where it forks.
    pub fn scene(&self, lines: &Lines) -> Scene {
        let game = match self.game() {
            Ok(game) => game,
            Err(error) => return Scene::impossible(self.record.start().clone(), error),
        };
        if let Some(preview) = &self.preview {
            return preview.scene(game);
        }
        let mut scene = Scene::of(game);
        let problems = self.record.problems.iter().filter(|_| self.is_at_end());
        let culprits = problems.filter_map(|problem| Some(self.record.culprit(problem)?.0));
        scene.marks.extend(self.stray_soldiers().chain(culprits).map(|at| (at, Mark::Culprit)));
        self.selection.show(game.position(), &mut scene, &|_| Some(Mark::Destination));
        let mut moves = lines.first_moves(game.position());
        if moves.is_empty() && self.record.children(self.node).nth(1).is_some() {
            moves.extend(self.record.children(self.node).filter_map(|node| self.record.mv(node)));
        }
        for (index, mv) in moves.into_iter().enumerate() {
            scene
                .arrows
                .push(Arrow { mv, tone: if index == 0 { Tone::Move } else { Tone::Aside } });
        }
        scene
    }
}
