//! How the last run went, and the puzzles that it missed.

use chuhe_storage::practice::saved_practice;
use chuhe_study::rush::{RUSH_MISSES, RushRun};
use leptos::prelude::*;

use super::RESULT;
use crate::app::App;
use crate::browser::navigation;
use crate::learn::attempt::AttemptPage;
use crate::learn::card::{TaskCard, headline, picture, trophy};
use crate::learn::lists::learn_title;
use crate::learn::solve::puzzle_attempt;
use crate::text::Text;
use crate::ui::Button;

fn missed_address(place: usize) -> String {
    format!("#/rush/{}", place + 1)
}

fn missed_card(run: &RushRun, place: usize) -> Option<AnyView> {
    let puzzle = run.puzzle(place)?;
    let card = TaskCard {
        href: missed_address(place),
        picture: picture(&puzzle),
        label: Text::PuzzleNumber.with_number(place + 1),
        title: headline(&puzzle),
        note: String::new(),
        action: Text::TodaySolve,
        is_done: false,
    };
    Some(card.small())
}

pub fn page(run: &RushRun) -> AnyView {
    let (app, score) = (App::get(), run.score());
    let best = Text::RushBest.with_number(app.read(saved_practice).rush.best);
    let missed: Vec<_> = run.missed().filter_map(|place| missed_card(run, place)).collect();
    let verdict = match missed.len() {
        _ if score > run.to_beat => Text::RushNewBest,
        RUSH_MISSES => Text::RushThreeMisses,
        _ => Text::RushOver,
    };
    let missed = (!missed.is_empty()).then(|| {
        view! { <section><h2>{Text::RushMissed.get()}</h2><div class="tasks">{missed}</div></section> }
    });
    view! {
        <main class="page learn">
            {learn_title(Text::RushTitle.get(), trophy("zap", best.clone(), best))}
            <div class="card rush-result">
                <p>{verdict.get()}</p>
                <b data-score=score.to_string()>{score.to_string()}</b>
                <small>{Text::RushSolved.get()}</small>
                {Button::primary(Text::RushAgain).on(|| navigation::replace("#/rush"))}
            </div>
            {missed}
        </main>
    }
    .into_any()
}

/// The puzzle of that number in the run, if it was missed, with no clock.
pub fn missed_page(run: &RushRun, number: &str) -> Option<AnyView> {
    let mut missed = run.missed();
    let place = missed.find(|place| number.parse() == Ok(place + 1))?;
    let next = missed.next().map_or(RESULT.into(), missed_address);
    let go_on = Callback::new(move |()| navigation::replace(&next));
    let (name, subtitle) = (Text::PuzzleNumber.with_number(place + 1), Text::RushTitle.get());
    let page = puzzle_attempt(run.puzzle(place)?, String::new(), name, subtitle, go_on);
    Some(AttemptPage { back: RESULT.into(), ..page }.view())
}
