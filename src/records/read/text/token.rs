//! Splits a text into the things that a record is made of, and the rest.

use chuhe_rules::GameResult;

use super::header::{self, HeaderField};
use crate::Mark;
use crate::notation::{Spelling, is_mistyped};
use crate::read::outcome;
use crate::scanner::{Scanner, plain};

pub(super) enum TextToken<'a> {
    /// A PGN tag.
    Tag(HeaderField<'a>),
    /// A header in any other form.
    Label(HeaderField<'a>),
    /// A move number, and whether dots after it say that Black is to move.
    Number(u32, bool),
    Move(&'a str, Spelling),
    /// A word that was surely meant as a move.
    Mistyped(&'a str),
    Mark(Mark),
    /// A comment, and whether it is closed.
    Comment(&'a str, bool),
    OpenVariation,
    CloseVariation,
    /// A result, `*`, or the end of a WXF file's moves.
    End(Option<GameResult>),
    /// Any other word.
    Prose,
}

/// What the reader knows that bears on the next token.
#[derive(Clone, Copy)]
pub(super) struct TokenContext {
    /// A start, a move number or a move has been seen, so moves are likely.
    pub expects_moves: bool,
    pub has_moves: bool,
    /// The game has PGN tags, so `;` starts a comment.
    pub is_pgn: bool,
}

pub(super) struct Tokenizer<'a> {
    text: Scanner<'a>,
    is_wxf_file: bool,
    /// How much of the text follows its last `}`. A comment that opens there is never closed.
    after_last_brace: usize,
    /// Fields from a line that gave several.
    queued: Vec<HeaderField<'a>>,
    at_line_start: bool,
    /// Whether the token last given was the first on its line.
    pub began_line: bool,
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokenizer {
            text: Scanner(text),
            is_wxf_file: text.contains("START{") || text.contains("START {"),
            after_last_brace: text.len() - text.rfind('}').unwrap_or(0),
            queued: Vec::new(),
            at_line_start: true,
            began_line: true,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.text.0.len()
    }

    pub fn next(&mut self, context: TokenContext) -> Option<TextToken<'a>> {
        loop {
            if let Some(field) = self.queued.pop() {
                return Some(TextToken::Label(field));
            }
            let gap = self.text.take_while(|c| c == ' ' || c == '\n');
            self.began_line = self.at_line_start || gap.chars().any(|c| plain(c) == '\n');
            self.at_line_start = false;
            let first = self.text.peek()?;
            if let Some(token) = self.token(first, context) {
                return Some(token);
            }
        }
    }

    /// Takes at least one character. `None` is punctuation, or a line that was queued.
    fn token(&mut self, first: char, context: TokenContext) -> Option<TextToken<'a>> {
        let start = self.text;
        if self.is_wxf_file && !context.is_pgn {
            if self.text.eat("START{") || self.text.eat("START {") {
                return None;
            } else if self.text.eat("}END") || self.text.eat("} END") {
                return Some(TextToken::End(None));
            } else if self.text.eat("/*") {
                let (remark, rest) = self.text.0.split_once("*/").unwrap_or((self.text.0, ""));
                let is_closed = remark.len() < self.text.0.len();
                self.text.0 = rest;
                return Some(TextToken::Comment(remark, is_closed));
            } else if self.began_line
                && let Some(fields) = self.text.attempt(header::wxf_line)
            {
                self.queued.extend(fields.into_iter().rev());
                return None;
            }
        }
        if first.is_ascii_alphanumeric()
            && let Some(field) = self.text.attempt(header::bare_fen)
        {
            return Some(TextToken::Label(field));
        }
        if let Some(spelling) = Spelling::scan(&mut self.text, context.expects_moves) {
            return Some(TextToken::Move(self.text.since(start), spelling));
        }
        if let Some(field) = self.text.attempt(header::tag) {
            return Some(TextToken::Tag(field));
        }
        if first.is_alphanumeric() {
            return Some(self.word(first, context));
        }
        self.text.take(Some);
        match first {
            '{' => Some(self.comment(start.0.starts_with('{'))),
            // Only PGN's own semicolon: the Chinese one is punctuation.
            ';' if context.is_pgn && start.0.starts_with(';') => {
                Some(TextToken::Comment(self.text.take_while(|c| c != '\n'), true))
            }
            '%' | '#' if self.began_line => {
                self.text.take_while(|c| c != '\n');
                None
            }
            '(' => {
                let remark = self.text.attempt(|text| remark(text).filter(|_| context.has_moves));
                Some(remark.map_or(TextToken::OpenVariation, |text| TextToken::Comment(text, true)))
            }
            ')' => Some(TextToken::CloseVariation),
            '!' | '?' => {
                self.text.take_while(|c| c == '!' || c == '?');
                let symbol = || self.text.since(start).chars().map(plain);
                Mark::ALL
                    .into_iter()
                    .find(|mark| mark.symbol().chars().eq(symbol()))
                    .map(TextToken::Mark)
            }
            '$' => {
                let glyph: usize = self.text.take_while(|c| c.is_ascii_digit()).parse().ok()?;
                Mark::ALL.get(glyph.checked_sub(1)?).copied().map(TextToken::Mark)
            }
            // Elsewhere a star is a bullet, or emphasis.
            '*' => {
                let is_alone = self.text.take_while(|c| c == '*').is_empty();
                let is_last = !self.text.blanks().sees(|c| !"\n[{".contains(c));
                (is_alone && is_last).then_some(TextToken::End(None))
            }
            _ => None,
        }
    }

    /// A comment, after its brace. One that is never closed gives way to the next game's tags.
    fn comment(&mut self, is_ascii_brace: bool) -> TextToken<'a> {
        let rest = self.text.0;
        let end = if !is_ascii_brace {
            rest.find(['}', '｝'])
        } else if rest.len() >= self.after_last_brace {
            rest.find('}')
        } else {
            None
        };
        let length =
            end.or_else(|| rest.find("\n[").filter(|_| is_ascii_brace)).unwrap_or(rest.len());
        self.text.0 = &rest[length..];
        self.text.eat("}");
        TextToken::Comment(&rest[..length], end.is_some())
    }

    /// What begins with a letter or a digit and is no move.
    fn word(&mut self, first: char, context: TokenContext) -> TextToken<'a> {
        let start = self.text;
        if let Some(number) = self.text.attempt(number) {
            return number;
        }
        if let Some(outcome) = outcome::scan(&mut self.text) {
            return TextToken::End(Some(outcome));
        }
        if (self.began_line || !context.has_moves)
            && let Some(field) = self.text.attempt(header::labelled)
        {
            return TextToken::Label(field);
        }
        self.text.take(Some);
        let is_typo = if first.is_ascii() {
            self.text.take_while(|c| c.is_ascii_alphanumeric() || "+-=/".contains(c));
            // A dot belongs to the word only within it, as in `C2.0`.
            self.text.attempt(|text| {
                (first.is_ascii_alphabetic() && text.eat(".")).then_some(())?;
                text.take(|c| c.is_ascii_digit().then_some(()))
            });
            let word = || self.text.since(start).chars().map(plain);
            first.is_ascii_alphabetic()
                && (3..=6).contains(&word().count())
                && word().any(|c| c.is_ascii_digit())
        } else {
            // Chinese has no blanks, so a word ends where a move or a move number begins.
            while self.text.sees(char::is_alphanumeric)
                && Spelling::scan(&mut { self.text }, false).is_none()
            {
                if self.text.take_while(|c| c.is_ascii_digit()).is_empty() {
                    self.text.take(Some);
                }
            }
            is_mistyped(self.text.since(start))
        };
        if is_typo { TextToken::Mistyped(self.text.since(start)) } else { TextToken::Prose }
    }
}

