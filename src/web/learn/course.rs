//! `#/courses/ID`: a course's next lesson, and the boards of all of them by chapter.

use chuhe_storage::progress;
use chuhe_study::lessons::{CourseOutline, LessonOutline};
use chuhe_study::puzzles::LearningProgress;
use leptos::prelude::*;

use super::card::TaskCard;
use super::courses::{lesson_thumbnail, progress_bar, with_syllabus};
use super::lists::{learn_title, rows};
use super::trainer;
use crate::app::App;
use crate::browser::focus;
use crate::text::Text;
use crate::ui::{icon, problem_page};

/// The id of the lesson that the player has just been in.
#[derive(Clone, Copy, Default)]
struct LastLesson(StoredValue<Option<String>>);

/// Has its course's page open at that lesson.
pub fn return_to(lesson: &str) {
    App::get().lasting(LastLesson::default).0.set_value(Some(lesson.into()));
}

pub fn next_card(lesson: &LessonOutline, progress: &LearningProgress) -> TaskCard {
    TaskCard {
        href: lesson.address(),
        picture: lesson.picture(),
        label: Text::LessonNext.get(),
        title: lesson.title.clone(),
        note: String::new(),
        action: if progress.has_begun(&lesson.id) { Text::LessonGoOn } else { Text::LessonBegin },
        is_done: false,
    }
}

fn chapter(lessons: &[LessonOutline], progress: &LearningProgress) -> AnyView {
    let tile = |lesson: &LessonOutline| {
        let tick = || view! { {icon("check")}<span class="unseen">{Text::Done.get()}</span> };
        view! {
            <li>
                <a href=lesson.address()>
                    {lesson_thumbnail(lesson)}
                    <span>{lesson.title.clone()}</span>
                    {progress.has_finished(&lesson.id).then(tick)}
                </a>
            </li>
        }
        .into_any()
    };
    let tiles: Vec<_> = lessons.iter().map(tile).collect();
    view! { <section><h2>{lessons[0].chapter.clone()}</h2><ul class="lesson-tiles">{tiles}</ul></section> }
        .into_any()
}

fn page(course: &CourseOutline) -> AnyView {
    let app = App::get();
    let progress = app.read(progress::saved);
    if let Some(id) = app.lasting(LastLesson::default).0.write_value().take() {
        request_animation_frame(move || focus(&format!(".lesson-tiles [href='#/lessons/{id}']")));
    }
    let chapters: Vec<_> = course.chapters().map(|lessons| chapter(lessons, &progress)).collect();
    let has_lines = course.lessons.iter().any(|lesson| !lesson.lines.is_empty());
    let finished = format!("{} / {}", course.finished(&progress), course.lessons.len());
    let first_game = course.first_game().map(|address| {
        view! { <a class="button" href=address>{Text::CoursePlayJieqi.get()}</a> }
    });
    view! {
        <main class="page learn course">
            {learn_title(course.title.clone(), view! { <small>{finished}</small> }.into_any())}
            {progress_bar(course, &progress)}
            <p class="caption">{course.about.clone()}</p>
            {course.next_lesson(&progress).map(|lesson| next_card(lesson, &progress).large())}
            {has_lines.then(|| rows(vec![trainer::trainer_row()]))}
            {chapters}
            {first_game}
        </main>
    }
    .into_any()
}

pub fn course_page(id: &str) -> AnyView {
    let id = id.to_owned();
    with_syllabus(move |syllabus| {
        let unknown = || problem_page(Text::LinkTitle, Text::LinkUnknown.get());
        syllabus.course(&id).map_or_else(unknown, page)
    })
}
