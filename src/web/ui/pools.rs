//! What is still hidden on each side of a game of jieqi.

use chuhe_game::material::BY_VALUE;
use chuhe_rules::{BySide, Piece, Pool, Side};
use leptos::prelude::*;

use super::boards::piece_icon;
use crate::words;

/// Every kind keeps its place when none of it is left, so that a reveal shifts nothing.
fn row(pools: Memo<BySide<Pool>>, side: Side) -> AnyView {
    let kind = |role| {
        let count = move || pools.read()[side].count(role).to_string();
        view! { <span data-count=count>{piece_icon(Piece::new(side, role))}</span> }.into_any()
    };
    let label = move || {
        let counts = BY_VALUE.map(|role| pools.read()[side].count(role) as usize);
        let kinds = Some(words::tally(counts, side)).filter(|kinds| !kinds.is_empty());
        format!("{}: {}", words::side(side), kinds.as_deref().unwrap_or("0"))
    };
    let kinds = Vec::from(BY_VALUE.map(kind));
    view! { <div class="pool" role="img" aria-label=label>{kinds}</div> }.into_any()
}

/// Both pools, the far side's first. In a `.table` it goes before the `.strip`, and takes only the
/// height that the board leaves.
pub fn hidden_pools(pools: Memo<BySide<Pool>>, bottom: Signal<Side>) -> AnyView {
    let rows = move || vec![row(pools, !bottom.get()), row(pools, bottom.get())];
    view! {
        <div class="pools" role="group" aria-label=words::still_hidden()>
            <div><p aria-hidden="true">{words::still_hidden()}</p>{rows}</div>
        </div>
    }
    .into_any()
}