/// Words in round brackets, as books put a comment, after the opening one. With a move, a number or
/// a result in them they are something else.
fn remark<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    let start = *text.blanks();
    (text.sees(char::is_alphabetic) && outcome::scan(&mut { start }).is_none()).then_some(())?;
    while !text.sees(|c| c == ')') {
        Spelling::scan(&mut { *text }, true).is_none().then_some(())?;
        text.take(|c| (!"({[\n".contains(c)).then_some(()))?;
    }
    let words = text.since(start);
    (text.eat(")") && !is_mistyped(words)).then_some(words)
}

/// `12.`, `12、`, `12...` or `12` alone.
fn number<'a>(text: &mut Scanner) -> Option<TextToken<'a>> {
    let digits = text.take_while(|c| c.is_ascii_digit());
    let value = digits
        .chars()
        .try_fold(0u32, |value, c| value.checked_mul(10)?.checked_add(plain(c).to_digit(10)?))?;
    // A score such as `1-0` or `0.5-0.5` is not one.
    (value > 0 && !text.sees(|c| c == '-' || c == '/')).then_some(())?;
    let dots = text.take_while(|c| matches!(c, '.' | '、' | '…' | ' '));
    let is_blacks = dots.contains('…') || dots.chars().filter(|&c| plain(c) == '.').count() > 1;
    Some(TextToken::Number(value, is_blacks))
}
