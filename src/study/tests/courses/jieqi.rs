//! What the course of jieqi says about its positions. The rules alone check it.

use chuhe_game::settings::Language;
use chuhe_rules::{Game, Move, Piece, Role, Variant};
use chuhe_study::exercise::{
    AttemptHint, AttemptNotice, Exercise, ExerciseEvent, Goal, LessonFault, MoveFault,
};
use chuhe_study::lessons::LessonStep;
use serde::Deserialize;
use strum::VariantArray;

use super::{course, file, syllabus};
use crate::setup::mv;
use crate::solver::Solver;

/// The fields of a step that only tests read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JieqiClaims {
    takes: Option<char>,
    hidden: String,
    gamble: Option<String>,
}

#[derive(Deserialize)]
struct JieqiLessonClaims {
    steps: Vec<JieqiClaims>,
}

fn steps(language: Language) -> impl Iterator<Item = (LessonStep, JieqiClaims)> {
    let claims: Vec<JieqiLessonClaims> = serde_json::from_str(&file("jieqi", "steps")).unwrap();
    let steps = course("jieqi", language).0.into_iter().flat_map(|lesson| lesson.steps);
    steps.zip(claims.into_iter().flat_map(|lesson| lesson.steps))
}

/// Whether the move mates, for each piece that it may turn up.
fn mates(game: &Game, mv: Move) -> Vec<bool> {
    let is_mate = |(mv, _)| {
        let mut game = game.clone();
        game.play(mv).unwrap().check && game.position().legal_moves().is_empty()
    };
    game.position().outcomes(mv.bare()).map(is_mate).collect()
}

#[test]
fn a_mate_needs_no_luck_and_a_gamble_does() {
    for (LessonStep { task, prompt, .. }, claims) in steps(Language::English) {
        assert_eq!(task.game.variant(), Variant::Jieqi, "{prompt}");
        if task.goal == Goal::MateInTime {
            let mut sure = task.game.position().legal_moves().to_vec();
            sure.retain(|&mv| !mates(&task.game, mv).contains(&false));
            assert_eq!(sure, [task.solution[0].bare()], "{prompt}");
        }
        if let Some(gamble) = claims.gamble {
            let outcomes = mates(&task.game, mv(&gamble));
            assert!(outcomes.contains(&true) && outcomes.contains(&false), "{prompt}");
        }
    }
}

#[test]
fn a_piece_that_is_to_be_taken_falls_to_the_solution_alone() {
    for (LessonStep { task, prompt, .. }, claims) in steps(Language::English) {
        assert_eq!(
            claims.takes.is_some(),
            task.goal == Goal::Follow && !task.is_guided,
            "{prompt}"
        );
        let Some(letter) = claims.takes else { continue };
        let (position, key) = (task.game.position(), task.solution[0].bare());
        let mut takers = position.legal_moves().to_vec();
        // A step that asks for any face-down piece leaves only one mover to do it with.
        takers.retain(|mv| match position.face_down().contains(mv.to) {
            true => letter == 'x' && mv.from == key.from,
            false => position.piece_at(mv.to).is_some_and(|piece| piece.letter() == letter),
        });
        assert_eq!(takers, [key], "{prompt}");
    }
}

#[test]
fn each_language_names_just_what_the_pool_holds() {
    let names = [
        (Language::English, ["chariot", "cannon", "soldier"]),
        (Language::Simplified, ["车", "炮", "兵"]),
        (Language::Traditional, ["車", "炮", "兵"]),
        (Language::Vietnamese, ["Xe", "Pháo", "Tốt"]),
    ];
    for (language, names) in names {
        for (step, claims) in steps(language).filter(|(_, claims)| !claims.hidden.is_empty()) {
            let hidden = Vec::from_iter(claims.hidden.chars().filter_map(Piece::from_letter));
            let pool = step.task.game.position().pool(hidden[0].side);
            assert!(pool.kinds().eq(hidden.iter().map(|piece| (piece.role, 1))), "{}", step.prompt);
            for (role, name) in [Role::Chariot, Role::Cannon, Role::Soldier].into_iter().zip(names)
            {
                assert_eq!(step.prompt.contains(name), pool.count(role) > 0, "{}", step.prompt);
            }
        }
    }
}

#[test]
fn every_other_move_is_corrected_in_the_steps_own_words() {
    let is_judged = |step: &LessonStep| !matches!(step.task.goal, Goal::Visit(_));
    for &language in Language::VARIANTS {
        assert!(steps(language).all(|(step, _)| step.correction.is_empty() != is_judged(&step)));
    }
    for step in steps(Language::English).map(|(step, _)| step).filter(is_judged) {
        let (ply, key) = (step.task.game.plies().len(), step.task.solution[0].bare());
        let corrected = AttemptNotice::Wrong(ply, MoveFault::Lesson(LessonFault::Corrected));
        let mut solver = Solver::in_lesson(step.task.clone());
        for mv in step.task.game.position().legal_moves().into_iter().filter(|&mv| mv != key) {
            assert_eq!(solver.play(mv), corrected, "{mv}: {}", step.prompt);
            solver.send(ExerciseEvent::Retry);
            assert_eq!(solver.attempt.game(), &step.task.game);
        }
        solver.send(ExerciseEvent::Hint);
        assert_eq!(solver.send(ExerciseEvent::Hint), AttemptNotice::Hint(AttemptHint::Move(key)));
    }
}

#[test]
fn only_this_course_ends_with_a_game() {
    let courses = syllabus(Language::English).0;
    let with_game = courses.iter().filter(|course| course.first_game().is_some());
    assert!(with_game.map(|course| &course.id).eq(["jieqi"]));
}
