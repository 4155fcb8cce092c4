//! The list of courses, and the fetching of their index and their lessons.

use std::rc::Rc;
use std::sync::OnceLock;

use chuhe_game::settings::Language;
use chuhe_study::lessons::{Course, CourseOutline, LessonOutline, Syllabus};
use chuhe_study::puzzles::LearningProgress;
use leptos::prelude::*;
use strum::VariantArray;

use crate::app::App;
use crate::packs::{Pack, PackContents, PackFallback};
use crate::text::{Text, language};
use crate::ui::{thumbnail, with_files};

/// One for each language.
static SYLLABI: [OnceLock<Syllabus>; Language::VARIANTS.len()] =
    [const { OnceLock::new() }; Language::VARIANTS.len()];

/// The packs that have been asked for, by name.
#[derive(Clone, Copy, Default)]
struct CoursePacks(StoredValue<Vec<(&'static str, Pack)>>);

fn words_file() -> String {
    format!("{}.json", <&str>::from(language()))
}

/// The page that is made of the index of the courses, which is in the core.
pub fn with_syllabus(page: impl Fn(&'static Syllabus) -> AnyView + Send + 'static) -> AnyView {
    let cell = &SYLLABI[language() as usize];
    let read = move |files: &[Rc<str>]| {
        let fresh = || Syllabus::read(&files[0]).map(|it| cell.get_or_init(|| it));
        cell.get().or_else(fresh).map(&page)
    };
    with_files(vec![format!("lessons/index-{}", words_file())], Box::new(read))
}

fn pack_named(name: &'static str) -> Pack {
    let app = App::get();
    let CoursePacks(packs) = app.lasting(CoursePacks::default);
    let known = packs.read_value().iter().find(|it| it.0 == name).map(|it| it.1);
    known.unwrap_or_else(|| {
        let pack = app.at_root(|| Pack::new(name));
        packs.write_value().push((name, pack));
        pack
    })
}

/// The page that is made of a course's lessons, once they have come.
pub fn with_course(
    outline: &'static CourseOutline,
    page: impl Fn(Course) -> Option<AnyView> + Send + 'static,
) -> AnyView {
    let words = words_file();
    let Some(pack) = &outline.pack else {
        let read = move |files: &[Rc<str>]| page(Course::read(&files[0], &files[1])?);
        let paths = vec!["lessons/steps.json".into(), format!("lessons/{words}")];
        return with_files(paths, Box::new(read));
    };
    let read = move |contents: &PackContents| {
        let text = |name: &str| str::from_utf8(contents.get(name)?).ok();
        page(Course::read(text("steps.json")?, text(&words)?)?)
    };
    let fallback = PackFallback {
        missing: Text::CourseNotHere,
        instead: (Text::CourseTakeFirst, "#/courses/basics"),
    };
    pack_named(pack).page(read, fallback)
}

/// A lesson's small board.
pub fn lesson_thumbnail(lesson: &LessonOutline) -> AnyView {
    let (setup, bottom) = lesson.picture();
    thumbnail(&setup, bottom)
}

/// How much of a course is finished, as a bar.
pub fn progress_bar(course: &CourseOutline, progress: &LearningProgress) -> AnyView {
    let [done, all] = [course.finished(progress), course.lessons.len()].map(|it| it.to_string());
    let label = Text::CourseProgress.with(&[&done, &all]);
    view! { <progress class="course-bar" max=all value=done aria-label=label></progress> }
        .into_any()
}

/// Every course, with the board and the name of its next lesson, and how much of it is finished.
pub fn course_rows(syllabus: &Syllabus, progress: &LearningProgress) -> AnyView {
    let row = |course: &CourseOutline| {
        let next = course.next_lesson(progress);
        let note = next.map_or(Text::Done.get(), |it| Text::CourseNext.with(&[&it.title]));
        view! {
            <li>
                <a href=course.address()>
                    {lesson_thumbnail(next.unwrap_or(&course.lessons[0]))}
                    <span><b>{course.title.clone()}</b><small>{note}</small>{progress_bar(course, progress)}</span>
                </a>
            </li>
        }
        .into_any()
    };
    let rows: Vec<_> = syllabus.0.iter().map(row).collect();
    view! { <section><h2>{Text::CourseAll.get()}</h2><ul class="course-rows">{rows}</ul></section> }
        .into_any()
}
