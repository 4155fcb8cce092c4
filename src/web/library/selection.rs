//! Selecting many games, and the bar that acts on them.

use std::collections::HashSet;

use chuhe_storage::library::{Entry, EntrySource};
use leptos::prelude::*;

use super::game_list::GameList;
use super::{entry_sheet, folders, notices};
use crate::app::{App, Sheet};
use crate::browser::focus;
use crate::play::Session;
use crate::sets;
use crate::share::Export;
use crate::text::Text;
use crate::ui::Button;

/// What a row is known by: a stored game's id, which outlasts changes to the list, or a place in a file.
pub fn row_key(index: usize, entry: &Entry) -> String {
    match &entry.source {
        EntrySource::Game(id, _) | EntrySource::Record(id) => id.clone(),
        EntrySource::File(_) => index.to_string(),
    }
}

/// The selected entries in the list's order, whether or not the search still finds them.
fn selected(games: GameList) -> Vec<Entry> {
    let (library, selection) = (games.library.read_untracked(), games.selection.read_untracked());
    let is_selected = |&(index, entry): &(usize, &Entry)| {
        selection.as_ref().is_some_and(|keys| keys.contains(&row_key(index, entry)))
    };
    library.entries.iter().enumerate().filter(is_selected).map(|(_, it)| it.clone()).collect()
}

fn found_keys(games: GameList) -> HashSet<String> {
    let library = games.library.read();
    games.found.read().iter().map(|&index| row_key(index, &library.entries[index])).collect()
}

/// The button that begins a selection, and then selects all that is found, or nothing.
pub fn button(games: GameList) -> AnyView {
    let next = Memo::new(move |_| match &*games.selection.read() {
        None => Text::SelectBegin,
        Some(keys)
            if keys.len() >= games.found.read().len() && keys.is_superset(&found_keys(games)) =>
        {
            Text::SelectNone
        }
        Some(_) => Text::SelectAll,
    });
    let press = move |_| {
        let mut keys = HashSet::new();
        if next.get_untracked() == Text::SelectAll {
            keys = untrack(|| found_keys(games));
            keys.extend(games.selection.get_untracked().unwrap_or_default());
        }
        games.selection.set(Some(keys));
    };
    view! { <button type="button" class="select" on:click=press>{move || next.get().get()}</button> }
        .into_any()
}

/// The actions on what is selected.
pub fn bar(games: GameList) -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let records = move || -> Vec<String> {
        app.read(|store| selected(games).iter().filter_map(|it| it.compact(store)).collect())
    };
    let action =
        move |icon, label| Button::action(icon, label).when(move || games.selected() > Some(0));
    let done = move || {
        games.selection.set(None);
        focus(".select");
    };
    let mut actions = vec![
        Button::action("check", Text::Done).on(done),
        action("download", Text::Export)
            .on(move || Export::of_many(untrack(|| games.title()), records()).open(app)),
        action("qr-code", Text::SetMake)
            .on(move || sets::hand_out(app, games.folder_name(), records())),
    ];
    actions.extend(match games.file {
        Some(import) => vec![action("bookmark-plus", Text::AnalysisSave).on(move || {
            notices::save_all(app, import, records());
            done();
        })],
        None => vec![
            action("folder-input", Text::FolderMove).on(move || {
                let entries = selected(games);
                app.open(Sheet::of(move || folders::move_sheet(games, entries.clone())));
            }),
            action("trash-2", Text::SelectDelete).on(move || {
                entry_sheet::delete(app, session, &selected(games));
                games.selection.set(None);
            }),
        ],
    });
    view! { <div class="selection" role="group" aria-label=Text::SelectActions.get()>{actions}</div> }.into_any()
}
