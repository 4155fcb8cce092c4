//! The moves as they are listed beside the board.
//!
//! The list holds one line: the way to the place shown, and its main continuation. Each move that
//! leaves that line is a short preview. So the list is no longer for a tree than for a game.

use chuhe_records::{Mark, NodeId, Notation, Record};
use chuhe_rules::{Position, Side};

use super::{Analysis, Panel};
use crate::line::write_line;
use crate::review::ReviewState;

/// How many plies of a variation its preview has.
const PREVIEW_PLIES: usize = 4;
/// A line longer than any real game is listed this many plies at a time, with some to either side.
const PAGE_PLIES: usize = 500;
const OVERLAP_PLIES: usize = 100;

/// All that decides the rows of one analysis. It stays the same while the player steps along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoresheetKey {
    end: NodeId,
    page: usize,
    edits: u32,
    /// The revision of the review whose marks are shown, if they are.
    review: Option<u32>,
}

/// What a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A move of the main line.
    Main(Side),
    /// A move of a variation.
    Variation(Side),
    /// The comment on the move above.
    Comment,
    /// The beginning of another line.
    Branch,
}

/// An item of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoresheetRow {
    /// What it is.
    pub kind: RowKind,
    /// Where a tap on it leads.
    pub node: NodeId,
    /// The move number, on a move that begins a line of the list.
    pub number: Option<u16>,
    /// The words.
    pub text: String,
    /// A move's mark: the annotator's, or else the review's.
    pub mark: Option<Mark>,
}

fn aside(kind: RowKind, node: NodeId, text: String) -> ScoresheetRow {
    ScoresheetRow { kind, node, number: None, text, mark: None }
}

fn comment(record: &Record, node: NodeId) -> Option<ScoresheetRow> {
    let text = record.comment(node);
    (!text.is_empty()).then(|| aside(RowKind::Comment, node, text.into()))
}

fn branch(
    record: &Record,
    position: &Position,
    first: NodeId,
    notation: Notation,
) -> ScoresheetRow {
    let nodes = std::iter::once(first).chain(record.line_after(first)).take(PREVIEW_PLIES);
    let moves: Vec<_> = nodes.filter_map(|node| record.mv(node)).collect();
    aside(RowKind::Branch, first, write_line(position, &moves, notation, true))
}

impl Analysis {
    /// Which rows there are.
    pub fn scoresheet_key(&self) -> ScoresheetKey {
        let end = self.record.line_end(self.node);
        let has_marks = self.shows(Panel::Review) && self.reviewer.state() == ReviewState::Done;
        let review = has_marks.then(|| self.reviewer.revision());
        ScoresheetKey { end, page: self.plies() / PAGE_PLIES, edits: self.edits, review }
    }

    /// The rows. Variations follow the round that they leave, so that its two moves stay together.
    pub fn rows(&self, notation: Notation) -> Vec<ScoresheetRow> {
        let record = &self.record;
        let mut rows = Vec::from_iter(comment(record, NodeId::ROOT));
        let Ok(game) = self.game() else { return rows };
        let ScoresheetKey { end, page, .. } = self.scoresheet_key();
        let first = (page * PAGE_PLIES).saturating_sub(OVERLAP_PLIES);
        let mut line: Vec<NodeId> = record.way_back(end).collect();
        line.reverse();
        line.truncate((page + 1) * PAGE_PLIES + OVERLAP_PLIES);

        let mut position = game.start().clone();
        let mut branches = Vec::new();
        let (mut is_main, mut is_round_open) = (true, false);
        for (ply, pair) in line.windows(2).enumerate() {
            let (parent, node) = (pair[0], pair[1]);
            let Some(mv) = record.mv(node) else { break };
            is_main &= record.next(parent) == Some(node);
            if ply >= first {
                let side = position.turn();
                rows.push(ScoresheetRow {
                    kind: if is_main { RowKind::Main(side) } else { RowKind::Variation(side) },
                    node,
                    number: (!is_round_open).then(|| position.move_number()),
                    text: notation.write(&position, mv),
                    mark: record.mark(node).or(self.review_mark(ply).filter(|_| is_main)),
                });
                for other in record.choices(parent).filter(|&other| other != node) {
                    branches.push(branch(record, &position, other, notation));
                }
                is_round_open = side == Side::Red && record.comment(node).is_empty();
                rows.extend(comment(record, node));
                if !is_round_open {
                    rows.append(&mut branches);
                }
            }
            position.play_unchecked(mv);
        }
        rows.append(&mut branches);
        if line.last() == Some(&end) {
            rows.extend(
                record.choices(end).map(|sequel| branch(record, &position, sequel, notation)),
            );
        }
        rows
    }
}
