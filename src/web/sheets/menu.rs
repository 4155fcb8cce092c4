//! The in-game menu, and the short sheets that it leads to.

use chuhe_model::play::{Event, MAX_NAME_CHARS};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::{Content, Sheet, settings};
use crate::app::App;
use crate::pages::play::export;
use crate::parts::{Button, text_field};
use crate::session::Session;
use crate::text::Text;
use crate::words;
use crate::{remote, route};

/// A button that closes the sheet and tells the game.
fn sends(button: Button, event: Event) -> AnyView {
    let (app, session) = (App::get(), Session::get());
    button.on(move || {
        app.close();
        session.dispatch(event.clone());
    })
}

pub fn opens(button: Button, sheet: Sheet) -> AnyView {
    let app = App::get();
    button.on(move || app.open(sheet.clone()))
}

pub fn sheet() -> Content {
    let session = Session::get();
    let play = session.play.get();
    let table = play.table();
    let at_one_device = table.is_at_one_device();
    let mut items = Vec::new();
    if table.outcome.is_none() && !sides_here().is_empty() {
        items.push(opens(Button::item("flag", Text::MenuResign), Sheet::Resign));
        items.push(match (play.may_claim_draw(), at_one_device) {
            (true, _) => sends(Button::item("handshake", Text::PlayClaim), Event::ClaimDraw),
            (false, true) => opens(Button::item("handshake", Text::MenuAgreeDraw), Sheet::Draw),
            (false, false) => sends(Button::item("handshake", Text::MenuOfferDraw), Event::Draw),
        });
    }
    if table.is_remote() {
        items.extend(remote::menu());
    } else if table.is_paused() {
        items.push(sends(Button::item("play", Text::PlayResume), Event::Resume));
    } else if table.clock.as_ref().is_some_and(|clock| clock.is_running()) {
        items.push(sends(Button::item("pause", Text::PlayPause), Event::Pause));
    }
    items.extend(
        (!table.is_remote()).then(|| opens(Button::item("users", Text::MenuNames), Sheet::Names)),
    );
    items.extend([
        opens(Button::item("share-2", Text::Share), Sheet::Share),
        Button::item("download", Text::MenuExport).on(move || export(session)),
        Button::item("book-open", Text::RulesTitle).on(|| route::go("#/rules")),
        opens(Button::item("settings", Text::SettingsTitle), Sheet::Settings),
    ]);
    let terms = words::terms(table).map(|terms| view! { <p class="caption">{terms}</p> });
    let body =
        view! { {terms} <div class="menu">{items}</div> {settings::switches(at_one_device)} };
    (Text::MenuTitle.get(), body.into_any())
}

fn question(title: Text, text: Text, answers: Vec<AnyView>) -> Content {
    let app = App::get();
    let body = view! {
        <p>{text.get()}</p>
        <div class="pair">{answers}</div>
        {Button::plain(Text::MenuPlayOn).on(move || app.close())}
    };
    (title.get(), body.into_any())
}

fn sides_here() -> Vec<Side> {
    let seats = Session::get().play.read().table().seats.clone();
    Side::ALL.into_iter().filter(|&side| seats[side].is_here()).collect()
}

pub fn resign() -> Content {
    let button = |side: Side| {
        sends(
            Button::new("button danger", None, Text::MenuResigns.with(&[&words::side(side)])),
            Event::Resign(side),
        )
    };
    question(Text::MenuResign, Text::MenuResignNote, sides_here().into_iter().map(button).collect())
}

pub fn draw() -> Content {
    question(
        Text::MenuAgreeDraw,
        Text::MenuDrawNote,
        vec![sends(Button::primary(Text::MenuDrawAgreed), Event::Draw)],
    )
}

pub fn names() -> Content {
    let (app, session) = (App::get(), Session::get());
    let field = |side: Side| {
        let name = session.play.read().table().seats[side].name.clone();
        let rename = Callback::new(move |name| session.dispatch(Event::Rename(side, name)));
        text_field(Text::NewName.with(&[&words::side(side)]), name, MAX_NAME_CHARS, rename)
    };
    let fields: Vec<_> = sides_here().into_iter().map(field).collect();
    let body = view! { <div class="pair">{fields}</div> {Button::primary(Text::Done).on(move || app.close())} };
    (Text::MenuNames.get(), body.into_any())
}
