//! The Learn tab: its front page, puzzles and lessons.

pub mod collection;
mod data;
mod exercise;
pub mod guess;
pub mod lesson;
mod lists;
pub mod puzzle;
pub mod retry;
mod stage;

use chuhe_model::lessons::Lesson;
use chuhe_model::puzzles::Progress;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::app::App;
use crate::browser::focus;
use crate::text::Text;
use lists::{Row, group};

fn card(class: &'static str, href: String, label: Text, title: String) -> AnyView {
    view! { <a class=class href=href><small>{label.get()}</small><b>{title}</b></a> }.into_any()
}

fn puzzle_rows(progress: &Progress) -> Vec<Row> {
    let missed = progress.missed().len();
    let mut rows = vec![
        Row::new("#/puzzles/daily", Text::PuzzleDaily.get()),
        Row::new("#/puzzles/themes", Text::PuzzleThemes.get()),
        Row::new("#/puzzles/classics", Text::PuzzleClassics.get()),
    ];
    if missed > 0 {
        let row = Row::new("#/puzzles?series=missed", Text::PuzzleMissed.get());
        rows.push(Row { note: missed.to_string(), ..row });
    }
    rows
}

/// The address that the player left the front page for.
#[derive(Clone, Copy, Default)]
struct Place(StoredValue<Option<String>>);

/// Brings the player back to the link that they last followed. Gives the listener that notes it.
fn keep_place() -> impl FnMut(MouseEvent) {
    let Place(place) = App::get().lasting(Place::default);
    if let Some(href) = place.write_value().take() {
        request_animation_frame(move || focus(&format!(".learn a[href='{href}']")));
    }
    move |event| {
        let link = event_target::<Element>(&event).closest("a").ok().flatten();
        place.set_value(link.and_then(|link| link.get_attribute("href")));
    }
}

fn front(lessons: Vec<Lesson>) -> AnyView {
    let progress = App::get().read(Progress::of);
    let address = |lesson: &Lesson| format!("#/lessons/{}", lesson.id);
    let next = lessons.iter().find(|lesson| !progress.has_finished(&lesson.id));
    let rating = progress.rating();
    let has_rating = rating != Progress::default().rating();
    let class = |is_first| if is_first { "card primary" } else { "card" };
    let cards = [
        next.map(|lesson| {
            card(class(!has_rating), address(lesson), Text::LessonNext, lesson.title.clone())
        }),
        Some(card(
            class(has_rating || next.is_none()),
            "#/puzzles".into(),
            Text::PuzzleSolve,
            puzzle::rating_in_words(rating),
        )),
    ];
    let mut groups = vec![group(Text::PuzzleTitle.get(), puzzle_rows(&progress))];
    for chapter in lessons.chunk_by(|_, next| next.chapter.is_empty()) {
        let row = |lesson: &Lesson| Row {
            is_done: progress.has_finished(&lesson.id),
            ..Row::new(&address(lesson), lesson.title.clone())
        };
        groups.push(group(chapter[0].chapter.clone(), chapter.iter().map(row).collect()));
    }
    let reference = vec![
        Row::new("#/rules", Text::RulesTitle.get()),
        Row::new("#/about", Text::AboutTitle.get()),
    ];
    groups.push(group(Text::LearnReference.get(), reference));
    view! {
        <main class="page learn" on:click=keep_place()>
            <h1 class="unseen">{Text::TabLearn.get()}</h1>
            <div class="pair">{cards.into_iter().flatten().collect::<Vec<_>>()}</div>
            {groups}
        </main>
    }
    .into_any()
}

/// `#/learn`.
pub fn page() -> AnyView {
    data::with_lessons(Box::new(front))
}
