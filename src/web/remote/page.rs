//! `#/` while the game in progress is a remote one.

use leptos::prelude::*;

use super::dispatcher::Remote;
use super::{seat, sheets, status};
use crate::app::Sheet;
use crate::play::GamePage;
use crate::text::Text;
use crate::ui::Button;

/// The game's page, where talk takes the hint's place.
pub fn page(result: AnyView) -> AnyView {
    let remote = Remote::get();
    let say = move || {
        Button::action("message-circle", Text::RemoteSay)
            .when(move || remote.session.play.read().current().own_side().is_some())
            .opens(Sheet::of(sheets::say))
    };
    let remark = Callback::new(move |side| seat::remark(remote, side));
    GamePage { remark, status: status::status(remote), action: say.into(), result }.view()
}
