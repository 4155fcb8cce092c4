//! What an untouched board offers: the computer, a friend, and on a first visit a place to start.

use chuhe_game::Terms;
use chuhe_game::board::Face;
use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::PieceSet;
use chuhe_rules::{Piece, Role, Side};
use chuhe_storage::experience::Experience;
use leptos::prelude::*;
use strum::VariantArray;

use super::session::Session;
use crate::app::{App, Sheet};
use crate::board;
use crate::browser::{self, now};
use crate::reactive::{live, memo};
use crate::text::{Text, language};
use crate::ui::{Button, icon};

fn reads_chinese() -> bool {
    language().is_chinese() || browser::languages().iter().any(|tag| tag.starts_with("zh"))
}

fn introduce(app: App, session: Session, familiarity: Familiarity) {
    app.configure(&|settings| settings.introduce(familiarity, reads_chinese()));
    let first = app.settings.read_untracked().choices.start(None, true, now());
    session.begin(first);
}

fn question(app: App, session: Session) -> AnyView {
    let answer = |&familiarity: &Familiarity| {
        let label = [Text::OfferNew, Text::OfferKnowsRules, Text::OfferPlaysOften];
        Button::plain(label[familiarity as usize]).on(move || introduce(app, session, familiarity))
    };
    let answers: Vec<_> = Familiarity::VARIANTS.iter().map(answer).collect();
    view! {
        <div class="offer question" role="group" aria-labelledby="offer">
            <p id="offer">{Text::PlayComputer.get()}</p>{answers}
        </div>
    }
    .into_any()
}

/// Shows the pieces that are not on the board, and changes to them.
fn other_pieces(app: App) -> AnyView {
    let (set, label) = match app.pieces() {
        PieceSet::Pictures => (PieceSet::Traditional, Text::OfferCharacters),
        _ => (PieceSet::Pictures, Text::PiecesPictures),
    };
    let horse = Face::Up(Piece::new(Side::Red, Role::Horse));
    let horse = board::face_icon(horse, move || set);
    let change = move |_| app.configure(&|settings| settings.pieces = Some(set));
    view! { <button type="button" class="button" on:click=change>{horse}{label.get()}</button> }
        .into_any()
}

fn link(emblem: &str, href: String, label: Text, more: AnyView) -> AnyView {
    view! { <div class="offer"><a class="button" href=href>{icon(emblem)}{label.get()}</a>{more}</div> }
        .into_any()
}

fn course(app: App, familiarity: Familiarity) -> AnyView {
    let label = [Text::LearnOffer, Text::OfferMates, Text::OfferOpenings][familiarity as usize];
    let pieces = match familiarity {
        Familiarity::New if !reads_chinese() => live(move || other_pieces(app)),
        _ => ().into_any(),
    };
    link("lightbulb", ["#/lessons/", familiarity.first_lesson()].concat(), label, pieces)
}

/// What stands in the opponent's bar of the board that nobody has asked for.
pub fn friend(session: Session) -> AnyView {
    let is_free = memo(move || {
        let play = session.play.read();
        play.current().game().plies().is_empty() && play.current().terms() == Terms::default()
    });
    let button =
        || Button::new("invite", None, Text::OfferFriend.get()).opens(Sheet::NewGameWithFriend);
    live(move || is_free.get().then(button))
}

/// The offer, for as long as no move is made.
pub fn offer(session: Session) -> AnyView {
    let app = App::get();
    // Whether it is the board that nobody has asked for.
    let untouched = memo(move || {
        let play = session.play.read();
        let current = play.current();
        (current.game().plies().is_empty() && current.outcome().is_none() && !session.is_jieqi())
            .then(|| current.terms() == Terms::default())
    });
    let computer = |level| {
        link("bot", ["#/new?opponent=computer", level].concat(), Text::PlayComputer, ().into_any())
    };
    let offer = move || match untouched.get().map(|is_plain| (is_plain, app.read(Experience::of))) {
        Some((false, Experience::Newcomer(familiarity))) => course(app, familiarity),
        Some((true, Experience::Visitor)) if app.profile().is_none() => question(app, session),
        Some((true, Experience::Learner)) => computer("&level=1"),
        Some((true, _)) => computer(""),
        _ => ().into_any(),
    };
    live(offer)
}
