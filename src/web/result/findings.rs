//! The review's first findings, which are worked out while the result is read.

use chuhe_game::Match;
use chuhe_links::Query;
use chuhe_rules::{Game, Side};
use chuhe_storage::open_record::{store_review, stored_review};
use chuhe_study::chances::Severity;
use chuhe_study::review::{Review, ReviewState, Reviewer};
use leptos::prelude::*;

use crate::analysis::with_explorer;
use crate::app::App;
use crate::browser::engine::EngineWorker;
use crate::browser::{navigation, now};
use crate::text::Text;
use crate::ui::{Button, icon};
use crate::words;

/// A shorter game has too few moves to measure.
const LEAST_PLIES: usize = 10;

/// The review as it grows, on one worker: the player may not want it at all.
fn review_of(game: &Game, stored: Option<Review>) -> RwSignal<Reviewer> {
    let stored = stored.filter(|review| review.game() == game);
    let reviewer = RwSignal::new(Reviewer::default());
    reviewer.write().set_review(Some(stored.unwrap_or_else(|| Review::new(game.clone()))));
    with_explorer(move |explorer| {
        reviewer.write().trust(explorer);
    });
    let engine = EngineWorker::new();
    let wanted = Memo::new(move |_| reviewer.read().wanted_search(0));
    Effect::new(move || {
        wanted.track();
        let Some((ticket, question)) = reviewer.read_untracked().question(0) else { return };
        let take = move |line| {
            reviewer.write().take_answer(ticket, line);
        };
        engine.ask(&question, Box::new(take));
    });
    reviewer
}

/// The accuracy and the errors of the player's side, or else of both.
fn verdict(reviewer: &Reviewer, own: Option<Side>) -> Option<(String, String)> {
    let review = reviewer.review()?;
    let percent = |side| Some(format!("{}%", review.accuracy(side)?));
    let accuracy = match own {
        Some(side) => percent(side)?,
        None => {
            let of = |side| Some(format!("{} {}", words::side(side), percent(side)?));
            format!("{} · {}", of(Side::Red)?, of(Side::Black)?)
        }
    };
    let slips = &reviewer.findings().slips;
    let errors = slips.iter().filter(|slip| slip.severity >= Severity::Mistake);
    let errors = match errors.filter(|slip| own.is_none_or(|side| side == slip.side)).count() {
        0 => Text::ResultNoErrors.get(),
        1 => Text::ResultOneError.get(),
        count => Text::ResultErrors.with_number(count),
    };
    Some((Text::ResultAccuracy.with(&[&accuracy]), errors))
}

/// The card that leads to the review of that game.
pub fn findings(current: &Match, game: Query) -> AnyView {
    let (app, own) = (App::get(), current.own_side());
    let id = game.get("game");
    let reviewer = match current.game().plies().len() {
        ..LEAST_PLIES => RwSignal::new(Reviewer::default()),
        _ => {
            let stored = id.as_ref().and_then(|id| app.read(|store| stored_review(store, id)));
            review_of(current.game(), stored)
        }
    };
    let words = move || {
        let said = reviewer.with(|reviewer| match reviewer.state() {
            ReviewState::Done => verdict(reviewer, own),
            ReviewState::Searching => {
                Some((Text::ReviewWorking.get(), format!("{}%", reviewer.progress())))
            }
            ReviewState::NoMoves | ReviewState::Failed => None,
        });
        let (first, second) = said.unwrap_or_else(|| (Text::ResultLookBack.get(), String::new()));
        view! { <p><b>{first}</b>" "<span>{second}</span></p> }
    };
    // A review takes many times the room of its game, so only one that is opened is kept.
    let open = move || {
        if let Some((id, done)) =
            id.as_ref().zip(reviewer.read_untracked().review().cloned().filter(Review::is_done))
        {
            app.write(|store| store_review(store, id, &done, now())).ok();
        }
        navigation::go(&game.address("review"));
    };
    let button = Button::new("open", None, Text::ReviewTitle.get()).on(open);
    view! { <div class="first-findings">{icon("chart-line")}{words}{button}</div> }.into_any()
}
