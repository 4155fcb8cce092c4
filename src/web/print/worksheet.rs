//! A set of exercises as a worksheet, with its answers on a page of their own.

use chuhe_game::board::Scene;
use chuhe_rules::Side;
use chuhe_study::line::write_line;
use chuhe_study::sets::{ExerciseSet, SetExercise};
use leptos::prelude::*;

use super::paper::{printed_board, unbroken};
use crate::app::App;
use crate::text::Text;
use crate::words;

fn caption(place: usize, exercise: &SetExercise) -> String {
    format!("{}. {}", place + 1, exercise.puzzle.title)
}

fn problem((place, exercise): (usize, &SetExercise)) -> AnyView {
    let scene = Scene::plain(exercise.puzzle.start().setup());
    let side = if exercise.side() == Side::Red { "turn red" } else { "turn black" };
    view! {
        <figure>
            {printed_board(scene, &[], caption(place, exercise))}
            <figcaption>
                <b>{caption(place, exercise)}</b>
                <span class=side/>{words::exercise_aim(exercise)}
            </figcaption>
        </figure>
    }
    .into_any()
}

fn answer((place, exercise): (usize, &SetExercise)) -> AnyView {
    let moves = Vec::from_iter(exercise.puzzle.solution.moves());
    let line = write_line(exercise.puzzle.start(), &moves, App::get().notation(), true);
    view! { <p><b>{caption(place, exercise)}</b><br/>{unbroken(&line)}</p> }.into_any()
}

/// The worksheet.
pub fn worksheet(set: &ExerciseSet) -> AnyView {
    let each = |view: fn((usize, &SetExercise)) -> AnyView| {
        Vec::from_iter(set.exercises.iter().enumerate().map(view))
    };
    view! {
        <header>
            <h1>{words::set_title(set)}</h1>
            <span class="blank">{Text::PrintName.get()}</span>
            <span class="blank">{Text::PrintDate.get()}</span>
        </header>
        <div class="problems">{each(problem)}</div>
        <section class="answers">
            <header><h1>{Text::PrintAnswers.with(&[&words::set_title(set)])}</h1></header>
            <div class="columns">{each(answer)}</div>
        </section>
    }
    .into_any()
}
