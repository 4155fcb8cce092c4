//! `#/due`: what was missed and is due again, one thing after another.

use chuhe_links::Query;
use chuhe_storage::practice::due;
use chuhe_storage::progress::latest;
use chuhe_study::due::DueItem;
use chuhe_study::lessons::Syllabus;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::courses::with_syllabus;
use super::lesson::{step_attempt, with_step};
use super::solve::puzzle_attempt;
use crate::app::App;
use crate::browser::{calendar, navigation};
use crate::text::Text;

/// What is due, without the steps and lessons that are no more.
pub fn items(app: App, syllabus: &Syllabus) -> Vec<DueItem> {
    let mut items = app.read(|store| due(store, calendar()));
    items.retain(|item| syllabus.can_ask(item));
    items
}

fn go_on_after(last: Option<&DueItem>, syllabus: &Syllabus) -> AnyView {
    let next = items(App::get(), syllabus).into_iter().find(|it| Some(it) > last);
    navigation::replace(&next.map_or("#/learn".into(), |item| format!("#/due/{item}")));
    ().into_any()
}

fn way_on(item: &DueItem) -> Callback<()> {
    let address = format!("#/due?after={item}");
    Callback::new(move |()| navigation::replace(&address))
}

/// Has an item's page count what is left, and lead back to Today.
fn in_turn(item: &DueItem, syllabus: &Syllabus, page: AttemptPage) -> AnyView {
    let all = items(App::get(), syllabus);
    let later = all.iter().filter(|&other| other > item).count();
    let left = (later > 0).then(|| Text::TodayLeft.with_number(later));
    AttemptPage {
        badge: left.map(|left| view! { <span class="badge">{left}</span> }).into_any(),
        onward: if later > 0 { Text::PuzzleNext } else { Text::Done },
        back: "#/learn".into(),
        ..page
    }
    .view()
}

pub fn due_page(path: &str, query: &Query) -> AnyView {
    let (path, last) = (path.to_owned(), query.get("after").and_then(|name| DueItem::read(&name)));
    with_syllabus(move |syllabus| page_of(&path, last.as_ref(), syllabus))
}

fn page_of(path: &str, last: Option<&DueItem>, syllabus: &'static Syllabus) -> AnyView {
    if let Some(step) = path.strip_prefix("lesson/") {
        return with_step(step, move |course, lesson, index| {
            let item = DueItem::LessonStep(lesson.id.clone(), index + 1);
            let (subtitle, go_on) = (Text::PuzzleAgain.get(), way_on(&item));
            in_turn(
                &item,
                syllabus,
                AttemptPage { subtitle, go_on, ..step_attempt(course, lesson, index) },
            )
        });
    }
    let progress = App::get().read(latest);
    let open = DueItem::read(path).and_then(|item| Some((item.puzzle(&progress)?, item)));
    let Some((puzzle, item)) = open else {
        return go_on_after(last, syllabus);
    };
    let subtitle = match item {
        DueItem::Mistake(_) => Text::PuzzleOwn.get(),
        _ => Text::PuzzleMissed.get(),
    };
    let name = Text::PuzzleAgain.get();
    in_turn(&item, syllabus, puzzle_attempt(puzzle, String::new(), name, subtitle, way_on(&item)))
}
