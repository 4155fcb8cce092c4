//! `#/learn`: the front page of the puzzles and the lessons.

use chuhe_storage::progress;
use chuhe_study::lessons::Syllabus;
use chuhe_study::puzzles::LearningProgress;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::courses::{course_rows, with_syllabus};
use super::lists::{LearnRow, group};
use super::{saving, wording};
use crate::app::App;
use crate::browser::focus;
use crate::text::Text;

fn card(class: &'static str, href: String, label: Text, title: String) -> AnyView {
    view! { <a class=class href=href><small>{label.get()}</small><b>{title}</b></a> }.into_any()
}

fn puzzle_rows(progress: &LearningProgress) -> Vec<LearnRow> {
    let missed = progress.missed().len();
    let mut rows = vec![
        LearnRow::new("#/puzzles/daily", Text::PuzzleDaily.get()),
        LearnRow::new("#/puzzles/themes", Text::PuzzleThemes.get()),
        LearnRow::new("#/puzzles/classics", Text::PuzzleClassics.get()),
    ];
    if missed > 0 {
        let row = LearnRow::new("#/puzzles?series=missed", Text::PuzzleMissed.get());
        rows.push(LearnRow { note: missed.to_string(), ..row });
    }
    rows
}

/// The address that the player left the front page for.
#[derive(Clone, Copy, Default)]
struct LastLearnLink(StoredValue<Option<String>>);

/// Brings the player back to the link that they last followed. Gives the listener that notes it.
fn keep_place() -> impl FnMut(MouseEvent) {
    let LastLearnLink(place) = App::get().lasting(LastLearnLink::default);
    if let Some(href) = place.write_value().take() {
        request_animation_frame(move || focus(&format!(".learn a[href='{href}']")));
    }
    move |event| {
        let link = event_target::<Element>(&event).closest("a").ok().flatten();
        place.set_value(link.and_then(|link| link.get_attribute("href")));
    }
}

fn front(syllabus: &Syllabus) -> AnyView {
    let progress = App::get().read(progress::saved);
    let next = syllabus.next_lesson(&progress);
    let rating = progress.rating();
    let has_rating = progress.has_rating();
    let class = |is_first| if is_first { "card primary" } else { "card" };
    let cards = [
        next.map(|(_, lesson)| {
            card(class(!has_rating), lesson.address(), Text::LessonNext, lesson.title.clone())
        }),
        Some(card(
            class(has_rating || next.is_none()),
            "#/puzzles".into(),
            Text::PuzzleSolve,
            wording::rating(rating),
        )),
    ];
    let mut groups = vec![group(Text::PuzzleTitle.get(), puzzle_rows(&progress))];
    groups.push(course_rows(syllabus, &progress));
    let reference = vec![
        LearnRow::new("#/rules", Text::RulesTitle.get()),
        LearnRow::new("#/about", Text::AboutTitle.get()),
    ];
    groups.push(group(Text::LearnReference.get(), reference));
    view! {
        <main class="page learn" on:click=keep_place()>
            <h1 class="unseen">{Text::TabLearn.get()}</h1>
            {saving::warning_banner(App::get())}
            <div class="pair">{cards.into_iter().flatten().collect::<Vec<_>>()}</div>
            {groups}
        </main>
    }
    .into_any()
}

pub fn page() -> AnyView {
    with_syllabus(front)
}
