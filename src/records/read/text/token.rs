//! The things that a text is made of.

use std::ops::Range;

use chuhe_rules::{GameResult, Side};

use super::header::HeaderField;
use crate::notation::{Spelling, side_by_numerals};
use crate::read::ReadError;
use crate::scanner::Scanner;
use crate::{Fault, Mark};

pub(super) struct TextToken<'a> {
    pub kind: TokenKind<'a>,
    /// Where it is in the text.
    pub span: Range<usize>,
    pub begins_line: bool,
}

impl<'a> TextToken<'a> {
    pub fn named_move(&self) -> Option<&NamedMove<'a>> {
        if let TokenKind::Move(mv) = &self.kind { Some(mv) } else { None }
    }
}

pub(super) enum TokenKind<'a> {
    /// A PGN tag.
    Tag(HeaderField<'a>),
    /// A header in any other form.
    Label(HeaderField<'a>),
    /// A FEN, or that of a drawn board.
    Position(Result<String, ReadError>),
    /// A link, before the position and the moves that it holds.
    Link {
        has_moves: bool,
        is_cut: bool,
    },
    /// The heading that dpxq.com gives a variation: its name, and that of the line which it leaves.
    Heading(&'a str, &'a str),
    /// A move number. The move that follows has a copy.
    Number(MoveNumber),
    Move(NamedMove<'a>),
    Mark(Mark),
    /// A comment, and whether it is closed.
    Comment(&'a str, bool),
    /// Words in round brackets.
    Remark(&'a str),
    OpenVariation,
    CloseVariation,
    /// A result, `*`, or the end of a WXF file's moves.
    End(Option<GameResult>),
    /// What stands among moves and says nothing of its own, such as a side's name.
    Filler,
    /// Any other words.
    Words,
}

#[derive(Clone, Copy)]
pub(super) struct MoveNumber {
    pub value: u32,
    /// Whether dots after it say that Black is to move.
    pub is_blacks: bool,
    pub has_dot: bool,
    /// Whether it stands among talk, and so counts only where it fits.
    pub is_doubted: bool,
}

/// How the words around a move present it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveStanding {
    /// As part of a list of moves.
    Listed,
    /// As part of a sentence.
    Told,
    /// As something that might be played.
    Hedged,
}

/// What parts a move from the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MoveGap {
    Blank,
    Line,
    /// An empty line, or a full stop.
    Pause,
    Words,
}

/// What becomes of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveFate {
    /// It is part of a comment.
    Quoted,
    Played,
    /// The line stops before it, where a move is missing.
    AfterMissing,
    /// The line stops at it.
    Refused(Fault),
}

/// A move that the text names, or a word that was meant as one.
#[derive(Clone, Copy)]
pub(super) struct NamedMove<'a> {
    pub text: &'a str,
    pub spelling: Spelling,
    pub number: Option<MoveNumber>,
    pub standing: MoveStanding,
    pub gap: MoveGap,
    /// Whether its line begins as a list of moves.
    pub is_on_sheet: bool,
    /// Whether its line has nothing after it but more moves, and does not give them as advice.
    pub ends_line: bool,
    pub fate: MoveFate,
}

impl<'a> NamedMove<'a> {
    pub fn new(text: &'a str, spelling: Spelling, number: Option<MoveNumber>) -> Self {
        let (standing, gap, fate) = (MoveStanding::Listed, MoveGap::Blank, MoveFate::Quoted);
        NamedMove {
            text,
            spelling,
            number,
            standing,
            gap,
            is_on_sheet: true,
            ends_line: true,
            fate,
        }
    }

    pub fn is_listed(&self) -> bool {
        self.standing == MoveStanding::Listed
    }

    /// Whether it can be read, and is not put as a supposition.
    pub fn is_stated(&self) -> bool {
        self.standing != MoveStanding::Hedged && self.spelling.is_readable()
    }

    /// Whose it is by the custom of its notation: Black's have digits in Chinese, and small letters
    /// in WXF. Not every writer keeps to that.
    pub fn customary_side(&self) -> Option<Side> {
        (self.spelling.is_readable() && !self.spelling.is_absolute()).then_some(())?;
        side_by_numerals(self.text).or_else(|| {
            let letter = Scanner(self.text).peek().filter(|_| self.text.chars().count() == 4)?;
            let side = if letter.is_ascii_lowercase() { Side::Black } else { Side::Red };
            letter.is_ascii_alphabetic().then_some(side)
        })
    }
}
