//! What can be done to one game of the library: rename it, export it, delete it.

use chuhe_game::Terms;
use chuhe_links::Query;
use chuhe_records::Header;
use chuhe_storage::library::{Entry, RenameError};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::notices::{LibraryNotice, export_unreadable, notice};
use crate::analysis::{MAX_HEADER_CHARS, header_label};
use crate::app::{App, SheetContent};
use crate::browser::{navigation, now, random};
use crate::play::Session;
use crate::share::Export;
use crate::text::Text;
use crate::ui::{Button, complaint, menu, text_field};
use crate::words;

fn deleting(app: App, entry: StoredValue<Entry>) -> AnyView {
    let (session, notice) = (Session::get(), notice());
    Button::item("trash-2", Text::LibraryDelete).closes_and(move || {
        let entry = entry.get_value();
        if entry.id() == Some(&session.id.get_untracked())
            && app.read(|store| entry.played_game(store).is_some())
        {
            session.start(Terms::default());
        }
        let deleted = app.write(|store| entry.delete(store));
        match &mut *notice.write() {
            Some(LibraryNotice::Deleted(earlier)) => earlier.push(deleted),
            notice => *notice = Some(LibraryNotice::Deleted(vec![deleted])),
        }
    })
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
    let field = text_field(header_label(Header::Title.name()), title, MAX_HEADER_CHARS, set);
    vec![field, complaint(refusal), Button::primary(Text::LibraryRename).on(rename)].into_any()
}

fn export(app: App, entry: &Entry) {
    match app.read(|store| entry.damage(store)) {
        Some(document) => export_unreadable(app, &document),
        None => {
            let records = Vec::from_iter(app.read(|store| entry.compact(store)));
            Export::of_many(words::title(&entry.summary.headers), records).open(app);
        }
    }
}

pub fn sheet(entry: Entry) -> SheetContent {
    let (app, title) = (App::get(), words::title(&entry.summary.headers));
    // A tap on a game that goes on resumes it, so this is the way to study it.
    let study = entry.id().filter(|_| entry.is_unfinished()).map(|id| {
        let address = Query::of("game", id).address("analysis");
        Button::item("search", Text::EditorAnalyse).on(move || navigation::go(&address))
    });
    let entry = StoredValue::new(entry);
    let exporting =
        Button::item("download", Text::Export).on(move || export(app, &entry.get_value()));
    let items = [exporting, deleting(app, entry)].into_iter().chain(study).collect();
    (title, vec![renaming(app, entry), menu(items)].into_any())
}
