//! A puzzle on the board, with the player's rating.

use chuhe_links::game_link;
use chuhe_storage::practice::change_practice;
use chuhe_storage::progress;
use chuhe_storage::progress::saved;
use chuhe_storage::store::Store;
use chuhe_study::exercise::{Attempt, AttemptNotice, AttemptReport, Exercise, Goal, Grade};
use chuhe_study::puzzles::{LearningProgress, Puzzle, PuzzleSource};
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::runner::ExerciseRunner;
use super::{data, wording};
use crate::app::App;
use crate::browser::{calendar, navigation, now};
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::Button;
use crate::{packs, words};

/// What the solver is asked to do.
pub(super) fn aim(puzzle: &Puzzle) -> String {
    let side = words::side(puzzle.start().turn());
    match (puzzle.mate_in(), puzzle.aim) {
        (Some(moves), _) => Text::PuzzleMateIn.with(&[&side, &moves.to_string()]),
        (_, Some(aim)) => {
            [Text::PuzzleDefend, Text::PuzzleDraw, Text::PuzzleWin][aim as usize].with(&[&side])
        }
        _ if puzzle.difficulty > 0 => Text::PuzzleGain.with(&[&side]),
        _ => Text::PuzzleBest.with(&[&side]),
    }
}

/// The game that a puzzle comes from, which leads to it where the site has the master games.
fn caption(source: PuzzleSource) -> AnyView {
    let name = data::game_name(&source);
    if packs::has("masters") {
        view! { <small class="source"><a href=source.address()>{name}</a></small> }.into_any()
    } else {
        view! { <small class="source">{name}</small> }.into_any()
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
    solve_from(None, puzzle, title, name, subtitle, go_on)
}

/// The same, with the game that it comes from.
pub fn solve_from(
    source: Option<PuzzleSource>,
    puzzle: Puzzle,
    title: String,
    name: String,
    subtitle: String,
    go_on: Callback<()>,
) -> AnyView {
    puzzle_attempt(puzzle, title, name, subtitle, go_on).view_with(source.map(caption).into_any())
}

/// The parts of that page.
pub(super) fn puzzle_attempt(
    puzzle: Puzzle,
    title: String,
    name: String,
    subtitle: String,
    go_on: Callback<()>,
) -> AttemptPage {
    let app = App::get();
    let (title, subtitle) = match title.split_once(" · ") {
        Some((title, source)) => (title.into(), source.into()),
        None if title.is_empty() => (name, subtitle),
        None => (title, name),
    };
    let progress = app.read(Store::single_or_default::<LearningProgress>);
    let badge = if puzzle.difficulty > 0 { rating(app) } else { ().into_any() };
    let is_rated = progress.is_rated(&puzzle);
    let is_replay = app.read(|store| progress::is_replay(store, &puzzle, calendar()));
    let recorded = puzzle.clone();
    let on_report = Callback::new(move |report| match report {
        AttemptReport::Graded(grade) if grade == Grade::Solved || !is_replay => {
            app.write(|store| progress::record(store, &recorded, grade, now()));
        }
        AttemptReport::Graded(_) => {}
        AttemptReport::Solved => {
            app.write(|store| change_practice(store, |it| it.finish(&recorded, calendar())));
        }
    });
    let attempt = Attempt::new(puzzle.task()).helped(progress.was_hinted(&puzzle));
    let runner = ExerciseRunner::start(attempt, on_report);
    let (attempt, hinted) = (runner.state, puzzle.clone());
    effect(move || {
        let attempt = attempt.read();
        let is_hinted = matches!(attempt.notice(), AttemptNotice::Hint(_));
        if is_hinted && attempt.grade().is_none() && !is_replay {
            untrack(|| app.write(|store| progress::note_hint(store, &hinted, now())));
        }
    });
    if puzzle.difficulty == 0 && attempt.read_untracked().task().goal == Goal::Best {
        runner.trust_masters();
    }
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => wording::solved(attempt),
        AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
        // The engine has found a mate in a position that came with no solution.
        _ if attempt.task().goal == Goal::Mate && puzzle.mate_in().is_none() => {
            Text::PuzzleMate.with(&[&words::side(attempt.side())])
        }
        _ => aim(&puzzle),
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
}
