//! Writing the compact form.

use std::fmt::Write;

use chuhe_rules::Reveal;

use super::codes::{fault_code, move_code, reveal_code};
use super::{DIGITS, OUTCOMES, VERSIONS};
use crate::{Problem, Record, WrittenMove};

struct CompactWriter(String);

impl CompactWriter {
    fn sign(&mut self, sign: char) -> &mut CompactWriter {
        self.0.push(sign);
        self
    }

    fn number(&mut self, number: usize) -> &mut CompactWriter {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{number}:");
        self
    }

    fn text(&mut self, text: &str) -> &mut CompactWriter {
        self.number(text.len()).0.push_str(text);
        self
    }

    fn written_move(&mut self, mv: &WrittenMove) -> &mut CompactWriter {
        self.number(mv.number.into()).number(mv.side as usize).number(mv.in_variation.into());
        self.text(&mv.text)
    }

    fn problem(&mut self, problem: &Problem) -> &mut CompactWriter {
        match problem {
            Problem::BadMove(mv, fault) => {
                self.number(0).written_move(mv).number(fault_code(*fault))
            }
            Problem::Guessed(mv) => self.number(1).written_move(mv),
            Problem::CutShort => self.number(2),
            Problem::Unclosed => self.number(3),
            Problem::OrphanVariation => self.number(4),
            Problem::BadStart(text) => self.number(5).text(text),
            Problem::OtherGame(name) => self.number(6).text(name),
        }
    }

    fn tree(&mut self, record: &Record) {
        for node in record.walk() {
            if let Some(mv) = record.mv(node) {
                if record.parent(node).and_then(|parent| record.next(parent)) != Some(node) {
                    self.sign(')');
                }
                if record.alternative(node).is_some() {
                    self.sign('(');
                }
                let code = move_code(mv);
                self.sign(DIGITS[code / 64].into()).sign(DIGITS[code % 64].into());
                if mv.reveal != Reveal::NONE {
                    self.sign('~').sign(DIGITS[reveal_code(mv.reveal)].into());
                }
            }
            if let Some(mark) = record.mark(node) {
                self.sign('!').number(mark as usize);
            }
            if record.is_annotated(node) {
                self.sign('*').text(&record.annotation(node));
            }
        }
    }
}

impl Record {
    /// The whole record as a text of about two characters a move.
    pub fn to_compact(&self) -> String {
        let mut out = CompactWriter(String::new());
        out.number(1 + VERSIONS.iter().take_while(|&&it| it != self.variant()).count());
        if self.is_set_up() {
            out.sign('@').text(&self.start.to_string());
        }
        if let Some(index) = OUTCOMES.iter().position(|&outcome| Some(outcome) == self.outcome) {
            out.sign('=').number(index);
        }
        for (name, value) in self.headers.iter() {
            out.sign('$').text(name).text(value);
        }
        for problem in &self.problems {
            out.sign('?').problem(problem);
        }
        out.tree(self);
        out.sign('.');
        out.0
    }
}
