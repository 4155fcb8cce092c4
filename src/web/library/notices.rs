//! What the library has to say: about reading files, about storage, and about what was just done.

use chuhe_storage::library::{DeletedEntry, Library, UnreadableDocument};
use leptos::prelude::*;

use crate::analysis::FileImport;
use crate::app::App;
use crate::browser::{focus, navigation};
use crate::text::Text;
use crate::ui::{Button, banner, question};
use crate::{play, words};

/// Something that was just done to the library.
pub enum LibraryNotice {
    /// These entries were deleted since the page was opened, the latest last.
    Deleted(Vec<DeletedEntry>),
    /// The first number of records were stored, out of the second.
    Saved(usize, usize),
    /// No listed record makes a puzzle.
    NothingToPractise,
}

/// What was last done to the library. Its sheets say it, and its page shows it.
pub fn notice() -> RwSignal<Option<LibraryNotice>> {
    App::get().lasting(RwSignal::default)
}

/// The worker's progress, and why any file was not read.
pub fn reading(import: FileImport) -> AnyView {
    let is_busy = Memo::new(move |_| import.reading.read().progress.is_some());
    let progress = move || {
        // Within one record there is no telling how far it is.
        let value = move || {
            import.reading.read().progress.filter(|&done| done > 0).map(|done| done.to_string())
        };
        view! {
            <div class="banner">
                <label>{Text::OpenReading.get()}<progress max="100" value=value></progress></label>
                {Button::plain(Text::Cancel).on(move || import.cancel())}
            </div>
        }
        .into_any()
    };
    let failures = move || {
        let text = import.failures();
        if import.reading.read().met_backup {
            let restore = Button::primary(Text::AccountMine).on(|| navigation::go("#/account"));
            let close = Button::plain(Text::Close).on(move || import.cancel());
            return Some(question(Some("alert"), text, [close, restore]));
        }
        let close = Button::icon("x", Text::Close).on(move || import.cancel());
        (!text.is_empty()).then(|| banner("alert", text, (import.edit_button(), close).into_any()))
    };
    (move || if is_busy.get() { Some(progress()) } else { failures() }).into_any()
}

/// The way back to the list of the file that is open, if there is one.
pub fn open_file(import: FileImport) -> Option<AnyView> {
    let (name, count) = (import.file_name(), import.game_count());
    let text = format!("{name} · {}", Text::LibraryCount.with_number(count));
    let back = Button::plain(Text::OpenOpen).on(|| navigation::go("#/library/file"));
    (count > 1).then(|| banner("note", text, back))
}

/// Games that are not being stored, and documents that cannot be read. Each comes with a way out.
pub fn storage(app: App, library: Memo<Library>) -> Vec<AnyView> {
    app.stored.track();
    let mut banners = Vec::new();
    if let Some(error) = app.read(|store| store.error()) {
        let rescue = Button::plain(Text::Export).on(move || rescue(app, &library.read_untracked()));
        banners.push(banner("alert", words::storage_error(error), rescue));
    }
    for document in library.read().unreadable.clone() {
        let text = Text::LibraryUnreadable.with(&[&words::unreadable(document.why)]);
        banners.push(banner(
            "alert",
            text,
            Button::plain(Text::Export).on(move || export_unreadable(app, &document)),
        ));
    }
    banners
}

/// Saves an unreadable document just as it is stored.
pub fn export_unreadable(app: App, UnreadableDocument { kind, id, .. }: &UnreadableDocument) {
    let text = app.read(|store| store.text(kind, id)).unwrap_or_default();
    app.offer_file(&format!("chuhe-{kind}-{id}.json"), &text);
}

/// Saves the played games as PGN without the worker, which may be as broken as storage is.
fn rescue(app: App, library: &Library) {
    let games = library.games().filter_map(|(_, game)| game.replay().ok());
    app.offer_file("chuhe.pgn", &games.map(|game| play::pgn(&game)).collect::<Vec<_>>().join("\n"));
}

pub fn toast(app: App, notice: RwSignal<Option<LibraryNotice>>) -> Option<AnyView> {
    let restore = move || {
        if let Some(LibraryNotice::Deleted(deleted)) = &mut *notice.write()
            && let Some(last) = deleted.pop()
        {
            if deleted.is_empty() {
                let row = format!("[data-game='{}']", last.id());
                request_animation_frame(move || focus(&row));
            }
            app.write(|store| last.restore(store));
        }
    };
    let close = || Button::icon("x", Text::Close).on(move || notice.set(None));
    Some(match notice.read().as_ref()? {
        LibraryNotice::Deleted(deleted) if deleted.is_empty() => return None,
        LibraryNotice::Deleted(_) => {
            // The button that had the focus has gone with its row.
            request_animation_frame(|| focus(".toast button"));
            let undo = Button::plain(Text::LibraryRestore).on(restore);
            banner("status", Text::LibraryDeleted.get(), undo)
        }
        LibraryNotice::NothingToPractise => {
            banner("status", Text::PuzzleNoPositions.get(), close())
        }
        LibraryNotice::Saved(saved, count) if saved == count => {
            banner("status", Text::LibrarySaved.with_number(*saved), close())
        }
        LibraryNotice::Saved(saved, count) => banner(
            "alert",
            Text::LibrarySavedSome.with(&[&saved.to_string(), &count.to_string()]),
            close(),
        ),
    })
}
