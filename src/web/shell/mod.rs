//! The frame around every page, and the way from a route or a sheet to the feature that has it.

mod appearance;
mod contents;
mod header;
mod router;
mod second_half;
mod sheet_host;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::{AccountAccess, App, may_be_signed_in};
use crate::play::Session;
use crate::reactive::{effect, live};
use crate::{board, browser};

/// Starts the app: a guest's at once, and an account's when the second half has brought its cipher.
pub fn start() {
    let mount = |accounts| mount_to_body(move || shell(accounts));
    if !may_be_signed_in() {
        return mount(None);
    }
    spawn_local(async move {
        match second_half::account_access().await {
            None => browser::fail("download"),
            accounts => mount(accounts),
        }
    });
}

fn shell(accounts: Option<AccountAccess>) -> AnyView {
    let app = App::provide(accounts);
    Session::provide(app);
    appearance::follow_color_scheme(app);
    appearance::follow_board_style(app);
    second_half::fetch_ahead(app);
    second_half::follow_remote_games(app);
    if let Some(accounts) = accounts {
        (accounts.finish_interrupted)(app);
    }
    let spoken = appearance::follow_language(app);
    appearance::follow_title(spoken);
    let mut has_begun = false;
    effect(move || {
        app.route.track();
        if std::mem::replace(&mut has_begun, true) {
            browser::focus_new_page();
        }
    });
    let content = move || {
        spoken.get()?;
        browser::finish();
        Some(
            view! { {header::header(app)} {router::router(app)} {sheet_host::sheet_host(app)} }
                .into_any(),
        )
    };
    let guard = sheet_host::double_tap_guard(app);
    view! { <div class="app" on:click:capture=guard>{board::paints()} {live(content)}</div> }
        .into_any()
}
