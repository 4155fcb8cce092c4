//! One side's bar: who plays it, what it has taken, and its clock.

use chuhe_game::material::BY_VALUE;
use chuhe_game::play::{Play, PlayNotice};
use chuhe_rules::{Piece, Role, Side};
use leptos::prelude::*;

use super::clock::clock;
use super::session::{JieqiParts, Session};
use crate::reactive::{live, memo};
use crate::text::Text;
use crate::ui::piece_icon;
use crate::words;

/// The line under the name.
pub fn remark(play: &Play, side: Side) -> String {
    let current = play.current();
    if side == current.bottom && play.is_looking_back() {
        return Text::SeatLookingBack.get();
    }
    let to_move = current.outcome().is_none() && current.turn() == side;
    let waits = || {
        current.is_paused()
            || matches!(play.notice(), Some(PlayNotice::Coach(_) | PlayNotice::EngineFailed))
    };
    match (current.seats[side].character(), current.outcome()) {
        (_, Some(outcome)) if outcome.winner() == Some(side) => Text::SeatWon.get(),
        (Some(_), _) if to_move && !waits() => Text::SeatThinking.get(),
        (Some(character), _) => {
            Text::SeatComputer.with_number(character.rating_in(current.variant()).into())
        }
        (None, _) if to_move && current.game().position().in_check() => Text::SeatInCheck.get(),
        (None, _) if to_move => Text::SeatYourMove.get(),
        (None, _) => words::side_under_name(&current.seats, side, Text::NewLocal),
    }
}

/// So many of each of a side's pieces, in the order of [`BY_VALUE`].
pub fn captures(counts: [usize; 6], of: Side) -> AnyView {
    let mut icons = Vec::new();
    for (role, count) in BY_VALUE.into_iter().zip(counts).filter(|&(_, count)| count > 0) {
        let piece = Piece::new(of, role);
        icons.push(view! { <span data-count=(count > 1).then(|| count.to_string())>{piece_icon(piece)}</span> });
    }
    let label = Text::SeatCaptured.with(&[&words::tally(counts, of)]);
    (!icons.is_empty())
        .then(|| view! { <div class="captures" role="img" aria-label=label>{icons}</div> })
        .into_any()
}

/// What that side has taken.
pub fn tray(session: Session, taker: Side, jieqi: Option<JieqiParts>) -> AnyView {
    let haul = Memo::new(move |_| session.play.read().haul(taker));
    let seen = live(move || captures(haul.read().seen, !taker));
    match jieqi {
        Some(parts) => (parts.with_backs)(taker, haul, seen),
        None => seen,
    }
}

/// The bar, with `remark` under the name.
pub fn seat(
    session: Session,
    side: Side,
    class: &'static str,
    remark: AnyView,
    jieqi: Option<JieqiParts>,
) -> AnyView {
    let play = session.play;
    let name = move || words::seat(&play.read().current().seats, side);
    let is_computer = move || play.read().current().seats[side].is_computer();
    let to_move =
        move || play.read().current().outcome().is_none() && play.read().current().turn() == side;
    let has_clock = memo(move || play.read().current().clock.is_some());
    view! {
        <div class=class class:to-move=to_move>
            {piece_icon(Piece::new(side, Role::General))}
            <div class="nameplate" class:computer=is_computer>
                <b>{live(name)}</b>{remark}{tray(session, side, jieqi)}
            </div>
            {live(move || has_clock.get().then(|| clock(session, side)))}
        </div>
    }
    .into_any()
}
