//! Which puzzle an address opens and where Next leads, with all the puzzles and with the starter set.

use chuhe_links::Route;
use chuhe_study::exercise::{Grade, Theme};
use chuhe_study::puzzles::PuzzleAddressError::{NeedsWholeSet, Unknown};
use chuhe_study::puzzles::{
    LearningProgress, OpenPuzzle, PuzzleAddressError, PuzzleLabel, PuzzlePage, PuzzleSeries,
    PuzzleSet, PuzzleVisit,
};

use crate::puzzle_pack::{set, starter};

fn visit<'a>(set: &'a PuzzleSet, progress: &'a LearningProgress) -> PuzzleVisit<'a> {
    PuzzleVisit { set, progress, now: 0, today: 20_000, random: 100 }
}

/// Follows any redirects among the puzzles, as the page does.
fn open(visit: PuzzleVisit, address: &str) -> Result<PuzzlePage, PuzzleAddressError> {
    let Route::Puzzles(path, query) = Route::parse(address) else { panic!("{address}") };
    match visit.open(&path, &query)? {
        PuzzlePage::Redirect(address) if address != "#/learn" => open(visit, &address),
        page => Ok(page),
    }
}

fn opened(visit: PuzzleVisit, address: &str) -> OpenPuzzle {
    match open(visit, address) {
        Ok(PuzzlePage::Puzzle(puzzle)) => *puzzle,
        other => panic!("{address}: {other:?}"),
    }
}

#[test]
fn an_address_names_a_puzzle_or_a_list_or_is_unknown() {
    let (set, progress) = (set(), LearningProgress::default());
    let visit = visit(&set, &progress);
    let tenth = opened(visit, "#/puzzles/10");
    assert_eq!(Some(&tenth.puzzle), set.get(10).as_ref());
    assert_eq!((tenth.label, tenth.series), (PuzzleLabel::Number(10), PuzzleSeries::Rated));
    assert_eq!(open(visit, "#/puzzles/themes"), Ok(PuzzlePage::Themes));
    assert_eq!(open(visit, "#/puzzles/classics"), Ok(PuzzlePage::Classics));
    for address in ["#/puzzles/0", "#/puzzles/99999", "#/puzzles/x", "#/puzzles/1?series=x"] {
        assert_eq!(open(visit, address), Err(Unknown), "{address}");
    }
}

#[test]
fn the_puzzle_of_the_day_follows_the_day_alone() {
    let (set, mut progress) = (set(), LearningProgress::default());
    let daily = opened(visit(&set, &progress), "#/puzzles/daily");
    assert_eq!(daily.label, PuzzleLabel::Daily);
    progress.record(&daily.puzzle, Grade::Solved, 0);
    let other = PuzzleVisit { now: 1, random: 7, ..visit(&set, &progress) };
    assert_eq!(opened(other, "#/puzzles/daily"), daily);
    assert_ne!(opened(PuzzleVisit { today: 20_001, ..other }, "#/puzzles/daily"), daily);
}

#[test]
fn next_stays_within_a_theme_and_goes_through_the_compositions_in_order() {
    let (set, progress) = (set(), LearningProgress::default());
    let visit = visit(&set, &progress);
    let next = |it: &OpenPuzzle| visit.next_address(it.series, Some(it.puzzle.key()));
    let first = opened(visit, "#/puzzles?series=horse-cannon");
    let second = opened(visit, &next(&first));
    assert_ne!(first.puzzle, second.puzzle);
    assert_eq!(second.series, PuzzleSeries::Theme(Theme::HorseCannon));
    assert!(Theme::HorseCannon.is_in(&second.puzzle.solution));

    let classic = opened(visit, "#/puzzles/2053");
    assert_eq!((classic.label, next(&classic).as_str()), (PuzzleLabel::Classic, "#/puzzles/2054"));
}

#[test]
fn a_missed_puzzle_opens_without_the_whole_set_until_it_is_solved() {
    let (set, starter, mut progress) = (set(), starter(), LearningProgress::default());
    let missed = &set.get(2053).unwrap();
    progress.record(missed, Grade::Missed, 0);
    let address = visit(&starter, &progress).next_address(PuzzleSeries::Missed, None);
    let again = opened(visit(&starter, &progress), &address);
    assert_eq!((&again.puzzle, again.label), (missed, PuzzleLabel::Again));
    progress.record(missed, Grade::Solved, 0);
    assert_eq!(
        open(visit(&starter, &progress), &address),
        Ok(PuzzlePage::Redirect("#/learn".into()))
    );
}

#[test]
fn rated_puzzles_go_on_from_the_starter_set_and_the_rest_need_the_whole() {
    let (starter, mut progress) = (starter(), LearningProgress::default());
    for grade in [Grade::Solved, Grade::Missed].repeat(15) {
        let puzzle = opened(visit(&starter, &progress), "#/puzzles").puzzle;
        assert!(progress.is_rated(&puzzle));
        progress.record(&puzzle, grade, 0);
    }
    let absent = (1..).find(|&number| starter.get(number).is_none()).unwrap();
    for path in ["/themes", "/classics", "?series=classics", "/2053", &format!("/{absent}")] {
        let address = format!("#/puzzles{path}");
        assert_eq!(open(visit(&starter, &progress), &address), Err(NeedsWholeSet), "{address}");
    }
    assert!(opened(visit(&starter, &progress), "#/puzzles/daily").source.is_some());
}
