//! `#/stages` and `#/stages/N`: the list of stages, and one of them on the board.

mod list;
mod play;

use std::rc::Rc;
use std::sync::OnceLock;

use chuhe_links::Query;
use chuhe_study::stages::{MOST_STARS, Stage, StageChapter, StageList};
use leptos::prelude::*;

use super::wording;
use crate::text::Text;
use crate::ui::{dead_end, icon, with_files};

static STAGES: OnceLock<StageList> = OnceLock::new();

fn stage_address(stage: &Stage) -> String {
    format!("#/stages/{}", stage.number)
}

fn chapter_address(chapter: &StageChapter) -> String {
    format!("#/stages?chapter={}", chapter.number)
}

/// Its number and its theme, which is a theme of puzzles or the pieces that attack.
fn chapter_title(chapter: &StageChapter) -> String {
    let theme = match chapter.theme.as_str() {
        "with-chariot-horse" => Text::StageChariotHorse.get(),
        "with-chariot-cannon" => Text::StageChariotCannon.get(),
        "with-horse-cannon" => Text::StageHorseCannon.get(),
        "with-chariot-soldier" => Text::StageChariotSoldier.get(),
        "with-all-three" => Text::StageAllThree.get(),
        theme => theme.parse().map(wording::theme).unwrap_or_default(),
    };
    Text::StageChapter.with(&[&chapter.number.to_string(), &theme])
}

fn stars(earned: u8) -> AnyView {
    let icons: Vec<_> = (0..MOST_STARS).map(|_| icon("star")).collect();
    let label = Text::StageStars.with_number(earned.into());
    view! { <span class="stars" role="img" aria-label=label data-stars=earned.to_string()>{icons}</span> }
        .into_any()
}

fn page(stages: &'static StageList, path: &str, query: &Query) -> Option<AnyView> {
    if !path.is_empty() {
        return Some(play::page(stages, stages.get(path.parse().ok()?)?));
    }
    let chapter = match query.get("chapter") {
        Some(number) => Some(stages.chapters().iter().find(|it| number.parse() == Ok(it.number))?),
        None => None,
    };
    Some(list::page(stages, chapter))
}

pub fn stages_page(path: &str, query: &Query) -> AnyView {
    let (path, query) = (path.to_owned(), query.clone());
    let read = move |files: &[Rc<str>]| {
        let stages = match STAGES.get() {
            Some(stages) => stages,
            None => StageList::read(&files[0]).map(|stages| STAGES.get_or_init(|| stages))?,
        };
        Some(page(stages, &path, &query).unwrap_or_else(|| {
            dead_end(Text::LinkTitle, Text::StageUnknown.get(), Text::StageTitle, "#/stages")
        }))
    };
    with_files(vec!["puzzles/stages.txt".into()], Box::new(read))
}
