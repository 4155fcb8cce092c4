//! A remote game's menu and its result.

use chuhe_game::Match;
use chuhe_links::{Query, game_link};
use chuhe_remote::{Offer, RemoteAction, RemotePlace, RemoteStatus};
use chuhe_rules::GameResult;
use chuhe_storage::achievement::Achievement;
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::invite::invite;
use super::{notify, relays, sheets};
use crate::app::{Sheet, SheetContent};
use crate::play::menu_with;
use crate::result::ResultPanel;
use crate::text::Text;
use crate::ui::Button;

/// Whether an item is offered, its icon, its words, and the sheet that it opens.
type MenuRow = (bool, &'static str, Text, fn() -> SheetContent);

fn offered(rows: &[MenuRow]) -> Vec<AnyView> {
    let item = |&(is_shown, icon, label, sheet): &MenuRow| {
        is_shown.then(|| Button::item(icon, label).opens(Sheet::of(sheet)))
    };
    rows.iter().filter_map(item).collect()
}

/// The game's menu, with the items that are about the distance, and any other.
pub fn menu_sheet(other: Option<AnyView>) -> SheetContent {
    let remote = Remote::get();
    let Some(status) = remote.status.get() else { return menu_with(Vec::new(), Vec::new()) };
    let play = remote.session.play.read();
    let is_over = play.current().outcome().is_some();
    let is_player = play.current().own_side().is_some();
    let is_friendly = !status.is_anonymous && status.closure.is_none();
    let is_watcher = !is_player && !is_over && status.place != RemotePlace::Asking;
    let is_inviting = status.place == RemotePlace::Inviting;
    let mut items = offered(&[
        (is_friendly && is_inviting, "qr-code", Text::NewFriend, sheets::invitation),
        (status.may_call_off, "x", Text::RemoteCallOff, sheets::call_off),
        (status.may_vacate, "undo-2", Text::RemoteVacate, sheets::vacate),
        (is_player && is_over, "message-circle", Text::RemoteSayTitle, sheets::say),
        (is_player, "smartphone", Text::RemoteSeatLink, sheets::seat_link),
        (is_player && is_friendly, "link", Text::RemotePlayByLink, sheets::move_link),
        (is_watcher && is_friendly, "smartphone", Text::RemoteMySeat, sheets::ask_for_seat),
    ]);
    items.extend(other);
    let mut rare = offered(&[
        (is_player && is_friendly, "users", Text::RemoteMyName, sheets::name),
        (is_friendly && !is_inviting, "qr-code", Text::RemoteWatchLink, sheets::invitation),
        (true, "radio-tower", Text::RemoteRelays, relays::sheet),
    ]);
    if is_player && !is_over && notify::may_ask() {
        rare.push(Button::item("message-square", Text::RemoteNotify).closes_and(notify::ask));
    }
    menu_with(items, rare)
}

/// The result, with the rematch and any link that the friend still needs.
pub fn result_panel() -> AnyView {
    let remote = Remote::get();
    let play = remote.session.play.read();
    let current = play.current();
    if current.own_side().is_none() {
        // A game that was only watched is not in the library.
        let (moves, result) =
            (game_link::query(current.game()).0, GameResult::score_of(current.result()));
        let game = Query(format!("{moves}&result={result}"));
        return ResultPanel { game, notes: ().into_any(), onward: ().into_any() }
            .view(Achievement::default());
    }
    let owes_link =
        Memo::new(move |_| remote.status.read().as_ref().is_some_and(RemoteStatus::owes_last_link));
    let send_link = move || {
        let button = || Button::primary(Text::RemoteSendLink).opens(Sheet::of(sheets::move_link));
        owes_link.get().then(button)
    };
    let again = rematch_button(remote, current, owes_link);
    let is_disputed = Memo::new(move |_| remote.status.get().is_some_and(|it| it.is_disputed));
    let dispute =
        move || is_disputed.get().then(|| view! { <p>{Text::RemoteDisputedNote.get()}</p> });
    let game = Query::of("game", &remote.session.id.read());
    ResultPanel { game, notes: dispute.into_any(), onward: (again, send_link).into_any() }
        .view(Achievement::default())
}

/// Asks for a rematch, or accepts one.
fn rematch_button(remote: Remote, played: &Match, owes_link: Memo<bool>) -> AnyView {
    if remote.status.get().is_none_or(|status| status.place == RemotePlace::Inviting) {
        // The game's keys are gone, or nobody came, so the friend is invited afresh.
        let terms = played.terms();
        return Button::primary(Text::ResultAgain).on(move || invite(terms.clone()));
    }
    let is_asked = Memo::new(move |_| remote.status.get().is_some_and(|it| it.asked.is_some()));
    let button = move || {
        let label = if is_asked.get() { Text::RemoteAcceptRematch } else { Text::ResultAgain };
        let button = if owes_link.get() { Button::plain(label) } else { Button::primary(label) };
        button.closes_and(move || remote.act(RemoteAction::Offer(Offer::Rematch)))
    };
    button.into_any()
}
