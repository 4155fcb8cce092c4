//! The sheet that hands out a game's link.

use chuhe_model::outcome::Score;
use chuhe_model::saved::record_of;
use chuhe_model::{Named, link};
use chuhe_records::{Header, Record};
use chuhe_rules::GameResult;
use chuhe_rules::{Game, Side};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::UrlSearchParams;

use super::Content;
use crate::browser::share;
use crate::parts::Button;
use crate::route;
use crate::session::Session;
use crate::text::Text;
use crate::words;

/// The address of a record's line, with its particulars. The moves come first, in case it is cut short.
pub fn game_address(record: &Record, line: &Game) -> String {
    let mut particulars = link::particulars(record, line);
    // "You" would be somebody else to whoever opens it, and a date alone makes a poor title.
    let unnamed = [
        Text::SeatMe.get(),
        Text::SeatFriend.get(),
        words::side(Side::Red),
        words::side(Side::Black),
    ];
    if particulars.iter().any(|(_, value)| unnamed.contains(value)) {
        particulars.retain(|(name, _)| !["red", "black", "date"].contains(name));
    }
    let address = route::of_game(line);
    // Alone, a result of `*` says nothing.
    let says_more = particulars.iter().any(|(_, value)| value != Score::Unfinished.name());
    let Some(query) = UrlSearchParams::new().ok().filter(|_| says_more) else { return address };
    for (name, value) in particulars {
        // Whoever opens the link decodes it twice where that can be done, which would make `%41` an A.
        let is_decodable = js_sys::decode_uri_component(&value).is_ok();
        query.append(name, &if is_decodable { value.replace('%', "%25") } else { value });
    }
    format!("{address}&{}", String::from(query.to_string()))
}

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

/// For the game in progress.
pub fn sheet() -> Content {
    let play = Session::get().play.read();
    let table = play.table();
    let mut record = record_of(&table.game);
    record.headers.set(Header::Red, &words::seat(&table.seats, Side::Red));
    record.headers.set(Header::Black, &words::seat(&table.seats, Side::Black));
    record.outcome = table.outcome.map(|outcome| GameResult::of(outcome.winner));
    let url = route::url(&game_address(&record, &table.game));
    (Text::Share.get(), view! { <p>{Text::ShareNote.get()}</p> {link_box(url)} }.into_any())
}
