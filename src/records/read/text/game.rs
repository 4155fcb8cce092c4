//! Gathers the tokens of one game, and tells where the next begins.

use chuhe_rules::Side;

use super::header::HeaderField;
use super::token::{TextToken, TokenContext};
use crate::labels::{self, RESULT};
use crate::notation::{Spelling, has_red_numerals};
use crate::read::draft::{Draft, MoveSource, ROOT, excerpt};
use crate::read::{ReadError, outcome};
use crate::{MAX_MOVES, Problem};

/// So few unnumbered moves before `1.` are part of a heading, not a game of their own.
const MOVES_IN_A_HEADING: usize = 3;

/// Where the next move goes.
#[derive(Clone, Copy)]
struct LineCursor {
    /// What it follows. `None` in brackets that have no move to be an alternative to.
    tip: Option<usize>,
    /// Whether `tip` is a move of this very line.
    has_moves: bool,
}

pub(super) struct DraftBuilder<'a> {
    draft: Draft<'a>,
    line: LineCursor,
    /// The lines that open variations have left.
    outer: Vec<LineCursor>,
    /// A comment at the head of a variation, kept for its first move.
    preface: String,
    /// The name of the first header, and the shared names that were seen.
    first_name: Option<&'a str>,
    names: Vec<&'static str>,
    is_pgn: bool,
    has_fen: bool,
    is_ended: bool,
    is_unclosed: bool,
    other_game: Option<String>,
    /// The move number just read, and the one on the latest numbered move of the main line.
    number: Option<(u32, bool)>,
    last_number: Option<u32>,
    /// How many moves of the main line have come under that number.
    round_length: usize,
    /// Whether some number has had two moves. Some texts number every ply.
    numbers_rounds: bool,
    follows_move: bool,
}

impl<'a> DraftBuilder<'a> {
    pub fn new() -> Self {
        DraftBuilder {
            draft: Draft::new(),
            line: LineCursor { tip: Some(ROOT), has_moves: false },
            outer: Vec::new(),
            preface: String::new(),
            first_name: None,
            names: Vec::new(),
            is_pgn: false,
            has_fen: false,
            is_ended: false,
            is_unclosed: false,
            other_game: None,
            number: None,
            last_number: None,
            round_length: 0,
            numbers_rounds: false,
            follows_move: false,
        }
    }

    /// The next game, to which a move number just read belongs.
    pub fn successor(&self) -> Self {
        DraftBuilder { number: self.number, ..DraftBuilder::new() }
    }

    fn has_moves(&self) -> bool {
        self.draft.move_count() > 0
    }

    pub fn context(&self) -> TokenContext {
        let has_moves = self.has_moves();
        let expects_moves = has_moves || self.has_fen || self.number.is_some();
        TokenContext { expects_moves, has_moves, is_pgn: self.is_pgn }
    }

    /// Whether the next move is numbered 1, on the main line.
    fn is_at_move_one(&self) -> bool {
        self.number == Some((1, false)) && self.outer.is_empty()
    }

    fn has_only_a_heading(&self) -> bool {
        !self.is_ended
            && self.last_number.is_none()
            && self.draft.move_count() <= MOVES_IN_A_HEADING
    }

    /// Whether the token belongs to another game.
    pub fn is_over_at(&self, token: &TextToken, begins_line: bool) -> bool {
        let starts_again = |name: &str| {
            self.first_name.is_some_and(|first| first.eq_ignore_ascii_case(name))
                || name.eq_ignore_ascii_case("FEN") && (self.has_fen || self.has_moves())
        };
        match token {
            TextToken::Tag(HeaderField { name, .. }) => {
                self.has_moves() || self.is_ended || starts_again(name)
            }
            TextToken::Label(HeaderField { name, .. }) => {
                let is_repeated = self.names.contains(name);
                // A result may be labelled below the moves as well as above.
                let follows_game = match *name {
                    RESULT => self.is_ended && is_repeated,
                    _ => self.is_ended || self.has_moves() && is_repeated,
                };
                follows_game || starts_again(name)
            }
            TextToken::Move(..) if self.is_ended => begins_line || self.is_at_move_one(),
            TextToken::Move(..) => {
                self.is_at_move_one() && self.last_number != Some(1) && !self.has_only_a_heading()
            }
            _ => false,
        }
    }

