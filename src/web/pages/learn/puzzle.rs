//! `#/puzzles/…`: one puzzle, or the way to one.

use chuhe_model::attempt::{Attempt, Goal, Notice};
use chuhe_model::puzzles::{Choice, Progress, Puzzle, PuzzleSet, Rating, Series};
use js_sys::Date;
use leptos::prelude::*;

use super::exercise::{Exercise, Frame};
use super::{collection, data, lists};
use crate::app::App;
use crate::browser::{now, random};
use crate::parts::{Button, problem_page};
use crate::route::{self, Query};
use crate::text::Text;
use crate::words;

/// Opens what follows the puzzle with that key, or the front page when the series is at its end.
fn go_on(app: App, set: &PuzzleSet, series: Series, after: Option<u32>) {
    let next = set.next(series, after, &app.read(Progress::of), now(), random());
    route::replace(&match (next, series) {
        (None, _) => "#/learn".into(),
        (Some(Choice::Number(number)), Series::Theme(_)) => {
            format!("#/puzzles/{number}?series={}", series.name())
        }
        (Some(Choice::Number(number)), _) => format!("#/puzzles/{number}"),
        (Some(Choice::Missed(key)), _) => {
            format!("#/puzzles/missed?key={key}&series={}", series.name())
        }
    });
}

/// Days since 1970, by the player's own calendar.
fn today() -> u64 {
    ((now() as f64 / 60_000.0 - Date::new_0().get_timezone_offset()) / 1440.0) as u64
}

fn aim(attempt: &Attempt, puzzle: &Puzzle) -> String {
    let side = words::side(attempt.solver());
    match (attempt.task().goal, puzzle.mate_in()) {
        (_, Some(moves)) => Text::PuzzleMateIn.with(&[&side, &moves.to_string()]),
        (Goal::Mate, None) => Text::PuzzleMate.with(&[&side]),
        _ if puzzle.difficulty > 0 => Text::PuzzleGain.with(&[&side]),
        _ => Text::PuzzleBest.with(&[&side]),
    }
}

pub fn rating_in_words(rating: Rating) -> String {
    let text =
        if rating.is_provisional { Text::PuzzleRatingProvisional } else { Text::PuzzleRating };
    text.with_number(rating.points.into())
}

/// The player's rating, and what this puzzle has done to it.
fn rating(app: App, before: Rating) -> AnyView {
    let text = move || {
        app.stored.track();
        let rating = app.read(Progress::of).rating();
        match i32::from(rating.points) - i32::from(before.points) {
            0 => rating_in_words(rating),
            change => format!("{} ({change:+})", rating_in_words(rating)),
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
    let progress = app.read(Progress::of);
    let badge = if puzzle.difficulty > 0 { rating(app, progress.rating()) } else { ().into_any() };
    let is_rated = progress.is_rated(&puzzle);
    let recorded = puzzle.clone();
    let record = move |grade| {
        app.write(|store| {
            store.change_single(|it: &mut Progress| it.record(&recorded, grade, now()))
        });
    };
    let exercise = Exercise::start(puzzle.task(), Callback::new(record));
    let attempt = exercise.attempt;
    if puzzle.difficulty == 0 && attempt.read_untracked().task().goal == Goal::Best {
        exercise.trust_masters();
    }
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        Notice::Solved => words::solved(attempt),
        Notice::GoOn => Text::PuzzleGoOn.get(),
        _ => aim(attempt, &puzzle),
    });
    // The analysis board would give the answer away.
    let action = Button::action("search", Text::AnalysisTitle)
        .when(move || attempt.read().grade().is_some())
        .on(move || route::go(&(route::of_game(attempt.read_untracked().game()) + "&from=puzzle")));
    let (onward, back) = (Text::PuzzleNext, "#/learn".into());
    exercise.view(Frame { title, subtitle, badge, is_rated, say, onward, go_on, action, back })
}

fn open(set: &'static PuzzleSet, path: &str, query: &Query) -> Option<AnyView> {
    let app = App::get();
    let progress = app.read(Progress::of);
    let mut series =
        query.get("series").map_or(Some(Series::Rated), |name| Series::from_name(&name))?;
    let (puzzle, name) = match path {
        "" => {
            go_on(app, set, series, None);
            return Some(().into_any());
        }
        "themes" => return Some(lists::themes(set, &progress)),
        "classics" => return Some(lists::classics(set, &progress)),
        "daily" => (set.get(set.daily(today())?)?.clone(), Text::PuzzleDaily.get()),
        "missed" => {
            let key = query.get("key").and_then(|key| key.parse().ok());
            // Back from the analysis board, or a reload, may come after it has been solved.
            let Some(puzzle) = progress.missed().into_iter().find(|it| Some(it.key()) == key)
            else {
                return open(set, "", query);
            };
            (puzzle, Text::PuzzleAgain.get())
        }
        number => {
            let number = number.parse().ok()?;
            let puzzle = set.get(number)?.clone();
            if puzzle.title.is_empty() {
                (puzzle, Text::PuzzleNumber.with_number(number))
            } else {
                series = Series::Classics;
                (puzzle, Text::PuzzleClassics.get())
            }
        }
    };
    let subtitle = match series {
        Series::Theme(theme) => words::theme(theme),
        _ if puzzle.difficulty > 0 => Text::PuzzleDifficulty.with_number(puzzle.difficulty.into()),
        _ => Text::PuzzleOwn.get(),
    };
    let (key, title) = (puzzle.key(), super::data::title(&puzzle));
    let next = Callback::new(move |()| go_on(app, set, series, Some(key)));
    Some(solve(puzzle, title, name, subtitle, next))
}

pub fn page(path: String, query: Query) -> AnyView {
    if path == "collection" {
        return collection::page(&query);
    }
    data::with_puzzles(Box::new(move |set| {
        open(set, &path, &query)
            .unwrap_or_else(|| problem_page(Text::LinkTitle, Text::PuzzleUnknown.get()))
    }))
}
