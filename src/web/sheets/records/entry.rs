//! What can be done to one game of the library: rename it, export it, delete it.

use chuhe_model::play::Terms;
use chuhe_model::saved::Entry;
use chuhe_records::Header;
use leptos::prelude::*;

use super::menu::group;
use super::notes::{MAX_HEADER_CHARS, label};
use super::{Export, RecordSheet};
use crate::app::App;
use crate::browser::{now, random};
use crate::pages::library::{Memory, Notice, export_stray};
use crate::parts::{Button, text_field};
use crate::route;
use crate::session::Session;
use crate::sheets::Content;
use crate::text::Text;
use crate::words;

fn delete(app: App, session: Session, memory: Memory, entry: &Entry) {
    if entry.id() == Some(&session.id()) && app.read(|store| entry.holds_game(store)) {
        session.start(Terms::default());
    }
    let deleted = app.write(|store| entry.delete(store));
    match &mut *memory.notice.write() {
        Some(Notice::Deleted(earlier)) => earlier.push(deleted),
        notice => *notice = Some(Notice::Deleted(vec![deleted])),
    }
    app.close();
}

fn renaming(app: App, memory: Memory, entry: StoredValue<Entry>) -> AnyView {
    let title =
        entry.read_value().summary.headers.get(Header::Title).unwrap_or_default().to_owned();
    let typed = RwSignal::new(title.clone());
    let rename = move || {
        let renamed = app.write(|store| {
            entry.read_value().rename(store, &typed.read_untracked(), now(), random())
        });
        if !renamed {
            memory.notice.set(Some(Notice::Saved(0, 1)));
        }
        app.close();
    };
    let field = text_field(
        label(Header::Title.name()),
        title,
        MAX_HEADER_CHARS,
        Callback::new(move |text| typed.set(text)),
    );
    vec![field, Button::primary(Text::LibraryRename).on(rename)].into_any()
}

pub fn sheet(entry: Entry) -> Content {
    let (app, session, memory) = (App::get(), Session::get(), Memory::get());
    let (title, is_unfinished) = (words::title(&entry.summary.headers), entry.is_unfinished());
    let entry = StoredValue::new(entry);
    let export = move || {
        let entry = entry.read_value();
        if let Some(stray) = app.read(|store| entry.stray(store)) {
            return export_stray(app, &stray);
        }
        let records = Vec::from_iter(app.read(|store| entry.compact(store)));
        RecordSheet::Export(Box::new(Export::of_many(
            words::title(&entry.summary.headers),
            records,
        )))
        .open(app);
    };
    let exporting = Button::item("download", Text::Export).on(export);
    let deleting = Button::item("trash-2", Text::LibraryDelete)
        .on(move || delete(app, session, memory, &entry.get_value()));
    // A tap on a game that goes on resumes it, so this is the way to study it.
    let study = is_unfinished.then(|| {
        let study = move || {
            route::go(&format!("#/analysis?game={}", entry.read_value().id().unwrap_or_default()))
        };
        Button::item("search", Text::EditorAnalyse).on(study)
    });
    let items = group([exporting, deleting].into_iter().chain(study).collect());
    (title, vec![renaming(app, memory, entry), items].into_any())
}
