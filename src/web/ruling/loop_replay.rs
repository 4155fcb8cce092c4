//! A judged loop, played round and round with an arrow from each attacker to its victim. Where its
//! moves have labels, a tap on one plays that move's threat out.

use chuhe_game::board::LoopShow;
use chuhe_records::Notation;
use chuhe_rules::{Game, LoopMove, Position, Repetition, Side};
use leptos::prelude::*;

use super::wording;
use crate::app::App;
use crate::browser::{every, media_matches};
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::{Button, diagram};
use crate::words;

const STEP_TIME: u32 = 1300;

/// What goes on by itself.
#[derive(Clone, Copy, PartialEq)]
enum Autoplay {
    Nothing,
    Loop,
    Threat,
}

fn labels(show: RwSignal<LoopShow>, autoplay: RwSignal<Autoplay>, notation: Notation) -> AnyView {
    let button = |(place, (before, step)): (usize, &(Position, LoopMove))| {
        let (written, label) = (notation.write(before, step.mv), words::label(step.label));
        let class = if before.turn() == Side::Red { "red-move" } else { "black-move" };
        let current = move || (show.read().place() == place).then_some("step");
        let follow = move |_| {
            show.write().follow_threat(place);
            autoplay.set(Autoplay::Threat);
        };
        view! {
            <button type="button" class=class aria-current=current on:click=follow>
                <small>{written}</small>" "<b>{label}</b>
            </button>
        }
        .into_any()
    };
    let buttons: Vec<_> = show.read_untracked().moves().iter().enumerate().map(button).collect();
    view! { <div class="move-labels" role="group" aria-label=Text::LoopLabels.get()>{buttons}</div> }
        .into_any()
}

/// The replay of a loop of that game.
pub fn loop_replay(game: &Game, repetition: &Repetition, bottom: Side) -> AnyView {
    let notation = untrack(|| App::get().notation());
    let show = RwSignal::new(LoopShow::new(game, repetition));
    let is_still = media_matches("(prefers-reduced-motion: reduce)");
    let autoplay = RwSignal::new(if is_still { Autoplay::Nothing } else { Autoplay::Loop });
    // Each tap starts the timer afresh, so that the first step is shown as long as the others.
    effect(move || {
        let wanted = autoplay.get();
        every(STEP_TIME, move || {
            let has_threat = show.read_untracked().has_more_threat();
            if wanted == Autoplay::Loop || (wanted == Autoplay::Threat && has_threat) {
                show.write().forward();
            }
        });
    });
    let step = move |step: fn(&mut LoopShow)| {
        autoplay.set(Autoplay::Nothing);
        show.update(step);
    };
    let live = move || (autoplay.get() != Autoplay::Loop).then_some("polite");
    view! {
        <figure class="loop">
            {diagram(Memo::new(move |_| show.read().scene()), bottom, Text::LoopTitle.get())}
            {words::has_labels(repetition).then(|| labels(show, autoplay, notation))}
            <figcaption>
                {Button::icon("chevron-left", Text::MovesPrevious).on(move || step(LoopShow::back))}
                <span aria-live=live>{move || wording::caption(&show.read(), notation)}</span>
                {Button::icon("chevron-right", Text::MovesNext).on(move || step(LoopShow::forward))}
            </figcaption>
        </figure>
    }
    .into_any()
}
