//! `#/analysis`: a record from a link, a file or the library, to study and to change.

mod engine;
mod message;
mod openings;
mod scoresheet;
mod source;

use chuhe_model::analysis::{Event, Lines};
use chuhe_rules::Game;
use leptos::prelude::*;

use crate::app::App;
use crate::board::Board;
use crate::browser::every;
use crate::desk::Desk;
use crate::opener::Opener;
use crate::parts::{Button, problem_page, step_by_keys, toggle};
use crate::route::{self, Query};
use crate::sheets::RecordSheet;
use crate::text::Text;
use crate::words;

const AUTOPLAY_TIME: i32 = 1300;

pub fn page(query: &Query) -> AnyView {
    let (app, desk) = (App::get(), Desk::get());
    match source::open(app, query) {
        Ok(study) => desk.lay(study),
        Err(cause) => return problem_page(Text::LinkTitle, cause),
    }
    Opener::get().take_drops();
    let study = desk.study;
    let game = Memo::new(move |_| study.read().analysis.game().ok().cloned());
    let lines = RwSignal::new(Lines::default());
    let scene = Memo::new(move |_| study.read().analysis.scene(&lines.read()));
    let bottom = Signal::derive(move || study.read().bottom);
    view! {
        <main class="study" class:exploring=move || desk.shows_explorer.get()>
            {heading(desk, game)}
            {engine::gauge(lines, bottom)}
            {Board::new(scene, bottom).main(move |intent| desk.dispatch(Event::Board(intent)))}
            <div class="panel">
                {move || desk.shows_engine.get().then(|| engine::lines(app, desk, game, lines))}
                {scoresheet::scoresheet(app, desk)}
                {move || desk.shows_explorer.get().then(|| openings::explorer(app, desk, game))}
                {message::status(app, desk)}
            </div>
            {actions(app, desk)}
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
    let back = move || {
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
            {toggle("book-open", Text::ExplorerTitle, desk.shows_explorer)}
            {toggle("cpu", Text::AnalysisEngine, desk.shows_engine)}
        </div>
    }
    .into_any()
}

fn actions(app: App, desk: Desk) -> AnyView {
    let study = desk.study;
    let plies = Memo::new(move |_| study.read().analysis.plies());
    let step = move |to: usize| {
        desk.dispatch(match to {
            0 => Event::First,
            usize::MAX => Event::Last,
            _ if to < plies.get_untracked() => Event::Back,
            _ => Event::Next,
        });
    };
    step_by_keys(plies, Callback::new(step));
    let is_autoplaying = Memo::new(move |_| study.read().analysis.is_autoplaying());
    Effect::new(move || {
        if is_autoplaying.get() {
            every(AUTOPLAY_TIME, move || desk.dispatch(Event::Tick));
        }
    });
    let sends = move |icon, label, event: Event| {
        let enabled = match event {
            Event::Next => |desk: Desk| desk.study.read().analysis.has_next(),
            Event::Last => |desk: Desk| !desk.study.read().analysis.is_at_end(),
            Event::Autoplay(_) => |_| true,
            _ => |desk: Desk| desk.study.read().analysis.plies() > 0,
        };
        Button::action(icon, label)
            .when(move || enabled(desk))
            .on(move || desk.dispatch(event.clone()))
    };
    let next = move || match is_autoplaying.get() {
        true => sends("pause", Text::AnalysisPause, Event::Autoplay(false)),
        false => sends("chevron-right", Text::AnalysisNext, Event::Next),
    };
    view! {
        <div class="actions">
            {sends("chevron-first", Text::MovesFirst, Event::First)}
            {sends("chevron-left", Text::AnalysisBack, Event::Back)}
            {next}
            {sends("chevron-last", Text::MovesLast, Event::Last)}
            {Button::new("action wide-only", Some("share-2"), Text::Share.get()).on(move || RecordSheet::share(desk).open(app))}
            {Button::action("ellipsis", Text::PlayMore).on(move || RecordSheet::Menu.open(app))}
        </div>
    }
    .into_any()
}
