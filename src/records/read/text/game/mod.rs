//! Gathers the tokens of one game, and tells where the next begins.

mod start;

use chuhe_rules::{Setup, Side, Variant};

use super::header::HeaderField;
use super::rounds::FIRST_PLY;
use super::token::{MoveGap, MoveStanding, NamedMove, TextToken, TokenKind};
use super::tokenizer::TokenContext;
use super::{fen, tree};
use crate::labels::{self, RESULT};
use crate::read::draft::{Draft, MoveSource, ROOT, excerpt};
use crate::read::{ReadError, outcome};
use crate::{MAX_MOVES, Problem};

/// So few unnumbered moves before `1.` are part of a heading, not a game of their own.
const MOVES_IN_A_HEADING: usize = 3;
/// A move with its number, brackets, mark and comment is six tokens.
const MAX_TOKENS: usize = 6 * MAX_MOVES;

/// A FEN, or why a drawn board gives none.
type StatedStart = Result<String, ReadError>;

pub(super) struct GameText<'a> {
    text: &'a str,
    draft: Draft<'a>,
    /// All but the headers.
    tokens: Vec<TextToken<'a>>,
    /// The name of the first header, and the shared names that were seen.
    first_name: Option<&'a str>,
    names: Vec<&'static str>,
    is_pgn: bool,
    has_start: bool,
    /// Whether the start names no side to move.
    is_side_open: bool,
    /// A position after the moves. It is their start, or one that they reach, or the next game's.
    late_start: Option<StatedStart>,
    is_ended: bool,
    has_headings: bool,
    other_game: Option<String>,
    /// Whether a header names jieqi, and whether any move says what turned up.
    says_jieqi: bool,
    has_reveals: bool,
    /// How many brackets are open.
    depth: usize,
    /// How many moves are listed outside brackets, and how many of those from the first number on.
    listed: usize,
    numbered: usize,
    last_number: Option<u32>,
    /// The number that the last one leapt over, as a second column does.
    skipped_number: Option<u32>,
    /// Whether the first number stands among talk.
    is_doubted: bool,
}

impl<'a> GameText<'a> {
    pub fn new(text: &'a str) -> Self {
        GameText {
            text,
            draft: Draft::new(),
            tokens: Vec::new(),
            first_name: None,
            names: Vec::new(),
            is_pgn: false,
            has_start: false,
            is_side_open: false,
            late_start: None,
            is_ended: false,
            has_headings: false,
            other_game: None,
            says_jieqi: false,
            has_reveals: false,
            depth: 0,
            listed: 0,
            numbered: 0,
            last_number: None,
            skipped_number: None,
            is_doubted: false,
        }
    }

    pub fn context(&self) -> TokenContext {
        let (has_moves, is_ended, is_pgn) = (self.listed > 0, self.is_ended, self.is_pgn);
        let is_jieqi =
            self.says_jieqi || self.has_reveals || self.draft.start.variant() == Variant::Jieqi;
        let expects_moves = has_moves || self.has_start;
        TokenContext { expects_moves, has_moves, is_ended, is_pgn, is_jieqi }
    }

    fn begins_another(&self, mv: &NamedMove, begins_line: bool) -> bool {
        let is_parted = self.is_ended || self.late_start.is_some();
        match mv.number.map(|number| (number.value, number.is_blacks)) {
            _ if !mv.is_listed() || self.depth > 0 || self.has_headings => false,
            _ if mv.number.is_some_and(|number| number.is_doubted && !number.has_dot) => false,
            None => self.late_start.is_some() || self.is_ended && begins_line && mv.ends_line,
            Some((1, _)) if is_parted => true,
            Some((1, false)) if self.last_number.is_none() => self.listed > MOVES_IN_A_HEADING,
            Some((1, false)) => {
                self.numbered > if self.is_doubted { MOVES_IN_A_HEADING } else { 1 }
            }
            // After a position that only illustrates the game, the numbers go on.
            Some((number, _)) => {
                let goes_on =
                    self.last_number.is_some_and(|last| number == last || number - 1 == last);
                self.late_start.is_some() && (self.is_ended || !goes_on)
            }
        }
    }

