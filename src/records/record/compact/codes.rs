//! The numbers that the compact form gives to moves and faults. Stored texts outlive releases, so
//! none may change.

use chuhe_rules::{Illegal, Move, Piece, Reveal, Role, Side, Square};

use crate::Fault;

/// From each point: 10 ranks of its file, 9 files of its rank, and the 5 × 5 points around it.
const TARGETS: usize = 44;

pub(super) fn move_code(Move { from, to, .. }: Move) -> usize {
    let target = if from.file() == to.file() {
        to.rank()
    } else if from.rank() == to.rank() {
        10 + to.file()
    } else {
        19 + 5 * (to.file() + 2 - from.file()) + (to.rank() + 2 - from.rank())
    };
    from.index() * TARGETS + usize::from(target)
}

pub(super) fn move_of(code: usize) -> Option<Move> {
    let from = *Square::ALL.get(code / TARGETS)?;
    let to = match (code % TARGETS) as u8 {
        rank @ ..10 => Square::new(from.file(), rank),
        target @ 10..19 => Square::new(target - 10, from.rank()),
        target => from.offset((target as i8 - 19) / 5 - 2, (target as i8 - 19) % 5 - 2),
    };
    Some(Move::new(from, to?))
}

/// Eight times the mover's role, plus that of the captured piece. No general is ever face down, so
/// its 0 stands for none.
pub(super) fn reveal_code(reveal: Reveal) -> usize {
    let role = |piece: Option<Piece>| piece.map_or(0, |piece| piece.role as usize);
    8 * role(reveal.mover()) + role(reveal.captured())
}

pub(super) fn reveal_of(code: usize, turn: Side) -> Option<Reveal> {
    let piece =
        |code, side| Role::ALL.get(code).map(|&role| (code > 0).then(|| Piece::new(side, role)));
    Some(Reveal::new(piece(code / 8, turn)?, piece(code % 8, !turn)?)).filter(|_| code > 0)
}

pub(super) fn fault_code(fault: Fault) -> usize {
    (0..2500).find(|&code| fault_of(code) == Some(fault)).unwrap_or(0)
}

/// A fault's code is 100 times its kind, plus its role or its point.
pub(super) fn fault_of(code: usize) -> Option<Fault> {
    let (role, point) = (Role::ALL.get(code % 100).copied(), Square::ALL.get(code % 100).copied());
    Some(Fault::Illegal(match code / 100 {
        0 => return Some(Fault::Unreadable),
        1 => return Some(Fault::NoSuchPiece),
        2 => return Some(Fault::OffBoard),
        3 => return Some(Fault::Ambiguous),
        4 => Illegal::NoPiece,
        5 => Illegal::OutOfTurn,
        6 => Illegal::WrongWay(role?),
        7 => Illegal::LeavesPalace(role?),
        8 => Illegal::CrossesRiver,
        9 => Illegal::SidewaysTooSoon,
        10 => Illegal::OwnPiece(point?),
        11 => Illegal::HorseLeg(point?),
        12 => Illegal::ElephantEye(point?),
        13 => Illegal::Blocked(point?),
        14 => Illegal::NoScreen(point?),
        15 => Illegal::SecondScreen(point?),
        16 => Illegal::GeneralsFace(point?),
        17 => Illegal::StillInCheck(point?),
        18 => Illegal::IntoCheck(point?),
        19 => return Some(Fault::Missing),
        20 => return Some(Fault::Misnumbered),
        21 => Illegal::Unrevealed,
        22 => Illegal::NotFaceDown,
        23 => Illegal::NotInPool(Piece::new(Side::Red, role?)),
        24 => Illegal::NotInPool(Piece::new(Side::Black, role?)),
        _ => return None,
    }))
}
