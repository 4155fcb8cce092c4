//! The frame around every page: the tabs, the theme and the language.

use chuhe_model::Named;
use chuhe_model::settings::{Language, Theme};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::parts::{Button, icon};
use crate::route::Route;
use crate::session::{Session, Turns};
use crate::sheets::{Sheet, double_tap_guard, sheet_host};
use crate::staging::staged;
use crate::text::{self, Text};
use crate::{board, browser, lazy};

/// The whole app.
pub fn shell() -> AnyView {
    let app = App::provide();
    Session::provide(app);
    follow_theme(app);
    lazy::follow_remote_games(app);
    let spoken = follow_language(app);
    follow_title(spoken);
    Effect::new(move |last: Option<()>| {
        app.route.track();
        if last.is_some() {
            browser::focus_new_page();
        }
    });
    let content = move || {
        spoken.get().map(|_| {
            view! {
                {header(app)}
                {staged(Box::new(move || (move || lazy::page(app.route.get())).into_any()))}
                {sheet_host(app)}
            }
            .into_any()
        })
    };
    view! { <div class="app" on:click:capture=double_tap_guard(app)>{board::paints()} {content}</div> }.into_any()
}

fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}

fn follow_theme(app: App) {
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(system) = &system {
        browser::listen(system, "change", move |_| system_changed.notify());
    }
    Effect::new(move || {
        system_changed.track();
        let theme = match app.settings.read().theme {
            Theme::System if system.as_ref().is_some_and(|system| system.matches()) => Theme::Dark,
            Theme::System => Theme::Light,
            chosen => chosen,
        };
        set_root_attribute("data-theme", theme.name());
        // The browser's own bars take the colour of the first tag whose query holds.
        for (id, of) in [("light-bars", Theme::Light), ("dark-bars", Theme::Dark)] {
            if let Some(tag) = document().get_element_by_id(id) {
                tag.set_attribute("media", if theme == of { "all" } else { "not all" }).ok();
            }
        }
    });
}

/// The language whose catalogue has arrived.
fn follow_language(app: App) -> ReadSignal<Option<Language>> {
    let (spoken, set_spoken) = signal(None);
    let wanted = Memo::new(move |_| app.wanted_language());
    Effect::new(move || {
        let language = wanted.get();
        spawn_local(async move {
            match text::download(language).await {
                _ if wanted.get_untracked() != language => {}
                Some(catalogue) => {
                    text::speak(language, catalogue);
                    set_root_attribute("lang", language.name());
                    set_spoken.set(Some(language));
                }
                // Better the language that is there than none.
                None if spoken.get_untracked().is_some() => {}
                None => browser::fail("download"),
            }
        });
    });
    spoken
}

/// The tab's title, which says when friends are waiting for a move.
fn follow_title(spoken: ReadSignal<Option<Language>>) {
    let turns = Session::get().turns;
    Effect::new(move || {
        if spoken.get().is_some() {
            document().set_title(&match turns.get().all {
                0 => Text::AppTitle.get(),
                count => Text::AppYourMove.with_number(count) + " · " + &Text::AppTitle.get(),
            });
        }
    });
}

fn header(app: App) -> AnyView {
    let tabs =
        [("#/", Text::TabPlay), ("#/learn", Text::TabLearn), ("#/library", Text::TabLibrary)];
    let current = move || match *app.route.read() {
        Route::Play | Route::New(_) | Route::Link(..) => Some(Text::TabPlay),
        Route::Learn | Route::Lesson(_) | Route::Puzzles(..) | Route::Rules => Some(Text::TabLearn),
        Route::Library
        | Route::File
        | Route::Analysis(_)
        | Route::Review(_)
        | Route::Retry(..)
        | Route::Guess(..)
        | Route::Editor(_) => Some(Text::TabLibrary),
        Route::Account(..) | Route::About | Route::Unknown => None,
    };
    let turns = Session::get().turns;
    let tabs = tabs.map(|(href, label)| {
        let marked = move || (current() == Some(label)).then_some("page");
        let waiting = move || {
            let Turns { all, elsewhere } = turns.get();
            let count = match label {
                Text::TabPlay if current() != Some(label) => all - elsewhere,
                Text::TabLibrary => elsewhere,
                _ => 0,
            };
            (count > 0).then(|| count.to_string())
        };
        view! { <a href=href aria-current=marked data-turns=waiting>{label.get()}</a> }
    });
    view! {
        <header class="header">
            <svg class="seal" viewBox="-70 -70 140 140" aria-hidden="true"><use href="#g楚"/></svg>
            <nav>{Vec::from(tabs)}</nav>
            {Button::icon("settings", Text::SettingsTitle).on(move || app.open(Sheet::Settings))}
            <a class=if app.profile().is_some() { "icon-button signed-in" } else { "icon-button" }
                href="#/account" aria-label=Text::AccountMine.get()>{icon("circle-user-round")}</a>
        </header>
    }
    .into_any()
}
