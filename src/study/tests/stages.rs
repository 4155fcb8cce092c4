//! The stages that ship, playing them out, and their stars.

use std::collections::HashSet;
use std::fs::read_to_string;

use chuhe_study::exercise::{AttemptNotice, Exercise, Theme};
use chuhe_study::stages::{STAGE_COUNT, Stage, StageList, StageStars};

use crate::setup::mv;
use crate::solver::Solver;

/// The chapters that go by the attacking pieces, for which the page has titles.
const FORCES: [&str; 5] = [
    "with-chariot-horse",
    "with-chariot-cannon",
    "with-horse-cannon",
    "with-chariot-soldier",
    "with-all-three",
];
const THREE: &str = "# mate-1
4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t0
# mate-2
9/4k4/R8/2p5R/9/9/9/9/9/3K5 w\ti6i8 e8e9 a7a9\t0
9/4k4/8R/R5p2/9/9/9/9/9/5K3 w\ta6a8 e8e9 i7i9\t0
";

fn three() -> StageList {
    StageList::read(THREE).unwrap()
}

#[test]
fn every_stage_is_a_different_position_whose_solution_wins_in_a_chapter_with_a_title() {
    let list =
        StageList::read(&read_to_string("../../public/puzzles/stages.txt").unwrap()).unwrap();
    let mut keys = HashSet::new();
    for chapter in list.chapters() {
        let theme = chapter.theme.as_str();
        assert!(FORCES.contains(&theme) || theme.parse::<Theme>().is_ok(), "{theme}");
        for stage in list.stages_of(chapter) {
            assert_eq!((list.get(stage.number), list.chapter_of(stage)), (Some(stage), chapter));
            assert_eq!(stage.puzzle.mate_in(), Some(stage.par()), "{}", stage.number);
            let mut solver = Solver::new(stage.task());
            let last = stage.puzzle.solution.moves().step_by(2).map(|mv| solver.play(mv)).last();
            assert_eq!(last, Some(AttemptNotice::Solved), "{}", stage.number);
            assert!(keys.insert(stage.puzzle.key()), "{}", stage.number);
        }
    }
    assert_eq!(keys.len(), STAGE_COUNT);
    let hardness = list.chapters().iter().map(|chapter| {
        list.stages_of(chapter).iter().map(|it| usize::from(it.puzzle.difficulty)).sum::<usize>()
    });
    assert!(hardness.is_sorted() && list.get(1).unwrap().puzzle.difficulty > 0);
}

#[test]
fn a_damaged_file_has_no_stages() {
    for file in ["", "<html>", &THREE["# mate-1\n".len()..], &THREE.replace("i0i9", "i0a9")] {
        assert!(StageList::read(file).is_none(), "{file}");
    }
    assert!(three().get(0).is_none() && three().get(4).is_none());
}

#[test]
fn a_slower_win_is_played_out_against_the_engine_and_costs_a_star() {
    let list = three();
    let stage = list.get(2).unwrap();
    let mut solver = Solver::new(stage.task());
    assert_eq!(solver.play(mv("d0d1")), AttemptNotice::GoOn);
    assert_eq!(solver.follow_hints(8), AttemptNotice::Solved);
    let win = StageStars::default().note_win(stage, solver.attempt.game().plies().len());
    assert_eq!((win.is_shortest, win.stars()), (false, 2));
}

#[test]
fn a_move_that_lets_the_win_go_is_answered_at_once() {
    let mut solver = Solver::new(three().get(1).unwrap().task());
    assert!(matches!(solver.play(mv("a8b8")), AttemptNotice::Wrong(0, _)));
}

#[test]
fn help_costs_a_star_until_the_stage_is_won_and_the_best_stays() {
    let (list, mut stars) = (three(), StageStars::default());
    let stage = list.get(2).unwrap();
    let mut win = |is_helped, plies| {
        if is_helped {
            stars.note_help(stage);
        }
        (stars.note_win(stage, plies).stars(), stars.of(stage))
    };
    let wins = [win(true, 5), win(true, 3), win(false, 3), win(true, 5)];
    assert_eq!(wins, [(1, 1), (2, 2), (3, 3), (1, 3)]);
}

#[test]
fn one_goes_on_after_the_furthest_stage_then_with_those_left_then_for_stars() {
    let (list, mut stars) = (three(), StageStars::default());
    let mut after = |number, plies| {
        stars.note_win(list.get(number).unwrap(), plies);
        list.current(&stars).map(|stage: &Stage| stage.number)
    };
    let order = [after(2, 9), after(3, 3), after(1, 1), after(2, 3)];
    assert_eq!(order, [Some(3), Some(1), Some(2), None]);
}
