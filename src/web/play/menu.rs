//! The in-game menu, and the short sheets that it leads to.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_game::play::PlayEvent;
use chuhe_records::{Header, Record};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::export;
use super::session::Session;
use crate::app::{Sheet, SheetContent};
use crate::browser::navigation;
use crate::share::{game_link_box, gif_button, record_url};
use crate::text::Text;
use crate::ui::{Button, coach_switch, fold, game_switches, menu, text_field};
use crate::{ruling, words};

/// A button that closes the sheet and tells the game.
fn sends(button: Button, event: PlayEvent) -> AnyView {
    let session = Session::get();
    button.closes_and(move || session.dispatch(event.clone()))
}

/// The menu of a game at this device.
pub fn menu_sheet() -> SheetContent {
    let play = Session::get().play.read();
    let mut items = Vec::new();
    if play.current().is_paused() {
        items.push(sends(Button::item("play", Text::PlayResume), PlayEvent::Resume));
    } else if play.current().is_clock_running() {
        items.push(sends(Button::item("pause", Text::PlayPause), PlayEvent::Pause));
    }
    items.push(Button::item("users", Text::MenuNames).opens(Sheet::of(names)));
    menu_with(items, Vec::new())
}

/// The menu of any game, with those items of its own kind in the middle. If it has `rare` ones, they
/// go behind one row, and the rare ones of every game with them.
pub fn menu_with(own_items: Vec<AnyView>, mut rare: Vec<AnyView>) -> SheetContent {
    let session = Session::get();
    let play = session.play.read();
    let current = play.current();
    let at_one_device = current.is_at_one_device();
    let mut items = Vec::new();
    if current.outcome().is_none() && current.sides_here().next().is_some() {
        let draw_item = |label| Button::item("handshake", label);
        items.push(Button::item("flag", Text::MenuResign).opens(Sheet::of(resign)));
        items.push(match (play.draw_claimant(), at_one_device) {
            (Some(_), _) => sends(draw_item(Text::PlayClaim), PlayEvent::ClaimDraw),
            (None, true) => draw_item(Text::MenuAgreeDraw).opens(Sheet::of(draw)),
            (None, false) => sends(draw_item(Text::MenuOfferDraw), PlayEvent::Draw),
        });
    }
    items.extend(own_items);
    items.push(Button::item("share-2", Text::Share).opens(Sheet::of(share)));
    let folds = !rare.is_empty();
    let place = if folds { &mut rare } else { &mut items };
    place.extend([
        Button::item("download", Text::MenuExport).on(move || export::download(session)),
        Button::item("book-open", Text::RulesTitle).on(|| navigation::go("#/rules")),
    ]);
    items.push(Button::item("settings", Text::SettingsTitle).opens(Sheet::Settings));
    let rare = folds.then(|| fold(Text::MenuOther, menu(rare)));
    let coach = current.is_against_computer().then(coach_switch);
    let terms = words::terms(current).map(|terms| view! { <p class="caption">{terms}</p> });
    (
        Text::MenuTitle.get(),
        view! { {terms} {menu(items)} {game_switches(at_one_device)} {coach} {rare} }.into_any(),
    )
}

fn question(title: Text, text: Text, answers: Vec<AnyView>) -> SheetContent {
    let body = view! {
        <p>{text.get()}</p>
        <div class="pair">{answers}</div>
        {Button::plain(Text::MenuPlayOn).closes()}
    };
    (title.get(), body.into_any())
}

fn resign() -> SheetContent {
    let button = |side: Side| {
        let label = Text::MenuResigns.with(&[&words::side(side)]);
        sends(Button::new("button danger", None, label), PlayEvent::Resign(side))
    };
    let buttons = Session::get().play.read().current().sides_here().map(button).collect();
    question(Text::MenuResign, Text::MenuResignNote, buttons)
}

fn draw() -> SheetContent {
    let agree = sends(Button::primary(Text::MenuDrawAgreed), PlayEvent::Draw);
    question(Text::MenuAgreeDraw, Text::MenuDrawNote, vec![agree])
}

fn names() -> SheetContent {
    let session = Session::get();
    let play = session.play.read();
    let field = |side: Side| {
        let name = play.current().seats[side].name.clone();
        let rename = Callback::new(move |name| session.dispatch(PlayEvent::Rename(side, name)));
        text_field(Text::NewName.with(&[&words::side(side)]), name, MAX_NAME_CHARS, rename)
    };
    let fields: Vec<_> = play.current().sides_here().map(field).collect();
    let body = view! { <div class="pair">{fields}</div> {Button::primary(Text::Done).closes()} };
    (Text::MenuNames.get(), body.into_any())
}

fn share() -> SheetContent {
    let play = Session::get().play.read();
    let current = play.current();
    let mut record = Record::from(current.game());
    record.headers.set(Header::Red, &words::seat(&current.seats, Side::Red));
    record.headers.set(Header::Black, &words::seat(&current.seats, Side::Black));
    record.outcome = current.result();
    let url = record_url(&record, current.game());
    let gif = gif_button(record, current.game().clone(), current.bottom);
    (
        Text::Share.get(),
        view! { <p>{Text::ShareNote.get()}</p> {game_link_box(url)} {gif} }.into_any(),
    )
}

/// The evidence for the warning that the game in progress has.
pub fn warning_sheet() -> SheetContent {
    let play = Session::get().play.read();
    ruling::warning_sheet(play.current().game(), play.current().bottom)
}
