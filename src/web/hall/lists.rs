//! A hall's offers, and a room's games and table.

use chuhe_game::board::Face;
use chuhe_hall::{Alias, HallName, HallPresence, ListedGame, ListedOffer, Points, Room, TableRow};
use chuhe_nostr::hash;
use chuhe_rules::Variant;
use leptos::prelude::*;

use super::page::OpenHall;
use super::{players, rooms, wording};
use crate::app::Sheet;
use crate::reactive::keyed;
use crate::text::Text;
use crate::ui::{Button, face_icon, piece_icon};
use crate::{remote, words};

fn avatar(name: &HallName) -> AnyView {
    piece_icon(Alias::of(&name.key).piece)
}

/// An offer of jieqi shows its host's piece face down.
fn offer_avatar(host: &HallName, variant: Variant) -> AnyView {
    match variant {
        Variant::Xiangqi => avatar(host),
        Variant::Jieqi => face_icon(Face::Down(Alias::of(&host.key).piece.side)),
    }
}

fn offer_row(open: OpenHall, (key, ListedOffer { host, terms }): (u64, ListedOffer)) -> AnyView {
    let (name, host_key) = (wording::name(&host), host.key);
    let more = Button::new("icon-button", Some("ellipsis"), Text::HallAbout.with(&[&name]));
    let take = move |_| open.halls.change(|hall, now| hall.take(host_key, now));
    view! {
        <li>
            <button type="button" data-offer=key.to_string() disabled=move || !open.may_play.get() on:click=take>
                {offer_avatar(&host, terms.variant)}
                <span><b>{name}</b><small>{wording::with_rules(words::control(Some(terms.control)), terms)}</small></span>
                <i>{Text::HallPlay.get()}</i>
            </button>
            {more.opens(Sheet::of(move || players::block_sheet(host.clone())))}
        </li>
    }
    .into_any()
}

/// What stands in for the offers while there are none.
fn nobody(open: OpenHall, is_waiting: bool) -> AnyView {
    let link = |label: Text, game: &str| {
        let href = match open.halls.variant.get() {
            Variant::Xiangqi => format!("#/new?{game}&rules={}", open.rules.get().name()),
            Variant::Jieqi => format!("#/new?{game}&variant=jieqi"),
        };
        view! { <a class="button" href=href>{label.get()}</a> }.into_any()
    };
    let id = open.id.get_value();
    let empty = if is_waiting { Text::HallEmptyWaiting } else { Text::HallEmpty };
    let (words, first) = match open.presence.get() {
        HallPresence::Connecting => {
            return view! { <p class="caption">{Text::HallLooking.get()}</p> }.into_any();
        }
        HallPresence::Unreachable => (
            Text::HallUnreachable,
            Button::plain(Text::RemoteRelays).opens(Sheet::of(remote::relays_sheet)),
        ),
        HallPresence::Connected if open.is_public() => {
            (empty, link(Text::NewFriend, "opponent=friend&side=random"))
        }
        HallPresence::Connected => {
            let sheet = Sheet::of(move || rooms::invite_sheet(&id));
            (empty, Button::plain(Text::HallRoomInvite).opens(sheet))
        }
    };
    view! {
        <p class="caption">{words.get()}</p>
        <div class="pair">{first}{link(Text::HallComputer, "opponent=computer")}</div>
    }
    .into_any()
}

pub fn offers(open: OpenHall) -> AnyView {
    let offers = Memo::new(move |_| {
        open.view.read().as_ref().map(|it| it.offers.clone()).unwrap_or_default()
    });
    let is_empty = Memo::new(move |_| offers.read().is_empty());
    let is_waiting = Memo::new(move |_| open.halls.with(|hall, _| hall.status().is_some()));
    let rows = move || {
        let with_key = |offer: ListedOffer| {
            let shown = offer.terms.write() + offer.host.given.as_deref().unwrap_or_default();
            let digest = hash(&[&offer.host.key[..], shown.as_bytes()].concat());
            let key = u64::from_le_bytes(std::array::from_fn(|index| digest[index]));
            (key, (key, offer))
        };
        offers.get().into_iter().map(with_key).collect()
    };
    view! {
        <section>
            <h2>{Text::HallWaiting.get()}</h2>
            <ul class="hall-list">{keyed(rows, move |row| offer_row(open, row))}</ul>
            {move || is_empty.get().then(|| nobody(open, is_waiting.get()))}
        </section>
    }
    .into_any()
}

pub fn games(open: OpenHall) -> AnyView {
    let games = Memo::new(move |_| {
        open.view.read().as_ref().map(|it| it.games.clone()).unwrap_or_default()
    });
    let row = |ListedGame { players, link }| {
        let [red, black] = players.each_ref().map(wording::name);
        view! {
            <li>
                <a href=link>
                    {avatar(&players[0])}
                    <span><b>{Text::RemoteListPlayers.with(&[&red, &black])}</b></span>
                    <i>{Text::HallWatch.get()}</i>
                </a>
            </li>
        }
        .into_any()
    };
    let section = move || {
        let rows: Vec<_> = games.get().into_iter().map(row).collect();
        (!rows.is_empty()).then(|| {
            view! { <section><h2>{Text::HallGames.get()}</h2><ul class="hall-list">{rows}</ul></section> }.into_any()
        })
    };
    section.into_any()
}

pub fn table(OpenHall { halls, id, .. }: OpenHall) -> AnyView {
    let table = Memo::new(move |_| {
        halls.notes.read().room(&id.read_value()).map(Room::table).unwrap_or_default()
    });
    let row = |row: TableRow| {
        let counts =
            [Points::Win, Points::Draw, Points::Loss].map(|points| row.counts[points as usize]);
        let cells = counts
            .into_iter()
            .chain([row.points()])
            .map(|count| view! { <td>{count.to_string()}</td> });
        view! { <tr><th scope="row">{wording::name(&row.name)}</th>{cells.collect::<Vec<_>>()}</tr> }.into_any()
    };
    let section = move || {
        let rows: Vec<_> = table.get().into_iter().map(row).collect();
        let heads =
            [Text::HallPlayer, Text::HallWon, Text::HallDrawn, Text::HallLost, Text::HallPoints];
        let heads = heads.map(|head| view! { <th scope="col">{head.get()}</th> });
        (!rows.is_empty()).then(|| {
            view! {
                <section>
                    <h2>{Text::HallTable.get()}</h2>
                    <table class="hall-table"><thead><tr>{Vec::from(heads)}</tr></thead><tbody>{rows}</tbody></table>
                    <p class="caption">{Text::HallTableNote.get()}</p>
                </section>
            }
            .into_any()
        })
    };
    section.into_any()
}
