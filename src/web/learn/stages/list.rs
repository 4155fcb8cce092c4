//! The stage to go on with, the stages of one chapter, and the way to the others.

use chuhe_storage::practice::saved_practice;
use chuhe_study::stages::{Stage, StageChapter, StageList, StageStars};
use leptos::prelude::*;

use super::{chapter_address, chapter_title, stage_address, stars};
use crate::app::App;
use crate::learn::card::{TaskCard, headline, picture, trophy};
use crate::learn::lists::{LearnRow, learn_title, rows};
use crate::text::Text;
use crate::ui::icon;

fn current_card(stages: &StageList, stage: &Stage, earned: &StageStars) -> AnyView {
    TaskCard {
        href: stage_address(stage),
        picture: picture(&stage.puzzle),
        label: chapter_title(stages.chapter_of(stage)),
        title: Text::StageNumber.with_number(stage.number),
        note: headline(&stage.puzzle),
        action: if earned.cleared() == 0 { Text::LessonBegin } else { Text::LessonGoOn },
        is_done: false,
    }
    .large()
}

fn cell(stage: &Stage, earned: u8, is_current: bool) -> AnyView {
    view! {
        <a href=stage_address(stage) class=(earned > 0).then_some("cleared")
            aria-current=is_current.then_some("step") data-stage=stage.number.to_string()>
            {stage.number.to_string()}{(earned > 0).then(|| stars(earned))}
        </a>
    }
    .into_any()
}

fn chapter_row(stages: &StageList, chapter: &StageChapter, earned: &StageStars) -> LearnRow {
    let all = stages.stages_of(chapter);
    let cleared = all.iter().filter(|stage| earned.of(stage) > 0).count();
    LearnRow {
        note: format!("{cleared} / {}", all.len()),
        is_done: cleared == all.len(),
        ..LearnRow::new(&chapter_address(chapter), chapter_title(chapter))
    }
}

/// It shows that chapter, or else the one that the player has come to.
pub fn page(stages: &'static StageList, chapter: Option<&'static StageChapter>) -> AnyView {
    let (app, chapters) = (App::get(), stages.chapters());
    let earned = app.read(saved_practice).stars;
    let current = stages.current(&earned);
    let chapter = chapter.or(current.map(|it| stages.chapter_of(it))).unwrap_or(&chapters[0]);
    let cells = stages.stages_of(chapter).iter();
    let cells: Vec<_> = cells.map(|it| cell(it, earned.of(it), Some(it) == current)).collect();
    let row = |chapter| chapter_row(stages, chapter, &earned);
    let (shown, total) = (row(chapter), earned.total());
    view! {
        <main class="page learn stages">
            {learn_title(Text::StageTitle.get(), trophy("star", total.to_string(), Text::StageStars.with_number(total)))}
            {current.map(|stage| current_card(stages, stage, &earned))}
            <section>
                <div class="chapter"><h2>{shown.title}</h2><small>{shown.note}</small></div>
                <div class="stage-grid">{cells}</div>
            </section>
            {chapters.get(chapter.number).map(|next| rows(vec![row(next)]))}
            <details>
                <summary>{Text::StageChapters.get()}{icon("chevron-right")}</summary>
                {rows(chapters.iter().map(row).collect())}
            </details>
        </main>
    }
    .into_any()
}
