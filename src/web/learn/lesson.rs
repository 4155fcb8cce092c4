//! `#/lessons/ID`: a lesson, one step after another.

use chuhe_study::exercise::{Attempt, AttemptNotice};
use chuhe_study::lessons::Lesson;
use chuhe_study::puzzles::LearningProgress;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::data;
use super::runner::ExerciseRunner;
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::problem_page;

pub fn address(lesson: &Lesson) -> String {
    format!("#/lessons/{}", lesson.id)
}

/// `onward` is the label and the address of what follows the last step.
fn step(lesson: &Lesson, at: RwSignal<usize>, onward: (Text, String)) -> AnyView {
    let (app, index, count) = (App::get(), at.get_untracked(), lesson.steps.len());
    let (step, is_last) = (lesson.steps[index].clone(), index + 1 == count);
    let reported = lesson.clone();
    let on_report = Callback::new(move |report| {
        if reported.is_finished_by(index, report) {
            let finish = |progress: &mut LearningProgress| progress.finish_lesson(&reported.id);
            app.write(|store| store.change_single(finish));
        }
    });
    let say = Box::new(move |attempt: &Attempt| {
        if attempt.notice() == AttemptNotice::Solved { &step.moral } else { &step.prompt }.clone()
    });
    let (label, address) = onward;
    AttemptPage {
        runner: ExerciseRunner::start(Attempt::new(step.task), on_report),
        title: lesson.title.clone(),
        subtitle: match count {
            1 => String::new(),
            _ => Text::LessonStep.with(&[&(index + 1).to_string(), &count.to_string()]),
        },
        badge: ().into_any(),
        is_rated: false,
        say,
        onward: if is_last { label } else { Text::LessonGoOn },
        go_on: Callback::new(move |()| {
            if is_last { navigation::replace(&address) } else { at.set(index + 1) }
        }),
        action: ().into_any(),
        back: "#/learn".into(),
    }
    .view()
}

pub fn lesson_page(id: &str) -> AnyView {
    let id = id.to_owned();
    data::with_course(move |course| {
        let Some(lesson) = course.get(&id).cloned() else {
            return problem_page(Text::LinkTitle, Text::LinkUnknown.get());
        };
        let onward = match course.next_in_chapter(&id) {
            Some(next) => (Text::LessonNext, address(next)),
            None => (Text::Done, "#/learn".into()),
        };
        let at = RwSignal::new(0);
        (move || {
            at.track();
            untrack(|| step(&lesson, at, onward.clone()))
        })
        .into_any()
    })
}
