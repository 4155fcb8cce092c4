//! `#/hall`, and a room at `#/hall/ID`.

use chuhe_hall::{HallId, HallPresence, HallView, OfferTerms};
use chuhe_rules::{RuleSet, Variant};
use leptos::prelude::*;

use super::dispatcher::Halls;
use super::{lists, players, rooms, search_card, wording};
use crate::app::Sheet;
use crate::browser::navigation;
use crate::ruling::rules_field;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, dead_end};
use crate::{remote, words};

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub struct OpenHall {
    pub halls: Halls,
    pub id: StoredValue<HallId>,
    pub view: Memo<Option<HallView>>,
    pub presence: Memo<HallPresence>,
    /// Whether a tap may begin a search. A room first needs the player's name.
    pub may_play: Memo<bool>,
    /// The rule set that a tap on a clock asks for. It is that of the player's new games.
    pub rules: Memo<RuleSet>,
}

impl OpenHall {
    fn new(halls: Halls, id: HallId) -> OpenHall {
        let (is_public, id) = (id == HallId::Public, StoredValue::new(id));
        let view = Memo::new(move |_| halls.with(|hall, now| hall.view(&id.read_value(), now)));
        let presence = Memo::new(move |_| {
            view.read().as_ref().map_or(HallPresence::Connecting, |it| it.presence)
        });
        let may_play = Memo::new(move |_| {
            view.read().as_ref().is_some_and(|view| is_public || view.own.given.is_some())
                && halls.with(|hall, _| hall.status().is_none_or(|status| status.with.is_none()))
        });
        let rules = Memo::new(move |_| halls.app.settings.read().choices.rules);
        OpenHall { halls, id, view, presence, may_play, rules }
    }

    pub fn is_public(self) -> bool {
        *self.id.read_value() == HallId::Public
    }
}

fn title(OpenHall { presence, .. }: OpenHall) -> AnyView {
    let state = move || match presence.get() {
        HallPresence::Connecting => ("trying", Text::RelayConnecting),
        HallPresence::Connected => ("good", Text::RelayConnected),
        HallPresence::Unreachable => ("bad", Text::HallOffline),
    };
    view! {
        <div class="hall-title">
            {Button::icon("arrow-left", Text::ProblemBack).on(|| navigation::go("#/"))}
            <h1>{Text::HallTitle.get()}</h1>
            <small role="status" data-health=move || state().0>{move || state().1.get()}</small>
        </div>
    }
    .into_any()
}

fn chips(OpenHall { halls, id: open, .. }: OpenHall) -> AnyView {
    let rooms: Memo<Vec<_>> = Memo::new(move |_| {
        halls.notes.read().rooms.iter().map(|room| (room.id(), rooms::name(room))).collect()
    });
    let chip = move |(id, name): (HallId, String)| {
        let current = (id == *open.read_value()).then_some("page");
        view! { <a href=id.address() aria-current=current>{name}</a> }.into_any()
    };
    view! {
        <nav class="hall-chips" aria-label=Text::HallRooms.get()>
            {chip((HallId::Public, Text::HallEveryone.get()))}
            {move || rooms.get().into_iter().map(chip).collect::<Vec<_>>()}
            {Button::new("", Some("plus"), Text::HallRoom.get()).opens(Sheet::of(rooms::new_sheet))}
        </nav>
    }
    .into_any()
}

/// Who can see what here, until the player puts it away. The footer has all of it.
fn privacy(open: OpenHall) -> AnyView {
    let is_known = Memo::new(move |_| open.halls.notes.read().knows_privacy);
    let seen = if open.is_public() { Text::HallPrivacyPublic } else { Text::HallPrivacyRoom };
    let note = move || {
        let done = Button::icon("x", Text::HallUnderstood)
            .on(move || open.halls.change(|hall, _| hall.put_away_privacy()));
        view! {
            <div class="banner hall-privacy" role="note" aria-label=Text::HallPrivacy.get()>
                <p>{seen.get()}" "{Text::HallPrivacyAddress.get()}</p>
                {done}
            </div>
        }
    };
    (move || (!is_known.get()).then(note)).into_any()
}

