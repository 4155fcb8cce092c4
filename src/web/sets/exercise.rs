//! One exercise of a set on the board. Nothing here leads to the engine.

use chuhe_study::exercise::{Attempt, AttemptNotice};
use chuhe_study::sets::{ExerciseSet, SetPage};
use leptos::prelude::*;

use super::work::{change_work, work_on};
use crate::app::App;
use crate::browser::navigation;
use crate::learn::{AttemptPage, ExerciseRunner};
use crate::reactive::effect;
use crate::text::Text;
use crate::words;

pub fn page(set: ExerciseSet, place: usize) -> AnyView {
    let (app, id, exercise) = (App::get(), set.id(), set.exercises[place].clone());
    let runner = ExerciseRunner::start(Attempt::new(exercise.task()), Callback::new(|_| ()));
    // A hint counts too, and an attempt reports none.
    effect(move || {
        let before = work_on(app, id).answer(place);
        let answer = before.following(&runner.state.read());
        if answer != before {
            change_work(app, id, |work| work.set_answer(place, answer));
        }
    });
    let title = match exercise.puzzle.title.as_str() {
        "" => Text::PuzzleNumber.with_number(place + 1),
        caption => caption.into(),
    };
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => Text::PuzzleSolved.get(),
        AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
        _ => words::exercise_aim(&exercise),
    });
    let count = format!("{} / {}", place + 1, set.exercises.len());
    AttemptPage {
        runner,
        title,
        subtitle: words::set_title(&set),
        badge: view! { <span class="badge">{count}</span> }.into_any(),
        is_rated: false,
        say,
        onward: Text::PuzzleNext,
        action: ().into_any(),
        back: SetPage::List.address(&set),
        go_on: Callback::new(move |()| {
            navigation::replace(&SetPage::next(&set, &work_on(app, id), place + 1).address(&set))
        }),
    }
    .view()
}
