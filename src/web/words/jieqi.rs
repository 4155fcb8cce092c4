//! What is said only of jieqi. No jieqi position is shown before the page's second half has come, so
//! the first half may call these although their words come with the second.

use chuhe_game::CaptureView;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_rules::{Illegal, Piece, Role, Variant};

use super::role;
use crate::text::Text;

/// A game's name.
pub fn variant(variant: Variant) -> String {
    [Text::VariantXiangqi, Text::VariantJieqi][variant as usize].get()
}

/// What its rating is called.
pub fn rating_title(variant: Variant) -> String {
    [Text::RatingTitle, Text::RatingJieqi][variant as usize].get()
}

pub(super) fn face_down() -> String {
    Text::JieqiFaceDown.get()
}

/// The heading of the pools.
pub fn still_hidden() -> String {
    Text::JieqiStillHidden.get()
}

/// After an undo across a reveal.
pub fn shuffled_back() -> String {
    Text::JieqiShuffledBack.get()
}

/// How one of two at a device sees the piece that they have taken.
pub fn took_unseen() -> String {
    Text::JieqiTookUnseen.get()
}

/// For screen readers, after the move of a face-down piece.
pub(super) fn turned_over(piece: Piece) -> String {
    Text::JieqiTurnedOver.with(&[&role(piece)])
}

/// The `usual` words for a refused move, with what a xiangqi player needs beside them. A face-down
/// `mover` is the piece of its point.
pub(super) fn refusal(why: Illegal, mover: Piece, is_face_down: bool, usual: String) -> String {
    let is_about_the_mover = matches!(
        why,
        Illegal::WrongWay(_)
            | Illegal::SidewaysTooSoon
            | Illegal::HorseLeg(_)
            | Illegal::ElephantEye(_)
            | Illegal::Blocked(_)
            | Illegal::NoScreen(_)
            | Illegal::SecondScreen(_)
    );
    let text = match (why, is_face_down) {
        (Illegal::WrongWay(Role::Advisor) | Illegal::LeavesPalace(_), true) => Text::JieqiAdvisor,
        (Illegal::WrongWay(Role::Advisor | Role::Elephant), false) => Text::JieqiRoams,
        (_, true) if is_about_the_mover => Text::JieqiMovesAs,
        _ => return usual,
    };
    text.with(&[&usual, &role(mover)])
}

/// Why a game of jieqi ended, where xiangqi's words would not do.
pub(super) fn cause(outcome: Outcome) -> Option<Text> {
    match outcome.cause {
        Cause::NoAttackers => Some(Text::JieqiBareGenerals),
        Cause::MoveLimit => Some(Text::JieqiMoveLimit),
        _ => None,
    }
}

/// Who sees a captured face-down piece.
pub fn capture_view(view: CaptureView) -> String {
    match view {
        CaptureView::Capturer => Text::CapturesCapturer.get(),
        CaptureView::Both => Text::CapturesBoth.get(),
    }
}
