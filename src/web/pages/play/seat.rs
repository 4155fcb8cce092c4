//! One side's bar: who plays it, what it has taken, and its clock.

use chuhe_model::clock::{Pace, Reading};
use chuhe_model::play::{Event, Play, Table};
use chuhe_rules::{Piece, Role, Side};
use leptos::prelude::*;

use crate::board::piece_icon;
use crate::session::Session;
use crate::text::Text;
use crate::words;

/// Under this many milliseconds a clock turns red.
const SHORT_OF_TIME: u64 = 10_000;
const BY_WORTH: [Role; 6] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Advisor, Role::Soldier];

/// The line under the name.
fn remark(play: &Play, side: Side) -> String {
    let table = play.table();
    if side == table.bottom && play.shown_plies() < table.game.plies().len() {
        return Text::SeatLookingBack.get();
    }
    let to_move = table.outcome.is_none() && table.turn() == side;
    match (table.seats[side].level(), table.outcome) {
        (_, Some(outcome)) if outcome.winner == Some(side) => Text::SeatWon.get(),
        (Some(_), _) if to_move && !table.is_paused() => Text::SeatThinking.get(),
        (Some(level), _) => words::level(level),
        (None, _) if to_move && table.game.position().in_check() => Text::SeatInCheck.get(),
        (None, _) if to_move => Text::SeatYourMove.get(),
        (None, _) => words::side_under_name(&table.seats, side, Text::NewLocal),
    }
}

fn captures(counts: [usize; 6], of: Side) -> AnyView {
    let mut names = Vec::new();
    let mut icons = Vec::new();
    for (role, count) in BY_WORTH.into_iter().zip(counts).filter(|&(_, count)| count > 0) {
        let piece = Piece::new(of, role);
        names.push(format!("{} ×{count}", words::role(piece)));
        icons.push(view! { <span data-count=(count > 1).then(|| count.to_string())>{piece_icon(piece)}</span> });
    }
    let label = Text::SeatCaptured.with(&[&names.join(", ")]);
    (!icons.is_empty())
        .then(|| view! { <div class="captures" role="img" aria-label=label>{icons}</div> })
        .into_any()
}

/// Rounded up, so that it shows 0:00 only when the flag falls.
fn time(milliseconds: u64) -> String {
    let seconds = milliseconds.div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The large figure, the small one and the class.
fn face(table: &Table, side: Side, reading: Reading) -> (String, String, &'static str) {
    let running =
        table.turn() == side && table.clock.as_ref().is_some_and(|clock| clock.is_running());
    let class = match (running, reading.until_flag < SHORT_OF_TIME) {
        (true, true) => "clock running short",
        (true, false) => "clock running",
        (false, _) => "clock",
    };
    match reading.this_move {
        Some(left)
            if table.clock.as_ref().is_some_and(|clock| clock.control.pace == Pace::Byoyomi) =>
        {
            (time(left), Text::ClockByoyomiShort.get(), class)
        }
        // The figure that is about to run out is the large one.
        Some(left) if left < SHORT_OF_TIME.min(reading.total) => {
            (time(left), Text::ClockTotalShort.with(&[&time(reading.total)]), class)
        }
        Some(left) => (time(reading.total), Text::ClockMoveShort.with(&[&time(left)]), class),
        None => (time(reading.total), String::new(), class),
    }
}

fn clock(session: Session, side: Side) -> AnyView {
    let face = Memo::new(move |_| {
        let play = session.play.read();
        play.table()
            .reading(side, session.now.get())
            .map(|reading| face(play.table(), side, reading))
            .unwrap_or_default()
    });
    let paused = move || session.play.read().table().is_paused();
    // Neither of two distant players can stop the other's clock.
    let is_fixed = session.remote().is_some();
    let purpose = move || {
        (!is_fixed).then(|| (if paused() { Text::PlayResume } else { Text::PlayPause }).get())
    };
    let toggle =
        move |_| session.dispatch(if untrack(paused) { Event::Resume } else { Event::Pause });
    view! {
        <button type="button" class=move || face.read().2 title=purpose disabled=is_fixed on:click=toggle>
            <b>{move || face.read().0.clone()}</b>
            <small>{move || face.read().1.clone()}</small>
        </button>
    }
    .into_any()
}

pub fn seat(session: Session, side: Side, class: &'static str) -> AnyView {
    let play = session.play;
    let name = move || words::seat(&play.read().table().seats, side);
    let is_computer = move || play.read().table().seats[side].is_computer();
    let to_move =
        move || play.read().table().outcome.is_none() && play.read().table().turn() == side;
    let remark = match session.remote() {
        Some(remote) => (remote.remark)(side),
        None => view! { <span>{move || remark(&play.read(), side)}</span> }.into_any(),
    };
    let has_clock = Memo::new(move |_| play.read().table().clock.is_some());
    let taken = Memo::new(move |_| {
        let play = play.read();
        let plies = &play.table().game.plies()[..play.shown_plies()];
        BY_WORTH.map(|role| {
            plies.iter().filter(|ply| ply.captured() == Some(Piece::new(!side, role))).count()
        })
    });
    view! {
        <div class=class class:to-move=to_move>
            {piece_icon(Piece::new(side, Role::General))}
            <div class="nameplate" class:computer=is_computer>
                <b>{name}</b>{remark}{move || captures(taken.get(), !side)}
            </div>
            {move || has_clock.get().then(|| clock(session, side))}
        </div>
    }
    .into_any()
}
