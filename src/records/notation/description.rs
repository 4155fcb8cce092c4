//! What a written move says, and which legal moves fit it.

use arrayvec::ArrayVec;
use chuhe_rules::{Illegal, Move, Position, Reveal, Role, Side, Square};

use super::{MoveDirection, TandemOrder, file_number, reveal};

/// Why a written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It is not a move in any notation.
    #[error("it cannot be read as a move")]
    Unreadable,
    /// The side to move has no piece where the text says.
    #[error("there is no such piece")]
    NoSuchPiece,
    /// It starts or ends outside the board.
    #[error("it leaves the board")]
    OffBoard,
    /// More than one legal move fits.
    #[error("more than one piece could make it")]
    Ambiguous,
    /// The move numbers show that the text leaves it out.
    #[error("it is missing")]
    Missing,
    /// Its number is not the one due, or its round has too many moves.
    #[error("it does not agree with the move numbers")]
    Misnumbered,
    /// It names a move that breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// The legal moves that fit a description: one for each piece at most, and never none.
pub(crate) type MoveChoices = ArrayVec<Move, 5>;

/// Which of several pieces that share a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlaceOnFile {
    Front,
    Middle,
    Rear,
    /// Counted from 1: on the file if one is named, else as in [`TandemOrder::ordinal`].
    Nth(u8),
}

/// A move as its player sees it: Chinese, WXF and Vietnamese notation.
#[derive(Clone, Copy, Debug)]
pub(super) struct RelativeMove {
    pub role: Role,
    pub place: Option<PlaceOnFile>,
    pub file: Option<u8>,
    pub direction: MoveDirection,
    pub number: u8,
}

/// A file from 0, and a rank as written: programs count ranks from 0 or from 1.
pub(super) type WrittenPoint = (u8, u8);

#[derive(Clone, Copy, Debug)]
pub(super) enum MoveDescription {
    Relative(RelativeMove),
    Coordinates(WrittenPoint, WrittenPoint, Reveal),
    Algebraic { role: Role, file: Option<u8>, rank: Option<u8>, to: WrittenPoint },
}

impl RelativeMove {
    /// Whether it goes one point forward or sideways, as a soldier does.
    pub fn is_soldiers_step(self) -> bool {
        match self.direction {
            MoveDirection::Forward => self.number == 1,
            MoveDirection::Sideways => self.file.is_none_or(|file| self.number.abs_diff(file) == 1),
            MoveDirection::Back => false,
        }
    }

    /// Gives the move to the general if it is one point within the palace. Tướng and Tượng differ
    /// by an accent, and G is a general or a guard, but no move fits both.
    pub fn or_generals(self) -> RelativeMove {
        let is_generals = matches!(self.file, Some(4..=6))
            && (self.direction == MoveDirection::Sideways || self.number == 1);
        RelativeMove { role: if is_generals { Role::General } else { self.role }, ..self }
    }

    fn names(self, position: &Position, from: Square) -> bool {
        let side = position.turn();
        if self.file.is_some_and(|file| file != file_number(side, from)) {
            return false;
        }
        let Some(place) = self.place else { return true };
        let tandem = TandemOrder::of(from, side, position.pieces(side, self.role));
        let TandemOrder { on_file, in_front, .. } = tandem;
        on_file > 1
            && match place {
                PlaceOnFile::Front => in_front == 0,
                PlaceOnFile::Middle => 2 * in_front + 1 == on_file,
                PlaceOnFile::Rear => in_front + 1 == on_file,
                PlaceOnFile::Nth(n) if self.file.is_some() => in_front + 1 == n,
                PlaceOnFile::Nth(n) => tandem.ordinal() == n,
            }
    }

    fn target(self, side: Side, from: Square) -> Result<Square, Fault> {
        let files = self.number as i8 - file_number(side, from) as i8;
        let (files, ranks) = match (self.direction, self.role, files.abs()) {
            (MoveDirection::Sideways, ..) => (files, 0),
            (_, Role::Advisor, 1) | (_, Role::Horse, 2) => (files, 1),
            (_, Role::Elephant, 2) | (_, Role::Horse, 1) => (files, 2),
            (_, Role::Advisor | Role::Elephant | Role::Horse, _) => {
                return Err(Illegal::WrongWay(self.role).into());
            }
            _ => (0, self.number as i8),
        };
        let ranks = if self.direction == MoveDirection::Back { -ranks } else { ranks };
        match side {
            Side::Red => from.offset(-files, ranks),
            Side::Black => from.offset(files, -ranks),
        }
        .ok_or(Fault::OffBoard)
    }
}

impl MoveDescription {
    /// The legal moves that fit, where Red's back rank is written `first_rank`. `complete` adds what
    /// each turned over, or refuses it.
    pub fn choices(
        self,
        position: &Position,
        first_rank: u8,
        complete: impl Fn(Move) -> Result<Move, Fault>,
    ) -> Result<MoveChoices, Fault> {
        let square = |(file, rank): WrittenPoint| {
            Square::new(file, rank.wrapping_sub(first_rank)).ok_or(Fault::OffBoard)
        };
        let own = |role| position.pieces(position.turn(), role).into_iter();
        match self {
            MoveDescription::Coordinates(from, to, letters) => {
                let complete = |mv| complete(reveal::with_letters(position, mv, letters)?);
                legal(position, [(square(from)?, square(to))].into_iter(), complete)
            }
            MoveDescription::Relative(relative) => {
                let named = own(relative.role).filter(|&from| relative.names(position, from));
                let attempts = named.map(|from| (from, relative.target(position.turn(), from)));
                legal(position, attempts, complete)
            }
            MoveDescription::Algebraic { role, file, rank, to } => {
                let named = own(role).filter(|from| {
                    file.is_none_or(|file| file == from.file())
                        && rank.is_none_or(|rank| rank == from.rank() + first_rank)
                });
                legal(position, named.map(|from| (from, square(to))), complete)
            }
        }
    }

    /// Whether it names rank 0, which a writer who counts from 1 never does.
    pub fn has_rank_zero(self) -> bool {
        matches!(
            self,
            MoveDescription::Coordinates((_, 0), ..)
                | MoveDescription::Coordinates(_, (_, 0), _)
                | MoveDescription::Algebraic { to: (_, 0), .. }
        )
    }
}

/// The legal ones among the attempts, or else the fault of the one that came nearest.
fn legal(
    position: &Position,
    attempts: impl Iterator<Item = (Square, Result<Square, Fault>)>,
    complete: impl Fn(Move) -> Result<Move, Fault>,
) -> Result<MoveChoices, Fault> {
    let mut choices = MoveChoices::new();
    let mut nearest = Fault::NoSuchPiece;
    for (from, to) in attempts {
        let attempt = to.and_then(|to| {
            let mv = Move::new(from, to);
            position.check_move(mv)?;
            complete(mv)
        });
        match (attempt, nearest) {
            (Ok(mv), _) => choices.push(mv),
            (
                Err(fault),
                Fault::NoSuchPiece | Fault::OffBoard | Fault::Illegal(Illegal::WrongWay(_)),
            ) => nearest = fault,
            _ => {}
        }
    }
    if choices.is_empty() { Err(nearest) } else { Ok(choices) }
}
