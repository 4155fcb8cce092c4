//! `#/lessons/ID/N`: a step of a lesson. Without a number, it is the one to resume at.

use chuhe_storage::practice::change_practice;
use chuhe_storage::progress;
use chuhe_study::due::DueItem;
use chuhe_study::exercise::{Attempt, AttemptNotice, AttemptReport};
use chuhe_study::lessons::{CourseOutline, Lesson};
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::course::return_to;
use super::courses::{with_course, with_syllabus};
use super::ending;
use super::runner::ExerciseRunner;
use super::trainer::train_button;
use crate::app::App;
use crate::browser::{calendar, navigation};
use crate::text::Text;
use crate::ui::problem_page;

/// A dot for each step, filled once it is solved.
fn step_dots(app: App, lesson: Lesson, shown: usize) -> AnyView {
    let count = lesson.steps.len();
    let label = Text::LessonStep.with(&[&(shown + 1).to_string(), &count.to_string()]);
    let dots = move || {
        app.stored.track();
        let progress = app.read(progress::saved);
        let dot = |step| {
            let is_solved = progress.has_solved_step(&lesson.id, step);
            view! { <i class:solved=is_solved class:shown=step == shown></i> }
        };
        (0..count).map(dot).collect::<Vec<_>>()
    };
    view! { <span class="step-dots" role="img" aria-label=label>{dots}</span> }.into_any()
}

pub(super) fn step_attempt(course: &CourseOutline, lesson: &Lesson, index: usize) -> AttemptPage {
    let (app, step) = (App::get(), lesson.steps[index].clone());
    let (reported, is_guided) = (lesson.clone(), step.task.is_guided);
    let on_report = Callback::new(move |report| match report {
        // Arrows leave nothing to remember, so such a step does not come back.
        AttemptReport::Graded(_) if is_guided => {}
        AttemptReport::Graded(grade) => {
            let item = DueItem::LessonStep(reported.id.clone(), index + 1);
            let note = |it: &mut Practice| item.note(grade, &mut it.recalls, calendar());
            app.write(|store| change_practice(store, note));
        }
        AttemptReport::Solved => {
            let solve = |progress: &mut LearningProgress| reported.solve(index, progress);
            app.write(|store| store.change_single(solve));
        }
    });
    let say = Box::new(move |attempt: &Attempt| match attempt.ending_progress() {
        _ if attempt.notice() == AttemptNotice::Solved => step.moral.clone(),
        _ if matches!(attempt.notice(), AttemptNotice::Wrong(..)) => step.correction.clone(),
        Some(progress) => ending::prompt(progress, &step.prompt),
        None => step.prompt.clone(),
    });
    let next_step = lesson.step_after(index, &app.read(progress::latest));
    let (onward, address) = match (next_step, course.next_in_chapter(&lesson.id)) {
        (Some(step), _) => (Text::LessonGoOn, lesson.step_address(step)),
        (None, Some(next)) => (Text::LessonNext, next.address()),
        (None, None) => match course.first_game() {
            Some(address) => (Text::LessonFirstGame, address.into()),
            None => (Text::Done, course.address()),
        },
    };
    let runner = ExerciseRunner::start(Attempt::in_lesson(step.task), on_report);
    let (is_last, way_out) = (index + 1 == lesson.steps.len(), course.address());
    AttemptPage {
        runner,
        title: lesson.title.clone(),
        subtitle: step.source,
        badge: (lesson.steps.len() > 1).then(|| step_dots(app, lesson.clone(), index)).into_any(),
        is_rated: false,
        say,
        onward,
        // Whoever skips the last step too is not sent round again.
        go_on: Callback::new(move |()| {
            let is_skipped = runner.state.read_untracked().notice() != AttemptNotice::Solved;
            navigation::replace(if is_last && is_skipped { &way_out } else { &address });
        }),
        action: ().into_any(),
        back: course.address(),
    }
}

/// The page that is made of the step at `ID/N`, once its course has come.
pub(super) fn with_step(
    path: &str,
    page: impl Fn(&CourseOutline, &Lesson, usize) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let (id, number) = path.split_once('/').unwrap_or((path, ""));
    let (id, number) = (id.to_owned(), number.to_owned());
    let unknown = || problem_page(Text::LinkTitle, Text::LinkUnknown.get());
    with_syllabus(move |syllabus| {
        let Some((outline, _)) = syllabus.lesson(&id) else { return unknown() };
        let (id, number) = (id.clone(), number.clone());
        with_course(outline, move |course| {
            let lesson = course.get(&id)?;
            let step = lesson.step_named(&number, &App::get().read(progress::latest));
            Some(step.map_or_else(unknown, |step| page(outline, lesson, step)))
        })
    })
}

/// `path` is what follows `#/lessons/`.
pub fn lesson_page(path: &str) -> AnyView {
    with_step(path, |course, lesson, index| {
        return_to(&lesson.id);
        navigation::set_address(&lesson.step_address(index));
        let outline = course.lessons.iter().find(|it| it.id == lesson.id);
        let action = outline.and_then(train_button).into_any();
        AttemptPage { action, ..step_attempt(course, lesson, index) }.view()
    })
}
