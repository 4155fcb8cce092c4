//! The pace of the puzzle rating, and hints that outlast a reload.

use chuhe_engine::SeededRng;
use chuhe_study::exercise::{Attempt, ExerciseEvent, Grade};
use chuhe_study::puzzles::{LearningProgress, NextPuzzle, PuzzleSeries, PuzzleSet, PuzzleTry};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::puzzle_pack::{set, starter};
use crate::solver::Solver;

/// Tries the next rated puzzle, with the grade that its difficulty earns.
fn try_next(set: &PuzzleSet, progress: &mut LearningProgress, grade: impl FnOnce(u16) -> Grade) {
    let Some(NextPuzzle::Number(number)) = set.next(PuzzleSeries::Rated, None, progress, 0, 100)
    else {
        panic!()
    };
    let puzzle = &set.get(number).unwrap();
    progress.record(puzzle, grade(puzzle.difficulty), 0);
}

/// How a player of that strength does, by Elo's formula.
fn player(strength: f64, rng: &mut SeededRng) -> impl FnOnce(u16) -> Grade {
    let luck = rng.below(1000) as f64 / 1000.0;
    move |difficulty| {
        let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - strength) / 400.0));
        if luck < chance { Grade::Solved } else { Grade::Missed }
    }
}

#[test]
fn thirteen_right_answers_climb_by_small_steps_and_leave_a_third_of_the_puzzles_ahead() {
    let (set, mut progress) = (set(), LearningProgress::default());
    for _ in 0..13 {
        let before = progress.rating().points;
        try_next(&set, &mut progress, |_| Grade::Solved);
        assert!((10..=55).contains(&(progress.rating().points - before)));
    }
    let rating = progress.rating().points;
    assert!((1200..1350).contains(&rating), "{rating}");
    assert!(set.entries().filter(|it| it.difficulty > rating).count() > set.entries().count() / 3);
}

#[test]
fn a_rating_is_provisional_for_about_ten_puzzles() {
    let (set, mut progress) = (starter(), LearningProgress::default());
    while progress.rating().is_provisional {
        let grade = [Grade::Missed, Grade::Solved][progress.tries.len() % 2];
        try_next(&set, &mut progress, |_| grade);
    }
    assert!((8..=11).contains(&progress.tries.len()), "{}", progress.tries.len());
}

#[test]
fn a_weak_and_a_strong_player_find_their_level_in_eighty_puzzles() {
    let (set, mut rng) = (starter(), SeededRng::new(1));
    for strength in [700, 1700] {
        let mut progress = LearningProgress::default();
        (0..80).for_each(|_| try_next(&set, &mut progress, player(strength.into(), &mut rng)));
        assert!(progress.rating().points.abs_diff(strength) < 200, "{:?}", progress.rating());
    }
}

/// Release 0.1.0 began with a deviation of 250, and gave puzzles at the rating so far.
#[test]
fn a_rating_that_was_earned_at_the_first_releases_pace_stays_about_where_it_was() {
    let mut rng = SeededRng::new(1);
    for strength in [700.0, 1000.0, 1400.0] {
        let mut progress = LearningProgress::default();
        let mut then = GlickoRating { rating: 900.0, deviation: 250.0 };
        for key in 0..40 {
            let difficulty = then.rating as u16;
            let grade = player(strength, &mut rng)(difficulty);
            progress.tries.insert(PuzzleTry { second: key.into(), key, difficulty, grade });
            let puzzle = GlickoRating { rating: difficulty.into(), deviation: 100.0 };
            let outcome = if grade == Grade::Solved { Outcomes::WIN } else { Outcomes::LOSS };
            then = glicko(&then, &puzzle, &outcome, &GlickoConfig { c: 12.0 }).0;
        }
        let now = progress.rating().points;
        assert!(now.abs_diff(then.rating as u16) < 80, "{now} {then:?}");
    }
}

#[test]
fn a_hint_counts_until_the_try_ends_whatever_is_reloaded_or_merged() {
    let (set, mut progress) = (starter(), LearningProgress::default());
    let [puzzle, other] = &[0, 1].map(|place| set.generated().nth(place).unwrap().1);
    progress.note_hint(puzzle, 5000);
    let backup = progress.clone();
    assert!(progress.is_rated(puzzle) && !progress.was_hinted(other));

    let mut solver = Solver::new(puzzle.task());
    solver.attempt = Attempt::new(puzzle.task()).helped(progress.was_hinted(puzzle));
    solver.send(ExerciseEvent::Start);
    puzzle.solution.moves().step_by(2).for_each(|mv| _ = solver.play(mv));
    assert_eq!(solver.grades(), [Grade::Helped]);

    progress.record(puzzle, Grade::Helped, 5000);
    assert!(!progress.was_hinted(puzzle) && !progress.merged(&backup).was_hinted(puzzle));
    progress.note_hint(puzzle, 5000);
    assert!(progress.was_hinted(puzzle));
}
