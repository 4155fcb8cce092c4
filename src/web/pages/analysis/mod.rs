//! `#/analysis`: a record from a link, a file or the library, to study and to change.

mod actions;
mod bookmark;
mod engine;
mod lift;
mod message;
mod openings;
mod review;
mod scoresheet;
mod source;

use chuhe_model::analysis::{Event, Lines};
use chuhe_model::board::Tone;
use chuhe_rules::Game;
use leptos::prelude::*;

use crate::app::App;
use crate::board::Board;
use crate::browser::media_matches;
use crate::desk::Desk;
use crate::opener::Opener;
use crate::parts::{Button, toggle};
use crate::route::{self, Query};
use crate::text::Text;
use crate::words;

pub use source::with_record;

pub fn page(query: &Query) -> AnyView {
    let bookmark = bookmark::find(query);
    with_record(query, &|desk| {
        if let Some(plies) = bookmark {
            desk.dispatch(Event::MainLine(plies));
        }
        board_and_panels(desk)
    })
}

/// `#/review`: the same page from the first move, with the review under way.
pub fn review_page(query: &Query) -> AnyView {
    with_record(query, &|desk| {
        route::rename(App::get(), &query.address("analysis"));
        desk.dispatch(Event::First);
        desk.shows_review.set(true);
        board_and_panels(desk)
    })
}

/// The review and the explorer have one place, so opening either closes the other. On a phone the
/// engine's lines have that place too.
fn take_turns(desk: Desk) {
    let panels = [desk.shows_review, desk.shows_explorer, desk.shows_engine];
    for opened in panels {
        Effect::new(move || {
            let is_phone = media_matches("(max-width: 599px), (max-height: 500px)");
            let rivals = if is_phone { &panels } else { &panels[..2] };
            if opened.get() && rivals.contains(&opened) {
                for other in rivals.iter().filter(|&&other| other != opened) {
                    other.maybe_update(std::mem::take);
                }
            }
        });
    }
}

fn board_and_panels(desk: Desk) -> AnyView {
    let (app, study) = (App::get(), desk.study);
    Opener::get().take_drops();
    bookmark::follow(desk);
    take_turns(desk);
    review::end_preview_on_closing(desk);
    let game = Memo::new(move |_| study.read().analysis.shown_game());
    let lines = RwSignal::new(Lines::default());
    let slip = review::shown_slip(desk);
    let scene = Memo::new(move |_| {
        desk.touched.track();
        let analysis = &study.read().analysis;
        let mut scene = analysis.scene(&lines.read());
        if let Some(slip) = slip.read().as_ref().filter(|_| analysis.preview().is_none()) {
            scene.arrows = slip.arrows();
        } else if desk.shows_review.get() && lines.read().depth().is_none() {
            // In a review a bold arrow is advice, and a fork's first move may be the very mistake.
            scene.arrows.iter_mut().for_each(|arrow| arrow.tone = Tone::Aside);
        }
        scene
    });
    let bottom = Signal::derive(move || study.read().bottom);
    view! {
        <main class="study">
            {heading(desk, game)}
            {engine::gauge(lines, bottom)}
            {Board::new(scene, bottom).main(move |intent| desk.touch(Event::Board(intent)))}
            <div class="panel">
                {move || desk.shows_engine.get().then(|| engine::lines(app, desk, game, lines))}
                {scoresheet::scoresheet(app, desk)}
                {move || desk.shows_explorer.get().then(|| openings::explorer(app, desk, game))}
                {move || desk.shows_review.get().then(|| untrack(|| review::panel(app, desk, slip)))}
                {message::status(app, desk)}
            </div>
            {actions::bar(app, desk)}
        </main>
    }
    .into_any()
}

fn heading(desk: Desk, game: Memo<Option<Game>>) -> AnyView {
    let (study, opener) = (desk.study, Opener::get());
    let opening = openings::name(game);
    let facts = move || {
        let mut facts = words::facts(&study.read().analysis.record().headers);
        let opening = opening.get();
        if !opening.is_empty() {
            facts.insert(facts.len().min(1), opening);
        }
        facts
    };
    let title = move || facts().into_iter().next().unwrap_or_else(|| Text::AnalysisTitle.get());
    let is_from_puzzle = study.read_untracked().query.get("from").is_some_and(|it| it == "puzzle");
    let back = move || {
        if is_from_puzzle {
            return drop(window().history().and_then(|history| history.back()));
        }
        let is_listed = study.read().place.is_some() && opener.opened.read().entries.len() > 1;
        route::go(if is_listed { "#/library/file" } else { "#/library" });
    };
    let is_stored = Memo::new(move |_| study.read().keeper.is_stored());
    let save = move || {
        (!is_stored.get())
            .then(|| Button::action("bookmark-plus", Text::AnalysisSave).on(move || desk.save()))
    };
    view! {
        <div class="heading">
            {Button::icon("arrow-left", Text::AnalysisToList).on(move || untrack(back))}
            <div><h1>{title}</h1><p>{move || facts().get(1..).unwrap_or_default().join(" · ")}</p></div>
            {save}
            {toggle("chart-line", Text::ReviewTitle, desk.shows_review)}
            {toggle("book-open", Text::ExplorerTitle, desk.shows_explorer)}
            {toggle("cpu", Text::AnalysisEngine, desk.shows_engine)}
        </div>
    }
    .into_any()
}
