//! Why a move or a save was refused.

use chuhe_game::board::{Face, Objection, RefusedMove};
use chuhe_rules::{Illegal, Piece, Position, Role, Side, Variant};
use chuhe_storage::store::{StorageError, Unreadable};

use super::{face_role, jieqi, overrun, piece, role, side};
use crate::text::Text;

/// Why a move cannot be played in that position.
pub fn refusal(position: &Position, RefusedMove { mv, why }: RefusedMove) -> String {
    let why = match why {
        Objection::Illegal(why) => why,
        Objection::Overrun(run) => return Text::RunRefused.with(&[&overrun(run)]),
    };
    let mover = position.piece_at(mv.from).unwrap_or(Piece::new(position.turn(), Role::General));
    let culprit = why.culprit().and_then(|square| Face::at(&position.setup(), square));
    let name = face_role(culprit.unwrap_or(Face::Up(mover)));
    let usual = illegal(why, position.turn(), mover.role == Role::Cannon, &name);
    match position.variant() {
        Variant::Xiangqi => usual,
        Variant::Jieqi => jieqi::refusal(why, mover, position.face_down().contains(mv.from), usual),
    }
}

/// Why that side's move breaks a rule. `name` is the piece to blame, or else the one that moves.
pub(super) fn illegal(why: Illegal, turn: Side, is_cannon: bool, name: &str) -> String {
    let text = match why {
        Illegal::NoPiece => Text::IllegalNoPiece,
        Illegal::OutOfTurn => return Text::IllegalOutOfTurn.with(&[&side(turn)]),
        Illegal::WrongWay(Role::General) => Text::IllegalWayGeneral,
        Illegal::WrongWay(Role::Advisor) => Text::IllegalWayAdvisor,
        Illegal::WrongWay(Role::Elephant) => Text::IllegalWayElephant,
        Illegal::WrongWay(Role::Horse) => Text::IllegalWayHorse,
        Illegal::WrongWay(Role::Chariot | Role::Cannon) => Text::IllegalWayLine,
        Illegal::WrongWay(Role::Soldier) => Text::IllegalWaySoldier,
        Illegal::LeavesPalace(_) => Text::IllegalPalace,
        Illegal::CrossesRiver => Text::IllegalRiver,
        Illegal::SidewaysTooSoon => Text::IllegalSideways,
        Illegal::OwnPiece(_) => Text::IllegalOwnPiece,
        Illegal::HorseLeg(_) => Text::IllegalHorseLeg,
        Illegal::ElephantEye(_) => Text::IllegalElephantEye,
        Illegal::Blocked(_) if is_cannon => Text::IllegalCannonBlocked,
        Illegal::Blocked(_) => Text::IllegalBlocked,
        Illegal::NoScreen(_) => Text::IllegalNoScreen,
        Illegal::SecondScreen(_) => Text::IllegalSecondScreen,
        Illegal::GeneralsFace(_) => Text::IllegalGeneralsFace,
        Illegal::StillInCheck(_) => Text::IllegalStillInCheck,
        Illegal::IntoCheck(_) => Text::IllegalIntoCheck,
        Illegal::Unrevealed => Text::IllegalUnrevealed,
        Illegal::NotFaceDown => Text::IllegalNotFaceDown,
        Illegal::NotInPool(told) => return Text::IllegalNotInPool.with(&[&piece(told)]),
    };
    text.with(&[name, &role(Piece::new(turn, Role::General))])
}

pub fn storage_error(error: StorageError) -> String {
    match error {
        StorageError::Full => Text::StorageFull.get(),
        StorageError::Forbidden => Text::StorageForbidden.get(),
    }
}

pub fn unreadable(why: Unreadable) -> String {
    match why {
        Unreadable::Damaged => Text::StorageDamaged.get(),
        Unreadable::Newer => Text::StorageNewer.get(),
    }
}
