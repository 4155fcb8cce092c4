//! A tree as PGN's movetext: one round of the main line to a line of text.

use chuhe_rules::{Move, Position, Side, Variant};

use crate::position_stack::PositionStack;
use crate::{NodeId, Notation, Record};

/// What remains to be written. A depth is the number of moves before the node's.
enum MovetextStep {
    /// A move, its alternatives, then the rest of its line.
    Move(NodeId, usize),
    /// A variation in brackets, then any further alternatives.
    Variation(NodeId, usize),
    /// What follows a move that is written already.
    After(NodeId, usize),
    Close,
}

/// A move as files have it, which is not quite as a screen does.
fn spell(notation: Notation, position: &Position, mv: Move, is_pgn: bool) -> String {
    // Given only the file, some programs take the wrong one of two advisors or elephants.
    let is_chinese = matches!(notation, Notation::Simplified | Notation::Traditional);
    let is_jieqi = position.variant() == Variant::Jieqi;
    let text = notation.write_placed(position, mv, is_jieqi || is_pgn && is_chinese);
    match notation {
        // Older programs know Black's moves by their full-width digits.
        Notation::Simplified | Notation::Traditional => text
            .chars()
            .map(|c| c.to_digit(10).and_then(|n| char::from_u32('０' as u32 + n)).unwrap_or(c))
            .collect(),
        // In Pikafish's moves, a letter's case tells its side.
        Notation::Iccs if is_jieqi => text,
        Notation::Iccs => format!("{}-{}", mv.from, mv.to).to_uppercase(),
        Notation::Wxf | Notation::Vietnamese => text,
    }
}

struct MovetextWriter<'a> {
    out: &'a mut String,
    record: &'a Record,
    notation: Notation,
    is_pgn: bool,
    open_variations: usize,
    /// Black's move repeats the number after any interruption.
    is_interrupted: bool,
}

impl MovetextWriter<'_> {
    fn separate(&mut self, separator: char) {
        if !self.out.ends_with(['\n', '(']) {
            self.out.push(separator);
        }
    }

    fn comment(&mut self, node: NodeId) {
        // Plain text is for people, who cannot read the drawings' commands.
        let comment = if self.is_pgn {
            self.record.annotation(node)
        } else {
            self.record.comment(node).into()
        };
        if !comment.is_empty() {
            self.separate(' ');
            // PGN has no escape for a closing brace.
            self.out.extend(["{", &comment.replace('}', "｝"), "}"]);
            self.is_interrupted = true;
        }
    }

    fn mv(&mut self, node: NodeId, position: &Position) {
        let Some(mv) = self.record.mv(node) else { return };
        let is_reds = position.turn() == Side::Red;
        if is_reds || self.is_interrupted {
            self.separate(if self.open_variations == 0 { '\n' } else { ' ' });
            *self.out +=
                &format!("{}{}", position.move_number(), if is_reds { "." } else { "..." });
        }
        let mark = self.record.mark(node).map_or("", |mark| mark.symbol());
        self.out.extend([" ", &spell(self.notation, position, mv, self.is_pgn), mark]);
        self.is_interrupted = false;
        self.comment(node);
    }
}

/// Writes the opening comment and the moves, and ends the line.
pub(super) fn write(out: &mut String, record: &Record, notation: Notation, is_pgn: bool) {
    let mut writer =
        MovetextWriter { out, record, notation, is_pgn, open_variations: 0, is_interrupted: true };
    writer.comment(NodeId::ROOT);
    if let Ok(start) = record.start().validate() {
        let mut stack = PositionStack::new(start);
        let mut steps =
            Vec::from_iter(record.next(NodeId::ROOT).map(|first| MovetextStep::Move(first, 0)));
        while let Some(step) = steps.pop() {
            match step {
                MovetextStep::Move(node, depth) => {
                    writer.mv(node, stack.position());
                    steps.push(MovetextStep::After(node, depth));
                    steps.extend(
                        record.alternative(node).map(|other| MovetextStep::Variation(other, depth)),
                    );
                }
                MovetextStep::Variation(node, depth) => {
                    stack.back_to(depth);
                    writer.out.push_str(" (");
                    (writer.open_variations, writer.is_interrupted) =
                        (writer.open_variations + 1, true);
                    writer.mv(node, stack.position());
                    steps.extend(
                        record.alternative(node).map(|other| MovetextStep::Variation(other, depth)),
                    );
                    steps.extend([MovetextStep::Close, MovetextStep::After(node, depth)]);
                }
                MovetextStep::After(node, depth) => {
                    if let (Some(mv), Some(next)) = (record.mv(node), record.next(node)) {
                        stack.back_to(depth);
                        stack.play_unchecked(mv);
                        steps.push(MovetextStep::Move(next, depth + 1));
                    }
                }
                MovetextStep::Close => {
                    writer.out.push(')');
                    (writer.open_variations, writer.is_interrupted) =
                        (writer.open_variations - 1, true);
                }
            }
        }
    }
    writer.separate('\n');
}
