//! The page's second half: everything but the game in progress, downloaded when first needed.
//!
//! The build moves whatever only [`load`] leads to into a file of its own. So a page or a sheet
//! costs the first move nothing, as long as the first half reaches it only through this module.

use std::sync::Once;

use chuhe_model::remote::SavedRemote;
use chuhe_model::store::Document;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::parts::{Button, problem_page, waiting_page};
use crate::route::Route;
use crate::session::Session;
use crate::sheets::{self, Content, Sheet};
use crate::text::Text;
use crate::{browser, pages, remote};

#[derive(Clone, Copy)]
struct Rest {
    page: fn(Route) -> AnyView,
    sheet: fn(&Sheet) -> Content,
    start_remote: fn(),
}

#[derive(Clone, Copy)]
enum State {
    Absent,
    Coming,
    Failed,
    Here(Rest),
}

thread_local! {
    static STATE: ArcRwSignal<State> = ArcRwSignal::new(State::Absent);
}

#[wasm_split(rest, wasm_split_path = ::leptos::wasm_split, fallible)]
fn load() -> Result<Rest, SplitLoaderError> {
    static ICONS: Once = Once::new();
    ICONS.call_once(|| {
        let icons = include_str!("art/rest.svg");
        document().body().map(|body| body.insert_adjacent_html("afterbegin", icons));
    });
    Ok(Rest { page: pages::page, sheet: sheets::content, start_remote: remote::start })
}

/// How the download stands. It starts if need be, and the caller runs again when it ends.
fn fetch() -> State {
    let state = STATE.with(ArcRwSignal::clone);
    let present = state.get();
    match present {
        State::Absent => {
            *state.write_untracked() = State::Coming;
            spawn_local(async move { state.set(load().await.map_or(State::Failed, State::Here)) });
        }
        // A failure is told once, and whoever asks next tries again.
        State::Failed => *state.write_untracked() = State::Absent,
        State::Coming | State::Here(_) => {}
    }
    present
}

/// A route's page.
pub fn page(route: Route) -> AnyView {
    match route {
        Route::Play if !Session::get().is_remote.get() => untrack(pages::play::page),
        Route::New(query) if !pages::new_game::is_invitation(&query) => {
            untrack(|| pages::new_game::page(&query))
        }
        _ => match fetch() {
            State::Here(rest) => {
                (rest.start_remote)();
                (rest.page)(route)
            }
            State::Failed => problem_page(Text::ProblemNotLoaded, Text::ProblemOffline.get()),
            State::Absent | State::Coming => waiting_page(),
        },
    }
}

/// Sets the remote games going as soon as any is stored, whichever page is open.
pub fn follow_remote_games(app: App) {
    // Looking reads every key, so it is not done at each move. In this tab only the second half
    // stores remote games, and it sets them going itself.
    let look = move || {
        if app.read(|store| !store.ids(SavedRemote::KIND).is_empty()) {
            spawn_local(async move {
                load().await.map(|rest| app.at_root(rest.start_remote)).ok();
            });
        }
    };
    look();
    for name in ["storage", "pageshow"] {
        browser::listen(&window(), name, move |_| look());
    }
}

/// A sheet's title and body.
pub fn sheet(sheet: &Sheet) -> Content {
    match fetch() {
        State::Here(rest) => untrack(|| (rest.sheet)(sheet)),
        State::Failed => {
            // If the site has been updated meanwhile, this version's second half is gone for good.
            let reload = Button::primary(Text::ProblemReload).on(|| drop(location().reload()));
            let body = view! { <p role="alert">{Text::ProblemOffline.get()}</p> {reload} };
            (Text::ProblemNotLoaded.get(), body.into_any())
        }
        State::Absent | State::Coming => (Text::ProblemLoading.get(), ().into_any()),
    }
}
