//! A move as it is spelt, before anything is known of the position or of the writer's habits.

use chuhe_rules::{Move, Position, Reveal};

use super::description::{Fault, MoveChoices, MoveDescription};
use super::reveal::NamedReveal;
use super::words::ENGLISH;
use super::{Notation, chinese, latin, vietnamese};
use crate::scanner::Scanner;

/// The habits of a writer that a single move may not reveal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// Whether a spelling with two meanings has its second.
    pub second_meaning: bool,
    /// The number of Red's back rank: 0 or 1.
    pub first_rank: u8,
}

/// What a text may mean. `P2.1` is a soldier's move in WXF and a cannon's in Vietnamese; `H2e2`
/// is a horse's in algebraic notation, or ICCS typed on a phone. The default means nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spelling {
    first: Option<MoveDescription>,
    second: Option<MoveDescription>,
    named: NamedReveal,
}

impl Spelling {
    /// Reads a move in any notation. `c4` and `15+1` are common in other text too, so they count
    /// only where a move is `expected`.
    pub fn scan(text: &mut Scanner, expected: bool) -> Option<Spelling> {
        let only = |first| Spelling { first: Some(first), ..Spelling::default() };
        if !text.sees(|c| c.is_ascii()) {
            return text.attempt(chinese::relative).map(MoveDescription::Relative).map(only);
        }
        if text.sees(|c| c.is_ascii_digit()) {
            return expected.then(|| text.attempt(latin::unnamed_soldier))?.map(only);
        }
        // In this order: the Vietnamese `Bg7-6` begins like an algebraic move.
        Spelling::either(text, latin::wxf, vietnamese::relative)
            .or_else(|| Spelling::either(text, latin::algebraic, latin::capitalised_coordinates))
            .or_else(|| text.attempt(latin::coordinates).map(only))
            .or_else(|| text.attempt(|text| ENGLISH.relative(text)).map(only))
            .or_else(|| expected.then(|| text.attempt(latin::unnamed_soldier))?.map(only))
    }

    fn either(
        text: &mut Scanner,
        first: fn(&mut Scanner) -> Option<MoveDescription>,
        second: fn(&mut Scanner) -> Option<MoveDescription>,
    ) -> Option<Spelling> {
        let mut other = *text;
        let (first, second) = (text.attempt(first), other.attempt(second));
        let spelling = Spelling { first, second, ..Spelling::default() };
        if spelling.first.is_none() {
            *text = other;
        }
        spelling.first.or(spelling.second).map(|_| spelling)
    }

    /// A move between two points given as file and rank from 0, which may be off the board.
    pub fn between(from: (u8, u8), to: (u8, u8)) -> Spelling {
        let first = Some(MoveDescription::Coordinates(from, to, Reveal::NONE));
        Spelling { first, ..Spelling::default() }
    }

    /// Takes the pieces that the text names after this move. `is_jieqi` is whether the game is
    /// known to be that already.
    pub fn with_reveal(self, text: &mut Scanner, is_latin: bool, is_jieqi: bool) -> Spelling {
        Spelling { named: NamedReveal::scan(text, is_latin, is_jieqi), ..self }
    }

    /// Whether it says what turned up, as a move of jieqi does.
    pub fn has_reveal(self) -> bool {
        let has_letters =
            |meaning| matches!(meaning, MoveDescription::Coordinates(.., it) if it != Reveal::NONE);
        self.named.mover.is_some() || self.first.or(self.second).is_some_and(has_letters)
    }

    /// Whether it is a move in some notation.
    pub fn is_readable(self) -> bool {
        self.first.is_some() || self.second.is_some()
    }

    /// Whether it names points, so that only one side can have made it.
    pub fn is_absolute(self) -> bool {
        self.first.is_some_and(|meaning| !matches!(meaning, MoveDescription::Relative(_)))
    }

    /// Whether it shows that its writer goes by second meanings.
    pub fn has_second_meaning_only(self) -> bool {
        self.first.is_none() && self.second.is_some()
    }

    /// Whether it shows that its writer counts ranks from 0.
    pub fn has_rank_zero(self) -> bool {
        self.first.is_some_and(MoveDescription::has_rank_zero)
    }

    /// The legal moves that it can mean.
    pub fn choices(self, position: &Position, dialect: Dialect) -> Result<MoveChoices, Fault> {
        let Spelling { first, second, named } = self;
        let is_second = second.is_some() && (dialect.second_meaning || first.is_none());
        let meaning = if is_second { second } else { first }.ok_or(Fault::Unreadable)?;
        meaning.choices(position, dialect.first_rank, |mv| named.apply(position, mv, is_second))
    }
}

impl Notation {
    /// The one legal move that `text` names. Every notation is understood: this one only settles
    /// a text that means different things in two of them.
    pub fn read(self, position: &Position, text: &str) -> Result<Move, Fault> {
        let mut text = Scanner(text.trim());
        let is_latin = text.sees(|c| c.is_ascii());
        let spelling =
            Spelling::scan(&mut text, true).map(|it| it.with_reveal(&mut text, is_latin, true));
        let spelling = spelling.filter(|_| text.0.is_empty());
        let second_meaning = matches!(self, Notation::Vietnamese | Notation::Iccs);
        let dialect = Dialect { second_meaning, first_rank: 0 };
        match spelling.unwrap_or_default().choices(position, dialect)?[..] {
            [mv] => Ok(mv),
            _ => Err(Fault::Ambiguous),
        }
    }
}