    /// Whether a position is a drawn board, and no FEN.
    fn is_drawn(&self, position: &TextToken) -> bool {
        !self.text[position.span.clone()].chars().take(16).any(|c| "/／%".contains(c))
    }

    /// Whether the token belongs to another game.
    pub fn is_over_at(&self, token: &TextToken) -> bool {
        let has_moves = self.listed > 0;
        let is_fen = |name: &str| name.eq_ignore_ascii_case("FEN");
        let starts_again =
            |name: &str| self.first_name.is_some_and(|first| first.eq_ignore_ascii_case(name));
        let is_another_start = |fen: Option<&str>| {
            let board = |fen: &str| fen.parse::<Setup>().ok().map(|setup| setup.board);
            // A drawn board often comes with its FEN.
            let is_twin = fen.and_then(board) == Some(self.draft.start.board)
                && self.first_name != Some("FEN");
            self.late_start.is_some() || self.has_start && !has_moves && (self.is_ended || !is_twin)
        };
        match &token.kind {
            TokenKind::Tag(HeaderField { name, value })
                if is_fen(name) && has_moves && !self.is_pgn =>
            {
                is_another_start(Some(value))
            }
            TokenKind::Tag(HeaderField { name, .. }) => {
                has_moves || self.is_ended || starts_again(name) || is_fen(name) && self.has_start
            }
            TokenKind::Label(HeaderField { name, value }) if is_fen(name) => {
                is_another_start(Some(value))
            }
            TokenKind::Label(HeaderField { name, .. }) => {
                let is_repeated = self.names.contains(name);
                // A result may be labelled below the moves as well as above.
                let follows_game = match *name {
                    RESULT => self.is_ended && is_repeated,
                    _ => self.is_ended || has_moves && is_repeated,
                };
                follows_game || starts_again(name)
            }
            TokenKind::Position(start) => {
                let is_drawn = self.is_drawn(token);
                !(is_drawn && !has_moves && self.first_name == Some("FEN"))
                    && is_another_start(start.as_deref().ok())
            }
            TokenKind::Link { has_moves: true, .. } => has_moves,
            TokenKind::Move(mv) => self.begins_another(mv, token.begins_line),
            _ => false,
        }
    }

    pub fn take(&mut self, mut token: TextToken<'a>) -> Result<(), ReadError> {
        match token.kind {
            TokenKind::Tag(field) => {
                self.is_pgn = true;
                self.set(field);
                return Ok(());
            }
            TokenKind::Label(field) => {
                self.set(field);
                return Ok(());
            }
            TokenKind::Position(ref start) => {
                let is_drawn = self.is_drawn(&token);
                if !is_drawn {
                    self.first_name = self.first_name.or(Some("FEN"));
                }
                // A drawing does not say whose turn it is.
                if !(is_drawn && self.has_start && self.listed == 0) {
                    self.state_start(start.clone());
                }
            }
            TokenKind::Link { is_cut: true, has_moves: true } => {
                self.draft.problems.push(Problem::CutShort)
            }
            TokenKind::Heading(..) => (self.has_headings, self.depth) = (self.listed > 0, 0),
            TokenKind::OpenVariation if self.is_ended => token.kind = TokenKind::Filler,
            TokenKind::OpenVariation => self.depth += 1,
            TokenKind::CloseVariation => self.depth = self.depth.saturating_sub(1),
            TokenKind::End(outcome) if self.depth == 0 => {
                // Before the moves, a result is part of a heading.
                self.is_ended |=
                    self.listed > 0 || outcome.is_none() && (self.is_pgn || self.has_start);
            }
            TokenKind::Move(ref mut mv) if mv.is_listed() && self.depth == 0 => self.count(mv),
            _ => {}
        }
        if self.tokens.len() == MAX_TOKENS {
            return Err(ReadError::TooManyMoves);
        }
        self.tokens.push(token);
        Ok(())
    }

