//! The result sheet: who won, by which rule, and the evidence.

use chuhe_links::Query;
use leptos::prelude::*;

use super::session::Session;
use crate::app::{App, SheetContent};
use crate::browser::{coin, navigation, now};
use crate::ruling::{self, reasons};
use crate::text::Text;
use crate::ui::Button;
use crate::words;

fn play_again(app: App, session: Session) {
    let next = session.play.read_untracked().current().again(coin(), now());
    if next.alternates() {
        let names = next.seats.0.clone().map(|seat| seat.name);
        app.configure(&|settings| settings.choices.names = names.clone());
    }
    session.begin(next);
}

/// The result of a game at this device.
pub fn result_sheet() -> SheetContent {
    let (app, session) = (App::get(), Session::get());
    let again = Button::primary(Text::ResultAgain).on(move || play_again(app, session));
    result_with(&Query::of("game", &session.id.read()), ().into_any(), again)
}

/// The result of any game. `game` names it for the review, and `first` goes above the two buttons.
pub fn result_with(game: &Query, first: AnyView, again: AnyView) -> SheetContent {
    let play = Session::get().play.read();
    let current = play.current();
    let Some(outcome) = current.outcome() else { return (String::new(), ().into_any()) };
    let named =
        outcome.winner().map(|winner| &current.seats[winner].name).filter(|name| !name.is_empty());
    let title = match (named, current.own_side()) {
        (Some(name), None) => Text::ResultNamed.with(&[&words::headline(outcome), name]),
        (_, Some(own)) if outcome.winner() == Some(own) => Text::ResultYouWin.get(),
        _ => words::headline(outcome),
    };
    let review = game.address("review");
    let limit = current
        .broken_move_limit()
        .map(|seconds| Text::ResultMoveTime.with_number(seconds as usize));
    let body = view! {
        {reasons(current.game(), outcome, current.bottom)}
        {limit.map(|limit| view! { <p>{limit}</p> })}
        {first}
        <div class="pair">
            {Button::plain(Text::ReviewTitle).on(move || navigation::go(&review))}
            {again}
        </div>
        {current.alternates().then(|| view! { <p class="caption footnote">{Text::ResultExchange.get()}</p> })}
    };
    (title, body.into_any())
}

/// The evidence for the warning that the game in progress has.
pub fn warning_sheet() -> SheetContent {
    let play = Session::get().play.read();
    ruling::warning_sheet(play.current().game(), play.current().bottom)
}
