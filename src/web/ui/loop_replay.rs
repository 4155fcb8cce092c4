//! A judged loop, played round and round with an arrow from each attacker to its victim.

use chuhe_game::board::{Arrow, Scene};
use chuhe_rules::{Position, Repetition, Side};
use leptos::prelude::*;

use super::boards::diagram;
use super::button::Button;
use crate::app::App;
use crate::browser::{every, media_matches};
use crate::text::Text;
use crate::words;

const STEP_TIME: u32 = 1300;

/// The replay of a loop that starts and ends at `start`.
pub fn loop_replay(start: &Position, repetition: &Repetition, bottom: Side) -> AnyView {
    let notation = untrack(|| App::get().notation());
    let (once, again) = repetition.moves.split_at(repetition.moves.len() / 2);
    let mut position = start.clone();
    let mut steps = Vec::new();
    for step in if once == again { once } else { &repetition.moves } {
        let mover = position.turn();
        let text = Text::LoopMove.with(&[&words::side(mover), &notation.write(&position, step.mv)]);
        position.play_unchecked(step.mv);
        let mut scene = Scene::after(&position, Some(step.mv));
        scene.arrows.extend(step.offences.iter().map(Arrow::from));
        let offence = step.offences.first().map(|threat| words::threat(&position, *threat));
        steps.push((scene, text + &offence.unwrap_or_default()));
    }

    let count = steps.len();
    let steps = StoredValue::new(steps);
    let shown = RwSignal::new(0);
    let playing = RwSignal::new(!media_matches("(prefers-reduced-motion: reduce)"));
    every(STEP_TIME, move || {
        if playing.get_untracked() {
            shown.update(|shown| *shown = (*shown + 1) % count);
        }
    });
    let step = move |by: usize| {
        playing.set(false);
        shown.update(|shown| *shown = (*shown + by) % count);
    };
    let scene = Memo::new(move |_| steps.read_value()[shown.get()].0.clone());
    view! {
        <figure class="loop">
            {diagram(scene, bottom, words::conduct(repetition))}
            <figcaption>
                {Button::icon("chevron-left", Text::MovesPrevious).on(move || step(count - 1))}
                <span>{move || steps.read_value()[shown.get()].1.clone()}</span>
                {Button::icon("chevron-right", Text::MovesNext).on(move || step(1))}
            </figcaption>
        </figure>
    }
    .into_any()
}
