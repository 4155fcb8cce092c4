//! A word about backups, once there is something worth keeping.

use chuhe_model::backup::LastBackup;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::storage::{self, Home};
use crate::parts::{Button, question};
use crate::text::Text;

/// A banner, while one is due. Saving a backup or closing it puts the next one off.
pub fn reminder() -> AnyView {
    let app = App::get();
    let is_due = Memo::new(move |_| {
        app.stored.track();
        app.read(LastBackup::is_due)
    });
    let text = match storage::home() {
        Home::Installed => Text::RemindInstalled,
        Home::Browser => Text::RemindBrowser,
        Home::IosBrowser => Text::RemindIos,
    };
    let banner = move || {
        let later = Button::plain(Text::RemindLater).on(move || app.write(LastBackup::note));
        let save = Button::primary(Text::BackupSave).on(move || super::backup::save(app));
        question(None, text.get(), [later, save])
    };
    (move || is_due.get().then(banner)).into_any()
}
