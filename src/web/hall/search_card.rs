//! How the player's search stands, and the call when it has found a game.

use chuhe_hall::{Hall, SearchStatus};
use leptos::prelude::*;

use super::dispatcher::Halls;
use super::wording;
use crate::app::Sheet;
use crate::remote::{self, notify};
use crate::text::Text;
use crate::ui::{Button, banner, icon};

fn status(halls: Halls, SearchStatus { hall, terms, with, is_up }: SearchStatus) -> AnyView {
    let clock = wording::with_rules(wording::clock(terms), terms);
    let place = untrack(|| halls.notes.read().room(&hall).map(super::rooms::name));
    let (state, headline) = match with {
        Some(other) => ("meeting", Text::HallMeeting.with(&[&wording::name(&other)])),
        None if is_up => ("up", Text::HallOfferUp.with(&[&clock])),
        None => ("posting", Text::HallPosting.with(&[&clock])),
    };
    let headline = place.into_iter().fold(headline, |headline, place| headline + " · " + &place);
    let meanwhile = (state != "meeting").then(|| {
        view! { <small><a href="#/learn">{Text::HallMeanwhile.get()}</a>" "{Text::HallWillCall.get()}</small> }.into_any()
    });
    let may_ask = RwSignal::new(state == "up" && notify::may_ask());
    let ask = move || {
        may_ask.set(false);
        notify::ask();
    };
    let bell = move || may_ask.get().then(|| Button::icon("bell", Text::RemoteNotify).on(ask));
    view! {
        <div class="banner" data-search=state>
            {icon("hourglass")}
            <p role="status"><b>{headline}</b>{meanwhile}</p>
            {bell}
            {Button::icon("x", Text::HallWithdraw).on(move || halls.change(Hall::withdraw))}
        </div>
    }
    .into_any()
}

pub fn search_card(halls: Halls) -> AnyView {
    let search = Memo::new(move |_| halls.with(|hall, _| hall.status()));
    let notice = Memo::new(move |_| halls.with(|hall, _| hall.notice.clone()));
    let told = move || {
        let close =
            Button::icon("x", Text::Close).on(move || halls.change(|hall, _| hall.notice = None));
        notice.get().map(|notice| banner("alert", wording::notice(&notice), close))
    };
    view! { <div class="toast">{told}{move || search.get().map(|search| status(halls, search))}</div> }.into_any()
}

/// Calls a player who is not in the hall to their game. Somebody is waiting there, so it takes a
/// sheet, which stays, unless that would cover a running clock or replace another sheet.
pub fn call(Halls { app, remote, .. }: Halls, id: String, words: String) {
    let open = move || remote.session.resume(&id);
    if app.sheet.read().is_some() || remote.session.play.read().current().is_clock_running() {
        return remote::announce(app, words, open);
    }
    notify::show(&words, open.clone());
    app.open(Sheet::of(move || {
        let play = Button::primary(Text::HallGo).closes_and(open.clone());
        (
            words.clone(),
            view! { {play} <p class="caption footnote">{Text::HallCallLater.get()}</p> }.into_any(),
        )
    }));
}
