//! Lists of things to practise.

use chuhe_model::Named;
use chuhe_model::puzzles::{Grade, Progress, Puzzle, PuzzleSet, Theme};
use leptos::prelude::*;

use crate::parts::{Button, icon};
use crate::text::Text;
use crate::{route, words};

/// A link in a list.
pub struct Row {
    pub href: String,
    pub title: String,
    /// Under the title.
    pub source: String,
    /// Beside it.
    pub note: String,
    pub is_done: bool,
}

impl Row {
    pub fn new(href: &str, title: String) -> Row {
        Row { href: href.into(), title, source: String::new(), note: String::new(), is_done: false }
    }
}

fn row(Row { href, title, source, note, is_done }: Row) -> AnyView {
    let done = if is_done { Text::Done.get() } else { String::new() };
    view! {
        <a href=href class=if is_done { "done" } else { "" }>
            <span>{title}<small>{source}</small></span><small>{note}</small><span class="unseen">{done}</span>
            {icon(if is_done { "check" } else { "chevron-right" })}
        </a>
    }
    .into_any()
}

pub fn group(heading: String, rows: Vec<Row>) -> AnyView {
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    view! { <section><h2>{heading}</h2><div class="rows">{rows}</div></section> }.into_any()
}

fn page(title: Text, note: String, groups: Vec<AnyView>) -> AnyView {
    view! {
        <main class="page learn">
            <div class="list-title">
                {Button::icon("arrow-left", Text::TabLearn).on(|| route::go("#/learn"))}
                <div><h1>{title.get()}</h1></div>
            </div>
            <p class="caption">{note}</p>
            {groups}
        </main>
    }
    .into_any()
}

fn is_solved(progress: &Progress, puzzle: &Puzzle) -> bool {
    progress.grade(puzzle.key()) == Some(Grade::Solved)
}

pub fn themes(set: &PuzzleSet, progress: &Progress) -> AnyView {
    let mut counts = vec![(0, 0); Theme::ALL.len()];
    for (_, puzzle) in set.generated() {
        let is_solved = is_solved(progress, puzzle);
        for theme in Theme::of(&puzzle.solution) {
            let (solved, all) = &mut counts[theme as usize];
            (*solved, *all) = (*solved + usize::from(is_solved), *all + 1);
        }
    }
    let rows = |are_patterns: bool| {
        let themes = Theme::ALL.iter().zip(&counts);
        let themes =
            themes.filter(|(theme, (_, all))| theme.is_pattern() == are_patterns && *all > 0);
        let row = |(&theme, (solved, all)): (&Theme, &(usize, usize))| Row {
            note: format!("{solved} / {all}"),
            is_done: solved == all,
            ..Row::new(&format!("#/puzzles?series={}", theme.name()), words::theme(theme))
        };
        themes.map(row).collect()
    };
    let groups = vec![
        group(Text::PuzzleAims.get(), rows(false)),
        group(Text::PuzzlePatterns.get(), rows(true)),
    ];
    page(Text::PuzzleThemes, Text::PuzzleThemesNote.get(), groups)
}

pub fn classics(set: &PuzzleSet, progress: &Progress) -> AnyView {
    let mut lengths: Vec<Vec<Row>> = Vec::new();
    for (number, puzzle) in set.classics() {
        let whole = super::data::title(puzzle);
        let (title, source) = whole.split_once(" · ").unwrap_or((&whole, ""));
        let moves = puzzle.mate_in().unwrap_or_default();
        lengths.resize_with(lengths.len().max(moves + 1), Vec::new);
        lengths[moves].push(Row {
            source: source.into(),
            is_done: is_solved(progress, puzzle),
            ..Row::new(&format!("#/puzzles/{number}"), title.into())
        });
    }
    let groups = lengths.into_iter().enumerate().filter(|(_, rows)| !rows.is_empty());
    let groups = groups.map(|(moves, rows)| group(Text::ThemeMate.with_number(moves), rows));
    page(Text::PuzzleClassics, Text::PuzzleClassicsNote.get(), groups.collect())
}
