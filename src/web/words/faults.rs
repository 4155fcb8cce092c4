//! Why a move, a position, a link or a save was refused.

use chuhe_game::board::{Objection, RefusedMove};
use chuhe_links::BadParameter;
use chuhe_links::game_link::{LinkError, MAX_LINK_PLIES};
use chuhe_rules::{FenError, Illegal, Piece, Position, PositionError, Role, SetupError, Side};
use chuhe_storage::store::{StorageError, Unreadable};

use super::{overrun, piece, role, side};
use crate::text::Text;

/// Why a move cannot be played in that position.
pub fn refusal(position: &Position, RefusedMove { mv, why }: RefusedMove) -> String {
    let why = match why {
        Objection::Illegal(why) => why,
        Objection::Overrun(run) => return Text::RunRefused.with(&[&overrun(run)]),
    };
    let mover = position.piece_at(mv.from).unwrap_or(Piece::new(position.turn(), Role::General));
    let culprit = why.culprit().and_then(|square| position.piece_at(square)).unwrap_or(mover);
    illegal(why, position.turn(), mover.role == Role::Cannon, &role(culprit))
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
    };
    text.with(&[name, &role(Piece::new(turn, Role::General))])
}

pub fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Fen(FenError::RowCount(rows)) => Text::FenRowCount.with_number(rows),
        PositionError::Fen(FenError::RowLength(row)) => Text::FenRowLength.with_number(row),
        PositionError::Fen(FenError::Letter(letter)) => {
            Text::FenLetter.with(&[&letter.to_string()])
        }
        PositionError::Fen(FenError::Turn) => Text::FenTurn.get(),
        PositionError::Fen(FenError::Counters) => Text::FenCounters.get(),
        PositionError::Setup(SetupError::NoGeneral(of)) => {
            Text::SetupNoGeneral.with(&[&piece(Piece::new(of, Role::General))])
        }
        PositionError::Setup(SetupError::TooMany(surplus)) => {
            Text::SetupTooMany.with(&[&piece(surplus), &surplus.role.full_count().to_string()])
        }
        PositionError::Setup(SetupError::Misplaced(misplaced, square)) => {
            Text::SetupMisplaced.with(&[&piece(misplaced), &square.to_string()])
        }
        PositionError::Setup(SetupError::GeneralsFace) => Text::SetupGeneralsFace.get(),
        PositionError::Setup(SetupError::WaitingSideInCheck(of)) => {
            Text::SetupWaitingSideInCheck.with(&[&side(of), &side(!of)])
        }
    }
}

/// The same beside a board, which has no coordinates: its ring says which piece is meant.
pub fn ringed_error(error: SetupError) -> String {
    match error {
        SetupError::Misplaced(misplaced, _) => Text::EditorMisplaced.with(&[&piece(misplaced)]),
        _ => position_error(error.into()),
    }
}

pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Position(error) => position_error(*error),
        LinkError::NotAMove(number, text) => Text::LinkNotAMove.with(&[&number.to_string(), text]),
        LinkError::Illegal(game, mv, why) => {
            let why =
                refusal(game.position(), RefusedMove { mv: *mv, why: Objection::Illegal(*why) });
            Text::LinkIllegal.with(&[&(game.plies().len() + 1).to_string(), &mv.to_string(), &why])
        }
        LinkError::Rules(BadParameter { name, value }) => Text::LinkParameter.with(&[name, value]),
        LinkError::Cut => Text::LinkCut.get(),
        LinkError::TooLong => Text::LinkTooLong.with_number(MAX_LINK_PLIES),
    }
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
