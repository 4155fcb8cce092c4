//! A line of the engine's, as a row of moves to step through.

use chuhe_rules::{Move, Side};
use chuhe_study::analysis::{AnalysisEvent, Preview};
use chuhe_study::review::Review;
use leptos::prelude::*;

use crate::analysis::AnalysisHandle;
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::tapped_number;

/// A line is longer than its row.
fn scroll_to_shown() {
    let Ok(Some(button)) = document().query_selector(".verdict [aria-current]") else { return };
    let Some(row) = button.parent_element() else { return };
    let (mv, frame) = (button.get_bounding_client_rect(), row.get_bounding_client_rect());
    // The row fades at its end, so there is a move's width to spare on each side.
    let before = (mv.left() - mv.width() - frame.left()).min(0.0);
    let beyond = (mv.right() + mv.width() - frame.right()).max(0.0);
    row.scroll_by_with_x_and_y(before + beyond, 0.0);
}

/// Moves that follow the game's first `from` plies. A tap shows any of them on the board.
pub fn line(
    handle: AnalysisHandle,
    review: &Review,
    label: Text,
    from: usize,
    moves: Vec<Move>,
) -> AnyView {
    let mut position = review.game().truncated(from).position().clone();
    let own = moves.clone();
    let shown = Memo::new(move |_| {
        let is_own = |preview: &&Preview| preview.from == from && preview.moves == own;
        handle.with(|analysis| analysis.preview().filter(is_own).map(|preview| preview.shown))
    });
    effect(move || {
        if shown.get().is_some() {
            request_animation_frame(scroll_to_shown);
        }
    });
    let mut buttons = Vec::new();
    for (index, &mv) in moves.iter().enumerate() {
        let is_shown = move || (shown.get() == Some(index + 1)).then_some("step");
        let side = if position.turn() == Side::Red { "red" } else { "black" };
        let text = handle.app.notation().write(&position, mv);
        // Tab stops at a line once, and the arrow keys go on through it.
        let tab_stop = if index == 0 { "0" } else { "-1" };
        buttons.push(view! { <button type="button" class=side tabindex=tab_stop data-index=index.to_string() aria-current=is_shown>{text}</button> }.into_any());
        position.play_unchecked(mv);
    }
    let show = move |event: web_sys::MouseEvent| {
        if let Some(index) = tapped_number(&event, "data-index") {
            handle.dispatch(AnalysisEvent::Preview(Preview {
                from,
                moves: moves.clone(),
                shown: index + 1,
            }));
        }
    };
    let class = if label == Text::ReviewRefutation { "line refutation" } else { "line better" };
    view! { <div class=class on:click=show><b>{label.get()}</b><span>{buttons}</span></div> }
        .into_any()
}
