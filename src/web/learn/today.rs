//! What to do today: the puzzle of the day, what is due again, and the next lesson.

use chuhe_study::due::DueItem;
use chuhe_study::lessons::Syllabus;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::{LearningProgress, PuzzleSet};
use leptos::prelude::*;

use super::card::{TaskCard, headline, picture};
use super::course::next_card;
use super::{due, trainer};
use crate::app::App;
use crate::browser::calendar;
use crate::text::Text;

fn daily_card(set: &PuzzleSet, practice: &Practice) -> Option<TaskCard> {
    let entry = set.entry(set.daily(calendar().today())?)?;
    let puzzle = &entry.puzzle()?;
    let is_done = practice.has_finished_today(puzzle, calendar());
    Some(TaskCard {
        href: "#/puzzles/daily".into(),
        picture: picture(puzzle),
        label: Text::PuzzleDaily.get(),
        title: if is_done { Text::TodaySolved.get() } else { headline(puzzle) },
        note: String::new(),
        action: Text::TodaySolve,
        is_done,
    })
}

fn due_card(syllabus: &Syllabus, progress: &LearningProgress) -> Option<TaskCard> {
    let items = due::items(App::get(), syllabus);
    let picture = match items.first()? {
        DueItem::LessonStep(id, _) => syllabus.lesson(id)?.1.picture(),
        item => picture(&item.puzzle(progress)?),
    };
    let own = items.iter().filter(|item| matches!(item, DueItem::Mistake(_))).count();
    let title = match (own, items.len() - own) {
        (0, others) => Text::TodayDue.with_number(others),
        (own, 0) => Text::TodayDueOwn.with_number(own),
        (own, others) => Text::TodayDueBoth.with(&[&own.to_string(), &others.to_string()]),
    };
    Some(TaskCard {
        href: "#/due".into(),
        picture,
        label: Text::PuzzleAgain.get(),
        title,
        note: String::new(),
        action: Text::LessonBegin,
        is_done: false,
    })
}

fn lesson_card(syllabus: &Syllabus, progress: &LearningProgress) -> Option<TaskCard> {
    let (course, lesson) = syllabus.next_lesson(progress)?;
    Some(TaskCard { note: course.title.clone(), ..next_card(lesson, progress) })
}

/// The cards, of which the first that is not done is large.
pub fn cards(
    syllabus: &Syllabus,
    set: &PuzzleSet,
    progress: &LearningProgress,
    practice: &Practice,
) -> AnyView {
    let daily = daily_card(set, practice);
    let openings = trainer::due_card(syllabus, &practice.recalls);
    let mut cards =
        [daily, due_card(syllabus, progress), openings, lesson_card(syllabus, progress)];
    // The puzzle of the day may be a mate in four, which is no place to start.
    if syllabus.is_beginner(progress) {
        cards.reverse();
    }
    let (done, to_do): (Vec<_>, Vec<_>) = cards.into_iter().flatten().partition(|it| it.is_done);
    let mut to_do = to_do.into_iter();
    let first = to_do.next().map(TaskCard::large);
    let others: Vec<_> = to_do.chain(done).map(TaskCard::small).collect();
    view! { <div class="tasks">{first}{others}</div> }.into_any()
}
