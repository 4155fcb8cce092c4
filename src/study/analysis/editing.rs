//! Changing the record: what a finished game allows, and undo and redo.

use chuhe_game::CaptureView;
use chuhe_game::capture_tag;
use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::{Drawing, Header, Mark, NodeId, Record};
use chuhe_rules::{GameResult, Move, RuleSet, Variant};

use super::{Analysis, AnalysisNotice};
use crate::review::Review;
use crate::undo::UndoStep;

/// About what a move takes in memory, without its comment.
const NODE_BYTES: usize = 56;

/// How far the main line is protected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLock {
    /// It is a study, or a game that is still being entered.
    Free,
    /// It has a result, so its moves stay until the player asks to correct them.
    Finished,
    /// It was played to its end here, so its moves and its result stay for good.
    Played,
}

impl MoveLock {
    /// A result with no moves is the verdict on a position, whose solution is yet to be entered.
    pub(super) fn of(record: &Record) -> MoveLock {
        let is_finished = record.outcome.is_some() && record.next(NodeId::ROOT).is_some();
        if is_finished { MoveLock::Finished } else { MoveLock::Free }
    }
}

/// A change at the place shown, or to the whole record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordEdit {
    /// Lifts this variation one level.
    Promote,
    /// Leads the main line through this move.
    MakeMainLine,
    /// Deletes this move and all that follows it.
    DeleteMove,
    /// Deletes the variation that holds this move.
    DeleteVariation,
    /// Replaces the comment here.
    Comment(String),
    /// Replaces this move's mark.
    Mark(Option<Mark>),
    /// Draws an arrow or a ring here, or rubs it out if it is there.
    Draw(Drawing),
    /// Rubs out all that is drawn here.
    ClearDrawings,
    /// Exchanges left and right.
    Mirror,
    /// Replaces a header.
    Header(Header, String),
    /// Replaces the result.
    Outcome(Option<GameResult>),
    /// Replaces the rule set.
    Rules(RuleSet),
    /// Says who saw the face-down pieces that were captured.
    Captures(CaptureView),
    /// Frees a finished game's main line, for as long as the record stays open.
    Unlock,
}

/// Where the player is typing. All that they type there in one go is undone at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypedField {
    Comment,
    Header(Header),
}

/// One side of a change.
#[derive(Clone, Debug)]
pub(super) struct RecordSnapshot {
    /// As it is kept.
    record: Record,
    lock: MoveLock,
    /// The place that shows the change, in this record and in the one on its other side.
    nodes: [NodeId; 2],
}

impl Analysis {
    /// How far the main line is protected.
    pub fn lock(&self) -> MoveLock {
        self.lock
    }

    /// Says that the record is of a game that was played to its end here.
    pub fn lock_as_played(&mut self) {
        self.lock = MoveLock::Played;
    }

    /// Whether there is a change to undo, or to redo.
    pub fn can(&self, step: UndoStep) -> bool {
        self.history.can(step)
    }

    /// Whether that change can be made here. Any other is ignored.
    pub fn allows(&self, edit: &RecordEdit) -> bool {
        let (record, is_free) = (&self.record, self.lock == MoveLock::Free);
        let variation = record.variation_start(self.node);
        match edit {
            RecordEdit::Promote => variation
                .and_then(|start| record.previous(start))
                .is_some_and(|fork| is_free || record.variation_start(fork).is_some()),
            RecordEdit::MakeMainLine => is_free && variation.is_some(),
            RecordEdit::DeleteMove => variation.is_some() || (is_free && self.node != NodeId::ROOT),
            RecordEdit::DeleteVariation => variation.is_some(),
            RecordEdit::Rules(_) if self.variant() == Variant::Jieqi => false,
            RecordEdit::Captures(_) if self.variant() == Variant::Xiangqi => false,
            RecordEdit::Outcome(_) | RecordEdit::Rules(_) | RecordEdit::Captures(_) => {
                self.lock != MoveLock::Played
            }
            RecordEdit::Unlock => self.lock == MoveLock::Finished,
            RecordEdit::ClearDrawings => !record.drawings(self.node).is_empty(),
            RecordEdit::Comment(_)
            | RecordEdit::Draw(_)
            | RecordEdit::Mark(_)
            | RecordEdit::Mirror
            | RecordEdit::Header(..) => true,
        }
    }