    fn count(&mut self, mv: &mut NamedMove) {
        let goes_on = mv.number.zip(self.last_number).is_some_and(|(number, last)| {
            let next = if number.is_blacks { last } else { last.saturating_add(1) };
            number.value == next || Some(number.value) == self.skipped_number
        });
        // What follows the result is talk about the game, unless the numbers go on.
        if self.is_ended && !self.has_headings {
            if !goes_on {
                (mv.standing, mv.gap) = (MoveStanding::Hedged, MoveGap::Words);
                return;
            }
            self.is_ended = false;
        }
        if let Some(number) = mv.number {
            self.is_doubted =
                if self.last_number.is_none() { number.is_doubted } else { self.is_doubted };
            let next = self.last_number.map(|last| last.saturating_add(1));
            self.skipped_number = next.filter(|&next| next < number.value);
            self.last_number = Some(number.value);
        }
        self.late_start = None;
        self.has_reveals |= mv.spelling.has_reveal();
        self.listed += 1;
        self.numbered += usize::from(self.last_number.is_some());
    }

    fn set(&mut self, HeaderField { name, value }: HeaderField<'a>) {
        let value = value.trim();
        let shared = labels::name_of(name);
        self.first_name = self.first_name.or(Some(name).filter(|name| !name.is_empty()));
        self.names.extend(shared.filter(|name| !self.names.contains(name)));
        match name.to_ascii_lowercase().as_str() {
            "fen" if value.is_empty() => {}
            "fen" => self.state_start(Ok(fen::tidied(value))),
            "result" => self.draft.outcome = outcome::from_field(value).or(self.draft.outcome),
            "format" => self.draft.is_vietnamese = value.eq_ignore_ascii_case("Vietnamese"),
            "variant" | "game" if names_jieqi(value) => self.says_jieqi = true,
            "variant" => self.other_game = is_other_game(value).then(|| excerpt(value)),
            // PGN's way of saying that it does not know.
            _ if self.is_pgn && matches!(value, "?" | "-" | "????.??.??") => {}
            _ if value.is_empty() => {}
            _ => self.draft.headers.set_tag(shared.unwrap_or(name), value),
        }
    }

    /// Gives the draft, unless this was only text around the games, and begins the next game.
    pub fn finish(&mut self, is_followed: bool) -> Result<Option<Draft<'a>>, ReadError> {
        let says_black = self.says_black_moves();
        let turn = if says_black {
            Some(Side::Black)
        } else {
            self.has_start.then_some(self.draft.start.turn)
        };
        let first_ply = tree::build(self.text, &mut self.tokens, &mut self.draft, turn)?;
        self.settle_quoted_start();
        let next_start = self.settle_late_start(is_followed);
        self.settle_variant();
        self.settle_turn(says_black || first_ply % 2 == 1);

        let mut tokens = std::mem::take(&mut self.tokens);
        let is_move = |token: &TextToken| {
            token.named_move().is_some_and(|mv| {
                mv.spelling.is_readable() || mv.is_listed() && mv.number.is_some()
            })
        };
        let has_moves = self.draft.move_count() > 0 && tokens.iter().any(is_move);
        tokens.clear();
        let mut game = std::mem::replace(self, GameText { tokens, ..GameText::new(self.text) });
        next_start.into_iter().for_each(|start| self.state_start(start));

        // From the usual start, `15.` has lost all that came before it.
        if !game.has_start && first_ply > FIRST_PLY + 1 {
            game.draft.clear_moves();
            game.draft.start.turn = Side::Red;
            game.draft.add(ROOT, MoveSource::MISSING)?;
        }
        if let Some(name) = game.other_game {
            (game.draft.bad_start, game.draft.problems) = (None, Vec::new());
            game.draft.give_up(Problem::OtherGame(name));
        }
        let is_record =
            has_moves || game.has_start || game.is_pgn && (game.is_ended || !game.names.is_empty());
        Ok(is_record.then_some(game.draft))
    }
}

fn names_jieqi(value: &str) -> bool {
    let name = value.to_lowercase().replace([' ', '-'], "");
    ["jieqi", "揭棋", "cờúp", "coup"].contains(&name.as_str())
}

/// Whether a `Variant` tag names another game. A Chinese one names a variation of the opening.
fn is_other_game(variant: &str) -> bool {
    let name = variant.to_ascii_lowercase().replace(' ', "");
    let ours = ["", "xiangqi", "chinesechess", "standard", "normal", "fromposition"];
    name.is_ascii() && !ours.contains(&name.as_str())
}
