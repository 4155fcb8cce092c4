//! `#/analysis`: a game from a link or from the library, to step through.

use chuhe_model::analysis::Analysis;
use chuhe_model::board::Scene;
use chuhe_model::keeper::Keeper;
use chuhe_model::link;
use chuhe_rules::{Reason, Side};
use leptos::prelude::*;

use crate::app::App;
use crate::board::Board;
use crate::parts::{Button, Message, Mood, move_list, problem_page, status_line};
use crate::route::Query;
use crate::sheets::Sheet;
use crate::text::Text;
use crate::words;

/// The game, its title and the side to look from; or why there is none.
fn open(app: App, query: &Query) -> Result<(Analysis, String, Side), String> {
    let Some(id) = query.get("game") else {
        let part = |name: &str| query.get(name).unwrap_or_default();
        let game =
            link::read(&part("fen"), &part("moves")).map_err(|error| words::link_error(&error))?;
        return Ok((Analysis::new(game, None), Text::AnalysisTitle.get(), Side::Red));
    };
    let stored =
        app.read(|store| Keeper::open(store, &id)).ok_or_else(|| Text::LinkNoGame.get())?;
    let (_, table) = stored.map_err(words::unreadable)?;
    let [red, black] = Side::ALL.map(|side| words::seat(&table.seats, side));
    Ok((
        Analysis::new(table.game, table.outcome),
        Text::LibraryVersus.with(&[&red, &black]),
        table.bottom,
    ))
}

fn say(analysis: &Analysis) -> (Mood, String) {
    let shown = analysis.shown();
    let stray = shown.position().setup().stray_soldiers().first();
    match (analysis.outcome(), shown.warning(), stray) {
        (Some(outcome), ..) => (Mood::Result, words::outcome(outcome)),
        (_, Some(repetition), _) => (Mood::Warning, words::warning(&repetition)),
        (.., Some(square)) => (Mood::Warning, Text::SetupStraySoldier.with(&[&square.to_string()])),
        _ if Side::ALL.iter().any(|&side| shown.may_claim_draw(side)) => {
            (Mood::Note, Text::NoticeDrawClaim.get())
        }
        _ => (Mood::Unseen, words::turn(shown.position())),
    }
}

pub fn page(query: &Query) -> AnyView {
    let app = App::get();
    let (analysis, title, bottom) = match open(app, query) {
        Ok(opened) => opened,
        Err(cause) => return problem_page(Text::LinkTitle, cause),
    };
    let (analysis, bottom) = (RwSignal::new(analysis), RwSignal::new(bottom));
    let scene = Memo::new(move |_| Scene::of(analysis.read().shown()));
    let game = Memo::new(move |_| analysis.read().game().clone());
    let shown = Memo::new(move |_| analysis.read().shown().plies().len());
    let outcome = Memo::new(move |_| analysis.read().outcome());
    let message = Memo::new(move |_| {
        let analysis = analysis.read();
        let (mood, text) = say(&analysis);
        Message { mood, text, last_move: words::last_move(analysis.shown(), app.notation()) }
    });
    let show = Callback::new(move |plies| analysis.write().go_to(plies));
    let shown_game = move || Box::new(analysis.read_untracked().shown().clone());
    let explain = move || {
        let is_loop = matches!(analysis.read().shown().verdict()?.reason, Reason::Repetition(_));
        is_loop.then(|| {
            Button::plain(Text::AnalysisWhy).on(move || app.open(Sheet::Ruling(shown_game())))
        })
    };
    let can_go_on = move || {
        let analysis = analysis.read();
        let position = analysis.shown().position();
        position.has_attackers() && !position.legal_moves().is_empty()
    };
    view! {
        <main class="table study">
            <h1 class="seat far">{title}</h1>
            {Board::new(scene, bottom.into()).main(|_| ())}
            <div class="strip">
                {status_line(outcome, message, explain.into_any())}
                {move_list(game, shown, show)}
            </div>
            <div class="actions">
                {Button::action("chevron-first", Text::MovesFirst).when(move || shown.get() > 0).on(move || show.run(0))}
                {Button::action("chevron-last", Text::MovesLast)
                    .when(move || shown.get() < game.read().plies().len())
                    .on(move || show.run(usize::MAX))}
                {Button::action("arrow-up-down", Text::PlayFlip).on(move || bottom.update(|side| *side = !*side))}
                {Button::action("share-2", Text::Share)
                    .on(move || app.open(Sheet::Share(Box::new(game.get_untracked()))))}
                {Button::action("play", Text::AnalysisPlayOn)
                    .when(can_go_on)
                    .on(move || app.open(Sheet::NewGame(Some(shown_game()))))}
            </div>
        </main>
    }
    .into_any()
}