    /// Gives whether the kept record has changed, as the next two do.
    pub(super) fn edit(&mut self, edit: RecordEdit, was_typing: Option<TypedField>) -> bool {
        if !self.allows(&edit) {
            return false;
        }
        let (before, node) = (self.snapshot(), self.node);
        let (mut typing, mut notice) = (None, None);
        match edit {
            RecordEdit::Promote => self.record.promote(node),
            RecordEdit::MakeMainLine => self.record.make_main_line(node),
            RecordEdit::DeleteMove | RecordEdit::DeleteVariation => {
                let start = self.record.variation_start(node);
                let doomed = start.filter(|_| edit == RecordEdit::DeleteVariation).unwrap_or(node);
                self.node = self.record.previous(doomed).unwrap_or(node);
                self.record.delete(doomed);
                notice = Some(AnalysisNotice::Deleted);
            }
            RecordEdit::Comment(text) => {
                self.record.set_comment(node, &text);
                typing = Some(TypedField::Comment);
            }
            RecordEdit::Mark(mark) => self.record.set_mark(node, mark),
            RecordEdit::Draw(drawing) => self.record.toggle_drawing(node, drawing),
            RecordEdit::ClearDrawings => self.record.set_drawings(node, Vec::new()),
            RecordEdit::Mirror => {
                if self.mirrors_only_the_view() {
                    self.mirror_the_view();
                } else {
                    self.record.mirror();
                }
                self.reviewer.set_review(self.reviewer.review().map(Review::mirrored));
            }
            RecordEdit::Header(header, value) => {
                self.record.headers.set(header, &value);
                typing = Some(TypedField::Header(header));
            }
            RecordEdit::Outcome(outcome) => {
                self.record.outcome = outcome;
                self.record.headers.set_tag(CAUSE_TAG, "");
                self.lock = MoveLock::of(&self.record);
            }
            RecordEdit::Rules(rules) => self.record.headers.set_rules(rules),
            RecordEdit::Captures(view) => capture_tag::write(&mut self.record.headers, view),
            RecordEdit::Unlock => {
                self.lock = MoveLock::Free;
                notice = Some(AnalysisNotice::Unlocked);
            }
        }
        let has_changed = *self.kept_record() != before.record;
        let types_on = typing.is_some() && typing == was_typing;
        if !types_on && (has_changed || self.lock != before.lock) {
            self.remember(before);
        }
        self.transients.typing = typing.filter(|_| types_on || has_changed);
        self.note_edit(notice);
        has_changed
    }

    /// Adds a line and shows its first move. Following moves that the record has is no change.
    pub(super) fn play(&mut self, moves: &[Move]) -> bool {
        let node = self.node;
        let before = self.record.find_line(node, moves).is_none().then(|| self.snapshot());
        if before.is_some() {
            // A full tree takes no more, and the board then stays where it is.
            match self.lock {
                MoveLock::Free => self.record.add_line(node, moves).ok(),
                _ => self.record.add_variation(node, moves).ok(),
            };
        }
        self.node = self.record.find_line(node, moves.get(..1).unwrap_or_default()).unwrap_or(node);
        let Some(before) = before else { return false };
        self.remember(before);
        self.note_edit(None);
        true
    }

    /// Undoes a change or makes it again, and shows where it was made.
    pub(super) fn retrace(&mut self, step: UndoStep) -> bool {
        if !self.can(step) {
            return false;
        }
        let is_mirrored = self.mirrored.is_some();
        if is_mirrored {
            self.mirror_the_view();
        }
        let mut has_changed = false;
        self.history.take(step, |RecordSnapshot { record, lock, nodes: [here, there] }| {
            (has_changed, self.node) = (record != self.record, here);
            RecordSnapshot {
                record: std::mem::replace(&mut self.record, record),
                lock: std::mem::replace(&mut self.lock, lock),
                nodes: [there, here],
            }
        });
        if is_mirrored {
            self.mirror_the_view();
        }
        self.note_edit(Some(AnalysisNotice::Retraced(step)));
        has_changed
    }

    fn snapshot(&self) -> RecordSnapshot {
        let record = self.kept_record().into_owned();
        RecordSnapshot { record, lock: self.lock, nodes: [self.node; 2] }
    }

    fn remember(&mut self, mut before: RecordSnapshot) {
        before.nodes[1] = self.node;
        let record = &before.record;
        let bytes = record.walk().map(|node| NODE_BYTES + record.comment(node).len()).sum();
        self.history.push(before, bytes);
    }

    fn note_edit(&mut self, notice: Option<AnalysisNotice>) {
        self.edits += 1;
        self.change_notice = notice;
    }
}
