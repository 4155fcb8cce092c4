//! The system's notifications, for a tab that is hidden.

use gloo_events::EventListener;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};

use crate::browser::{call, optional};
use crate::text::Text;

/// iOS outside an installed app, and most WebViews, have no notifications.
fn permission() -> Option<NotificationPermission> {
    optional(&window(), "Notification").map(|_| Notification::permission())
}

/// Whether the player has yet to allow or forbid them.
pub fn may_ask() -> bool {
    permission() == Some(NotificationPermission::Default)
}

/// Has the browser ask the player. Only a tap may lead to this.
pub fn ask() {
    Notification::request_permission().ok();
}

/// Notifies the player, if the tab is hidden and they have allowed it. A tap on it does `open`.
pub fn show(text: &str, open: impl Fn() + 'static) {
    if !document().hidden() || permission() != Some(NotificationPermission::Granted) {
        return;
    }
    let (title, options) = (Text::AppTitle.get(), NotificationOptions::new());
    options.set_body(text);
    // Every open tab has the same news, and the tag makes one notification of them.
    options.set_tag(&format!("{text} {}", crate::browser::now() / 10_000));
    match Notification::new_with_options(&title, &options) {
        Ok(shown) => EventListener::once(&shown, "click", move |_| {
            window().focus().ok();
            open();
        })
        .forget(),
        // On Android only a service worker may, and `public/sw.js` answers the tap.
        Err(_) => wasm_bindgen_futures::spawn_local(async move {
            let workers = optional(&window().navigator(), "serviceWorker");
            let asked = workers.and_then(|it| call(&it, "getRegistration", &"./".into()));
            if let Some(asked) = asked
                && let Ok(Ok(worker)) =
                    asked.await.map(JsCast::dyn_into::<ServiceWorkerRegistration>)
            {
                worker.show_notification_with_options(&title, &options).ok();
            }
        }),
    }
}
