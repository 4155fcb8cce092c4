//! One side's clock.

use chuhe_game::Match;
use chuhe_game::clock::{ClockReading, Pace, TimeControl};
use chuhe_game::play::PlayEvent;
use chuhe_rules::Side;
use leptos::prelude::*;

use super::session::Session;
use crate::reactive::{live, memo};
use crate::text::Text;

/// Under this many milliseconds a clock turns red.
pub const SHORT_OF_TIME: u64 = 10_000;

/// Rounded up, so that it shows 0:00 only when the flag falls.
pub fn time(milliseconds: u64) -> String {
    let seconds = milliseconds.div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours @ 24.. => {
            Text::ClockDaysHours.with(&[&(hours / 24).to_string(), &(hours % 24).to_string()])
        }
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The large figure, the small one and the class.
fn face(current: &Match, side: Side, reading: ClockReading) -> (String, String, &'static str) {
    let running = current.turn() == side && current.is_clock_running();
    let class = match (running, reading.until_flag < SHORT_OF_TIME) {
        (true, true) => "clock running short",
        (true, false) => "clock running",
        (false, _) => "clock",
    };
    let control = current.clock.as_ref().map(|clock| clock.control);
    match reading.this_move {
        Some(left) if control.and_then(TimeControl::days).is_some() => {
            (time(left), String::new(), class)
        }
        Some(left) if control.is_some_and(|control| control.pace == Pace::Byoyomi) => {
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

pub fn clock(session: Session, side: Side) -> AnyView {
    let face = memo(move || {
        let play = session.play.read();
        play.current()
            .reading(side, session.now.get())
            .map(|reading| face(play.current(), side, reading))
            .unwrap_or_default()
    });
    let paused = move || session.play.read().current().is_paused();
    let is_fixed = !session.play.read_untracked().current().allows_pause();
    let purpose = move || {
        (!is_fixed).then(|| (if paused() { Text::PlayResume } else { Text::PlayPause }).get())
    };
    let toggle = move |_| {
        session.dispatch(if untrack(paused) { PlayEvent::Resume } else { PlayEvent::Pause })
    };
    view! {
        <button type="button" class=move || face.get().2 title=purpose disabled=is_fixed on:click=toggle>
            <b>{live(move || face.get().0)}</b>
            <small>{live(move || face.get().1)}</small>
        </button>
    }
    .into_any()
}
