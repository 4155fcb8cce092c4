//! Saving a backup, as a file or as text.

use chuhe_storage::backup::{Backup, reminder};
use js_sys::Date;
use leptos::prelude::*;

use super::restore::{self, WaitingBackup};
use crate::app::{App, Sheet, SheetContent};
use crate::browser::{secret, share, storage};
use crate::share::copy_box;
use crate::text::Text;
use crate::ui::{self, Button};

/// The file's name, with the date by the player's own calendar, and its text.
fn write(app: App) -> (String, String) {
    let (profile, today) = (app.profile(), Date::new_0());
    let text = app.read(|store| Backup::write(store, profile.as_ref(), secret));
    let owner = profile.map(|profile| profile.account.name + "-").unwrap_or_default();
    let (year, month, day) = (today.get_full_year(), today.get_month() + 1, today.get_date());
    (format!("chuhe-{owner}{year}-{month:02}-{day:02}.json"), text)
}

fn note_as_made(app: App) {
    app.write(reminder::postpone);
    storage::ask_to_persist();
}

/// A text on the clipboard is no backup yet, so only the player can say that one is made.
fn text_sheet() -> SheetContent {
    let app = App::get();
    let (name, text) = write(app);
    let body = view! {
        {(!share::can_download()).then(|| view! { <p>{Text::CopyNoFiles.get()}</p> }.into_any())}
        <p class="caption">{Text::BackupTextNote.get()}</p>
        {copy_box(name, text)}
        {Button::plain(Text::BackupKept).closes_and(move || note_as_made(app))}
    };
    (Text::BackupTitle.get(), body.into_any())
}

/// Offers the whole profile as a file or, where none can be saved, as text.
pub fn save(app: App) {
    if !share::can_download() {
        return app.open(Sheet::of(text_sheet));
    }
    let (name, text) = write(app);
    share::download(&name, &text);
    note_as_made(app);
}

/// The card on the account page. A backup that needs a password is put in `waiting`.
pub fn card(app: App, waiting: WaitingBackup) -> AnyView {
    let complaint = RwSignal::new(None::<String>);
    let note = if app.profile().is_some() { Text::BackupNoteSealed } else { Text::BackupNote };
    view! {
        <section class="card">
            <h2>{Text::BackupTitle.get()}</h2>
            <p class="caption">{note.get()}</p>
            <div class="menu">
                {Button::item("download", Text::BackupSave).on(move || save(app))}
                {restore::file_item(waiting, complaint)}
                {Button::item("message-square", Text::CopyTitle).opens(Sheet::of(text_sheet))}
                {Button::item("clipboard-paste", Text::BackupPaste).opens(Sheet::of(move || restore::paste_sheet(waiting)))}
            </div>
            {ui::complaint(complaint)}
        </section>
    }
    .into_any()
}
