//! The bar at the top: the three tabs, the settings and the account.

use chuhe_links::Tab;
use chuhe_remote::WaitingGames;
use leptos::prelude::*;

use crate::app::{App, Sheet};
use crate::play::Session;
use crate::text::Text;
use crate::ui::{Button, icon};

const TABS: [(Tab, &str, Text); 3] = [
    (Tab::Play, "#/", Text::TabPlay),
    (Tab::Learn, "#/learn", Text::TabLearn),
    (Tab::Library, "#/library", Text::TabLibrary),
];

pub fn header(app: App) -> AnyView {
    let turns = Session::get().turns;
    let tabs = TABS.map(|(tab, href, label)| {
        let is_open = move || app.route.read().tab() == Some(tab);
        let waiting = move || {
            let WaitingGames { all, elsewhere, .. } = turns.get();
            let count = match tab {
                Tab::Play if !is_open() => all - elsewhere,
                Tab::Library => elsewhere,
                _ => 0,
            };
            (count > 0).then(|| count.to_string())
        };
        let has_news = move || match tab {
            Tab::Play => turns.get().has_news_here && !is_open(),
            Tab::Library => turns.get().has_news_elsewhere,
            Tab::Learn => false,
        };
        view! { <a href=href aria-current=move || is_open().then_some("page") data-turns=waiting data-news=has_news>{label.get()}</a> }
    });
    view! {
        <header class="header">
            <svg class="seal" viewBox="-70 -70 140 140" aria-hidden="true"><use href="#g楚"/></svg>
            <nav>{Vec::from(tabs)}</nav>
            {Button::icon("settings", Text::SettingsTitle).opens(Sheet::Settings)}
            <a class=if app.profile().is_some() { "icon-button signed-in" } else { "icon-button" }
                href="#/account" aria-label=Text::AccountMine.get()>{icon("circle-user-round")}</a>
        </header>
    }
    .into_any()
}
