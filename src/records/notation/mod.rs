//! The ways that players write a move.

mod chinese;
mod description;
mod latin;
mod lookalike;
mod reveal;
mod spelling;
mod vietnamese;
mod words;
mod write;

use std::cmp::Ordering;

use chuhe_rules::{Bitboard, Move, Role, Side, Square};

pub(crate) use chinese::{role as role_of_character, side_by_numerals};
pub use description::Fault;
pub(crate) use description::MoveChoices;
pub(crate) use lookalike::{scan_fragment, scan_lookalike};
pub(crate) use spelling::{Dialect, Spelling};

/// A way of writing moves. It parses from its name in lower case.
///
/// ```
/// use chuhe_records::Notation;
/// use chuhe_rules::Position;
///
/// let (start, mv) = (Position::default(), "h2e2".parse()?);
/// assert_eq!(Notation::Simplified.write(&start, mv), "炮二平五");
/// assert_eq!(Notation::Wxf.write(&start, mv), "C2=5");
/// # Ok::<(), chuhe_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Notation {
    /// 炮二平五, 马8进7
    Simplified,
    /// 炮二平五, 馬8進7
    Traditional,
    /// C2=5, H8+7
    Wxf,
    /// P2-5, M8.7
    Vietnamese,
    /// h2e2, h9g7
    Iccs,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Notation; 5] = [
        Notation::Simplified,
        Notation::Traditional,
        Notation::Wxf,
        Notation::Vietnamese,
        Notation::Iccs,
    ];
}

/// Where a move goes, as its player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveDirection {
    Forward,
    Back,
    Sideways,
}

/// Each side counts files from 1 at its own right hand.
fn file_number(side: Side, square: Square) -> u8 {
    match side {
        Side::Red => 9 - square.file(),
        Side::Black => square.file() + 1,
    }
}

/// The last two parts of a written move: a direction, then a count of steps if the piece stays on
/// its file, or else the file that it reaches.
fn course(side: Side, mv: Move) -> (MoveDirection, u8) {
    let (from, to) = (mv.from.relative_to(side).rank(), mv.to.relative_to(side).rank());
    let direction = match to.cmp(&from) {
        Ordering::Greater => MoveDirection::Forward,
        Ordering::Less => MoveDirection::Back,
        Ordering::Equal => MoveDirection::Sideways,
    };
    let stays = mv.from.file() == mv.to.file();
    (direction, if stays { from.abs_diff(to) } else { file_number(side, mv.to) })
}

/// How a piece stands among the others of its side and role.
#[derive(Clone, Copy, Debug)]
struct TandemOrder {
    /// How many are on its file, itself included.
    on_file: u8,
    /// How many of those are in front of it.
    in_front: u8,
    /// How many share other files with each other. In xiangqi only soldiers are numerous enough.
    doubled_elsewhere: u8,
    /// How many of those are to its right.
    doubled_to_the_right: u8,
}

impl TandemOrder {
    fn of(square: Square, side: Side, alike: Bitboard) -> TandemOrder {
        let mut tandem =
            TandemOrder { on_file: 0, in_front: 0, doubled_elsewhere: 0, doubled_to_the_right: 0 };
        for other in alike {
            if other.file() == square.file() {
                tandem.on_file += 1;
                tandem.in_front += u8::from(other.relative_to(side) > square.relative_to(side));
            } else if (alike & Bitboard::file_of(other)).len() > 1 {
                tandem.doubled_elsewhere += 1;
                tandem.doubled_to_the_right +=
                    u8::from(file_number(side, other) < file_number(side, square));
            }
        }
        tandem
    }

    /// Its number when all the doubled soldiers are counted from 1: the right-hand file first,
    /// each file from the front.
    fn ordinal(self) -> u8 {
        self.doubled_to_the_right + self.in_front + 1
    }

    /// Whether the file alone tells the piece. Of two advisors or elephants on a file, one can
    /// only advance and the other only retreat.
    fn file_is_enough(self, role: Role) -> bool {
        self.on_file < 2 || matches!(role, Role::Advisor | Role::Elephant)
    }
}
