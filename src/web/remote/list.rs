//! The remote games that are under way, or have news for the player.

use chuhe_game::Match;
use chuhe_remote::{GameNews, ListedState, RemoteGame};
use chuhe_rules::{Side, Variant};
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::paste;
use crate::app::{Sheet, SheetContent};
use crate::text::Text;
use crate::ui::{Button, confirmation};
use crate::words;

fn remove_sheet(id: String) -> SheetContent {
    let remote = Remote::get();
    let remove = move || remote.change(|stored, store, _| stored.remove(&id, store));
    let title = Text::RemoteRemove;
    (title.get(), confirmation(Text::RemoteRemoveNote, Text::Cancel, title, remove))
}

fn row(remote: Remote, (id, state, shown): (String, ListedState, Match)) -> AnyView {
    let (class, state) = match state {
        ListedState::YourMove | ListedState::News(GameNews::YourMove | GameNews::Reopened) => {
            ("badge open", Text::SeatYourMove)
        }
        ListedState::TheirMove => ("badge", Text::RemoteListTheirMove),
        ListedState::Invited => ("badge", Text::RemoteListInvited),
        ListedState::Overdue => ("badge open", Text::RemoteListOverdue),
        ListedState::News(GameNews::Ended(_)) => ("badge open", Text::RemoteListEnded),
        ListedState::News(GameNews::CalledOff) => ("badge open", Text::RemoteListCalledOff),
        ListedState::News(GameNews::Asked(_) | GameNews::SeatRequested) => {
            ("badge open", Text::RemoteListAsked)
        }
        ListedState::Watching => ("badge", Text::RemoteListWatching),
    };
    let [red, black] = Side::ALL.map(|side| words::seat(&shown.seats, side));
    let (day, time) = words::day_and_time(shown.updated);
    let mut facts = vec![day + " " + time.get(..5).unwrap_or_default()];
    facts.extend((shown.variant() == Variant::Jieqi).then(|| words::variant(Variant::Jieqi)));
    if !shown.game().plies().is_empty() {
        facts.push(Text::RemoteListMove.with_number(shown.game().position().move_number().into()));
    }
    let (opened, removed) = (id.clone(), id.clone());
    view! {
        <li>
            <button type="button" class="game" data-game=id on:click=move |_| remote.session.resume(&opened)>
                <b>{Text::RemoteListPlayers.with(&[&red, &black])}</b>
                <span class=class>{state.get()}</span>
                <small>{facts.join(" · ")}</small>
            </button>
            {Button::icon("trash-2", Text::RemoteRemove).opens(Sheet::of(move || remove_sheet(removed.clone())))}
        </li>
    }
    .into_any()
}

/// The library's section of them. With none, there is nothing to see.
pub fn list() -> AnyView {
    let remote = Remote::get();
    let listed = |game: &RemoteGame| (game.id().to_owned(), game.listed_state(), game.to_match());
    let games: Memo<Vec<_>> =
        Memo::new(move |_| remote.with(|games| games.list().into_iter().map(listed).collect()));
    let section = move || {
        let rows: Vec<_> = games.get().into_iter().map(|game| row(remote, game)).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <section class="remote-games">
                    <div class="list-title">
                        <div><h2>{Text::RemoteListTitle.get()}</h2></div>
                        {Button::icon("link", Text::RemotePaste).opens(Sheet::of(paste::sheet))}
                    </div>
                    <ul class="games">{rows}</ul>
                </section>
            }
        })
    };
    section.into_any()
}
