//! The result sheet: who won, by which rule, and the evidence.

use chuhe_model::link;
use chuhe_model::outcome::Outcome;
use chuhe_model::play::Event;
use chuhe_rules::{Game, Reason, Side};
use leptos::prelude::*;

use super::Content;
use crate::app::App;
use crate::parts::{Button, loop_replay};
use crate::session::Session;
use crate::text::Text;
use crate::words;
use crate::{remote, route};

fn reasons(game: &Game, outcome: Outcome, bottom: Side) -> AnyView {
    let cause = view! { <p class="cause">{words::cause(outcome)}</p> };
    let Some(Reason::Repetition(repetition)) = game.verdict().map(|verdict| verdict.reason) else {
        return cause.into_any();
    };
    let other_rules = outcome.winner.is_none().then(|| Text::LoopOtherRules.get());
    view! {
        {cause}
        <div class="evidence">
            {loop_replay(game.position(), &repetition, bottom)}
            <div>
                <p>{words::conduct(&repetition)}</p>
                <p class="caption">{other_rules}<a href="#/rules">{Text::LoopRules.get()}</a></p>
            </div>
        </div>
    }
    .into_any()
}

/// The referee's ruling on a game that is being studied.
pub fn ruling(game: &Game) -> Content {
    let Some(outcome) = game.verdict().as_ref().map(Outcome::from) else {
        return (String::new(), ().into_any());
    };
    (words::headline(outcome), reasons(game, outcome, Side::Red))
}

fn play_again(app: App, session: Session) {
    let table = session.play.read_untracked().table().clone();
    let mut terms = table.terms();
    if table.alternates() {
        terms.seats.0.reverse();
        let names = terms.seats.0.clone().map(|seat| seat.name);
        app.configure(&|settings| settings.choices.names = names.clone());
    }
    session.start(terms);
    // Players who exchange sides keep their ends of the table.
    if table.alternates() && table.bottom == Side::Red {
        session.dispatch(Event::Flip);
    }
}

pub fn sheet() -> Content {
    let (app, session) = (App::get(), Session::get());
    let table = session.play.read().table().clone();
    let Some(outcome) = table.outcome else { return (String::new(), ().into_any()) };
    let named =
        outcome.winner.map(|winner| &table.seats[winner].name).filter(|name| !name.is_empty());
    let title = match (named, table.own_side()) {
        (Some(name), None) => Text::ResultNamed.with(&[&words::headline(outcome), name]),
        (_, Some(own)) if outcome.winner == Some(own) => Text::ResultYouWin.get(),
        _ => words::headline(outcome),
    };
    // A game that was only watched is not in the library.
    let is_watched = table.is_remote() && table.own_side().is_none();
    let query =
        if is_watched { link::query(&table.game) } else { format!("game={}", session.id()) };
    let review = format!("#/review?{query}");
    let again = if table.is_remote() {
        remote::rematch_button(&table)
    } else {
        Button::primary(Text::ResultAgain).on(move || play_again(app, session))
    };
    let limit =
        table.broken_move_limit().map(|seconds| Text::ResultMoveTime.with_number(seconds as usize));
    let body = view! {
        {reasons(&table.game, outcome, table.bottom)}
        {limit.map(|limit| view! { <p>{limit}</p> })}
        {table.is_remote().then(|| remote::last_link_button(&table))}
        <div class="pair">
            {Button::plain(Text::ReviewTitle).on(move || route::go(&review))}
            {again}
        </div>
        {table.alternates().then(|| view! { <p class="caption footnote">{Text::ResultExchange.get()}</p> })}
    };
    (title, body.into_any())
}
