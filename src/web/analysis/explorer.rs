//! The explorer's panel: what masters played in the position.

use chuhe_study::analysis::AnalysisEvent;
use chuhe_study::openings::{Continuation, Explorer};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::AnalysisHandle;
use super::openings::fetch_explorer;
use crate::text::Text;

fn row(handle: AnalysisHandle, text: String, continuation: Continuation) -> AnyView {
    let games = continuation.games().to_string();
    let shares = continuation.shares().map(|share| format!("{share}%"));
    let spoken = Text::ExplorerRow.with(&[&text, &games, &shares[0], &shares[1], &shares[2]]);
    let part = |share: &String| {
        // Under a tenth there is no room for the figure.
        let figure = if share.len() > 2 { share.clone() } else { String::new() };
        view! { <i style=("width", share.clone()) data-share=figure></i> }.into_any()
    };
    view! {
        <button type="button" aria-label=spoken on:click=move |_| handle.dispatch(AnalysisEvent::Play(vec![continuation.mv]))>
            <b>{text}</b><small>{games}</small><span>{shares.iter().map(part).collect::<Vec<_>>()}</span>
        </button>
    }
    .into_any()
}

fn note(role: &'static str, text: Text) -> Vec<AnyView> {
    vec![view! { <p role=role>{text.get()}</p> }.into_any()]
}

pub fn panel(handle: AnalysisHandle) -> AnyView {
    // `None` until the file has come, or has failed to.
    let explorer = RwSignal::new(None::<Option<Explorer>>);
    spawn_local(async move {
        explorer.try_set(Some(fetch_explorer().await));
    });
    let position = handle.part(|analysis| Some(analysis.shown_game()?.position().clone()));
    let rows = move || {
        let explorer = explorer.read();
        let explorer = match &*explorer {
            None => return Vec::new(),
            Some(None) => return note("alert", Text::ProblemOffline),
            Some(Some(explorer)) => explorer,
        };
        let mut rows = Vec::new();
        if let Some(position) = &*position.read() {
            for continuation in explorer.continuations(position) {
                rows.push(row(
                    handle,
                    handle.app.notation().write(position, continuation.mv),
                    continuation,
                ));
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
