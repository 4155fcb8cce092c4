//! `#/puzzles/…`: one puzzle of the set, a list of them, or the way to the next.

use chuhe_links::Query;
use chuhe_storage::progress::{latest, saved};
use chuhe_study::puzzles::{
    LearningProgress, OpenPuzzle, PuzzleAddressError, PuzzleLabel, PuzzlePage, PuzzleSeries,
    PuzzleSet, PuzzleVisit,
};
use leptos::prelude::*;

use super::solve::solve_from;
use super::{collection, data, lists, wording};
use crate::app::App;
use crate::browser::{calendar, navigation, now, random};
use crate::text::Text;
use crate::ui::problem_page;

fn visit<'a>(set: &'a PuzzleSet, progress: &'a LearningProgress) -> PuzzleVisit<'a> {
    PuzzleVisit { set, progress, now: now(), today: calendar().today(), random: random() }
}

fn puzzle_page(
    set: &'static PuzzleSet,
    OpenPuzzle { puzzle, label, series, source }: OpenPuzzle,
) -> AnyView {
    let name = match label {
        PuzzleLabel::Daily => Text::PuzzleDaily.get(),
        PuzzleLabel::Again => Text::PuzzleAgain.get(),
        PuzzleLabel::Classic => Text::PuzzleClassics.get(),
        PuzzleLabel::Number(number) => Text::PuzzleNumber.with_number(number),
    };
    let subtitle = match series {
        PuzzleSeries::Theme(theme) => wording::theme(theme),
        _ if puzzle.difficulty > 0 => Text::PuzzleDifficulty.with_number(puzzle.difficulty.into()),
        _ => Text::PuzzleOwn.get(),
    };
    let (app, key, title) = (App::get(), puzzle.key(), data::title(&puzzle));
    let go_on = Callback::new(move |()| {
        let progress = app.read(latest);
        navigation::replace(&visit(set, &progress).next_address(series, Some(key)));
    });
    solve_from(source, puzzle, title, name, subtitle, go_on)
}

pub fn puzzles_page(path: &str, query: &Query) -> AnyView {
    if path == "collection" {
        return collection::page(query);
    }
    let (app, path, query) = (App::get(), path.to_owned(), query.clone());
    data::with_puzzles(&path.clone(), move |set| {
        let progress = app.read(latest);
        Some(match visit(set, &progress).open(&path, &query) {
            Ok(PuzzlePage::Redirect(address)) => {
                navigation::replace(&address);
                ().into_any()
            }
            Ok(PuzzlePage::Themes) => lists::themes(set, &app.read(saved)),
            Ok(PuzzlePage::Classics) => lists::classics(set, &app.read(saved)),
            Ok(PuzzlePage::Puzzle(puzzle)) => puzzle_page(set, *puzzle),
            Err(PuzzleAddressError::Unknown) => {
                problem_page(Text::LinkTitle, Text::PuzzleUnknown.get())
            }
            Err(PuzzleAddressError::NeedsWholeSet) => return None,
        })
    })
}
