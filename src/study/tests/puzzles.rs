//! Solving puzzles, and progress.

use std::fs::read_to_string;

use chuhe_game::board::Intent;
use chuhe_game::settings::Language;
use chuhe_records::Record;
use chuhe_rules::{Game, Piece, Role, Side};
use chuhe_study::exercise::{
    Attempt, AttemptHint, AttemptNotice, Exercise, ExerciseCommand, ExerciseEvent, Goal, Grade,
    MoveFault, Theme,
};
use chuhe_study::puzzles::{
    LearningProgress, NextPuzzle, Puzzle, PuzzleCollection, PuzzleSeries, PuzzleTitles,
};
use chuhe_uci::{Info, Score};
use proptest::prelude::*;
use strum::VariantArray;

use crate::puzzle_pack::set;
use crate::setup::{mv, seeded};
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

#[test]
fn every_composition_has_its_title_in_each_language() {
    let titles = PuzzleTitles(read_to_string("../../public/puzzles/titles.tsv").unwrap());
    for (_, puzzle) in set().classics() {
        for language in [Language::English, Language::Vietnamese] {
            let title = titles.translate(&puzzle.title, language);
            assert!(!title.contains(|c| c == '#' || ('一'..='鿿').contains(&c)), "{title}");
        }
    }
    let in_each = |title| {
        Language::VARIANTS.iter().map(|&it| titles.translate(title, it)).collect::<Vec<_>>()
    };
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
fn every_theme_can_be_practised() {
    let set = set();
    for &theme in Theme::VARIANTS {
        let next = set.next(PuzzleSeries::Theme(theme), None, &LearningProgress::default(), 0, 7);
        let Some(NextPuzzle::Number(number)) = next else { panic!("{theme:?}") };
        assert!(set.get(number).unwrap().themes().contains(&theme));
    }
}

#[test]
fn a_slower_mate_is_accepted() {
    let mut solver = Solver::new(puzzle(LADDER).task());
    assert_eq!(solver.play(mv("i6c6")), AttemptNotice::GoOn);
    assert_eq!(solver.grades(), []);
    assert_eq!(solver.follow_hints(6), AttemptNotice::Solved);
}

#[test]
fn another_order_of_checks_is_accepted_after_the_engine_has_proved_the_mate() {
    let bare = puzzle("r1b1k4/c1PPaRc2/r2ab3n/4C4/7RC/9/9/9/4p4/3K5 w\t\t0");
    let mut solver = Solver::new(bare.task());
    let planned = solver.attempt.task().solution[0];
    let other = if planned == mv("d8d9") { mv("h5h9") } else { mv("d8d9") };
    assert_eq!(solver.play(other), AttemptNotice::GoOn);
    assert_eq!(solver.follow_hints(6), AttemptNotice::Solved);
}

#[test]
fn a_wrong_move_is_refuted_and_counts_once() {
    let mut solver = Solver::new(puzzle(RACE).task());
    assert_eq!(solver.play(mv("i0i1")), AttemptNotice::Wrong(0, MoveFault::Mated(1)));
    assert_eq!(solver.attempt.shown_plies(), 2);
    solver.send(ExerciseEvent::Retry);
    assert_eq!(solver.play(mv("i0i9")), AttemptNotice::Solved);
    assert_eq!(solver.grades(), [Grade::Missed]);
}

#[test]
fn a_move_that_wins_as_much_is_accepted_and_one_that_hangs_a_piece_is_told_so() {
    assert_eq!(Solver::new(puzzle(LOOSE_CANNON).task()).play(mv("i5c5")), AttemptNotice::Solved);
    let mut solver = Solver::new(puzzle("4k4/4a4/9/9/R1r6/9/9/4B4/4A4/2BAK4 w\ta5c5\t700").task());
    let chariot = Piece::new(Side::Red, Role::Chariot);
    assert_eq!(solver.play(mv("a5b5")), AttemptNotice::Wrong(0, MoveFault::Loses(chariot)));
}

#[test]
fn beside_an_only_move_another_is_accepted_if_it_achieves_the_aim_after_all() {
    // The scores are the other side's: after the player's move, and then after the solution.
    let judge = |aim, scores: &[i32]| {
        let mut attempt = Attempt::new(puzzle(&format!("{LOOSE_CANNON} {aim}")).task());
        attempt.update(ExerciseEvent::Start);
        let mut commands = attempt.update(ExerciseEvent::Board(Intent::Drop(mv("i5i4"))));
        for &score in scores {
            let Some(&ExerciseCommand::Search(ticket, _)) = commands.last() else { panic!() };
            let (score, pv) = (Score::Cp(score), vec![mv("e8f9")]);
            let line = Info { depth: 9, multi_pv: 1, score, nodes: 0, time: 0, pv };
            commands = attempt.update(ExerciseEvent::Answer(ticket, Some(line)));
        }
        attempt.grade()
    };
    assert_eq!(judge("win", &[-500]), Some(Grade::Solved));
    assert_eq!(judge("win", &[-20, -900]), Some(Grade::Missed));
    for aim in ["draw", "defence"] {
        assert_eq!(judge(aim, &[10]), Some(Grade::Solved));
        assert_eq!(judge(aim, &[500, 0]), Some(Grade::Missed));
    }
}

#[test]
fn hints_name_the_idea_then_the_piece_then_the_move() {
    let mut solver = Solver::new(puzzle(LADDER).task());
    for hint in [
        AttemptHint::Idea(Theme::DoubleChariot),
        AttemptHint::Piece(mv("i6i8")),
        AttemptHint::Move(mv("i6i8")),
    ] {
        assert_eq!(solver.grades(), []);
        assert_eq!(solver.send(ExerciseEvent::Hint), AttemptNotice::Hint(hint));
    }
    assert_eq!(solver.grades(), [Grade::Missed]);
}

#[test]
fn a_failed_engine_costs_nothing_and_a_stale_answer_is_ignored() {
    let mut attempt = Attempt::new(puzzle(RACE).task());
    attempt.update(ExerciseEvent::Start);
    let commands = attempt.update(ExerciseEvent::Board(Intent::Drop(mv("i0i1"))));
    let Some(&ExerciseCommand::Search(ticket, _)) = commands.last() else { panic!("{commands:?}") };
    attempt.update(ExerciseEvent::Answer(ticket, None));
    assert_eq!((attempt.notice(), attempt.grade()), (AttemptNotice::EngineFailed, None));
    attempt.update(ExerciseEvent::Retry);
    attempt.update(ExerciseEvent::Answer(ticket, None));
    assert_eq!(attempt.notice(), AttemptNotice::Thinking);
}

#[test]
fn the_engine_sets_the_goal_of_a_bare_position_and_a_whole_game_is_no_puzzle() {
    let bare = Record::from(&Game::new(puzzle(LADDER).start().clone()));
    let mut solver = Solver::new(Puzzle::of_record(&bare, "").unwrap().task());
    assert_eq!(solver.attempt.task().goal, Goal::Mate);
    assert_eq!(solver.follow_hints(2), AttemptNotice::Solved);
    assert_eq!(Puzzle::of_record(&Record::from(&Game::default()), ""), None);
}

#[test]
fn the_rating_picks_the_next_puzzle_and_a_missed_one_returns_after_a_rest() {
    let (set, mut progress) = (set(), LearningProgress::default());
    let mut solve_next = |grade, now| {
        let next = set.next(PuzzleSeries::Rated, None, &progress, now, 100).unwrap();
        if let NextPuzzle::Number(number) = next {
            let puzzle = &set.get(number).unwrap();
            assert!(puzzle.difficulty.abs_diff(progress.rating().points) < 100);
            progress.record(puzzle, grade, now);
        }
        (next, progress.rating().points)
    };
    let (NextPuzzle::Number(missed), lower) = solve_next(Grade::Missed, 0) else { panic!() };
    assert!(lower < LearningProgress::default().rating().points);
    for _ in 0..3 {
        assert!(
            matches!(solve_next(Grade::Solved, 0), (NextPuzzle::Number(_), rating) if rating > lower)
        );
    }
    assert_eq!(
        solve_next(Grade::Solved, 2 * HOUR).0,
        NextPuzzle::Missed(set.get(missed).unwrap().key())
    );
}

#[test]
fn an_own_mistake_is_missed_until_solved_however_often_it_is_reviewed() {
    let (mut progress, own) = (LearningProgress::default(), Puzzle::unrated(puzzle(RACE).solution));
    progress.keep_mistake(&own, 0);
    assert_eq!(progress.missed(), std::slice::from_ref(&own));
    progress.record(&own, Grade::Solved, 0);
    progress.keep_mistake(&own, HOUR);
    assert_eq!(progress.missed(), []);
}

#[test]
fn a_missed_line_that_ends_with_the_other_sides_move_is_no_puzzle() {
    let mut progress = LearningProgress::default();
    let mut cut_off = puzzle(LADDER);
    cut_off.solution.undo();
    assert_eq!(cut_off.solution.plies().len(), 2);
    progress.record(&cut_off, Grade::Missed, 0);
    assert_eq!(progress.missed(), []);
}

#[test]
fn a_touch_on_an_earlier_board_is_no_move() {
    let mut solver = Solver::new(puzzle(LADDER).task());
    solver.play(mv("i6i8"));
    solver.send(ExerciseEvent::View(0));
    assert_eq!((solver.play(mv("a7a9")), solver.attempt.shown_plies()), (AttemptNotice::GoOn, 2));
    assert_eq!(solver.play(mv("a7a9")), AttemptNotice::Solved);
}

#[test]
fn a_theme_counts_the_puzzles_that_were_solved_unaided() {
    let (set, mut progress) = (set(), LearningProgress::default());
    let mates: Vec<_> = set.generated().filter(|(_, it)| it.mate_in() == Some(1)).collect();
    progress.record(&mates[0].1, Grade::Solved, 0);
    progress.record(&mates[1].1, Grade::Helped, 0);
    let counts = set.theme_counts(&progress);
    let of =
        |theme| counts.iter().find(|it| it.theme == theme).map(|it| (it.solved, it.all)).unwrap();
    assert_eq!(of(Theme::Mate1), (1, mates.len()));
    assert_eq!(of(Theme::Mate2).0, 0);
}

#[test]
fn a_collection_begins_at_its_first_unsolved_position_and_passes_over_whole_games() {
    let games = [Game::default(), puzzle(LADDER).solution, puzzle(RACE).solution];
    let collection =
        PuzzleCollection(games.iter().map(|it| Record::from(it).to_compact()).collect());
    let mut progress = LearningProgress::default();
    for (first, solved) in [(1, LADDER), (2, RACE), (1, LADDER)] {
        assert_eq!(collection.first_to_solve(&progress), Some(first));
        progress.record(&puzzle(solved), Grade::Solved, 0);
    }
    assert_eq!(PuzzleCollection(collection.0[..1].into()).first_to_solve(&progress), None);
}

#[test]
fn a_collection_passes_over_jieqi() {
    let records =
        ["h2e2N h9g7p", "4k4/R8/9/p8/9/9/9/7X1/9/3K5 w R1 h2h9R"].map(crate::setup::record);
    let collection = PuzzleCollection(records.iter().map(Record::to_compact).collect());
    assert_eq!(collection.first_to_solve(&LearningProgress::default()), None);
}

fn any_progress() -> impl Strategy<Value = LearningProgress> {
    prop::collection::vec((0..3_usize, 0..3_usize, 0..5_u64), 0..8).prop_map(|tries| {
        let mut progress = LearningProgress::default();
        for (which, grade, hour) in tries {
            progress.record(
                &puzzle([LADDER, RACE, LOOSE_CANNON][which]),
                [Grade::Solved, Grade::Helped, Grade::Missed][grade],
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
        prop_assert_eq!(&one, &LearningProgress::default().merged(&one));
    }
}
