//! `#/guess/SIDE/PLIES`: a record's main line, played through by guessing one side's moves.

use chuhe_links::Query;
use chuhe_records::Notation;
use chuhe_rules::{Game, Piece, Role, Variant};
use chuhe_study::exercise::{
    Exercise, ExerciseEvent, GuessMerit, GuessNotice, GuessTally, Guessing, ScoredGuess,
};
use leptos::prelude::*;

use super::layout::ExerciseLayout;
use super::runner::ExerciseRunner;
use super::wording;
use crate::analysis::with_record;
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage, problem_page};
use crate::words;

fn verdict(
    game: &Game,
    ScoredGuess { ply, guess, merit }: ScoredGuess,
    notation: Notation,
) -> (Mood, String) {
    let before = game.truncated(ply);
    let write = |mv| notation.write(before.position(), mv);
    let mood = match merit {
        GuessMerit::Same | GuessMerit::Better | GuessMerit::Equal => Mood::Success,
        GuessMerit::Poor if guess.is_some() => Mood::Warning,
        _ => Mood::Note,
    };
    (mood, wording::merit(merit, guess.map(write), &write(game.plies()[ply].mv)))
}

fn message(guessing: &Guessing, notation: Notation) -> StatusMessage {
    let (game, tally, shown) = (guessing.game(), guessing.tally(), guessing.shown_plies());
    if shown < game.plies().len() && !guessing.is_over() {
        let last_move = words::last_move(&game.truncated(shown), notation);
        return StatusMessage { mood: Mood::Note, text: Text::SeatLookingBack.get(), last_move };
    }
    let (mood, mut text) = match guessing.notice() {
        GuessNotice::Begin if guessing.is_over() => (Mood::Note, String::new()),
        GuessNotice::Begin => (Mood::Note, Text::GuessBegin.with(&[&words::side(tally.side)])),
        GuessNotice::Refused(refusal) => (Mood::Error, words::refusal(game.position(), refusal)),
        GuessNotice::Thinking => (Mood::Note, Text::SeatThinking.get()),
        GuessNotice::EngineFailed => {
            (Mood::Error, words::engine_failure(Text::ExerciseEngineFailed).get())
        }
        GuessNotice::Scored(scored) => verdict(game, scored, notation),
    };
    if guessing.is_over() {
        text = text
            + " "
            + &Text::GuessOver.with(&[&tally.points.to_string(), &tally.most().to_string()]);
    }
    if matches!(guessing.notice(), GuessNotice::Scored(_)) && guessing.awaits_move() {
        text = text + " · " + &Text::SeatYourMove.get();
    }
    StatusMessage { mood, text, last_move: words::last_move(game, notation) }
}

fn round(game: Game, tally: GuessTally, subtitle: String, query: &Query) -> AnyView {
    let (app, side, query) = (App::get(), tally.side, StoredValue::new(query.clone()));
    let address = move |tally: GuessTally| query.read_value().address(&format!("guess/{tally}"));
    // The address holds the tally, so that a reload goes on.
    let on_report = Callback::new(move |tally| app.rename_page(&address(tally)));
    let runner = ExerciseRunner::start(Guessing::new(game, tally), on_report);
    runner.trust_masters();
    let guessing = runner.state;
    let message = Memo::new(move |_| message(&guessing.read(), app.notation()));
    let score = move || {
        let tally = guessing.read().tally();
        Text::GuessScore.with(&[&tally.points.to_string(), &tally.most().to_string()])
    };
    let back = move || navigation::replace(&query.read_value().address("analysis"));
    let done = move || guessing.read().is_over().then(|| Button::primary(Text::Done).on(back));
    let afresh = move |tally| navigation::replace(&address(tally));
    ExerciseLayout {
        emblem: Piece::new(side, Role::General),
        title: Text::GuessTitle.get(),
        subtitle,
        badge: view! { <span class="badge">{score}</span> }.into_any(),
        message,
        answer: done.into_any(),
        actions: vec![
            Button::action("arrow-left", Text::ExerciseBack).on(back),
            Button::action("lightbulb", Text::GuessShow)
                .when(move || guessing.read().awaits_move())
                .on(move || runner.dispatch(ExerciseEvent::Hint)),
            Button::action("rotate-ccw", Text::ExerciseRestart)
                .when(move || guessing.read().tally().guesses > 0)
                .on(move || afresh(GuessTally::new(side, 0))),
            Button::action("arrow-up-down", Text::GuessOtherSide)
                .on(move || afresh(guessing.read_untracked().other_side())),
        ],
        state: Memo::new(move |_| if guessing.read().is_over() { "solved" } else { "open" }),
    }
    .view(runner)
}

pub fn guess_page(path: &str, query: &Query) -> AnyView {
    let Some(tally) = GuessTally::read(path) else {
        return problem_page(Text::LinkTitle, Text::LinkUnknown.get());
    };
    with_record(query, &|analysis| {
        let (game, facts) =
            analysis.peek(|it| (it.main_line(), words::facts(&it.record().headers)));
        match game.filter(|game| !game.plies().is_empty()) {
            Some(game) if game.variant() == Variant::Jieqi => {
                problem_page(Text::GuessTitle, Text::GuessNoJieqi.get())
            }
            Some(game) => round(game, tally, facts.into_iter().next().unwrap_or_default(), query),
            None => problem_page(Text::GuessTitle, Text::ReviewNoMoves.get()),
        }
    })
}
