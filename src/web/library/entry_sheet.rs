//! What can be done to one game of the library: rename it, move it, export it, delete it.

use chuhe_game::Terms;
use chuhe_links::Query;
use chuhe_records::Header;
use chuhe_rules::Variant;
use chuhe_storage::library::{Entry, RenameError};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::folders::move_sheet;
use super::game_list::GameList;
use super::notices::{export_unreadable, offer_undo};
use crate::analysis::{MAX_HEADER_CHARS, train_item};
use crate::app::{App, Sheet, SheetContent};
use crate::browser::{navigation, now, random};
use crate::play::Session;
use crate::share::Export;
use crate::text::Text;
use crate::ui::{Button, complaint, menu, text_field};
use crate::words;

/// Deletes entries, and offers to bring them back. The game in progress first makes way for a new one.
pub fn delete(app: App, session: Session, entries: &[Entry]) {
    let current = session.id.get_untracked();
    let is_current = |entry: &Entry| {
        entry.id() == Some(&current) && app.read(|store| entry.played_game(store).is_some())
    };
    if entries.iter().any(is_current) {
        session.start(Terms::default());
    }
    let change = app.write(|store| Entry::delete_all(entries, store));
    let news = match entries.len() {
        1 => Text::LibraryDeleted.get(),
        count => Text::SelectDeleted.with_number(count),
    };
    offer_undo(app, news, change);
}

fn renaming(app: App, entry: StoredValue<Entry>) -> AnyView {
    let title =
        entry.read_value().summary.headers.get(Header::Title).unwrap_or_default().to_owned();
    let (typed, refusal) = (RwSignal::new(title.clone()), RwSignal::new(None));
    let rename = move || {
        let title = typed.get_untracked();
        let renamed = app.write(|store| entry.read_value().rename(store, &title, now(), random()));
        // The sheet stays, with what was typed.
        refusal.set(Some(match renamed {
            Ok(()) => return app.close(),
            Err(RenameError::Unreadable(why)) => {
                Text::LibraryUnreadable.with(&[&words::unreadable(why)])
            }
            Err(RenameError::Storage(StorageError::Full)) => Text::LibraryTitleNoRoom.get(),
            Err(RenameError::Storage(forbidden)) => words::storage_error(forbidden),
        }));
    };
    let set = Callback::new(move |text| typed.set(text));
    let field = text_field(words::header_label(Header::Title.name()), title, MAX_HEADER_CHARS, set);
    vec![field, complaint(refusal), Button::primary(Text::LibraryRename).on(rename)].into_any()
}

fn export(app: App, entry: &Entry) {
    match app.read(|store| entry.damage(store)) {
        Some(document) => export_unreadable(app, &document),
        None => {
            let records = Vec::from_iter(app.read(|store| entry.compact(store)));
            Export::of_many(entry.facts[0].clone(), records).open(app);
        }
    }
}

pub fn sheet(games: GameList, entry: Entry) -> SheetContent {
    let (app, session, title) = (App::get(), Session::get(), entry.facts[0].clone());
    let to_move = vec![entry.clone()];
    let moving = Button::item("folder-input", Text::FolderMoveTo)
        .opens(Sheet::of(move || move_sheet(games, to_move.clone())));
    // A tap on a game that goes on resumes it, so this is the way to study it.
    let study = entry.id().filter(|_| entry.is_unfinished()).map(|id| {
        let address = Query::of("game", id).address("analysis");
        Button::item("search", Text::EditorAnalyse).on(move || navigation::go(&address))
    });
    let has_lines = entry.summary.plies > 0 && entry.summary.variant == Variant::Xiangqi;
    let id = entry.id().filter(|_| has_lines).map(str::to_owned);
    let training = id.map(|id| train_item(move || Some(id.clone())));
    let entry = StoredValue::new(entry);
    let exporting =
        Button::item("download", Text::Export).on(move || export(app, &entry.get_value()));
    let deleting = Button::item("trash-2", Text::LibraryDelete)
        .closes_and(move || delete(app, session, &[entry.get_value()]));
    let items = [moving, exporting, deleting].into_iter().chain(study).chain(training).collect();
    (title, vec![renaming(app, entry), menu(items)].into_any())
}
