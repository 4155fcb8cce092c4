//! A game's moves, to step through: a strip on a phone, two columns beside the board.

use chuhe_records::Notation;
use chuhe_rules::{Game, Position, Side};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::{Button, keyed};
use crate::app::App;
use crate::browser::listen;
use crate::text::Text;

/// A move, with the position that it is written from.
struct Row {
    plies: usize,
    before: Position,
    mv: chuhe_rules::Move,
    notation: Notation,
}

fn rows(game: &Game, notation: Notation) -> Vec<(u64, Row)> {
    let mut position = game.start().clone();
    let row = |(index, ply): (usize, &chuhe_rules::Ply)| {
        let before = position.clone();
        position.make(ply.mv);
        // A row stays while all that it shows does.
        let shown = (index as u64) << 24 | u64::from(before.move_number()) << 8 | notation as u64;
        (
            before.key() ^ ply.key.rotate_left(1) ^ shown,
            Row { plies: index + 1, before, mv: ply.mv, notation },
        )
    };
    game.plies().iter().enumerate().map(row).collect()
}

/// Home, End and the left and right arrows, unless a field, a sheet or the board has the keys.
pub fn step_by_keys(shown: Memo<usize>, show: Callback<usize>) {
    listen(&window(), "keydown", move |event| {
        let event: KeyboardEvent = event.unchecked_into();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let busy = target.is_some_and(|target| {
            matches!(target.closest("input,select,textarea,dialog"), Ok(Some(_)))
        });
        if busy
            || event.default_prevented()
            || event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
        {
            return;
        }
        show.run(match event.key().as_str() {
            "Home" => 0,
            "End" => usize::MAX,
            "ArrowLeft" => shown.get_untracked().saturating_sub(1),
            "ArrowRight" => shown.get_untracked() + 1,
            _ => return,
        });
        event.prevent_default();
    });
}

/// Marks the move shown and scrolls to it. Done by hand, it touches two rows however many there are.
fn mark_shown(list: &HtmlElement, plies: usize) {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        old.remove_attribute("aria-current").ok();
    }
    let (left, top) = match list.query_selector(&format!("[data-ply='{plies}']")) {
        Ok(Some(row)) => {
            row.set_attribute("aria-current", "step").ok();
            let row: HtmlElement = row.unchecked_into();
            (row.offset_left() + row.offset_width() / 2, row.offset_top() + row.offset_height() / 2)
        }
        _ => (0, 0),
    };
    let (width, height) = (list.client_width(), list.client_height());
    list.scroll_to_with_x_and_y((left - width / 2).into(), (top - height / 2).into());
}

/// The list. `show` is given a number of plies, which may be past the end.
pub fn move_list(game: Memo<Game>, shown: Memo<usize>, show: Callback<usize>) -> AnyView {
    let app = App::get();
    let notation = Memo::new(move |_| app.notation());
    let list = NodeRef::<Div>::new();
    step_by_keys(shown, show);
    Effect::new(move || {
        let (Some(list), plies) = (list.get(), shown.get()) else { return };
        game.track();
        notation.track();
        // By then the rows are there, and the frame is laid out only once.
        request_animation_frame(move || mark_shown(&list, plies));
    });
    let row = move |Row { plies, before, mv, notation }: Row| {
        let is_red = before.turn() == Side::Red;
        let number = (is_red || plies == 1).then(|| before.move_number().to_string());
        view! {
            <button type="button" class=if is_red { "red" } else { "black" } tabindex="-1"
                data-ply=plies.to_string() data-number=number on:click=move |_| show.run(plies)>
                {notation.write(&before, mv)}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="moves" class:empty=move || game.read().plies().is_empty()>
            {Button::icon("chevron-left", Text::MovesPrevious)
                .when(move || shown.get() > 0)
                .on(move || show.run(shown.get_untracked().saturating_sub(1)))}
            <div node_ref=list class="move-list" role="group" tabindex="0" aria-label=Text::MovesLabel.get()>
                {keyed(move || rows(&game.read(), notation.get()), row)}
            </div>
            {Button::icon("chevron-right", Text::MovesNext)
                .when(move || shown.get() < game.read().plies().len())
                .on(move || show.run(shown.get_untracked() + 1))}
        </div>
    }
    .into_any()
}
