//! `#/trainer`: openings and the player's own records, drilled by spaced repetition.

mod drill;
mod list;

use chuhe_storage::practice::change_practice;
use chuhe_storage::store::Store;
use chuhe_storage::trainer::{TrainedLines, TrainerError, all_trained, trained_lines};
use chuhe_study::lessons::Syllabus;
use chuhe_study::practice::Practice;
use chuhe_study::repetition::RecallLog;
use chuhe_study::trainer::{Drill, DrillAim, DrillSource};
use leptos::prelude::*;

pub use list::{due_card, train_button, trainer_row};

use super::courses::with_syllabus;
use crate::app::App;
use crate::browser::{calendar, navigation, random};
use crate::text::Text;
use crate::ui::{dead_end, fresh};
use crate::words;

const LIST: &str = "#/trainer";

/// The answers so far, also those for which there is no room yet, so that a drill goes on.
fn recalls(app: App) -> RecallLog {
    app.read(Store::single_or_default::<Practice>).recalls
}

fn trained(app: App, syllabus: &Syllabus) -> Vec<TrainedLines> {
    app.read(|store| all_trained(store, syllabus, words::describe))
}

fn choose(app: App, source: &DrillSource, is_chosen: bool) {
    app.write(|store| change_practice(store, |it| it.trained.set(source, is_chosen, calendar())));
}

/// One line after another at one address. `line` makes a page, given the way to the next.
fn line_by_line(line: impl Fn(Callback<()>) -> AnyView + Send + 'static) -> AnyView {
    let next = Trigger::new();
    let go_on = Callback::new(move |()| next.notify());
    (move || {
        next.track();
        fresh(untrack(|| line(go_on)))
    })
    .into_any()
}

fn due_page(syllabus: &Syllabus) -> AnyView {
    let app = App::get();
    let all = StoredValue::new(trained(app, syllabus));
    let first_due = move || -> Option<(TrainedLines, Drill)> {
        let recalls = recalls(app);
        all.read_value().iter().find_map(|lines| {
            lines.repertoire.review(&recalls, calendar()).map(|drill| (lines.clone(), drill))
        })
    };
    line_by_line(move |go_on| match first_due() {
        Some((lines, drill)) => drill::page(&lines, drill, move || first_due().is_some(), go_on),
        None => {
            navigation::replace(LIST);
            ().into_any()
        }
    })
}

fn source_page(lines: TrainedLines) -> AnyView {
    let app = App::get();
    choose(app, &lines.source, true);
    let lines = StoredValue::new(lines);
    let next =
        move || lines.read_value().repertoire.next_drill(&recalls(app), calendar(), random());
    let has_more = move || next().aim() != DrillAim::Rehearse;
    line_by_line(move |go_on| drill::page(&lines.read_value(), next(), has_more, go_on))
}

/// `path` is what follows `#/trainer/`.
pub fn trainer_page(path: &str) -> AnyView {
    let path = path.to_owned();
    with_syllabus(move |syllabus| {
        let find =
            |source| App::get().read(|it| trained_lines(it, syllabus, source, words::describe));
        let cause = match DrillSource::read(&path).map(find) {
            None if path.is_empty() => return list::page(syllabus),
            None if path == "due" => return due_page(syllabus),
            Some(Ok(lines)) => return source_page(lines),
            None | Some(Err(TrainerError::NoSystem)) => Text::LinkUnknown.get(),
            Some(Err(TrainerError::NotStored)) => Text::LinkNoGame.get(),
            Some(Err(TrainerError::Unreadable(why))) => words::unreadable(why),
            Some(Err(TrainerError::Jieqi)) => Text::TrainerNoJieqi.get(),
            Some(Err(TrainerError::NoMoves)) => Text::TrainerNoMoves.get(),
        };
        dead_end(Text::LinkTitle, cause, Text::TrainerTitle, LIST)
    })
}
