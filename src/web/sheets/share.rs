//! The sheet that hands out a game's link.

use chuhe_rules::Game;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Content;
use crate::browser::share;
use crate::parts::Button;
use crate::route;
use crate::text::Text;

/// A link to read, copy or send. It is shown as text too, since a page on plain HTTP can do neither.
pub fn link_box(url: String) -> AnyView {
    let copied = RwSignal::new(None);
    let (to_copy, to_send) = (url.clone(), url.clone());
    let copy = move || {
        let url = to_copy.clone();
        spawn_local(async move {
            copied.try_set(Some(share::copy(&url).await));
        });
    };
    let outcome = move || {
        copied
            .get()
            .map(|done| (if done { Text::ShareCopied } else { Text::ShareCopyByHand }).get())
    };
    view! {
        <p class="link-text" tabindex="0">{url}</p>
        <div class="pair">
            {Button::plain(Text::ShareCopy).on(copy)}
            {share::has_share_sheet().then(|| Button::primary(Text::ShareSend).on(move || share::share_link(&to_send)))}
        </div>
        <p class="caption footnote" role="status">{outcome}</p>
    }
    .into_any()
}

pub fn sheet(game: &Game) -> Content {
    let url = route::url(&route::of_game(game));
    (Text::Share.get(), view! { <p>{Text::ShareNote.get()}</p> {link_box(url)} }.into_any())
}
