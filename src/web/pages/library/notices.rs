//! What the library has to say: about reading files, about storage, and about what was just done.

use chuhe_model::saved::{Deleted, Library, Stray};
use leptos::prelude::*;

use super::Memory;
use crate::app::App;
use crate::browser::{focus, share};
use crate::opener::{Opened, Opener};
use crate::pages::play;
use crate::parts::{Button, banner, question};
use crate::text::Text;
use crate::{route, words};

/// Something that was just done to the library.
pub enum Notice {
    /// These entries were deleted since the page was opened, the latest last.
    Deleted(Vec<Deleted>),
    /// The first number of records were stored, out of the second.
    Saved(usize, usize),
    /// No listed record makes a puzzle.
    NothingToPractise,
}

/// The worker's progress, and why any file was not read.
pub fn reading(opener: Opener) -> AnyView {
    let reading = opener.reading;
    let is_busy = Memo::new(move |_| reading.read().progress.is_some());
    let progress = move || {
        // Within one record there is no telling how far it is.
        let value =
            move || reading.read().progress.filter(|&done| done > 0).map(|done| done.to_string());
        view! {
            <div class="banner">
                <label>{Text::OpenReading.get()}<progress max="100" value=value></progress></label>
                {Button::plain(Text::Cancel).on(move || opener.cancel())}
            </div>
        }
        .into_any()
    };
    let failures = move || {
        let reading = reading.read();
        let mut text = reading.failures.join("\n");
        if reading.more_failures > 0 {
            text = text + "\n" + &Text::OpenMoreFailures.with_number(reading.more_failures);
        }
        if reading.met_backup {
            let restore = Button::primary(Text::AccountMine).on(|| route::go("#/account"));
            let close = Button::plain(Text::Close).on(move || opener.cancel());
            return Some(question(Some("alert"), text, [close, restore]));
        }
        let close = Button::icon("x", Text::Close).on(move || opener.cancel());
        (!text.is_empty()).then(|| banner("alert", text, close))
    };
    (move || if is_busy.get() { Some(progress()) } else { failures() }).into_any()
}

/// The way back to the list of the file that is open, if there is one.
pub fn open_file(opener: Opener) -> Option<AnyView> {
    let Opened { name, entries } = &*opener.opened.read();
    let text = format!("{name} · {}", Text::LibraryCount.with_number(entries.len()));
    let back = Button::plain(Text::OpenOpen).on(|| route::go("#/library/file"));
    (entries.len() > 1).then(|| banner("note", text, back))
}

/// Games that are not being stored, and documents that cannot be read. Each comes with a way out.
pub fn storage(app: App, library: Memo<Library>) -> Vec<AnyView> {
    app.stored.track();
    let mut banners = Vec::new();
    if let Some(trouble) = app.read(|store| store.trouble()) {
        let rescue = Button::plain(Text::Export).on(move || rescue(&library.read_untracked()));
        banners.push(banner("alert", words::trouble(trouble), rescue));
    }
    for stray in library.read().strays.clone() {
        let text = Text::LibraryStray.with(&[&words::unreadable(stray.why)]);
        banners.push(banner(
            "alert",
            text,
            Button::plain(Text::Export).on(move || export_stray(app, &stray)),
        ));
    }
    banners
}

/// Saves an unreadable document just as it is stored.
pub fn export_stray(app: App, Stray { kind, id, .. }: &Stray) {
    let text = app.read(|store| store.text(kind, id)).unwrap_or_default();
    share::download(&format!("chuhe-{kind}-{id}.json"), &text);
}

/// Saves the played games as PGN without the worker, which may be as broken as storage is.
fn rescue(library: &Library) {
    let tables = library.games().filter_map(|(_, game)| game.table().ok());
    share::download(
        "chuhe.pgn",
        &tables.map(|table| play::pgn(&table)).collect::<Vec<_>>().join("\n"),
    );
}

pub fn toast(app: App, memory: Memory) -> Option<AnyView> {
    let restore = move || {
        if let Some(Notice::Deleted(deleted)) = &mut *memory.notice.write()
            && let Some(last) = deleted.pop()
        {
            if deleted.is_empty() {
                let row = format!("[data-game='{}']", last.id());
                request_animation_frame(move || focus(&row));
            }
            app.write(|store| last.restore(store));
        }
    };
    let close = || Button::icon("x", Text::Close).on(move || memory.notice.set(None));
    Some(match memory.notice.read().as_ref()? {
        Notice::Deleted(deleted) if deleted.is_empty() => return None,
        Notice::Deleted(_) => {
            // The button that had the focus has gone with its row.
            request_animation_frame(|| focus(".toast button"));
            let undo = Button::plain(Text::LibraryRestore).on(restore);
            banner("status", Text::LibraryDeleted.get(), undo)
        }
        Notice::NothingToPractise => banner("status", Text::PuzzleNoPositions.get(), close()),
        Notice::Saved(saved, count) if saved == count => {
            banner("status", Text::LibrarySaved.with_number(*saved), close())
        }
        Notice::Saved(saved, count) => banner(
            "alert",
            Text::LibrarySavedSome.with(&[&saved.to_string(), &count.to_string()]),
            close(),
        ),
    })
}
