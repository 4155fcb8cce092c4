//! Drawing on the analysis board: the board with its layer of arrows and rings, and the colours.

use chuhe_game::board::{Intent, Scene};
use chuhe_records::{Drawing, Ink};
use chuhe_study::analysis::{AnalysisEvent, RecordEdit};
use leptos::prelude::*;

use super::AnalysisHandle;
use crate::app::App;
use crate::board::{Sketch, ink_colour};
use crate::text::Text;
use crate::ui::{main_board, on_keys};

/// How the analysis board is being used to teach. Its menu changes this, so no page owns it.
#[derive(Clone, Copy, Default)]
pub struct Teaching {
    /// Whether a finger draws, and moves no piece.
    pub is_drawing: RwSignal<bool>,
    pub is_projecting: RwSignal<bool>,
    ink: RwSignal<Ink>,
}

impl Teaching {
    /// The state, from within a component.
    pub fn get() -> Teaching {
        App::get().lasting(Teaching::default)
    }

    /// Lets a finger draw, or move pieces again. Any piece in hand is put down.
    pub fn set_drawing(self, handle: AnalysisHandle, is_drawing: bool) {
        handle.dispatch(AnalysisEvent::Board(Intent::Cancel));
        self.is_drawing.set(is_drawing);
    }
}

/// The board, under what is drawn on it.
pub fn board(handle: AnalysisHandle, scene: Memo<Scene>) -> AnyView {
    let Teaching { is_drawing, ink, .. } = Teaching::get();
    let bottom = handle.part(|analysis| analysis.bottom);
    let on_draw = Callback::new(move |drawing| handle.edit(RecordEdit::Draw(drawing)));
    // While fingers draw, only keys and screen readers reach the board. They name one end, then the other.
    let tail = RwSignal::new(None);
    let on_intent = move |intent| match (intent, tail.try_update(Option::take).flatten()) {
        _ if !is_drawing.get_untracked() => handle.dispatch(AnalysisEvent::Board(intent)),
        (Intent::Tap(to), Some(from)) => {
            on_draw.run(Drawing { from, to, ink: ink.get_untracked() })
        }
        (Intent::Tap(from), None) => tail.set(Some(from)),
        _ => {}
    };
    let scene = Memo::new(move |_| match is_drawing.get() {
        true => Scene { selected: tail.get(), ..scene.get() },
        false => scene.get(),
    });
    let drawings = handle.part(|analysis| analysis.drawings().to_vec());
    let sketch =
        Sketch { drawings, bottom, ink: ink.into(), is_drawing: is_drawing.into(), on_draw };
    vec![main_board(scene, bottom.into(), on_intent), sketch.view()].into_any()
}

fn swatch(ink: Ink) -> AnyView {
    let chosen = Teaching::get().ink;
    let name = [Text::DrawGreen, Text::DrawRed, Text::DrawBlue, Text::DrawYellow][ink as usize];
    view! {
        <input type="radio" name="ink" aria-label=name.get() style=("color", ink_colour(ink))
            prop:checked=move || chosen.get() == ink on:change=move |_| chosen.set(ink)/>
    }
    .into_any()
}

/// The colours while a finger draws, and otherwise that heading. Neither moves the board.
pub fn palette_or(handle: AnalysisHandle, heading: fn(AnalysisHandle) -> AnyView) -> AnyView {
    let is_drawing = Teaching::get().is_drawing;
    let palette = move || {
        on_keys(move |key| (key == "Escape").then(|| is_drawing.set(false)).is_some());
        view! {
            <section class="heading palette">
                <h1>{Text::DrawHint.get()}</h1>
                <span role="radiogroup" aria-label=Text::DrawColour.get()>{Vec::from(Ink::ALL.map(swatch))}</span>
            </section>
        }
        .into_any()
    };
    (move || if is_drawing.get() { untrack(palette) } else { untrack(|| heading(handle)) })
        .into_any()
}
