//! Why a FEN, a set-up or a link gives no game.

use chuhe_game::board::{Objection, RefusedMove};
use chuhe_links::BadParameter;
use chuhe_links::game_link::{LinkError, MAX_LINK_PLIES};
use chuhe_rules::{FenError, Piece, PositionError, Role, SetupError};

use super::{piece, refusal, side};
use crate::text::Text;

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
        PositionError::Setup(SetupError::StrayFaceDown(square)) => {
            Text::SetupStrayFaceDown.with(&[&square.to_string()])
        }
        PositionError::Setup(SetupError::ShortPool(of)) => Text::SetupShortPool.with(&[&side(of)]),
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
