//! A game's moves, to step through: a strip on a phone, two columns beside the board.

use std::ops::Range;

use chuhe_records::Notation;
use chuhe_rules::{Game, Side};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::button::Button;
use super::keys::on_keys;
use super::lists::{mark_current, tapped_number};
use crate::app::App;
use crate::browser::resizes;
use crate::reactive::{effect, keyed, memo};
use crate::text::Text;

/// The list is drawn in stretches of this many plies. A move redraws only the last one, and the
/// browser lays out and paints only that, however long the game.
const STRETCH: usize = 8;

/// The plies of each stretch, under a key that stays while all that it shows does.
fn stretches(game: &Game, notation: Notation) -> Vec<(u64, Range<usize>)> {
    let (start, plies) = (game.start(), game.plies());
    // A stretch ends with a move of Black's, so that the two columns stay whole.
    let mut end = STRETCH - usize::from(start.turn() == Side::Black);
    let mut key = start.key() ^ u64::from(start.move_number()) << 8 ^ notation as u64;
    let (mut stretches, mut first) = (Vec::new(), 0);
    while first < plies.len() {
        let range = first..end.min(plies.len());
        key = plies[range.clone()].iter().fold(key, |key, ply| key.wrapping_mul(31) ^ ply.key);
        stretches.push((key, range));
        (first, end) = (end, end + STRETCH);
    }
    stretches
}

fn stretch(game: &Game, range: Range<usize>, notation: Notation) -> AnyView {
    let mut position = game.truncated(range.start).position().clone();
    let mut items = Vec::new();
    for index in range {
        let (mv, is_red) = (game.plies()[index].mv, position.turn() == Side::Red);
        if is_red || index == 0 {
            items.push(view! { <span>{format!("{}.", position.move_number())}</span> }.into_any());
        }
        let (class, text) = (if is_red { "red" } else { "black" }, notation.write(&position, mv));
        let ply = (index + 1).to_string();
        items.push(
            view! { <button type="button" class=class tabindex="-1" data-ply=ply>{text}</button> }
                .into_any(),
        );
        position.play_unchecked(mv);
    }
    view! { <div>{items}</div> }.into_any()
}

/// Marks the move shown and scrolls to it.
fn mark_shown(list: &Element, plies: usize) {
    let Some(row) = mark_current(list, Some(&format!("[data-ply='{plies}']"))) else {
        return list.scroll_to_with_x_and_y(0.0, 0.0);
    };
    let centre = |element: &Element| {
        let frame = element.get_bounding_client_rect();
        (frame.left() + frame.width() / 2.0, frame.top() + frame.height() / 2.0)
    };
    let (from, to) = (centre(list), centre(&row));
    list.scroll_by_with_x_and_y(to.0 - from.0, to.1 - from.1);
}

/// The list, with `lead` before its first move. `show` is given a number of plies, which may be
/// past the end.
pub fn move_list(
    lead: AnyView,
    game: Memo<Game>,
    shown: Memo<usize>,
    show: Callback<usize>,
) -> AnyView {
    let app = App::get();
    let notation = memo(move || app.notation());
    let list = NodeRef::<Div>::new();
    on_keys(move |key| {
        show.run(match key {
            "Home" => 0,
            "End" => usize::MAX,
            "ArrowLeft" => shown.get_untracked().saturating_sub(1),
            "ArrowRight" => shown.get_untracked() + 1,
            _ => return false,
        });
        true
    });
    let resized = resizes();
    effect(move || {
        let (Some(list), plies) = (list.get(), shown.get()) else { return };
        game.track();
        notation.get();
        resized.track();
        // By then the rows are there, and the frame is laid out only once.
        request_animation_frame(move || mark_shown(&list, plies));
    });
    let stretches = keyed(
        move || stretches(&game.read(), notation.get()),
        move |range| stretch(&game.read_untracked(), range, untrack(|| notation.get())),
    );
    let tap = move |event: MouseEvent| {
        tapped_number(&event, "data-ply").map_or((), |plies| show.run(plies))
    };
    view! {
        <div class="moves" class:empty=move || game.read().plies().is_empty()>
            {Button::icon("chevron-left", Text::MovesPrevious)
                .when(move || shown.get() > 0)
                .on(move || show.run(shown.get_untracked().saturating_sub(1)))}
            <div node_ref=list class="move-list" role="group" tabindex="0" aria-label=Text::MovesLabel.get() on:click=tap>
                {lead}
                {stretches}
            </div>
            {Button::icon("chevron-right", Text::MovesNext)
                .when(move || shown.get() < game.read().plies().len())
                .on(move || show.run(shown.get_untracked() + 1))}
        </div>
    }
    .into_any()
}
