//! A record as it is laid out on paper: its moves in rounds, with comments, variations and diagrams.

use chuhe_records::{Drawing, NodeId, Notation, Record};
use chuhe_rules::{Move, Position, Setup, Side};

use crate::line::write_move;

/// A record with more moves, variations included, is not printed. So many fill dozens of pages.
pub const MAX_PRINTED_MOVES: usize = 3000;

/// A position on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedDiagram {
    /// The pieces.
    pub setup: Setup,
    /// The move that led there, and how it is written.
    pub last_move: Option<(Move, String)>,
    /// Its arrows and rings.
    pub drawings: Vec<Drawing>,
}

/// The next thing down the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintBlock {
    /// A move number, then Red's move and Black's. Either is empty where something interrupts.
    Round(u16, [String; 2]),
    /// A comment on the main line.
    Comment(String),
    /// A variation with its comments, and how many others it is within.
    Variation(usize, String),
    /// A diagram.
    Diagram(Box<PrintedDiagram>),
}

struct Printer<'a> {
    record: &'a Record,
    notation: Notation,
    blocks: Vec<PrintBlock>,
}

impl Printer<'_> {
    /// The diagram after the node's move, given the position before it.
    fn diagram(&mut self, node: NodeId, before: &Position) {
        let mv = self.record.mv(node);
        self.blocks.push(PrintBlock::Diagram(Box::new(PrintedDiagram {
            setup: mv.map_or_else(|| before.setup(), |mv| before.after(mv).setup()),
            last_move: mv.zip(write_move(self.record, node, before, self.notation, true)),
            drawings: self.record.drawings(node).to_vec(),
        })));
    }

    fn comment(&mut self, node: NodeId) {
        let comment = Some(self.record.comment(node)).filter(|text| !text.is_empty());
        self.blocks.extend(comment.map(|text| PrintBlock::Comment(text.into())));
    }

    fn main_move(&mut self, node: NodeId, before: &Position) {
        let text = write_move(self.record, node, before, self.notation, false).unwrap_or_default();
        if before.turn() == Side::Red || !matches!(self.blocks.last(), Some(PrintBlock::Round(..)))
        {
            self.blocks.push(PrintBlock::Round(before.move_number(), Default::default()));
        }
        if let Some(PrintBlock::Round(_, moves)) = self.blocks.last_mut() {
            moves[before.turn() as usize] = text;
        }
    }

    /// Prints the variations that begin with those moves. Each is followed by those that leave it.
    fn variations(&mut self, firsts: Vec<NodeId>, start: &Position) {
        let record = self.record;
        let mut waiting: Vec<_> =
            firsts.into_iter().rev().map(|it| (it, start.clone(), 0)).collect();
        while let Some((first, mut position, depth)) = waiting.pop() {
            let (mut words, mut inner, mut is_interrupted) = (Vec::new(), Vec::new(), true);
            for node in std::iter::once(first).chain(record.line_after(first)) {
                let is_numbered = is_interrupted || position.turn() == Side::Red;
                words.extend(write_move(record, node, &position, self.notation, is_numbered));
                is_interrupted = record.is_annotated(node);
                words.extend(Some(record.comment(node).to_owned()).filter(|it| !it.is_empty()));
                let is_drawn_on = !record.drawings(node).is_empty();
                if is_drawn_on || record.next(node).is_none() {
                    self.blocks
                        .push(PrintBlock::Variation(depth, std::mem::take(&mut words).join(" ")));
                }
                if is_drawn_on {
                    self.diagram(node, &position);
                }
                record.mv(node).map(|mv| position.play_unchecked(mv));
                inner.extend(
                    other_choices(record, node).map(|it| (it, position.clone(), depth + 1)),
                );
            }
            waiting.extend(inner.into_iter().rev());
        }
    }
}

/// The moves after the node, but for its main continuation.
fn other_choices(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    record.choices(node).filter(move |&choice| Some(choice) != record.next(node))
}

/// All of a record, unless it is too large. A diagram shows a set-up start, each marked move, each
/// drawing and the end, and also comes whenever there has been none for `interval` rounds.
pub fn printout(
    record: &Record,
    notation: Notation,
    interval: Option<usize>,
) -> Option<Vec<PrintBlock>> {
    if record.move_count() > MAX_PRINTED_MOVES {
        return None;
    }
    let (mut printer, root) = (Printer { record, notation, blocks: Vec::new() }, NodeId::ROOT);
    let drawings = record.drawings(root).to_vec();
    if record.is_set_up() || !drawings.is_empty() || record.next(root).is_none() {
        let start = PrintedDiagram { setup: record.start().clone(), last_move: None, drawings };
        printer.blocks.push(PrintBlock::Diagram(Box::new(start)));
    }
    printer.comment(root);
    let Ok(mut position) = record.position(root) else { return Some(printer.blocks) };
    let (mut previous, mut plies_unseen) = (root, 0);
    for node in record.line_after(root) {
        printer.main_move(node, &position);
        plies_unseen += 1;
        let is_due =
            position.turn() == Side::Black && interval.is_some_and(|it| plies_unseen >= 2 * it);
        let is_notable = record.mark(node).is_some() || !record.drawings(node).is_empty();
        if is_due || is_notable || record.next(node).is_none() {
            printer.diagram(node, &position);
            plies_unseen = 0;
        }
        printer.comment(node);
        printer.variations(other_choices(record, previous).collect(), &position);
        position.play_unchecked(record.mv(node)?);
        previous = node;
    }
    printer.variations(other_choices(record, previous).collect(), &position);
    Some(printer.blocks)
}