    pub fn take(&mut self, token: TextToken<'a>) -> Result<(), ReadError> {
        let follows_move = std::mem::take(&mut self.follows_move);
        let may_be_move = follows_move || self.number.is_some();
        match token {
            TextToken::Tag(field) => {
                self.is_pgn = true;
                self.set(field);
            }
            TextToken::Label(field) => self.set(field),
            TextToken::Number(number, is_blacks) => {
                self.number = Some((number, is_blacks));
                return Ok(());
            }
            // What follows the result is talk about the game.
            TextToken::Move(..) | TextToken::Mistyped(_) | TextToken::OpenVariation
                if self.is_ended => {}
            TextToken::Move(text, spelling) => self.add_move(text, spelling)?,
            // Passing over it would give every later move to the wrong side.
            TextToken::Mistyped(text) if may_be_move => self.add_move(text, Spelling::default())?,
            TextToken::Mark(mark) => {
                if let (true, Some(tip)) = (follows_move, self.line.tip) {
                    self.draft.entries[tip].mark = Some(mark);
                }
                self.follows_move = follows_move;
            }
            TextToken::Comment(text, is_closed) => {
                self.is_unclosed |= !is_closed;
                self.add_comment(text);
                self.follows_move = follows_move;
                return Ok(());
            }
            TextToken::OpenVariation => {
                if self.outer.len() == MAX_MOVES {
                    return Err(ReadError::TooManyMoves);
                }
                self.outer.push(self.line);
                let replaced = self.line.tip.filter(|_| self.line.has_moves);
                let tip = replaced.map(|entry| self.draft.entries[entry].parent);
                self.line = LineCursor { tip, has_moves: false };
            }
            TextToken::CloseVariation => {
                // Without an opening bracket it is part of a move number, as in `1)`.
                let Some(line) = self.outer.pop() else { return Ok(()) };
                self.line = line;
                self.follows_move = line.has_moves;
                let preface = std::mem::take(&mut self.preface);
                self.add_comment(&preface);
            }
            TextToken::End(outcome) => {
                if self.outer.is_empty() || !self.line.has_moves && self.outer.len() == 1 {
                    self.draft.outcome = self.draft.outcome.or(outcome);
                }
                // Before the moves, a result is part of a heading.
                self.is_ended |= self.outer.is_empty()
                    && (self.has_moves() || outcome.is_none() && (self.is_pgn || self.has_fen));
            }
            TextToken::Mistyped(_) | TextToken::Prose => {}
        }
        self.number = None;
        Ok(())
    }

    fn set(&mut self, HeaderField { name, value }: HeaderField<'a>) {
        let value = value.trim();
        let shared = labels::name_of(name);
        self.first_name = self.first_name.or(Some(name).filter(|name| !name.is_empty()));
        self.names.extend(shared.filter(|name| !self.names.contains(name)));
        match name.to_ascii_lowercase().as_str() {
            "fen" => {
                self.has_fen = !value.is_empty();
                self.draft.set_fen(value);
            }
            "result" => self.draft.outcome = outcome::from_field(value).or(self.draft.outcome),
            "format" => self.draft.is_vietnamese = value.eq_ignore_ascii_case("Vietnamese"),
            "variant" => self.other_game = is_other_game(value).then(|| excerpt(value)),
            // PGN's way of saying that it does not know.
            _ if self.is_pgn && matches!(value, "?" | "-" | "????.??.??") => {}
            _ if value.is_empty() => {}
            _ => self.draft.headers.set_tag(shared.unwrap_or(name), value),
        }
    }

    fn add_move(&mut self, text: &'a str, spelling: Spelling) -> Result<(), ReadError> {
        if self.is_at_move_one() && self.has_only_a_heading() {
            self.draft.clear_moves();
            self.line.tip = Some(ROOT);
        }
        let Some(mut tip) = self.line.tip else { return Ok(()) };
        if let (true, Some((number, is_blacks))) = (self.outer.is_empty(), self.number) {
            let last = self.last_number.replace(number);
            if last != Some(number) {
                let length = std::mem::take(&mut self.round_length);
                let is_next = last == number.checked_sub(1);
                // Reading on would give every later move to the wrong side, and might even succeed.
                if is_next && length == 1 && self.numbers_rounds {
                    tip = self.draft.add(tip, MoveSource::Missing)?;
                }
                self.numbers_rounds |= is_next && length == 2;
            }
            if is_blacks && tip == ROOT {
                self.draft.start.turn = Side::Black;
            }
        }
        self.round_length += usize::from(self.outer.is_empty());
        let entry = self.draft.add(tip, MoveSource::Text(text, spelling))?;
        self.draft.comment(entry, &std::mem::take(&mut self.preface));
        self.line = LineCursor { tip: Some(entry), has_moves: true };
        self.follows_move = true;
        Ok(())
    }

    fn add_comment(&mut self, text: &str) {
        match self.line.tip {
            Some(tip) if self.line.has_moves || self.outer.is_empty() => {
                self.draft.comment(tip, text)
            }
            _ if text.is_empty() => {}
            _ => self.preface.extend([text.trim(), "\n"]),
        }
    }

    /// A line may fit either side, as all do from the usual start. Then only the numerals tell.
    fn numerals_say_black_began(&self) -> bool {
        let entries = &self.draft.entries;
        let line =
            std::iter::successors(entries[ROOT].first_child, |&entry| entries[entry].first_child);
        let numerals = line.take(2).map(|entry| has_red_numerals(&entries[entry].source.text()));
        numerals.eq([Some(false), Some(true)])
    }

    /// The draft, unless this was only text around the games.
    pub fn finish(mut self) -> Option<Draft<'a>> {
        if self.numerals_say_black_began() {
            self.draft.start.turn = Side::Black;
        }
        let has_open_variation = !self.outer.is_empty() && (self.has_moves() || self.is_pgn);
        if self.is_unclosed || has_open_variation {
            self.draft.problems.push(Problem::Unclosed);
        }
        let is_record = self.has_moves()
            || self.has_fen
            || self.is_pgn && (self.is_ended || !self.names.is_empty());
        if let Some(name) = self.other_game {
            (self.draft.bad_fen, self.draft.problems) = (None, Vec::new());
            self.draft.give_up(Problem::OtherGame(name));
        }
        is_record.then_some(self.draft)
    }
}

/// Whether a `Variant` tag names another game. A Chinese one names a variation of the opening.
fn is_other_game(variant: &str) -> bool {
    let name = variant.to_ascii_lowercase().replace(' ', "");
    let ours = ["", "xiangqi", "chinesechess", "standard", "normal", "fromposition"];
    name.is_ascii() && !ours.contains(&name.as_str())
}
