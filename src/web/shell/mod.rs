//! The frame around every page, and the way from a route or a sheet to the feature that has it.

mod appearance;
mod header;
mod router;
mod second_half;
mod sheet_host;

use leptos::prelude::*;

use crate::app::App;
use crate::play::Session;
use crate::reactive::effect;
use crate::{board, browser};

/// The whole app.
pub fn shell() -> AnyView {
    let app = App::provide();
    Session::provide(app);
    appearance::follow_color_scheme(app);
    appearance::follow_board_style(app);
    second_half::fetch_ahead(app);
    second_half::follow_remote_games(app);
    second_half::finish_account_work(app);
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
    view! { <div class="app" on:click:capture=guard>{board::paints()} {content}</div> }.into_any()
}
