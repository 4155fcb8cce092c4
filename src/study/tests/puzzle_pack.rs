//! The files of puzzles that ship: what they hold, and how the set grows as they come.

use std::collections::HashSet;
use std::fs::read_to_string;

use chuhe_game::settings::Language;
use chuhe_links::Route;
use chuhe_study::exercise::{Grade, Theme};
use chuhe_study::puzzles::{
    FIRST_CLASSIC, LearningProgress, PlayerNames, PuzzleEntry, PuzzleSet, PuzzleSource,
};
use strum::VariantArray;

use crate::solver::Solver;

fn starter_file() -> String {
    read_to_string("../../public/puzzles/starter.txt").unwrap()
}

pub fn starter() -> PuzzleSet {
    PuzzleSet::read_starter(&starter_file()).unwrap()
}

pub fn add(set: &PuzzleSet, name: &str) {
    set.add(name, &read_to_string(format!("../../public/packs/puzzles/{name}")).unwrap()).unwrap();
}

pub fn set() -> PuzzleSet {
    let set = starter();
    set.missing_files().iter().for_each(|name| add(&set, name));
    set
}

#[test]
fn every_puzzle_is_distinct_and_is_solved_by_its_solution() {
    let (set, mut keys) = (set(), HashSet::new());
    assert_eq!(
        set.classics().filter(|(_, it)| it.mate_in().is_some() && !it.title.is_empty()).count(),
        119
    );
    for (number, puzzle) in set.all() {
        assert!(keys.insert(puzzle.key()), "{number}");
        let mut solver = Solver::new(puzzle.task());
        for mv in puzzle.solution.moves().step_by(2) {
            solver.play(mv);
        }
        assert_eq!(solver.grades(), [Grade::Solved], "{number}");
    }
}

#[test]
fn what_the_files_say_of_each_puzzle_is_so() {
    let (set, advice) = (set(), "write them again with `chuhe-tools puzzles publish`");
    for entry in set.entries() {
        let afresh =
            PuzzleEntry::new(entry.number, &entry.puzzle().unwrap(), entry.source().as_ref());
        assert_eq!(entry.to_string(), afresh.to_string(), "{advice}");
        assert_eq!(entry.difficulty, afresh.difficulty);
    }
    assert!(starter_file() == PuzzleSet::starter_file(set.entries()), "{advice}");
}

#[test]
fn released_puzzles_and_compositions_keep_their_numbers() {
    let set = set();
    let keys = (1..FIRST_CLASSIC + 119).map(|number| set.get(number).unwrap().key());
    assert_eq!(keys.fold(0_u32, |sum, key| sum.wrapping_mul(31).wrapping_add(key)), 2_212_353_166);
    let mut numbers: Vec<_> = set.entries().map(|entry| entry.number).collect();
    numbers.extend(set.classics().map(|(number, _)| number));
    numbers.sort_unstable();
    assert!(numbers.iter().copied().eq(1..=numbers.len()));
}

#[test]
fn there_are_enough_of_each_sort_and_the_later_ones_name_their_games() {
    let set = set();
    let count = |themes: &[Theme]| {
        set.entries().filter(|entry| themes.iter().any(|&theme| entry.has(theme))).count()
    };
    assert!(set.entries().count() >= 10_000);
    assert!(count(&[Theme::Mate5, Theme::LongMate, Theme::QuietMove, Theme::Combination]) >= 2500);
    assert!(count(&[Theme::OnlyDefence, Theme::OnlyDraw, Theme::OnlyWin]) >= 1000);
    assert!(set.entries().all(|it| it.source().is_some() == (it.number > FIRST_CLASSIC)));
}

#[test]
fn the_starter_set_has_every_theme_and_a_spread_of_difficulties() {
    let starter = starter();
    let counts = starter.theme_counts(&LearningProgress::default());
    assert_eq!(counts.len(), Theme::VARIANTS.len());
    for rating in (600..=2000).step_by(100) {
        assert!(starter.entries().any(|it| it.difficulty.abs_diff(rating) <= 100), "{rating}");
    }
}

#[test]
fn a_year_has_no_daily_puzzle_twice_and_none_needs_the_pack() {
    let (set, starter) = (set(), starter());
    let year = |set: &PuzzleSet| Vec::from_iter((20_000..20_365).filter_map(|day| set.daily(day)));
    assert_eq!(year(&starter), year(&set));
    assert_eq!(HashSet::<usize>::from_iter(year(&set)).len(), 365);
    assert!(year(&set).into_iter().all(|number| starter.get(number) == set.get(number)));
}

#[test]
fn a_page_waits_for_one_file_at_most() {
    let absent = |from| (from..).find(|&number| starter().get(number).is_none()).unwrap();
    for number in [absent(1), absent(2000), absent(11_000)] {
        let set = starter();
        add(&set, &set.awaited_file(&number.to_string()).unwrap());
        assert!(set.get(number).is_some());
        assert_eq!([set.awaited_file(""), set.awaited_file("daily")], [None, None]);
    }
    let set = starter();
    for path in ["classics", "2053"] {
        assert_eq!(set.awaited_file(path).as_deref(), Some("classics.txt"));
    }
    add(&set, &set.awaited_file("").unwrap());
    for rating in (700..=2000).step_by(100) {
        let (_, puzzle) = set.draw(rating, 7, |_| true).unwrap();
        assert!(puzzle.difficulty.abs_diff(rating) < 40, "{rating}");
    }
}

#[test]
fn a_damaged_or_unknown_file_adds_nothing() {
    let set = starter();
    let missing = set.missing_files();
    for name in [&missing[0], "classics.txt", "other.txt"] {
        assert_eq!(set.add(name, "<html>Sign in</html>"), None);
    }
    assert_eq!(set.missing_files(), missing);
}

#[test]
fn a_puzzles_game_is_named_in_each_language_and_can_be_searched_for() {
    let source = PuzzleSource::read("胡荣华|某人|1960.10.27|game").unwrap();
    let names = PlayerNames(read_to_string("../tools/collections/players.tsv").unwrap());
    let in_each =
        |name| Vec::from_iter(Language::VARIANTS.iter().map(|&it| names.translate(name, it)));
    assert_eq!(
        in_each(&source.players[0]),
        ["Hu Ronghua", "胡荣华", "胡榮華", "Hồ Vinh Hoa"].map(Some)
    );
    assert_eq!(in_each(&source.players[1]), [None, Some("某人"), Some("某人"), None]);
    assert_eq!(in_each("Jörn Tessen"), [Some("Jörn Tessen"); 4]);
    let Route::Masters(_, query) = Route::parse(&source.address()) else { panic!() };
    assert_eq!(
        (query.get("q").unwrap().as_str(), source.year()),
        ("胡荣华 某人 1960.10.27", "1960")
    );
}
