//! The result, in the place of the moves and the actions. The final position stays in view.

use chuhe_game::Match;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_links::Query;
use chuhe_rules::{Reason, Variant};
use chuhe_storage::achievement::Achievement;
use chuhe_storage::results::PlayRating;
use chuhe_storage::store::Store;
use chuhe_study::mates::Mate;
use leptos::prelude::*;

use super::findings::findings;
use super::stamp::stamp;
use crate::app::{App, Sheet, SheetContent};
use crate::browser::{after, focus};
use crate::play::{Session, tray};
use crate::reactive::effect;
use crate::ruling::reasons;
use crate::text::Text;
use crate::ui::{Button, on_keys};
use crate::words;

/// The parts in which one kind of game's result differs from another's.
pub struct ResultPanel {
    /// Names the game for the review.
    pub game: Query,
    /// What goes under the headline.
    pub notes: AnyView,
    /// The ways to another game.
    pub onward: AnyView,
}

fn headline(current: &Match, outcome: Outcome) -> String {
    let named =
        outcome.winner().map(|winner| &current.seats[winner].name).filter(|name| !name.is_empty());
    match (named, current.own_side()) {
        (Some(name), None) => Text::ResultNamed.with(&[&words::headline(outcome), name]),
        (_, Some(own)) if outcome.winner() == Some(own) => Text::ResultYouWin.get(),
        (_, Some(own)) if outcome.winner().is_some() => {
            Text::ResultWins.with(&[&words::seat(&current.seats, !own)])
        }
        _ => words::headline(outcome),
    }
}

/// The line under it. A checkmate is only named; any other ending is explained.
fn summary(current: &Match, outcome: Outcome, mate: Option<&Mate>, feat: Option<String>) -> String {
    if outcome.cause == Cause::Checkmate {
        let moves = match current.game().plies().len().div_ceil(2) {
            1 => None,
            moves => Some(Text::ResultMoves.with_number(moves)),
        };
        let name = mate.and_then(Mate::name);
        // A name such as "Walled in" does not tell a newcomer why they have lost.
        let has_lost = current.own_side().is_some_and(|own| outcome.winner() != Some(own));
        let facts = match name {
            Some(_) if has_lost => [Some(words::mate(None)), Some(words::mate(name)), None],
            _ => [Some(words::mate(name)), feat, moves],
        };
        return Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    }
    let limit = current.broken_move_limit().map(|it| Text::ResultMoveTime.with_number(it as usize));
    Vec::from_iter(
        [Some(words::cause_in(current.variant(), outcome)), limit, feat].into_iter().flatten(),
    )
    .join(" ")
}

fn rating_change(PlayRating { points, change, .. }: PlayRating, variant: Variant) -> AnyView {
    let (class, sign) = match change {
        ..0 => ("loss", '−'),
        0 => ("", '±'),
        1.. => ("gain", '+'),
    };
    view! {
        <p class="rating-change">
            <span class="unseen">{words::rating_title(variant)}" "</span>
            <b>{points.to_string()}</b>" "
            <span class=class>{format!("{sign}{}", change.abs())}</span>
        </p>
    }
    .into_any()
}

/// The referee's evidence, which has a board of its own.
fn evidence_sheet() -> SheetContent {
    let play = Session::get().play.read();
    let current = play.current();
    let Some(outcome) = current.outcome() else { return (String::new(), ().into_any()) };
    let done = Button::primary(Text::Done).opens(Sheet::Result);
    let body = vec![reasons(current.game(), outcome, current.bottom), done];
    (headline(current, outcome), body.into_any())
}

fn why(current: &Match) -> Option<AnyView> {
    let reason = current.game().verdict()?.reason;
    matches!(reason, Reason::Repetition(_) | Reason::AllRefused(_))
        .then(|| Button::new("why", None, Text::LoopWhy.get()).opens(Sheet::of(evidence_sheet)))
}

/// The end of a game of jieqi shows what was taken unseen, and on a phone the panel hides the bars.
fn trays(session: Session, current: &Match) -> Option<AnyView> {
    let jieqi = session.late_parts.get().map(|parts| parts.jieqi);
    let half = |side| {
        let label = Text::ResultTook.with(&[&words::side(side)]);
        view! { <div><small>{label}</small>{tray(session, side, jieqi)}</div> }
    };
    let has_captures = current.game().plies().iter().any(|ply| ply.captured().is_some());
    (current.variant() == Variant::Jieqi && has_captures).then(|| {
        view! { <div class="final-trays">{half(current.bottom)}{half(!current.bottom)}</div> }
            .into_any()
    })
}

impl ResultPanel {
    /// The panel, for the game in progress.
    pub fn view(self, achievement: Achievement) -> AnyView {
        let (app, session) = (App::get(), Session::get());
        let current = session.play.read().current().clone();
        let Some(outcome) = current.outcome() else { return ().into_any() };
        let mate = Mate::ending(current.game());
        let feat =
            achievement.first_beaten.map(|it| Text::ResultFirstWin.with(&[&words::character(it)]));
        if let Some(mate) = &mate {
            stamp(session, mate);
        }
        let unsaved = app.read(Store::error).map(words::storage_error);
        let close = move || {
            app.close();
            after(0, || focus(".actions > :nth-child(2)"));
        };
        on_keys(move |key| (key == "Escape").then(close).is_some());
        effect(|| focus(".result-panel"));
        view! {
            <section class="result-panel" role="dialog" aria-labelledby="result-title" tabindex="-1">
                <header>
                    <h2 id="result-title">{headline(&current, outcome)}</h2>
                    <p>{summary(&current, outcome, mate.as_ref(), feat)}{why(&current)}</p>
                    {achievement.rating.map(|rating| rating_change(rating, current.variant()))}
                    {Button::icon("x", Text::Close).on(close)}
                </header>
                {unsaved.map(|words| view! { <p class="complaint">{words}</p> })}
                {trays(session, &current)}
                {self.notes}
                {findings(&current, self.game)}
                <div class="pair">{self.onward}</div>
            </section>
        }
        .into_any()
    }
}
