//! The review's first findings, which are worked out while the result is read.

use chuhe_game::Match;
use chuhe_links::Query;
use chuhe_rules::Side;
use chuhe_storage::open_record::stored_review;
use chuhe_study::review::{Findings, Review, ReviewState, Reviewer};
use leptos::prelude::*;

use crate::analysis::{review_aside, signed};
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, icon};
use crate::words;

/// A shorter game has too few moves to measure.
const LEAST_PLIES: usize = 10;

/// The accuracy of the player's side, or else of both.
fn accuracy(review: &Review, own: Option<Side>) -> Option<String> {
    let percent = |side| Some(format!("{}%", review.accuracy(side)?));
    let named = |side| Some(format!("{} {}", words::side(side), percent(side)?));
    let both = || Some(format!("{} · {}", named(Side::Red)?, named(Side::Black)?));
    Some(Text::ResultAccuracy.with(&[&own.map_or_else(both, percent)?]))
}

/// Likewise its good moves and its mistakes.
fn counts(findings: &Findings, own: Option<Side>) -> String {
    let mistakes = match findings.count_mistakes(own) {
        0 => Text::ResultNoErrors.get(),
        1 => Text::ResultOneError.get(),
        count => Text::ResultErrors.with_number(count),
    };
    match findings.count_praises(own) {
        0 => mistakes,
        1 => format!("{} · {mistakes}", Text::ResultOneGoodMove.get()),
        count => format!("{} · {mistakes}", Text::ResultGoodMoves.with_number(count)),
    }
}

/// The card's two lines, unless there is nothing to tell.
fn lines(reviewer: &Reviewer, own: Option<Side>) -> Option<(String, String)> {
    match reviewer.state() {
        ReviewState::Done => {
            let (review, findings) = (reviewer.review()?, reviewer.findings());
            let luck = own.filter(|_| !findings.lucks.is_empty()).map(|side| {
                format!(" · {}\u{a0}{}", Text::LuckTitle.get(), signed(findings.total_luck(side)))
            });
            Some((accuracy(review, own)? + &luck.unwrap_or_default(), counts(findings, own)))
        }
        ReviewState::Searching => {
            Some((Text::ReviewWorking.get(), format!("{}%", reviewer.progress())))
        }
        ReviewState::NoMoves | ReviewState::Failed => None,
    }
}

/// The card that leads to the review of that game. A review takes many times the room of its game,
/// so it is stored only if it is opened.
pub fn findings(current: &Match, address: Query) -> AnyView {
    let (game, own) = (current.game(), current.own_side());
    let aside = (game.plies().len() >= LEAST_PLIES).then(|| {
        let stored = App::get().read(|store| stored_review(store, &address.get("game")?));
        let fresh = Review::seen_as(game.clone(), current.capture_view());
        review_aside(stored.filter(|review| review.has_subject_of(&fresh)).unwrap_or(fresh))
    });
    let words = move || {
        let said = aside.and_then(|(reviewer, _)| lines(&reviewer.read(), own));
        let (first, second) = said.unwrap_or_else(|| (Text::ResultLookBack.get(), String::new()));
        view! { <p><b>{first}</b>" "<span>{second}</span></p> }
    };
    let open = move || {
        aside.inspect(|(_, hand_over)| hand_over());
        navigation::go(&address.address("review"));
    };
    let button = Button::new("open", None, Text::ReviewTitle.get()).on(open);
    view! { <div class="first-findings">{icon("chart-line")}{words}{button}</div> }.into_any()
}
