//! What is being trained, the systems that could be, and the ways here from other pages.

use chuhe_storage::practice::saved_practice;
use chuhe_storage::trainer::TrainedLines;
use chuhe_study::exercise::Exercise;
use chuhe_study::lessons::{LessonOutline, Syllabus};
use chuhe_study::repetition::RecallLog;
use chuhe_study::trainer::{DrillSource, Repertoire, RepertoireCounts};
use leptos::prelude::*;

use super::{LIST, choose, trained};
use crate::app::App;
use crate::browser::{calendar, focus, navigation};
use crate::learn::card::TaskCard;
use crate::learn::courses::lesson_thumbnail;
use crate::learn::lists::{LearnRow, learn_title, rows};
use crate::text::Text;
use crate::ui::{Button, fresh, thumbnail};
use crate::words;

/// The way to the trainer.
pub fn trainer_row() -> LearnRow {
    LearnRow { source: Text::TrainerAbout.get(), ..LearnRow::new(LIST, Text::TrainerTitle.get()) }
}

/// The way from a lesson to the drill of its lines, if it has any.
pub fn train_button(lesson: &LessonOutline) -> Option<AnyView> {
    let address = DrillSource::System(lesson.id.clone()).address();
    let button = Button::action("graduation-cap", Text::TrainerTrain);
    (!lesson.lines.is_empty()).then(|| button.on(move || navigation::go(&address)))
}

fn card_of(all: &[TrainedLines], recalls: &RecallLog) -> Option<TaskCard> {
    let first = all.iter().find_map(|lines| lines.repertoire.review(recalls, calendar()))?;
    let counts = Repertoire::count(all.iter().map(|it| &it.repertoire), recalls, calendar());
    Some(TaskCard {
        href: format!("{LIST}/due"),
        picture: (first.game().position().setup(), first.side()),
        label: Text::TrainerTitle.get(),
        title: Text::TrainerDue.with_number(counts.due),
        note: String::new(),
        action: Text::LessonBegin,
        is_done: false,
    })
}

/// The way to the moves that are due, if any are.
pub fn due_card(syllabus: &Syllabus, recalls: &RecallLog) -> Option<TaskCard> {
    card_of(&trained(App::get(), syllabus), recalls)
}

fn row(lines: &TrainedLines, recalls: &RecallLog) -> AnyView {
    let (app, source, side) = (App::get(), lines.source.clone(), lines.repertoire.side());
    let RepertoireCounts { new, due, known } =
        Repertoire::count([&lines.repertoire], recalls, calendar());
    let [done, all] = [due + known, new + due + known].map(|it| it.to_string());
    let note = words::side(side) + " · " + &Text::TrainerProgress.with(&[&done, &all]);
    let due = (due > 0).then(|| view! { <small>{Text::TrainerDue.with_number(due)}</small> });
    let title = words::title(&lines.headers);
    let drop =
        Button::new("icon-button", Some("x"), Text::TrainerDrop.with(&[&title])).on(move || {
            choose(app, &source, false);
            focus(".trainer h1");
        });
    view! {
        <li>
            <a href=lines.source.address()>
                {thumbnail(&lines.picture, side)}
                <span>
                    <b>{title}</b><small>{note}</small>{due}
                    <progress class="course-bar" max=all value=done aria-hidden="true"></progress>
                </span>
            </a>
            {drop}
        </li>
    }
    .into_any()
}

/// A chapter's systems that are not being trained, if there are any.
fn systems(chapter: &[LessonOutline], all: &[TrainedLines]) -> Option<AnyView> {
    let tile = |lesson: &LessonOutline| {
        let source = DrillSource::System(lesson.id.clone());
        (!lesson.lines.is_empty() && all.iter().all(|it| it.source != source)).then(|| {
            view! {
                <li><a href=source.address()>{lesson_thumbnail(lesson)}<span>{lesson.title.clone()}</span></a></li>
            }
            .into_any()
        })
    };
    let tiles: Vec<_> = chapter.iter().filter_map(tile).collect();
    (!tiles.is_empty()).then(|| {
        view! { <section><h2>{chapter[0].chapter.clone()}</h2><ul class="lesson-tiles">{tiles}</ul></section> }
            .into_any()
    })
}

fn sections(app: App, syllabus: &Syllabus) -> Vec<AnyView> {
    let (all, recalls) = (trained(app, syllabus), app.read(saved_practice).recalls);
    let mut sections = Vec::from_iter(card_of(&all, &recalls).map(TaskCard::large));
    let chosen: Vec<_> = all.iter().map(|lines| row(lines, &recalls)).collect();
    sections.push(match chosen.is_empty() {
        true => view! { <p class="caption">{Text::TrainerIntro.get()}</p> }.into_any(),
        false => view! {
            <section><h2>{Text::TrainerMine.get()}</h2><ul class="course-rows">{chosen}</ul></section>
        }
        .into_any(),
    });
    let own = LearnRow::new("#/library", Text::TrainerOwn.get());
    sections.push(rows(vec![LearnRow { source: Text::TrainerOwnHow.get(), ..own }]));
    let chapters = syllabus.0.iter().flat_map(|course| course.chapters());
    sections.extend(chapters.filter_map(|chapter| systems(chapter, &all)));
    sections
}

pub fn page(syllabus: &'static Syllabus) -> AnyView {
    let app = App::get();
    let sections = move || {
        app.stored.track();
        fresh(untrack(|| sections(app, syllabus)).into_any())
    };
    view! {
        <main class="page learn trainer">
            {learn_title(Text::TrainerTitle.get(), ().into_any())}
            {sections}
        </main>
    }
    .into_any()
}
