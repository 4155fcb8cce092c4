//! Links to hand out.

use chuhe_links::game_link::{self, MAX_LINK_PLIES};
use chuhe_records::Record;
use chuhe_rules::{Game, Side};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{navigation, share};
use crate::text::Text;
use crate::ui::Button;
use crate::words;

/// The link to a record's line, with those of its players who have given names. A line that is too
/// long has none.
pub fn record_url(record: &Record, line: &Game) -> Option<String> {
    let [red, black] = Side::ALL.map(words::side);
    let placeholders = [Text::SeatMe.get(), Text::SeatFriend.get(), red, black];
    Some(navigation::url(&game_link::record_address(record, line, &placeholders).ok()?))
}

/// A game's link, or why it has none.
pub fn game_link_box(url: Option<String>) -> AnyView {
    let too_long = || Text::ExportLinkTooLong.with_number(MAX_LINK_PLIES);
    url.map_or_else(|| view! { <p role="alert">{too_long()}</p> }.into_any(), link_box)
}

/// Has a button copy that text, and tell `note` how it went.
pub(super) fn copies(
    button: Button,
    text: String,
    note: RwSignal<String>,
    refusal: Text,
) -> AnyView {
    button.on(move || {
        let text = text.clone();
        spawn_local(async move {
            note.try_set(if share::copy(&text).await { Text::ShareCopied } else { refusal }.get());
        });
    })
}

/// A link to read, copy or send. It is shown as text too, since a page on plain HTTP can do neither.
pub fn link_box(url: String) -> AnyView {
    let (note, to_send) = (RwSignal::default(), url.clone());
    let button = if share::has_share_sheet() { Button::plain } else { Button::primary };
    let copy = copies(button(Text::ShareCopy), url.clone(), note, Text::ShareCopyByHand);
    view! {
        <p class="link-text" tabindex="0">{url}</p>
        <div class="pair">
            {copy}
            {share::has_share_sheet().then(|| Button::primary(Text::ShareSend).on(move || share::share_link(&to_send)))}
        </div>
        <p class="caption footnote" role="status">{move || note.get()}</p>
    }
    .into_any()
}
