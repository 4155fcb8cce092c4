//! The puzzles that ship, solving them, and progress.

use std::collections::HashSet;
use std::fs::read_to_string;

use chuhe_model::Named;
use chuhe_model::attempt::{Attempt, Command, Event, Fault, Goal, Hint, Notice};
use chuhe_model::backup::{adopt, restore};
use chuhe_model::board::Intent;
use chuhe_model::puzzles::{Choice, Grade, Progress, Puzzle, PuzzleSet, Series, Theme, Titles};
use chuhe_model::saved::record_of;
use chuhe_model::settings::Language;
use chuhe_rules::{Game, Piece, Role, Side};
use proptest::prelude::*;

use crate::backup::contents;
use crate::device::Device;
use crate::sitting::{mv, seeded};
use crate::solver::Solver;

const LADDER: &str = "9/4k4/R8/2p5R/9/9/9/9/9/3K5 w\ti6i8 e8e9 a7a9\t800";
/// Red must mate with checks, since Black threatens to.
const RACE: &str = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t500";
/// Either chariot takes the cannon.
const LOOSE_CANNON: &str = "4k4/4a4/9/9/R1c5R/9/9/9/9/3K5 w\ta5c5\t700";
const HOUR: u64 = 3_600_000;

fn puzzle(line: &str) -> Puzzle {
    Puzzle::read(line).unwrap()
}

fn set() -> PuzzleSet {
    let file = |name| read_to_string(format!("../../public/puzzles/{name}.txt")).unwrap();
    PuzzleSet::read(&file("generated"), &file("classics")).unwrap()
}

#[test]
fn every_composition_has_its_title_in_each_language() {
    let titles = Titles(read_to_string("../../public/puzzles/titles.tsv").unwrap());
    for (_, puzzle) in set().classics() {
        for language in [Language::English, Language::Vietnamese] {
            let title = titles.translate(&puzzle.title, language);
            assert!(!title.contains(|c| c == '#' || ('一'..='鿿').contains(&c)), "{title}");
        }
    }
    let in_each =
        |title| Language::ALL.iter().map(|&it| titles.translate(title, it)).collect::<Vec<_>>();
    assert_eq!(
        in_each("双马饮泉 · 适情雅趣 第192局"),
        [
            "Two Horses at the Spring · Elegant Pastime, no. 192",
            "双马饮泉 · 适情雅趣 第192局",
            "雙馬飲泉 · 適情雅趣 第192局",
            "Song mã ẩm tuyền · Thích Tình Nhã Thú, bài 192",
        ]
    );
    assert_eq!(in_each("Club study #3"), ["Club study #3"; 4]);
}

#[test]
fn every_puzzle_is_distinct_and_is_solved_by_its_solution() {
    let (set, mut keys) = (set(), HashSet::new());
    assert!(set.generated().count() >= 2000);
    assert_eq!(
        set.classics().filter(|(_, it)| it.mate_in().is_some() && !it.title.is_empty()).count(),
        119
    );
    for (number, puzzle) in set.generated().chain(set.classics()) {
        assert!(keys.insert(puzzle.key()), "{number}");
        let mut solver = Solver::new(puzzle.task());
        for mv in puzzle.solution.moves().step_by(2) {
            solver.play(mv);
        }
        assert_eq!(solver.grades, [Grade::Solved], "{number}");
    }
}

#[test]
fn every_theme_can_be_practised() {
    let set = set();
    for &theme in Theme::ALL {
        let next = set.next(Series::Theme(theme), None, &Progress::default(), 0, 7);
        let Some(Choice::Number(number)) = next else { panic!("{theme:?}") };
        assert!(theme.is_in(&set.get(number).unwrap().solution));
    }
}

#[test]
fn a_slower_mate_is_accepted() {
    let mut solver = Solver::new(puzzle(LADDER).task());
    assert_eq!(solver.play(mv("i6c6")), Notice::GoOn);
    assert_eq!(solver.grades, []);
    assert_eq!(solver.follow_hints(6), Notice::Solved);
}

