//! A puzzle on the board, with the player's rating.

use chuhe_links::game_link;
use chuhe_storage::progress;
use chuhe_storage::progress::saved;
use chuhe_storage::store::Store;
use chuhe_study::exercise::{Attempt, AttemptNotice, AttemptReport, Exercise, Goal};
use chuhe_study::puzzles::{LearningProgress, Puzzle};
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::runner::ExerciseRunner;
use super::wording;
use crate::app::App;
use crate::browser::{navigation, now};
use crate::text::Text;
use crate::ui::Button;
use crate::words;

fn aim(attempt: &Attempt, puzzle: &Puzzle) -> String {
    let side = words::side(attempt.side());
    match (attempt.task().goal, puzzle.mate_in()) {
        (_, Some(moves)) => Text::PuzzleMateIn.with(&[&side, &moves.to_string()]),
        (Goal::Mate, None) => Text::PuzzleMate.with(&[&side]),
        _ if puzzle.difficulty > 0 => Text::PuzzleGain.with(&[&side]),
        _ => Text::PuzzleBest.with(&[&side]),
    }
}

/// The player's rating, and what this puzzle has done to it.
fn rating(app: App) -> AnyView {
    let before = app.read(saved).rating();
    let text = move || {
        app.stored.track();
        let rating = app.read(saved).rating();
        match i32::from(rating.points) - i32::from(before.points) {
            0 => wording::rating(rating),
            change => format!("{} ({change:+})", wording::rating(rating)),
        }
    };
    view! { <span class="badge">{text}</span> }.into_any()
}

/// A puzzle on the board. It goes by `name` if its title is empty.
pub fn solve(
    puzzle: Puzzle,
    title: String,
    name: String,
    subtitle: String,
    go_on: Callback<()>,
) -> AnyView {
    let app = App::get();
    let (title, subtitle) = match title.split_once(" · ") {
        Some((title, source)) => (title.into(), source.into()),
        None if title.is_empty() => (name, subtitle),
        None => (title, name),
    };
    let progress = app.read(Store::single_or_default::<LearningProgress>);
    let badge = if puzzle.difficulty > 0 { rating(app) } else { ().into_any() };
    let is_rated = progress.is_rated(&puzzle);
    let recorded = puzzle.clone();
    let on_report = Callback::new(move |report| {
        if let AttemptReport::Graded(grade) = report {
            app.write(|store| progress::record(store, &recorded, grade, now()));
        }
    });
    let runner = ExerciseRunner::start(Attempt::new(puzzle.task()), on_report);
    let attempt = runner.state;
    if puzzle.difficulty == 0 && attempt.read_untracked().task().goal == Goal::Best {
        runner.trust_masters();
    }
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => wording::solved(attempt),
        AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
        _ => aim(attempt, &puzzle),
    });
    // The analysis board would give the answer away.
    let action = Button::action("search", Text::AnalysisTitle)
        .when(move || attempt.read().grade().is_some())
        .on(move || {
            let attempt = attempt.read_untracked();
            let address = game_link::address(attempt.game()) + "&from=puzzle";
            navigation::go(&viewpoint::address(&address, attempt.side()));
        });
    let (onward, back) = (Text::PuzzleNext, "#/learn".into());
    AttemptPage { runner, title, subtitle, badge, is_rated, say, onward, go_on, action, back }
        .view()
}
