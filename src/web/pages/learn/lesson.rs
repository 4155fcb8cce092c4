//! `#/lessons/ID`: a lesson, one step after another.

use chuhe_model::attempt::{Attempt, Notice};
use chuhe_model::lessons::Lesson;
use chuhe_model::puzzles::Progress;
use leptos::prelude::*;

use super::data;
use super::exercise::{Exercise, Frame};
use crate::app::App;
use crate::parts::problem_page;
use crate::route;
use crate::text::Text;

fn step(lesson: &Lesson, at: RwSignal<usize>, onward: (Text, String)) -> AnyView {
    let (app, index, count) = (App::get(), at.get_untracked(), lesson.steps.len());
    let (step, is_last) = (lesson.steps[index].clone(), index + 1 == count);
    let exercise = Exercise::start(step.task, Callback::new(|_| ()));
    let id = lesson.id.clone();
    Effect::new(move || {
        if is_last && exercise.attempt.read().notice() == Notice::Solved {
            app.write(|store| store.change_single(|it: &mut Progress| it.finish_lesson(&id)));
        }
    });
    let say = Box::new(move |attempt: &Attempt| {
        if attempt.notice() == Notice::Solved { &step.moral } else { &step.prompt }.clone()
    });
    let (label, address) = onward;
    exercise.view(Frame {
        title: lesson.title.clone(),
        subtitle: match count {
            1 => String::new(),
            _ => Text::LessonStep.with(&[&(index + 1).to_string(), &count.to_string()]),
        },
        badge: ().into_any(),
        is_rated: false,
        say,
        onward: if is_last { label } else { Text::LessonGoOn },
        go_on: Callback::new(
            move |()| if is_last { route::replace(&address) } else { at.set(index + 1) },
        ),
        action: ().into_any(),
        back: "#/learn".into(),
    })
}

pub fn page(id: String) -> AnyView {
    data::with_lessons(Box::new(move |lessons| {
        let mut rest = lessons.into_iter().skip_while(|lesson| lesson.id != id);
        let Some(lesson) = rest.next() else {
            return problem_page(Text::LinkTitle, Text::LinkUnknown.get());
        };
        // The end of a chapter is a good moment to stop, and to play.
        let onward = match rest.next().filter(|next| next.chapter.is_empty()) {
            Some(next) => (Text::LessonNext, format!("#/lessons/{}", next.id)),
            None => (Text::Done, "#/learn".into()),
        };
        let at = RwSignal::new(0);
        (move || {
            at.track();
            untrack(|| step(&lesson, at, onward.clone()))
        })
        .into_any()
    }))
}