#[test]
fn another_order_of_checks_is_accepted_after_the_engine_has_proved_the_mate() {
    let bare = puzzle("r1b1k4/c1PPaRc2/r2ab3n/4C4/7RC/9/9/9/4p4/3K5 w\t\t0");
    let mut solver = Solver::new(bare.task());
    let planned = solver.attempt.task().solution[0];
    let other = if planned == mv("d8d9") { mv("h5h9") } else { mv("d8d9") };
    assert_eq!(solver.play(other), Notice::GoOn);
    assert_eq!(solver.follow_hints(6), Notice::Solved);
}

#[test]
fn a_wrong_move_is_refuted_and_counts_once() {
    let mut solver = Solver::new(puzzle(RACE).task());
    assert_eq!(solver.play(mv("i0i1")), Notice::Wrong(0, Fault::Mated(1)));
    assert_eq!(solver.attempt.shown_plies(), 2);
    solver.send(Event::Retry);
    assert_eq!(solver.play(mv("i0i9")), Notice::Solved);
    assert_eq!(solver.grades, [Grade::Missed]);
}

#[test]
fn a_move_that_wins_as_much_is_accepted_and_one_that_hangs_a_piece_is_told_so() {
    assert_eq!(Solver::new(puzzle(LOOSE_CANNON).task()).play(mv("i5c5")), Notice::Solved);
    let mut solver = Solver::new(puzzle("4k4/4a4/9/9/R1r6/9/9/4B4/4A4/2BAK4 w\ta5c5\t700").task());
    let chariot = Piece::new(Side::Red, Role::Chariot);
    assert_eq!(solver.play(mv("a5b5")), Notice::Wrong(0, Fault::Loses(chariot)));
}

#[test]
fn hints_name_the_idea_then_the_piece_then_the_move() {
    let mut solver = Solver::new(puzzle(LADDER).task());
    for hint in [Hint::Idea(Theme::DoubleChariot), Hint::Piece(mv("i6i8")), Hint::Move(mv("i6i8"))]
    {
        assert_eq!(solver.grades, []);
        assert_eq!(solver.send(Event::Hint), Notice::Hint(hint));
    }
    assert_eq!(solver.grades, [Grade::Missed]);
}

#[test]
fn a_failed_engine_costs_nothing_and_a_stale_answer_is_ignored() {
    let mut attempt = Attempt::new(puzzle(RACE).task());
    attempt.update(Event::Start);
    let commands = attempt.update(Event::Board(Intent::Drop(mv("i0i1"))));
    let Some(&Command::Search(ticket, _)) = commands.last() else { panic!("{commands:?}") };
    attempt.update(Event::Answer(ticket, None));
    assert_eq!((attempt.notice(), attempt.grade()), (Notice::EngineFailed, None));
    attempt.update(Event::Retry);
    attempt.update(Event::Answer(ticket, None));
    assert_eq!(attempt.notice(), Notice::Thinking);
}

#[test]
fn the_engine_sets_the_goal_of_a_bare_position_and_a_whole_game_is_no_puzzle() {
    let bare = record_of(&Game::new(puzzle(LADDER).start().clone()));
    let mut solver = Solver::new(Puzzle::of_record(&bare, "").unwrap().task());
    assert_eq!(solver.attempt.task().goal, Goal::Mate);
    assert_eq!(solver.follow_hints(2), Notice::Solved);
    assert_eq!(Puzzle::of_record(&record_of(&Game::default()), ""), None);
}

#[test]
fn a_rating_is_provisional_for_about_ten_puzzles() {
    let (set, mut progress) = (set(), Progress::default());
    let mut tries = 0;
    while progress.rating().is_provisional {
        let Some(Choice::Number(number)) = set.next(Series::Rated, None, &progress, 0, 100) else {
            panic!()
        };
        progress.record(set.get(number).unwrap(), [Grade::Missed, Grade::Solved][tries % 2], 0);
        tries += 1;
    }
    assert!((8..=12).contains(&tries), "{tries}");
}

