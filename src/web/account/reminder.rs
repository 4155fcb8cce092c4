//! A word about backups, once there is something to lose.

use chuhe_storage::backup::reminder::{is_due, postpone};
use leptos::prelude::*;

use crate::app::App;
use crate::browser::storage::{self, Installation};
use crate::text::Text;
use crate::ui::{Button, question};

/// A banner, while one is due. Saving a backup or closing it puts the next one off.
pub fn reminder() -> AnyView {
    let app = App::get();
    let is_shown = Memo::new(move |_| {
        app.stored.track();
        app.read(is_due)
    });
    let text = match storage::installation() {
        Installation::Installed => Text::RemindInstalled,
        Installation::Browser => Text::RemindBrowser,
        Installation::WebView => Text::RemindWebView,
        Installation::IosBrowser => Text::RemindIos,
    };
    let banner = move || {
        let later = Button::plain(Text::RemindLater).on(move || app.write(postpone));
        let save = Button::primary(Text::BackupSave).on(move || super::backup::save(app));
        question(None, text.get(), [later, save])
    };
    (move || is_shown.get().then(banner)).into_any()
}
