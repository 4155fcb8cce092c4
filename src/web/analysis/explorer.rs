//! The explorer's panel: what masters played in the position and in which games, or what the
//! player did.

use chuhe_rules::{BySide, Position, Side};
use chuhe_storage::library::own_moves;
use chuhe_study::analysis::AnalysisEvent;
use chuhe_study::openings::{Continuation, Explorer, ExplorerCounts};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::openings::fetch_explorer;
use super::{AnalysisHandle, bookmark};
use crate::masters::{self, result_bar};
use crate::text::Text;
use crate::ui::ChoiceField;
use crate::words;

/// Whose games are explored: the player's own with that side, or else the masters'. It outlives the page.
#[derive(Clone, Copy, Default)]
struct ExploredSide(RwSignal<Option<Side>>);

fn row(handle: AnalysisHandle, position: &Position, continuation: Continuation) -> AnyView {
    let text = handle.app.notation().write(position, continuation.mv);
    let games = continuation.games().to_string();
    let shares = continuation.shares().map(|share| format!("{share}%"));
    let spoken = Text::ExplorerRow.with(&[&text, &games, &shares[0], &shares[1], &shares[2]]);
    view! {
        <button type="button" aria-label=spoken on:click=move |_| handle.dispatch(AnalysisEvent::Play(vec![continuation.mv]))>
            <b>{text}</b><small>{games}</small>{result_bar(continuation.tally)}
        </button>
    }
    .into_any()
}

fn note(role: &'static str, text: String) -> AnyView {
    view! { <p role=role>{text}</p> }.into_any()
}

/// How the player has scored from here with that side.
fn own_score(played: &[Continuation], side: Side) -> String {
    let total = |result: usize| played.iter().map(|it| it.tally[result]).sum();
    masters::score([0, 1, 2].map(total), side)
}

fn source_menu(explored: RwSignal<Option<Side>>) -> AnyView {
    let word = |side: Option<Side>| match side {
        None => Text::ExplorerMasters.get(),
        Some(side) => Text::ExplorerOwn.with(&[&words::side(side)]),
    };
    let sources = &[None, Some(Side::Red), Some(Side::Black)];
    let (get, set) = (move || explored.get(), move |side| explored.set(side));
    let field = ChoiceField::of(Text::ExplorerWhose.get(), sources, word, get, set);
    view! { <section class="whose">{field.bare_segments()}</section> }.into_any()
}

pub fn panel(handle: AnalysisHandle) -> AnyView {
    // `None` until the file has come, or has failed to.
    let explorer = RwSignal::new(None::<Option<Explorer>>);
    spawn_local(async move {
        explorer.try_set(Some(fetch_explorer().await));
    });
    let own: StoredValue<BySide<ExplorerCounts>> = StoredValue::new(handle.app.read(own_moves));
    let has_own = !own.read_value().0.iter().all(ExplorerCounts::is_empty);
    let ExploredSide(explored) = handle.app.lasting(ExploredSide::default);
    if !has_own {
        explored.set(None);
    }
    let position = handle.part(|analysis| Some(analysis.shown_game()?.position().clone()));
    let rows = move || {
        let position = position.read();
        let Some(position) = &*position else {
            return vec![note("status", Text::ExplorerNone.get())];
        };
        let (played, none) = match (explored.get(), &*explorer.read()) {
            (Some(side), _) => {
                (own.read_value()[side].continuations(position), Text::ExplorerNoneOwn)
            }
            (None, Some(Some(explorer))) => (explorer.continuations(position), Text::ExplorerNone),
            (None, Some(None)) => return vec![note("alert", Text::ProblemOffline.get())],
            (None, None) => return Vec::new(),
        };
        let mut rows: Vec<_> = played.iter().map(|&it| row(handle, position, it)).collect();
        rows.extend(match explored.get() {
            _ if played.is_empty() => Some(note("status", none.get())),
            side => side.map(|side| note("status", own_score(&played, side))),
        });
        rows
    };
    let games = move || {
        let is_wanted = explored.read().is_none() && masters::has_games();
        is_wanted
            .then(|| untrack(|| masters::games_reaching(position, move || bookmark::leave(handle))))
    };
    view! {
        <div class="explorer" role="group" tabindex="0" aria-label=Text::ExplorerTitle.get()>
            {has_own.then(|| source_menu(explored))}
            <div aria-hidden="true">
                <b>{Text::ExplorerMove.get()}</b><small>{Text::ExplorerGames.get()}</small><span>{Text::ExplorerResults.get()}</span>
            </div>
            {rows}
            {games}
        </div>
    }
    .into_any()
}
