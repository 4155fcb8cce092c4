//! What the library has to say: about reading files, about storage, and about what was just done.

use chuhe_links::Route;
use chuhe_storage::library::{self, Library, LibraryChange, UnreadableDocument};
use leptos::prelude::*;

use crate::analysis::FileImport;
use crate::app::App;
use crate::browser::{focus, navigation, now, random};
use crate::text::Text;
use crate::ui::{Button, banner, question};
use crate::{play, words};

/// Something that was just done to the library.
pub enum LibraryNotice {
    /// These changes can be undone, the latest last. Each comes with what is said of it.
    Changed(Vec<(String, LibraryChange)>),
    /// The first number of records were stored, out of the second.
    Saved(usize, usize),
    /// No listed record makes a puzzle.
    NothingToPractise,
    /// The same, for a list with jieqi in it.
    JieqiNotPractised,
}

/// What was last done to the library. Its sheets say it, and its page shows it.
pub fn notice(app: App) -> RwSignal<Option<LibraryNotice>> {
    app.lasting(RwSignal::default)
}

/// Tells of a change, which joins those that can be undone.
pub fn offer_undo(app: App, news: String, change: LibraryChange) {
    match &mut *notice(app).write() {
        Some(LibraryNotice::Changed(earlier)) => earlier.push((news, change)),
        notice => *notice = Some(LibraryNotice::Changed(vec![(news, change)])),
    }
}

/// Forgets what was said, once the player has left the stored games. Undoing could by then overwrite
/// newer work.
pub fn clear_on_leaving(app: App) {
    let notice = notice(app);
    on_cleanup(move || {
        if !matches!(navigation::current_route(), Route::Library | Route::Folder(_))
            || !matches!(*notice.read_untracked(), Some(LibraryNotice::Changed(_)))
        {
            *notice.write_untracked() = None;
        }
    });
}

/// Stores records of the opened file, and says how many fitted.
pub fn save_all(app: App, import: FileImport, records: Vec<String>) {
    let count = records.len();
    let saved = app.write(|store| library::save_all(store, records, now(), &random));
    import.find_twins();
    notice(app).set(Some(LibraryNotice::Saved(saved, count)));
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
    let close = Button::icon("x", Text::LibraryCloseFile).on(move || import.close());
    (count > 1).then(|| banner("note", text, (back, close).into_any()))
}

/// Says so if a reload would close the opened file.
pub fn unkept_file(import: FileImport) -> Option<AnyView> {
    let warning = || banner("note", Text::LibraryFileNotKept.get(), ().into_any());
    import.is_unkept().then(warning)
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
        if let Some(LibraryNotice::Changed(changes)) = &mut *notice.write()
            && let Some((_, last)) = changes.pop()
        {
            if changes.is_empty() {
                let row = format!("[data-game='{}']", last.id());
                request_animation_frame(move || focus(&row));
            }
            app.write(|store| last.restore(store));
        }
    };
    let close = || Button::icon("x", Text::Close).on(move || notice.set(None));
    Some(match notice.read().as_ref()? {
        LibraryNotice::Changed(changes) => {
            let (news, _) = changes.last()?;
            // The button that had the focus has gone with its row.
            request_animation_frame(|| focus(".toast button"));
            let undo = Button::plain(Text::LibraryRestore).on(restore);
            banner("status", news.clone(), (undo, close()).into_any())
        }
        LibraryNotice::JieqiNotPractised => banner("status", Text::PuzzleNoJieqi.get(), close()),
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
