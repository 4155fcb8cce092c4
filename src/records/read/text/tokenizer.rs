//! Splits a text into tokens, a line at a time.

use super::token::{MoveNumber, NamedMove, TextToken, TokenKind};
use super::{diagram, fen, header, link, number, punctuation, wording};
use crate::notation::{Spelling, scan_fragment, scan_lookalike};
use crate::read::outcome;
use crate::scanner::{Scanner, plain};
use crate::{Header, Mark};

/// A line with more tokens is handed over in parts, which bounds the memory.
const MOST_TOKENS: usize = 100_000;

/// What the reader knows that bears on the next token.
#[derive(Clone, Copy, Default)]
pub(super) struct TokenContext {
    /// A start, a move number or a move has been seen, so moves are likely.
    pub expects_moves: bool,
    pub has_moves: bool,
    pub is_ended: bool,
    /// The game has PGN tags, so `;` starts a comment.
    pub is_pgn: bool,
    /// The game shows itself to be jieqi, so 吃马 after a move is part of that move.
    pub is_jieqi: bool,
}

pub(super) struct Tokenizer<'a> {
    whole: &'a str,
    text: Scanner<'a>,
    context: TokenContext,
    is_wxf_file: bool,
    /// Where the last `}` and the last `)` are. What opens after that is never closed.
    last_brace: usize,
    last_bracket: usize,
    at_line_start: bool,
    /// The number that the next move takes.
    number: Option<MoveNumber>,
    last_number: u32,
    /// Whether this game's numbers have run past what a position counts, and begun again.
    has_overflowed: bool,
    /// The tokens of the line so far.
    pub line: Vec<TextToken<'a>>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokenizer {
            whole: text,
            text: Scanner(text),
            context: TokenContext::default(),
            is_wxf_file: text.contains("START{") || text.contains("START {"),
            last_brace: text.rfind('}').unwrap_or(0),
            last_bracket: text.rfind([')', '）']).unwrap_or(0),
            at_line_start: true,
            number: None,
            last_number: 0,
            has_overflowed: false,
            line: Vec::new(),
        }
    }

    fn offset(&self) -> usize {
        self.whole.len() - self.text.0.len()
    }

    /// Reads tokens into `line` up to the end of a line or of a header, and says if there were any.
    pub fn read_line(&mut self, context: TokenContext) -> bool {
        self.context = context;
        loop {
            let gap = self.text.take_while(|c| c == ' ' || c == '\n');
            self.at_line_start |= gap.chars().any(|c| plain(c) == '\n');
            let is_whole = self.line.last().is_some_and(|last| match last.kind {
                TokenKind::Tag(_) | TokenKind::Label(_) => true,
                _ => self.at_line_start || self.line.len() > MOST_TOKENS,
            });
            match self.text.peek() {
                Some(first) if !is_whole => {
                    let start = self.offset();
                    if let Some(kind) = self.token(first) {
                        self.push(kind, start);
                    }
                }
                _ => return !self.line.is_empty(),
            }
        }
    }

    fn follows_words(&self) -> bool {
        matches!(self.line.last(), Some(TextToken { kind: TokenKind::Words, .. }))
    }

    fn follows_move(&self) -> bool {
        matches!(self.line.last(), Some(TextToken { kind: TokenKind::Move(_), .. }))
    }

    fn push(&mut self, kind: TokenKind<'a>, start: usize) {
        match kind {
            TokenKind::Number(number) => {
                self.last_number = number.value.min(u16::MAX.into());
                self.has_overflowed |= number.value >= u16::MAX.into();
                self.number = Some(number).filter(|_| !self.has_overflowed);
                self.context.expects_moves = true;
            }
            TokenKind::Move(ref mv) => {
                self.context.is_jieqi |= mv.spelling.has_reveal();
                (self.context.expects_moves, self.context.has_moves) = (true, true)
            }
            TokenKind::Comment(..) | TokenKind::Filler | TokenKind::Mark(_) => {}
            TokenKind::Tag(_) | TokenKind::Label(_) => {
                (self.number, self.has_overflowed) = (None, false)
            }
            TokenKind::Position(ref start) => {
                self.context.is_jieqi |= start.as_deref().is_ok_and(fen::is_jieqi);
                (self.number, self.context.expects_moves) = (None, true)
            }
            _ => self.number = None,
        }
        let end = self.offset();
        if let (TokenKind::Words | TokenKind::Filler, true) = (&kind, self.follows_words())
            && let Some(words) = self.line.last_mut()
        {
            words.span.end = end;
        } else {
            let begins_line = std::mem::take(&mut self.at_line_start);
            self.line.push(TextToken { kind, span: start..end, begins_line });
        }
    }

    fn named(&mut self, text: &'a str, spelling: Spelling) -> TokenKind<'a> {
        TokenKind::Move(NamedMove::new(text, spelling, self.number.take()))
    }

    /// Takes at least one character. `None` is punctuation, or tokens that are in the line already.
    fn token(&mut self, first: char) -> Option<TokenKind<'a>> {
        let (start, offset) = (self.text, self.offset());
        if self.is_wxf_file && !self.context.is_pgn {
            if self.text.eat("START{") || self.text.eat("START {") {
                return None;
            } else if self.text.eat("}END") || self.text.eat("} END") {
                return Some(TokenKind::End(None));
            } else if self.text.eat("/*") {
                let (remark, rest) = self.text.0.split_once("*/").unwrap_or((self.text.0, ""));
                let is_closed = remark.len() < self.text.0.len();
                self.text.0 = rest;
                return Some(TokenKind::Comment(remark, is_closed));
            } else if self.at_line_start
                && let Some(fields) = self.text.attempt(header::wxf_line)
            {
                fields.into_iter().for_each(|field| self.push(TokenKind::Label(field), offset));
                return None;
            }
        }
        if first == '['
            && let Some(field) = self.text.attempt(header::tag)
        {
            return Some(TokenKind::Tag(field));
        }
        if self.at_line_start && !self.context.is_pgn {
            if let Some(board) = self.text.attempt(diagram::scan) {
                self.push(TokenKind::Position(board), offset);
                self.at_line_start = true;
                return None;
            } else if let Some((name, parent)) = self.text.attempt(number::heading) {
                return Some(TokenKind::Heading(name, parent));
            }
        }
        if first.is_ascii_alphanumeric()
            && let Some(fen) = self.text.attempt(|text| fen::scan(text, 8))
        {
            return Some(TokenKind::Position(Ok(fen)));
        }
        let is_expected = self.context.expects_moves && !self.follows_words();
        if let Some(spelling) = Spelling::scan(&mut self.text, is_expected) {
            let spelling =
                spelling.with_reveal(&mut self.text, first.is_ascii(), self.context.is_jieqi);
            return Some(self.named(self.text.since(start), spelling));
        }
        // Alone on a line, `P2` may number the page.
        let is_in_list = self.follows_move()
            || self.at_line_start && self.context.has_moves && wording::is_chinese(first);
        if is_in_list && scan_fragment(&mut self.text) {
            return Some(self.named(self.text.since(start), Spelling::default()));
        }
        let stands_apart = self.whole[..offset].ends_with(char::is_whitespace);
        if self.follows_move() && stands_apart && !self.context.is_pgn {
            if self.text.attempt(punctuation::forgotten_move).is_some() {
                return Some(self.named(self.text.since(start), Spelling::default()));
            } else if self.text.eat("//") {
                return Some(TokenKind::Comment(self.text.take_while(|c| c != '\n'), true));
            }
        }
        // Some sheets put every move in square brackets. In any other they hold what was not played.
        let aside = |text: &mut Scanner<'a>| punctuation::aside(text).filter(|it| names_move(it));
        if self.follows_move()
            && !self.whole[..offset].trim_end().ends_with([']', '】', '〕'])
            && let Some(words) = self.text.attempt(aside)
        {
            return Some(TokenKind::Remark(words));
        }
        if let Some(number) = self.text.attempt(number::scan) {
            // `第2步` is talk, unless the line numbers its moves so.
            let line_start = self.line.first().map_or(offset, |token| token.span.start);
            let is_talk = first == '第'
                && self.context.has_moves
                && !self.whole[line_start..].starts_with('第');
            return Some(if is_talk { TokenKind::Words } else { self.numbered(number) });
        }
        if let Some(game) = self.text.attempt(link::scan) {
            let link::LinkedGame { fen, moves, rules, variant, is_cut } = game;
            self.push(TokenKind::Link { has_moves: !moves.is_empty(), is_cut }, offset);
            let rules = rules.map(|rules| (Header::Rules.name(), rules.name()));
            for (name, value) in rules.into_iter().chain(variant.map(|it| ("Variant", it.name()))) {
                let field = header::HeaderField { name, value: value.into() };
                self.push(TokenKind::Label(field), offset);
            }
            fen.into_iter().for_each(|fen| self.push(TokenKind::Position(Ok(fen)), offset));
            for (text, spelling) in moves {
                let mv = self.named(text, spelling);
                self.push(mv, self.offset());
            }
            return None;
        }
        if self.text.attempt(punctuation::noise).is_some() {
            return None;
        }
        if first.is_alphanumeric() { Some(self.word(first)) } else { self.sign(first) }
    }

    /// A number without a dot may be a time or a score. It counts in the first column of a table,
    /// and in a later one after the two moves of a round.
    fn numbered(&self, number: MoveNumber) -> TokenKind<'a> {
        let is_column = || {
            let mut before = self.line.iter().rev().map(|token| &token.kind);
            let round = [before.next(), before.next(), before.next()];
            match round {
                [
                    Some(TokenKind::Move(_)),
                    Some(TokenKind::Move(_)),
                    Some(TokenKind::Number(last)),
                ] => !last.has_dot && last.value < number.value,
                _ => false,
            }
        };
        // Alone on its line it may also number the page.
        let is_first_column = self.at_line_start
            && (number.value <= self.last_number + 1
                || number.value < 1000 && self.text.sees(|c| c != '\n'));
        let counts = number.has_dot || is_first_column || is_column();
        if counts { TokenKind::Number(number) } else { TokenKind::Filler }
    }

    /// What begins with punctuation and is no move.
    fn sign(&mut self, first: char) -> Option<TokenKind<'a>> {
        let (start, offset, TokenContext { is_pgn, has_moves, .. }) =
            (self.text, self.offset(), self.context);
        self.text.take(Some);
        match first {
            // Talk before a game must not hide it.
            '{' if !is_pgn
                && !has_moves
                && offset >= self.last_brace
                && start.0.starts_with('{') =>
            {
                None
            }
            '{' => Some(self.comment(start.0.starts_with('{'))),
            // Only PGN's own semicolon: the Chinese one is punctuation.
            ';' if is_pgn && start.0.starts_with(';') => {
                Some(TokenKind::Comment(self.text.take_while(|c| c != '\n'), true))
            }
            '%' | '#' if is_pgn && self.at_line_start => {
                self.text.take_while(|c| c != '\n');
                None
            }
            '(' => self.bracket(offset),
            ')' => Some(TokenKind::CloseVariation),
            '!' | '?' => {
                self.text.take_while(|c| c == '!' || c == '?');
                let symbol = || self.text.since(start).chars().map(plain);
                let mark = Mark::ALL.into_iter().find(|mark| mark.symbol().chars().eq(symbol()));
                mark.filter(|_| !self.follows_words()).map(TokenKind::Mark)
            }
            '$' => {
                let glyph: usize = self.text.take_while(|c| c.is_ascii_digit()).parse().ok()?;
                Mark::ALL.get(glyph.checked_sub(1)?).copied().map(TokenKind::Mark)
            }
            // Elsewhere a star is a bullet, or emphasis.
            '*' => {
                let is_alone = self.text.take_while(|c| c == '*').is_empty();
                let is_last = !self.text.blanks().sees(|c| !"\n[{".contains(c));
                (is_alone && is_last).then_some(TokenKind::End(None))
            }
            _ => None,
        }
    }

    /// What a round bracket opens: a result, a remark, a variation or nothing.
    fn bracket(&mut self, offset: usize) -> Option<TokenKind<'a>> {
        let result =
            |text: &mut Scanner| outcome::scan(text.blanks()).filter(|_| text.blanks().eat(")"));
        if let Some(outcome) = self.text.attempt(result) {
            return Some(TokenKind::End(Some(outcome)));
        }
        let begins_moves = |mut text: Scanner| {
            text.take_while(|c| " .…".contains(c) || c.is_ascii_digit());
            Spelling::scan(&mut text, true).is_some()
        };
        let mut offered = self.text;
        if !self.follows_words() && wording::skip_alternative(&mut offered) && begins_moves(offered)
        {
            self.text = offered;
        }
        let is_worded = self.text.blanks().sees(char::is_alphabetic) && !begins_moves(self.text);
        if !is_worded {
            let is_stray = offset >= self.last_bracket && !self.text.sees(|c| c != '\n');
            return (!is_stray || self.context.is_pgn).then_some(TokenKind::OpenVariation);
        }
        self.context
            .has_moves
            .then(|| self.text.attempt(punctuation::remark))?
            .map(TokenKind::Remark)
    }

    /// A comment, after its brace. One that is never closed gives way to the next game's tags.
    fn comment(&mut self, is_ascii_brace: bool) -> TokenKind<'a> {
        let rest = self.text.0;
        let end = if !is_ascii_brace {
            rest.find(['}', '｝'])
        } else if self.offset() <= self.last_brace {
            rest.find('}')
        } else {
            None
        };
        let length =
            end.or_else(|| rest.find("\n[").filter(|_| is_ascii_brace)).unwrap_or(rest.len());
        self.text.0 = &rest[length..];
        self.text.eat("}");
        TokenKind::Comment(&rest[..length], end.is_some())
    }

    /// What begins with a letter or a digit, and is no move and no move number.
    fn word(&mut self, first: char) -> TokenKind<'a> {
        let (start, context) = (self.text, self.context);
        if let Some(outcome) = outcome::scan(&mut self.text) {
            return TokenKind::End(Some(outcome));
        }
        // Within a game, what follows `解说：` may be commentary.
        let is_header = |field: &header::HeaderField| {
            !context.has_moves || context.is_ended || !names_move(&field.value)
        };
        if (self.at_line_start || !context.has_moves)
            && let Some(field) = self.text.attempt(|text| header::labelled(text).filter(is_header))
        {
            return TokenKind::Label(field);
        }
        let lookalike = |text: &mut Scanner<'a>| {
            scan_lookalike(text).then_some(())?;
            // Before the moves `B20` is an opening's code, and before a colon anything is a name.
            let is_code = text.since(start).bytes().all(|byte| byte.is_ascii_alphanumeric());
            let is_due = context.has_moves || self.number.is_some();
            ((is_due || !is_code) && !text.sees(|c| c == ':')).then_some(())
        };
        if self.text.attempt(lookalike).is_some() {
            return self.named(self.text.since(start), Spelling::default());
        }
        self.text.take(Some);
        if first.is_ascii_digit() {
            // A time, a date or a score.
            self.text.take_while(|c| c.is_ascii_digit() || ":.-".contains(c));
            return TokenKind::Filler;
        } else if wording::is_chinese(first) {
            // Chinese has no blanks, so a word ends where anything else begins.
            while self.text.sees(wording::is_chinese)
                && Spelling::scan(&mut { self.text }, false).is_none()
            {
                self.text.take(Some);
            }
        } else {
            self.text.take_while(|c| c.is_alphanumeric() && !wording::is_chinese(c));
        }
        if !self.follows_words() && wording::is_filler(self.text.since(start)) {
            TokenKind::Filler
        } else {
            TokenKind::Words
        }
    }
}

fn names_move(words: &str) -> bool {
    words.char_indices().any(|(at, _)| Spelling::scan(&mut Scanner(&words[at..]), false).is_some())
}
