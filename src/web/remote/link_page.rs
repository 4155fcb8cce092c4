//! The page that a remote game's link opens.

use chuhe_links::LinkKind;
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::paste;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, problem_page};

/// `#/join/…`, `#/seat/…` and `#/move/…`. The secret does not stay in the address bar.
pub fn link_page(kind: LinkKind, code: &str) -> AnyView {
    let remote = Remote::get();
    let may_be_own = kind == LinkKind::Join && paste::may_be_own(remote, code);
    let (is_asking, code) = (RwSignal::new(may_be_own), code.to_owned());
    let page = move || match is_asking.get() {
        true => own_invitation_page(is_asking),
        false => match untrack(|| paste::follow(remote, kind, &code)) {
            Ok(()) => {
                navigation::replace("#/");
                ().into_any()
            }
            Err(complaint) => problem_page(Text::LinkTitle, complaint),
        },
    };
    page.into_any()
}

/// Asks whoever seems to be an invitation's host, before they take their friend's seat.
fn own_invitation_page(is_asking: RwSignal<bool>) -> AnyView {
    view! {
        <main class="page problem">
            <div><h1>{Text::RemoteOwnTitle.get()}</h1><p>{Text::RemoteOwnNote.get()}</p></div>
            {Button::primary(Text::RemoteOwnLeave).on(|| navigation::replace("#/"))}
            {Button::plain(Text::RemoteOwnJoin).on(move || is_asking.set(false))}
        </main>
    }
    .into_any()
}
