//! The remote games that are under way.

use std::cmp::Reverse;

use chuhe_model::Millis;
use chuhe_model::remote::{Place, RemoteGame};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::{Remote, RemoteSheet};
use crate::parts::Button;
use crate::text::Text;
use crate::words;

#[derive(Clone, PartialEq, Eq)]
struct Row {
    id: String,
    players: String,
    state: Text,
    updated: Millis,
    /// The number of the move that is due, once play has begun.
    due: Option<u16>,
}

impl Row {
    fn of(game: &RemoteGame) -> Row {
        let table = game.table();
        let [red, black] = Side::ALL.map(|side| words::seat(&table.seats, side));
        let state = match game.side() {
            None => Text::RemoteListWatching,
            _ if game.awaits_player() => Text::SeatYourMove,
            _ if game.place() == Place::Inviting => Text::RemoteListInvited,
            _ if game.claimant().is_some() => Text::RemoteListClaimed,
            _ => Text::RemoteListTheirMove,
        };
        let players = Text::RemoteListPlayers.with(&[&red, &black]);
        Row {
            id: game.id(),
            players,
            state,
            updated: table.updated,
            due: (!table.game.plies().is_empty()).then(|| table.game.position().move_number()),
        }
    }

    fn view(self, remote: Remote) -> AnyView {
        let class = if self.state == Text::SeatYourMove { "badge open" } else { "badge" };
        let (day, time) = words::day_and_time(self.updated);
        let mut facts = vec![day + " " + time.get(..5).unwrap_or_default()];
        facts.extend(self.due.map(|number| Text::RemoteListMove.with_number(number.into())));
        let (opened, doomed) = (self.id.clone(), RemoteSheet::Remove(self.id.clone()));
        view! {
            <li>
                <button type="button" class="game" data-game=self.id on:click=move |_| remote.session.resume(&opened)>
                    <b>{self.players}</b>
                    <span class=class>{self.state.get()}</span>
                    <small>{facts.join(" · ")}</small>
                </button>
                {Button::icon("trash-2", Text::RemoteRemove).on(move || remote.open(doomed.clone()))}
            </li>
        }
        .into_any()
    }
}

/// Those that wait for the player come first. With none, there is nothing to see.
pub fn list() -> AnyView {
    let remote = Remote::get();
    let rows = Memo::new(move |_| {
        let mut rows: Vec<Row> = remote.look(|desk| {
            desk.games().filter(|game| game.outcome().is_none()).map(Row::of).collect()
        });
        rows.sort_by_key(|row| Reverse((row.state == Text::SeatYourMove, row.updated)));
        rows
    });
    let section = move || {
        let rows: Vec<_> = rows.get().into_iter().map(|row| row.view(remote)).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <section class="remote-games">
                    <div class="list-title">
                        <div><h2>{Text::RemoteListTitle.get()}</h2></div>
                        {Button::icon("link", Text::RemotePaste).on(move || remote.open(RemoteSheet::Paste))}
                    </div>
                    <ul class="games">{rows}</ul>
                </section>
            }
        })
    };
    section.into_any()
}
