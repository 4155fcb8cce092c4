//! Tells the player of something that is not on the screen: in a banner over the tabs, and from a
//! hidden tab by a notification.

use std::sync::Arc;

use leptos::mount::mount_to_body;
use leptos::prelude::*;

use super::notify;
use crate::app::App;
use crate::browser;
use crate::text::Text;
use crate::ui::{Button, icon};

/// How long the banner stays in sight.
const SHOWN_FOR: u32 = 7000;

/// The words, and the way to what they are about.
type Announcement = Arc<(String, Box<dyn Fn() + Send + Sync>)>;

#[derive(Clone, Copy)]
struct Announcer(RwSignal<Option<Announcement>>);

impl Announcer {
    fn new() -> Announcer {
        let shown = RwSignal::new(None);
        let banner = move || shown.get().map(|announcement| banner(announcement, shown));
        mount_to_body(
            move || view! { <aside class="announcement" aria-live="polite">{banner}</aside> },
        );
        Announcer(shown)
    }
}

fn banner(announcement: Announcement, shown: RwSignal<Option<Announcement>>) -> AnyView {
    // Ticks count only while the page can be seen, so that the banner waits in a hidden tab.
    let mut left = SHOWN_FOR / 1000;
    browser::every(1000, move || {
        left = left.saturating_sub(u32::from(!document().hidden()));
        if left == 0 {
            shown.set(None);
        }
    });
    let text = announcement.0.clone();
    let open = move || {
        shown.set(None);
        announcement.1();
    };
    view! {
        <div class="banner">
            {icon("info")}
            <p>{text}</p>
            {Button::primary(Text::RemoteOpen).on(open)}
            {Button::icon("x", Text::RemoteNotNow).on(move || shown.set(None))}
        </div>
    }
    .into_any()
}

/// Says that on whichever page is open, with a button that does `open`.
pub fn announce(app: App, text: String, open: impl Fn() + Clone + Send + Sync + 'static) {
    notify::show(&text, open.clone());
    app.lasting(Announcer::new).0.set(Some(Arc::new((text, Box::new(open)))));
}
