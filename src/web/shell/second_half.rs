//! The page's second half: everything but a game of xiangqi at this device, downloaded when first needed.
//!
//! The build moves whatever only [`load`] leads to into a file of its own. So a page or a sheet
//! costs the first move nothing, as long as the first half reaches it only through this module.

use std::sync::Once;

use chuhe_game::settings::BoardStyle;
use chuhe_links::Route;
use chuhe_storage::formats::SavedRemote;
use chuhe_storage::hall::has_kept_offer;
use chuhe_storage::store::Document;
use futures_util::future::join;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use wasm_bindgen_futures::spawn_local;

use super::contents;
use crate::app::{AccountAccess, App, Sheet, SheetContent};
use crate::play::{LateParts, Session};
use crate::reactive::{effect, live, memo};
use crate::text::{self, PageHalf};
use crate::{account, browser, hint, jieqi};

/// The ways into the second half.
#[derive(Clone, Copy)]
pub struct SecondHalf {
    pub page: fn(Route) -> AnyView,
    pub sheet: fn(&Sheet) -> SheetContent,
    result: fn() -> AnyView,
    start_remote_games: fn(),
    accounts: AccountAccess,
    game_parts: LateParts,
}

/// How its download stands.
#[derive(Clone, Copy)]
pub enum Download {
    NotStarted,
    Running,
    Failed,
    Done(SecondHalf),
}

thread_local! {
    static DOWNLOAD: ArcRwSignal<Download> = ArcRwSignal::new(Download::NotStarted);
}

#[wasm_split(rest, wasm_split_path = ::leptos::wasm_split, fallible)]
fn load() -> Result<SecondHalf, SplitLoaderError> {
    static ICONS: Once = Once::new();
    ICONS.call_once(|| {
        let icons = include_str!("../art/rest.svg");
        document().body().map(|body| body.insert_adjacent_html("afterbegin", icons));
    });
    browser::engine_download::set_fetch(jieqi::fetch_engine);
    Ok(SecondHalf {
        page: |route| contents::page(route, result_slot),
        sheet: contents::sheet,
        result: contents::result_panel,
        start_remote_games: contents::start_remote_games,
        accounts: account::access(),
        game_parts: LateParts { hint_wording: hint::in_words, jieqi: jieqi::parts() },
    })
}

/// Downloads it before the app starts, for whoever is signed in.
pub async fn account_access() -> Option<AccountAccess> {
    Some(load().await.ok()?.accounts)
}

/// A download that is given up on may still arrive, before or after the next try.
fn settle(end: Download) {
    if untrack(arrived).is_none() {
        DOWNLOAD.with(|download| download.set(end));
    }
}

/// Downloads it, and its words at the same time, and then does one thing or the other.
fn download_with_words(app: App, then: fn(App, SecondHalf), otherwise: fn()) {
    spawn_local(async move {
        let words = text::download(untrack(|| app.wanted_language()), PageHalf::Second);
        let (Ok(half), Some(())) = join(load(), words).await else { return otherwise() };
        then(app, half);
        settle(Download::Done(half));
    });
}

/// How the download stands. It starts if need be, and the caller runs again when it ends.
pub fn fetch(app: App) -> Download {
    let download = DOWNLOAD.with(ArcRwSignal::clone);
    let present = download.get();
    match present {
        Download::NotStarted => {
            *download.write_untracked() = Download::Running;
            let give_up: fn() = || settle(Download::Failed);
            browser::after(browser::FETCH_PATIENCE, give_up);
            download_with_words(app, |_, _| (), give_up);
        }
        // A failure is told once, and whoever asks next tries again.
        Download::Failed => *download.write_untracked() = Download::NotStarted,
        Download::Running | Download::Done(_) => {}
    }
    present
}

/// The second half, if it is here. The caller runs again when it comes.
pub fn arrived() -> Option<SecondHalf> {
    match DOWNLOAD.with(ArcRwSignal::get) {
        Download::Done(half) => Some(half),
        _ => None,
    }
}

/// Downloads it unasked, and then does that. A failure is told to nobody.
fn fetch_quietly(app: App, then: fn(App, SecondHalf)) {
    download_with_words(app, then, || ());
}

/// Downloads it before it is missed: once both sides have moved, so that the result is there at
/// the end; for the words of a hint, while the engine looks for one; for the grain of a chosen board.
pub fn fetch_ahead(app: App) {
    let session = Session::get();
    // Each reason that arises is another try.
    let reasons = memo(move || {
        let play = session.play.read();
        u8::from(play.current().game().plies().len() > 1)
            + u8::from(play.is_awaiting_hint())
            + u8::from(app.settings.read().board != BoardStyle::Wood)
    });
    effect(move || match arrived() {
        Some(half) => session.late_parts.set(Some(half.game_parts)),
        None if reasons.get() > 0 => fetch_quietly(app, |_, _| ()),
        None => {}
    });
}

/// The place of the result on a game's page. Until the second half is here, the sheet says why not.
pub fn result_slot(app: App) -> AnyView {
    let is_open = move || matches!(app.sheet.read().as_deref(), Some(Sheet::Result));
    live(move || is_open().then(arrived).flatten().map(|half| (half.result)()))
}

/// Sets the remote games going as soon as any is stored, or an offer in the hall was up, whichever
/// page is open.
pub fn follow_remote_games(app: App) {
    // Looking reads every key, so it is not done at each move. In this tab only the second half
    // stores remote games, and it sets them going itself.
    let look = move || {
        let tab = browser::storage::tab();
        if app
            .read(|store| has_kept_offer(&*tab, store) || !store.ids(SavedRemote::KIND).is_empty())
        {
            fetch_quietly(app, |app, half| app.at_root(half.start_remote_games));
        }
    };
    look();
    for name in ["storage", "pageshow"] {
        browser::listen(&window(), name, move |_| look());
    }
}