fn clocks(OpenHall { halls, id, may_play, rules, .. }: OpenHall) -> AnyView {
    let clock = move |(terms, kind): (OfferTerms, Text)| {
        let is_up = move || {
            let wish = halls.with(|hall, _| hall.wish().cloned());
            wish.is_some_and(|wish| wish.terms == terms && wish.hall == *id.read_value())
        };
        let is_up = Memo::new(move |_| is_up());
        let seek = move |_| {
            if !is_up.get_untracked() {
                halls.change(|hall, now| hall.seek(terms, now));
            }
        };
        view! {
            <button type="button" data-action="offer" class:up=is_up disabled=move || !may_play.get() on:click=seek>
                <b>{wording::clock(terms)}</b>
                <small>{kind.get()}</small>
            </button>
        }
        .into_any()
    };
    let kinds = [Text::HallBlitz, Text::HallRapid, Text::HallAMove];
    let clocks = move || {
        let common = OfferTerms::common(halls.variant.get(), rules.get());
        common.into_iter().zip(kinds).map(clock).collect::<Vec<_>>()
    };
    let choose = move |rules| halls.app.configure(&|settings| settings.choices.rules = rules);
    let terms = move || match halls.variant.get() {
        Variant::Xiangqi => rules_field(rules.into(), Callback::new(choose), ChoiceField::menu),
        Variant::Jieqi => {
            view! { <p class="caption">{Text::RemoteJieqiTerms.get()}</p> }.into_any()
        }
    };
    let (chosen, switch) = (move || halls.variant.get(), move |it| halls.variant.set(it));
    let variants =
        ChoiceField::of(Text::NewVariant.get(), &Variant::ALL, words::variant, chosen, switch);
    view! {
        <div class="hall-terms">
            {variants.bare_segments()}
            <div class="hall-clocks" role="group" aria-label=Text::HallClocks.get()>{clocks}</div>
            {terms}
        </div>
    }
    .into_any()
}

fn footer(open: OpenHall) -> AnyView {
    let own = Memo::new(move |_| open.view.read().as_ref().map(|view| wording::name(&view.own)));
    let quiet = |label: Text, sheet| Button::new("button quiet", None, label.get()).opens(sheet);
    let id = open.id.get_value();
    let first = if open.is_public() {
        quiet(Text::HallPlayers, Sheet::of(players::sheet))
    } else {
        quiet(Text::HallRoomSettings, Sheet::of(move || rooms::settings_sheet(id.clone())))
    };
    view! {
        <div class="hall-footer">
            <p class="caption">{move || own.get().filter(|_| open.is_public()).map(|own| Text::HallYouAre.with(&[&own]))}</p>
            <div class="pair">{first}{quiet(Text::HallPrivacy, Sheet::of(players::privacy_sheet))}</div>
        </div>
    }
    .into_any()
}

/// What the new-game sheet shows for the hall. A room is reached without passing through the public one.
/// The hall opens on the sheet's `variant`.
pub fn entrance(variant: Signal<Variant>) -> AnyView {
    let halls = Halls::get();
    let link = |class, id: HallId, label: String| {
        let enter = move |_| halls.variant.set(variant.get_untracked());
        view! { <a class=class href=id.address() on:click=enter>{label}</a> }.into_any()
    };
    let notes = halls.notes.read_untracked();
    let rooms: Vec<_> =
        notes.rooms.iter().map(|room| link("button", room.id(), rooms::name(room))).collect();
    let public = link("button primary", HallId::Public, Text::HallEnter.get());
    view! { <p>{Text::HallNote.get()}</p> {public} {rooms} }.into_any()
}

pub fn page(path: &str) -> AnyView {
    let (halls, id) = (Halls::get(), HallId::from_path(path));
    if id != HallId::Public && halls.notes.read().room(&id).is_none() {
        return dead_end(Text::HallRoom, Text::HallRoomUnknown.get(), Text::HallEnter, "#/hall");
    }
    halls.connect();
    let open = OpenHall::new(halls, id);
    let lacks_name =
        !open.is_public() && halls.remote.with(|games| games.settings.name.trim().is_empty());
    view! {
        <main class="page hall">
            {title(open)}
            {chips(open)}
            {privacy(open)}
            {lacks_name.then(|| view! { <section>{remote::name_field()}<p class="caption">{Text::HallNameFirst.get()}</p></section> }.into_any())}
            {clocks(open)}
            {lists::offers(open)}
            {lists::games(open)}
            {lists::table(open)}
            {footer(open)}
            {search_card::search_card(halls)}
        </main>
    }
    .into_any()
}
