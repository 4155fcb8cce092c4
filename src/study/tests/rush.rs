//! The timed run.

use std::collections::HashSet;

use chuhe_study::exercise::{AttemptNotice, MoveFault};
use chuhe_study::puzzles::Puzzle;
use chuhe_study::rush::{RUSH_TIME, RushBook, RushRun, rush_task};

use crate::puzzle_pack::set;
use crate::setup::mv;
use crate::solver::Solver;

const START: u64 = 1_800_000_000_000;

/// A run in which those answers have come a second apart.
fn run(answers: &[bool]) -> RushRun {
    let puzzles = vec![String::new(); 9];
    let mut run = RushRun { puzzles, answers: Vec::new(), span: None, to_beat: 0 };
    for (place, &is_solved) in answers.iter().enumerate() {
        assert!(run.answer(place, is_solved, START + 1000 * place as u64));
    }
    run
}

#[test]
fn a_run_has_different_mates_that_get_steadily_harder_and_the_next_has_others() {
    let set = set();
    let [one, other] = [0x001f_3a77_9c01_55e3, 0x0007_b2c4_e8d9_0a6f].map(|random| {
        let run = RushRun::new(&set, random, &RushBook::default());
        (0..).map_while(|place| run.puzzle(place)).collect::<Vec<_>>()
    });
    let keys = |puzzles: &[Puzzle]| puzzles.iter().map(Puzzle::key).collect::<HashSet<_>>();
    assert_eq!(keys(&one).len(), 80);
    assert!(one.iter().all(|puzzle| puzzle.mate_in().is_some()));
    assert!(one.is_sorted_by_key(|puzzle| puzzle.difficulty));
    assert_eq!(one[0].mate_in(), Some(1));
    assert!(one[..7].iter().all(|puzzle| puzzle.mate_in() <= Some(2)));
    assert!(one[25].difficulty > one[0].difficulty + 500);
    assert!(keys(&one[..20]).intersection(&keys(&other[..20])).count() < 10);
}

#[test]
fn a_run_sets_nothing_that_the_last_one_showed() {
    let (set, mut book) = (set(), RushBook::default());
    let mut last = RushRun::new(&set, 7, &book);
    (0..5).for_each(|place| assert!(last.answer(place, true, START)));
    book.note(&last);
    let next = RushRun::new(&set, 7, &book);
    assert!(last.puzzles[..6].iter().all(|line| !next.puzzles.contains(line)));
    assert_eq!(next.to_beat, 5);
}

#[test]
fn any_mate_that_is_as_quick_is_right_and_a_slower_one_is_a_miss() {
    let puzzle = Puzzle::read("9/4k4/R8/2p5R/9/9/9/9/9/3K5 w\ti6i8 e8e9 a7a9\t600").unwrap();
    let after = |first| Solver::new(rush_task(&puzzle)).play(mv(first));
    assert_eq!(after("a7a8"), AttemptNotice::GoOn);
    assert_eq!(after("i6i5"), AttemptNotice::Wrong(0, MoveFault::Astray));
}

#[test]
fn the_clock_waits_for_the_first_move_and_then_goes_by_the_time_of_day() {
    let mut run = run(&[]);
    assert_eq!(run.time_left(START), RUSH_TIME);
    run.start(START);
    run.start(START + 5000);
    assert!(run.answer(0, true, START + RUSH_TIME - 1));
    assert!(!run.answer(1, true, START + RUSH_TIME));
    assert_eq!((run.score(), run.is_over(START + RUSH_TIME)), (1, true));
    assert!(run.is_over(START - 1), "setting the clock back gains nothing");
}

#[test]
fn the_third_miss_ends_it_and_each_puzzle_counts_once() {
    let (mut run, now) = (run(&[true, false, true, false]), START + 9000);
    assert!(!run.answer(3, true, now) && !run.is_over(now));
    assert!(run.answer(4, false, now) && run.is_over(now) && !run.answer(5, true, now));
    assert_eq!((run.score(), run.missed().collect()), (2, vec![1, 3, 4]));
}

#[test]
fn the_best_counts_a_run_that_is_left_and_outlasts_a_worse_one() {
    let mut book = RushBook::default();
    book.note(&run(&[true, true]));
    assert!(book.running(START + 9000).is_some() && book.running(START + RUSH_TIME).is_none());
    let earlier = book.clone();
    let mut worse = run(&[]);
    worse.start(START + RUSH_TIME);
    worse.stop(START + RUSH_TIME + 1);
    book.note(&worse);
    assert_eq!((book.best, book.running(START + RUSH_TIME + 1)), (2, None));
    assert_eq!([earlier.merged(&book), book.merged(&earlier)], [book.clone(), book]);
}
