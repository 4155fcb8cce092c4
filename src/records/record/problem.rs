//! What was wrong with a file that could still be opened.

use std::fmt;

use chuhe_rules::{Piece, Position, Side, Square};

use super::{NodeId, Record};
use crate::Fault;

/// Nobody reads more, and a damaged tree can have thousands.
const MAX_PROBLEMS: usize = 20;

/// A move as a file gave it, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    /// The move number.
    pub number: u16,
    /// Whose turn it was.
    pub side: Side,
    /// Whether it was off the main line.
    pub in_variation: bool,
    /// The move's text; ICCS for a format that stores no text.
    pub text: String,
}

/// A flaw that a reader worked around. The English wording is for tools: the page has its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// The move is left out, with all that follows it.
    #[error("{0} cannot be played: {1}")]
    BadMove(WrittenMove, Fault),
    /// Several moves fit, and the rest of the line does not tell which. The first was taken.
    #[error("{0} fits more than one piece; the first was taken")]
    Guessed(WrittenMove),
    /// The file ends, or is damaged, before the record or the library does.
    #[error("the file is cut short")]
    CutShort,
    /// A comment or a variation is never closed, and so runs to the end of the game.
    #[error("a comment or a variation is not closed")]
    Unclosed,
    /// A variation is left out because it leaves a line or a move that is not there.
    #[error("a variation starts from a move that is not in the record")]
    OrphanVariation,
    /// This start cannot be read, so the board is empty.
    #[error("the start `{0}` cannot be read")]
    BadStart(String),
    /// It is a record of this other game, so the board is empty.
    #[error("this is a game of {0}")]
    OtherGame(String),
}

impl Problem {
    /// Whether the main line may be cut short by it.
    pub fn is_grave(&self) -> bool {
        match self {
            Problem::BadMove(mv, _) => !mv.in_variation,
            Problem::Guessed(_) | Problem::OrphanVariation => false,
            Problem::CutShort | Problem::Unclosed => true,
            Problem::BadStart(_) | Problem::OtherGame(_) => true,
        }
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.in_variation { " in a variation" } else { "" };
        write!(f, "{:?}'s move {} `{}`{place}", self.side, self.number, self.text)
    }
}

impl Record {
    /// The piece to blame for a bad move, while the main line still ends just before that move.
    pub fn culprit(&self, problem: &Problem) -> Option<(Square, Piece)> {
        let Problem::BadMove(mv, Fault::Illegal(why)) = problem else { return None };
        let square = why.culprit()?;
        Some((square, self.end_before(mv)?.piece_at(square)?))
    }

    /// Whether the main line ends where it does because of that problem. A player may have gone on.
    pub fn is_stopped_by(&self, problem: &Problem) -> bool {
        match problem {
            Problem::BadMove(mv, _) => self.end_before(mv).is_some(),
            _ => problem.is_grave(),
        }
    }

    /// The main line's last position, if that move is the one due there.
    fn end_before(&self, mv: &WrittenMove) -> Option<Position> {
        let end = self.position(self.line_end(NodeId::ROOT)).ok()?;
        (!mv.in_variation && (end.move_number(), end.turn()) == (mv.number, mv.side)).then_some(end)
    }

    /// Notes a problem, unless it is noted already or there are too many.
    pub(crate) fn report(&mut self, problem: Problem) {
        if self.problems.len() < MAX_PROBLEMS && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
