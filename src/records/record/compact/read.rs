//! Reading the compact form.

use chuhe_rules::{Move, Position, Setup, Side, Variant};

use super::codes::{fault_of, move_of, reveal_of};
use super::{CompactError, DIGITS, OUTCOMES, VERSIONS};
use crate::position_stack::PositionStack;
use crate::{MAX_MOVES, Mark, NodeId, Problem, Record, Summary, WrittenMove};

/// The text still to be read, and the variant that its version stands for.
struct CompactReader<'a>(&'a str, Variant);

impl<'a> CompactReader<'a> {
    fn sign(&mut self, sign: u8) -> bool {
        let found = self.0.as_bytes().first() == Some(&sign);
        self.0 = &self.0[usize::from(found)..];
        found
    }

    fn number(&mut self) -> Option<usize> {
        let (digits, rest) = self.0.split_once(':')?;
        let number = digits.parse().ok()?;
        self.0 = rest;
        Some(number)
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> Option<T> {
        values.get(self.number()?).copied()
    }

    fn bytes(&mut self, length: usize) -> Option<&'a str> {
        let (taken, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(taken)
    }

    fn text(&mut self) -> Option<&'a str> {
        self.number().and_then(|length| self.bytes(length))
    }

    fn digits(&mut self, count: usize) -> Option<usize> {
        let digit = |byte| DIGITS.iter().position(|&digit| digit == byte);
        self.bytes(count)?.bytes().try_fold(0, |code, byte| Some(code * 64 + digit(byte)?))
    }

    /// A legal move of that position.
    fn mv(&mut self, position: &Position) -> Option<Move> {
        let mut mv = move_of(self.digits(2)?).filter(|&mv| position.is_legal(mv))?;
        if self.sign(b'~') {
            mv.reveal = reveal_of(self.digits(1)?, position.turn())?;
        }
        position.check_reveal(mv).ok().map(|()| mv)
    }

    fn written_move(&mut self) -> Option<WrittenMove> {
        Some(WrittenMove {
            number: self.number()?.try_into().ok()?,
            side: self.one_of(&Side::ALL)?,
            in_variation: self.one_of(&[false, true])?,
            text: self.text()?.into(),
        })
    }

    fn problem(&mut self) -> Option<Problem> {
        Some(match self.number()? {
            0 => Problem::BadMove(self.written_move()?, fault_of(self.number()?)?),
            1 => Problem::Guessed(self.written_move()?),
            2 => Problem::CutShort,
            3 => Problem::Unclosed,
            4 => Problem::OrphanVariation,
            5 => Problem::BadStart(self.text()?.into()),
            6 => Problem::OtherGame(self.text()?.into()),
            _ => return None,
        })
    }

    /// All that comes before the first move.
    fn head(&mut self) -> Option<Record> {
        let mut record = if self.sign(b'@') {
            Record::new(self.text()?.parse().ok().filter(|it: &Setup| it.variant() == self.1)?)
        } else {
            Record::new(self.1.start().setup())
        };
        if self.sign(b'=') {
            record.outcome = Some(self.one_of(&OUTCOMES)?);
        }
        while self.sign(b'$') {
            record.headers.set_tag(self.text()?, self.text()?);
        }
        while self.sign(b'?') {
            record.problems.push(self.problem()?);
        }
        self.notes(&mut record, NodeId::ROOT)?;
        Some(record)
    }

    /// Counts the moves of the main line, which come first, without playing them.
    fn summary(&mut self) -> Option<Summary> {
        let mut record = self.head()?;
        let (mut plies, mut first_moves) = (0, Vec::new());
        let wanted = if record.has_usual_start() { Summary::FIRST_PLIES } else { 0 };
        let mut has_notes = record.is_annotated(NodeId::ROOT);
        while !self.sign(b'.') && !self.sign(b')') {
            has_notes |= self.sign(b'(');
            let code = self.bytes(2)?;
            if plies < wanted {
                first_moves.extend(CompactReader(code, self.1).digits(2).and_then(move_of));
            }
            if self.sign(b'~') {
                self.bytes(1)?;
            }
            has_notes |= self.0.starts_with(['!', '*']);
            self.notes(&mut record, NodeId::ROOT)?;
            plies += 1;
        }
        let is_flawed = record.problems.iter().any(Problem::is_grave);
        let Record { headers, outcome, .. } = record;
        Some(Summary {
            variant: self.1,
            headers,
            outcome,
            plies,
            is_flawed,
            has_notes,
            first_moves,
        })
    }

    fn record(&mut self) -> Option<Record> {
        let mut record = self.head()?;
        if !self.sign(b'.') {
            self.tree(&mut record)?;
        }
        self.0.is_empty().then_some(record)
    }

    fn notes(&mut self, record: &mut Record, node: NodeId) -> Option<()> {
        if self.sign(b'!') {
            record.set_mark(node, Some(self.one_of(&Mark::ALL)?));
        }
        if self.sign(b'*') {
            record.set_comment(node, self.text()?);
        }
        Some(())
    }

    fn tree(&mut self, record: &mut Record) -> Option<()> {
        let mut stack = PositionStack::new(record.start.validate().ok()?);
        // The moves that still await an alternative, and how many moves lead to each.
        let mut open: Vec<(NodeId, usize)> = Vec::new();
        let mut last = NodeId::ROOT;
        for _ in 0..MAX_MOVES {
            let (mut parent, mut elder) = (last, None);
            if self.sign(b')') {
                let (node, depth) = open.pop()?;
                stack.back_to(depth);
                (parent, elder) = (record.parent(node)?, Some(node));
            }
            let has_alternative = self.sign(b'(');
            let mv = self.mv(stack.position())?;
            last = record.attach(parent, elder, mv);
            if has_alternative {
                open.push((last, stack.depth()));
            }
            stack.play_unchecked(mv);
            self.notes(record, last)?;
            if self.sign(b'.') {
                return open.is_empty().then_some(());
            }
        }
        None
    }
}

impl Record {
    /// Reads what [`Record::to_compact`] wrote, and checks every move.
    pub fn from_compact(text: &str) -> Result<Record, CompactError> {
        read(text, CompactReader::record)
    }

    /// The variant of a compact form, which its first characters tell.
    pub fn variant_of_compact(text: &str) -> Result<Variant, CompactError> {
        read(text, |reader| Some(reader.1))
    }
}

impl Summary {
    /// Reads only as much of a compact form as a list needs.
    pub fn from_compact(text: &str) -> Result<Summary, CompactError> {
        read(text, CompactReader::summary)
    }
}

fn read<'a, T>(
    text: &'a str,
    body: fn(&mut CompactReader<'a>) -> Option<T>,
) -> Result<T, CompactError> {
    let mut reader = CompactReader(text, Variant::Xiangqi);
    let value = match reader.number() {
        Some(version @ 1..) => {
            reader.1 = *VERSIONS.get(version - 1).ok_or(CompactError::Newer)?;
            body(&mut reader)
        }
        _ => None,
    };
    value.ok_or(CompactError::Damaged(text.len() - reader.0.len()))
}
