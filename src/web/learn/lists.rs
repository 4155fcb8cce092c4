//! Lists of things to practise.

use chuhe_study::puzzles::{LearningProgress, PuzzleSet, ThemeCount};
use leptos::prelude::*;

use super::{data, saving, wording};
use crate::app::App;
use crate::text::Text;
use crate::ui::{icon, subpage_title};

/// A link in a list.
pub struct LearnRow {
    pub href: String,
    pub title: String,
    /// Under the title.
    pub source: String,
    /// Beside it.
    pub note: String,
    pub is_done: bool,
}

impl LearnRow {
    pub fn new(href: &str, title: String) -> LearnRow {
        LearnRow {
            href: href.into(),
            title,
            source: String::new(),
            note: String::new(),
            is_done: false,
        }
    }
}

fn row(LearnRow { href, title, source, note, is_done }: LearnRow) -> AnyView {
    let done = if is_done { Text::Done.get() } else { String::new() };
    view! {
        <a href=href class=if is_done { "done" } else { "" }>
            <span>{title}<small>{source}</small></span><small>{note}</small><span class="unseen">{done}</span>
            {icon(if is_done { "check" } else { "chevron-right" })}
        </a>
    }
    .into_any()
}

pub fn rows(rows: Vec<LearnRow>) -> AnyView {
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    view! { <div class="rows">{rows}</div> }.into_any()
}

pub fn group(heading: String, links: Vec<LearnRow>) -> AnyView {
    view! { <section><h2>{heading}</h2>{rows(links)}</section> }.into_any()
}

/// The head of a page under Learn, with the warning if progress is not saved.
pub fn learn_title(name: String, badge: AnyView) -> AnyView {
    let title = subpage_title((Text::TabLearn, "#/learn"), name, ().into_any(), badge);
    (title, saving::warning_banner(App::get())).into_any()
}

fn page(title: Text, note: String, groups: Vec<AnyView>) -> AnyView {
    view! {
        <main class="page learn">
            {learn_title(title.get(), ().into_any())}
            <p class="caption">{note}</p>
            {groups}
        </main>
    }
    .into_any()
}

pub fn themes(set: &PuzzleSet, progress: &LearningProgress) -> AnyView {
    let counts = set.theme_counts(progress);
    let row = |&ThemeCount { theme, solved, all }| LearnRow {
        note: format!("{solved} / {all}"),
        is_done: solved == all,
        ..LearnRow::new(&format!("#/puzzles?series={}", <&str>::from(theme)), wording::theme(theme))
    };
    let rows = |are_patterns: bool| {
        counts.iter().filter(|count| count.theme.is_pattern() == are_patterns).map(row).collect()
    };
    let groups = vec![
        group(Text::PuzzleAims.get(), rows(false)),
        group(Text::PuzzlePatterns.get(), rows(true)),
    ];
    page(Text::PuzzleThemes, Text::PuzzleThemesNote.get(), groups)
}

pub fn classics(set: &PuzzleSet, progress: &LearningProgress) -> AnyView {
    let solved = progress.solved_keys();
    let mut lengths: Vec<Vec<LearnRow>> = Vec::new();
    for (number, puzzle) in set.classics() {
        let whole = data::title(puzzle);
        let (title, source) = whole.split_once(" · ").unwrap_or((&whole, ""));
        let moves = puzzle.mate_in().unwrap_or_default();
        lengths.resize_with(lengths.len().max(moves + 1), Vec::new);
        lengths[moves].push(LearnRow {
            source: source.into(),
            is_done: solved.contains(&puzzle.key()),
            ..LearnRow::new(&format!("#/puzzles/{number}"), title.into())
        });
    }
    let groups = lengths.into_iter().enumerate().filter(|(_, rows)| !rows.is_empty());
    let groups = groups.map(|(moves, rows)| group(Text::ThemeMate.with_number(moves), rows));
    page(Text::PuzzleClassics, Text::PuzzleClassicsNote.get(), groups.collect())
}
