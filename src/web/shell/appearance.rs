//! What follows the settings on the document itself: its colours, its language and its title.

use chuhe_game::settings::{ColorScheme, Language};
use futures_util::future::{OptionFuture, join};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::browser;
use crate::play::Session;
use crate::reactive::{effect, memo};
use crate::text::{self, PageHalf, Text, missing_language};

/// A reload breaks downloads off too. A page that is being left does not last this many milliseconds.
const LEAVING: u32 = 1000;

fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}

pub fn follow_color_scheme(app: App) {
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(system) = &system {
        browser::listen(system, "change", move |_| system_changed.notify());
    }
    effect(move || {
        system_changed.track();
        let theme = match app.settings.read().color_scheme {
            ColorScheme::System if system.as_ref().is_some_and(|system| system.matches()) => {
                ColorScheme::Dark
            }
            ColorScheme::System => ColorScheme::Light,
            chosen => chosen,
        };
        set_root_attribute("data-theme", theme.into());
        // The browser's own bars take the colour of the first tag whose query holds.
        for (id, of) in [("light-bars", ColorScheme::Light), ("dark-bars", ColorScheme::Dark)] {
            if let Some(tag) = document().get_element_by_id(id) {
                tag.set_attribute("media", if theme == of { "all" } else { "not all" }).ok();
            }
        }
    });
}

pub fn follow_board_style(app: App) {
    effect(move || set_root_attribute("data-board", app.settings.read().board.into()));
}

/// The language whose catalogue has arrived.
pub fn follow_language(app: App) -> ReadSignal<Option<Language>> {
    let (spoken, set_spoken) = signal(None);
    let wanted = memo(move || app.wanted_language());
    effect(move || {
        let language = wanted.get();
        missing_language().set(None);
        if spoken.get_untracked() == Some(language) {
            return;
        }
        spawn_local(async move {
            // By the time of a change, the second half may be on the screen.
            let rest = spoken.get_untracked().map(|_| text::download(language, PageHalf::Second));
            let first = text::download(language, PageHalf::First);
            let (first, rest) = join(first, OptionFuture::from(rest)).await;
            match rest.unwrap_or(first).and(first) {
                _ if untrack(|| wanted.get()) != language => {}
                Some(()) => {
                    text::speak(language);
                    set_root_attribute("lang", language.tag());
                    set_spoken.set(Some(language));
                }
                // Better the language that is there than none.
                None if spoken.get_untracked().is_some() => browser::after(LEAVING, move || {
                    if untrack(|| wanted.get()) == language {
                        missing_language().set(Some(language));
                    }
                }),
                None => browser::fail("download"),
            }
        });
    });
    spoken
}

/// The tab's title, which says when friends are waiting for a move.
pub fn follow_title(spoken: ReadSignal<Option<Language>>) {
    let turns = Session::get().turns;
    effect(move || {
        if spoken.get().is_some() {
            document().set_title(&match turns.get().all {
                0 => Text::AppTitle.get(),
                count => Text::AppYourMove.with_number(count) + " · " + &Text::AppTitle.get(),
            });
        }
    });
}
