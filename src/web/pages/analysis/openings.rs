//! The opening's name, and what masters played in the position.

use chuhe_model::analysis::Event;
use chuhe_model::openings::{Continuation, Explorer};
use chuhe_rules::Game;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::desk::Desk;
use crate::openings::{fetch_explorer, opening_names};
use crate::text::Text;

/// The name of the game's opening so far. It is empty until there is one.
pub fn name(game: Memo<Option<Game>>) -> Signal<String> {
    let names = opening_names();
    let name = move || Some(names.read().of(game.read().as_ref()?)?.name.clone());
    Signal::derive(move || name().unwrap_or_default())
}

fn row(desk: Desk, text: String, continuation: Continuation) -> AnyView {
    let games = continuation.games().to_string();
    let shares = continuation.shares().map(|share| format!("{share}%"));
    let spoken = Text::ExplorerRow.with(&[&text, &games, &shares[0], &shares[1], &shares[2]]);
    let part = |share: &String| {
        // Under a tenth there is no room for the figure.
        let figure = if share.len() > 2 { share.clone() } else { String::new() };
        view! { <i style=("width", share.clone()) data-share=figure></i> }.into_any()
    };
    view! {
        <button type="button" aria-label=spoken on:click=move |_| desk.dispatch(Event::Play(vec![continuation.mv]))>
            <b>{text}</b><small>{games}</small><span>{shares.iter().map(part).collect::<Vec<_>>()}</span>
        </button>
    }
    .into_any()
}

fn note(role: &'static str, text: Text) -> Vec<AnyView> {
    vec![view! { <p role=role>{text.get()}</p> }.into_any()]
}

pub fn explorer(app: App, desk: Desk, game: Memo<Option<Game>>) -> AnyView {
    // `None` until the file has come, or has failed to.
    let explorer = RwSignal::new(None::<Option<Explorer>>);
    spawn_local(async move {
        explorer.try_set(Some(fetch_explorer().await));
    });
    let rows = move || {
        let (explorer, game) = (explorer.read(), game.read());
        let explorer = match &*explorer {
            None => return Vec::new(),
            Some(None) => return note("alert", Text::ProblemOffline),
            Some(Some(explorer)) => explorer,
        };
        let mut rows = Vec::new();
        if let Some(position) = game.as_ref().map(Game::position) {
            for continuation in explorer.continuations(position) {
                rows.push(row(desk, app.notation().write(position, continuation.mv), continuation));
            }
        }
        if rows.is_empty() { note("status", Text::ExplorerNone) } else { rows }
    };
    view! {
        <div class="explorer" role="group" tabindex="0" aria-label=Text::ExplorerTitle.get()>
            <div aria-hidden="true">
                <b>{Text::ExplorerMove.get()}</b><small>{Text::ExplorerGames.get()}</small><span>{Text::ExplorerResults.get()}</span>
            </div>
            {rows}
        </div>
    }
    .into_any()
}