#[test]
fn the_rating_picks_the_next_puzzle_and_a_missed_one_returns_after_a_rest() {
    let (set, mut progress) = (set(), Progress::default());
    let mut solve_next = |grade, now| {
        let next = set.next(Series::Rated, None, &progress, now, 100).unwrap();
        if let Choice::Number(number) = next {
            let puzzle = set.get(number).unwrap();
            assert!(puzzle.difficulty.abs_diff(progress.rating().points) < 100);
            progress.record(puzzle, grade, now);
        }
        (next, progress.rating().points)
    };
    let (Choice::Number(missed), lower) = solve_next(Grade::Missed, 0) else { panic!() };
    assert!(lower < Progress::default().rating().points);
    for _ in 0..3 {
        assert!(
            matches!(solve_next(Grade::Solved, 0), (Choice::Number(_), rating) if rating > lower)
        );
    }
    assert_eq!(
        solve_next(Grade::Solved, 2 * HOUR).0,
        Choice::Missed(set.get(missed).unwrap().key())
    );
}

#[test]
fn a_year_has_no_daily_puzzle_twice() {
    let set = set();
    assert_eq!(
        (20_000..20_365).filter_map(|day| set.daily(day)).collect::<HashSet<_>>().len(),
        365
    );
}

#[test]
fn an_own_mistake_is_missed_until_solved_however_often_it_is_reviewed() {
    let (store, own) = (Device::default().tab(), Puzzle::unrated(puzzle(RACE).solution));
    store.change_single(|progress: &mut Progress| progress.keep_mistake(&own, 0));
    assert_eq!(Progress::of(&store).missed(), std::slice::from_ref(&own));
    store.change_single(|progress: &mut Progress| progress.record(&own, Grade::Solved, 0));
    store.change_single(|progress: &mut Progress| progress.keep_mistake(&own, HOUR));
    assert_eq!(Progress::of(&store).missed(), []);
}

#[test]
fn version_1_of_progress_opens() {
    let progress = Progress::of(&Device::holding(include_str!("fixtures/progress-1.json")).tab());
    assert_eq!(progress.missed(), [puzzle(RACE)]);
    assert!(progress.has_finished("horse"));
    assert!(progress.rating().points < Progress::default().rating().points);
}

#[test]
fn restoring_and_adopting_unite_progress() {
    let having = |lesson| {
        let store = Device::default().tab();
        store.change_single(|progress: &mut Progress| progress.finish_lesson(lesson));
        store
    };
    let (account, guest) = (having("horse"), having("cannon"));
    restore(&account, &contents(&having("soldier"))).unwrap();
    adopt(&guest, &account).unwrap();
    let progress = Progress::of(&account);
    assert!(["horse", "cannon", "soldier"].iter().all(|id| progress.has_finished(id)));
    assert_eq!(Progress::of(&guest), Progress::default());
}

fn any_progress() -> impl Strategy<Value = Progress> {
    prop::collection::vec((0..3_usize, 0..3_usize, 0..5_u64), 0..8).prop_map(|tries| {
        let mut progress = Progress::default();
        for (which, grade, hour) in tries {
            progress.record(
                &puzzle([LADDER, RACE, LOOSE_CANNON][which]),
                Grade::ALL[grade],
                hour * HOUR,
            );
            progress.finish_lesson(&hour.to_string());
        }
        progress
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn merging_loses_nothing_in_either_order_and_twice_adds_nothing(one in any_progress(), other in any_progress()) {
        let both = one.merged(&other);
        prop_assert_eq!(&both, &other.merged(&one));
        prop_assert_eq!(&both, &both.merged(&one).merged(&other));
        prop_assert_eq!(&one, &Progress::default().merged(&one));
    }
}
