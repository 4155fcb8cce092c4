//! `#/learn`: what to do today, and the ways to everything else that can be practised.

use chuhe_storage::practice::saved_practice;
use chuhe_storage::progress;
use chuhe_study::lessons::Syllabus;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::{LearningProgress, PuzzleSet};
use chuhe_study::stages::STAGE_COUNT;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::card::trophy;
use super::courses::{course_rows, with_syllabus};
use super::lists::{LearnRow, group};
use super::{data, rush, saving, today, trainer, wording};
use crate::app::App;
use crate::browser::{self, calendar, focus};
use crate::masters;
use crate::text::Text;
use crate::ui::icon;

/// How often an open page looks whether midnight has passed, in milliseconds.
const MIDNIGHT_WATCH: u32 = 60_000;

/// Nothing is said of a row that has ended.
fn days_in_a_row(progress: &LearningProgress, practice: &Practice) -> Option<AnyView> {
    let days = practice.days_in_a_row(progress, calendar());
    let figure = if days == 1 { Text::TodayDay.get() } else { Text::TodayDays.with_number(days) };
    (days > 0).then(|| trophy("flame", figure, Text::TodayDaysInARow.with_number(days)))
}

fn tile(href: &'static str, emblem: &str, title: Text, figure: String) -> AnyView {
    view! { <a class="card" href=href>{icon(emblem)}<b>{title.get()}</b><small>{figure}</small></a> }
        .into_any()
}

fn tiles(progress: &LearningProgress, practice: &Practice) -> AnyView {
    let [cleared, all] = [practice.stars.cleared(), STAGE_COUNT].map(|it| it.to_string());
    let tiles = vec![
        tile("#/puzzles", "target", Text::PuzzleTitle, wording::rating(progress.rating())),
        tile("#/stages", "mountain", Text::StageTitle, Text::StageCleared.with(&[&cleared, &all])),
        tile("#/rush", "zap", Text::RushTitle, rush::best_or_time(practice.rush.best)),
    ];
    view! { <div class="tiles">{tiles}</div> }.into_any()
}

fn further_practice(progress: &LearningProgress) -> AnyView {
    let row = |href, title: Text| LearnRow::new(href, title.get());
    let missed = progress.missed().len();
    let rows = [
        Some(trainer::trainer_row()),
        masters::has_games().then(|| row("#/masters/guess", Text::GuessTitle)),
        Some(row("#/puzzles/themes", Text::PuzzleThemes)),
        Some(row("#/puzzles/classics", Text::PuzzleClassics)),
        (missed > 0).then(|| LearnRow {
            note: missed.to_string(),
            ..row("#/puzzles?series=missed", Text::PuzzleMissed)
        }),
    ];
    group(Text::TodayMore.get(), rows.into_iter().flatten().collect())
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

/// The player's day, which changes while an installed app stays open overnight.
fn present_day() -> Memo<u64> {
    let looked = Trigger::new();
    browser::every(MIDNIGHT_WATCH, move || looked.notify());
    browser::listen(&document(), "visibilitychange", move |_| looked.notify());
    Memo::new(move |_| {
        looked.track();
        calendar().today()
    })
}

fn front(syllabus: &'static Syllabus, set: &'static PuzzleSet) -> AnyView {
    let (app, day) = (App::get(), present_day());
    let state = Memo::new(move |_| {
        app.stored.track();
        (app.read(progress::saved), app.read(saved_practice), day.get())
    });
    let part = move |make: fn(&LearningProgress, &Practice) -> AnyView| {
        move || state.with(|(progress, practice, _)| make(progress, practice))
    };
    let cards = move || {
        state.with(|(progress, practice, _)| today::cards(syllabus, set, progress, practice))
    };
    let reference = vec![
        LearnRow::new("#/rules", Text::RulesTitle.get()),
        LearnRow::new("#/about", Text::AboutTitle.get()),
    ];
    view! {
        <main class="page learn today" on:click=keep_place()>
            <div class="list-title">
                <div><h1>{Text::TodayTitle.get()}</h1></div>
                {part(|progress, practice| days_in_a_row(progress, practice).into_any())}
            </div>
            {saving::warning_banner(app)}
            {cards}
            {part(tiles)}
            {move || course_rows(syllabus, &state.read().0)}
            {part(|progress, _| further_practice(progress))}
            {group(Text::LearnReference.get(), reference)}
        </main>
    }
    .into_any()
}

pub fn page() -> AnyView {
    with_syllabus(|syllabus| data::with_starter(move |set| front(syllabus, set)))
}
