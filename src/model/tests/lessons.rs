//! The lessons that ship.

use std::fs::read_to_string;

use chuhe_model::Named;
use chuhe_model::attempt::{Event, Fault, Goal, Notice};
use chuhe_model::lessons::{self, Lesson};
use chuhe_model::puzzles::Theme;
use chuhe_model::settings::Language;

use crate::sitting::mv;
use crate::solver::Solver;

fn lessons_in(language: Language) -> Vec<Lesson> {
    let file = |name: &str| read_to_string(format!("../../public/lessons/{name}.json")).unwrap();
    lessons::read(&file("steps"), &file(language.name())).unwrap()
}

#[test]
fn every_language_has_words_for_every_step() {
    for &language in Language::ALL {
        let lessons = lessons_in(language);
        assert!(lessons.len() >= 20 && !lessons[0].chapter.is_empty());
        let mut steps = lessons.iter().flat_map(|lesson| &lesson.steps);
        assert!(steps.all(|step| !step.prompt.is_empty() && !step.moral.is_empty()));
    }
}

#[test]
fn every_lesson_can_be_played_through_and_a_named_mate_is_what_it_says() {
    for Lesson { id, steps, .. } in lessons_in(Language::English) {
        for step in steps {
            let mut solver = Solver::new(step.task.clone());
            assert_eq!(solver.follow_hints(30), Notice::Solved, "{id}");
            let game = solver.attempt.game();
            let wins = ["checkmate", "facing", "stalemate", "perpetual"].contains(&id.as_str());
            if wins || step.task.goal == Goal::Win || Theme::from_name(&id).is_some() {
                assert_eq!(game.verdict().unwrap().winner, Some(solver.attempt.solver()), "{id}");
            }
            assert!(Theme::from_name(&id).is_none_or(|theme| theme.is_in(game)), "{id}");
        }
    }
}

#[test]
fn stars_may_be_reached_by_any_way_but_not_through_check() {
    let mut solver = Solver::new(lessons_in(Language::English)[0].steps[0].task.clone());
    assert_eq!(solver.play(mv("a0a9")), Notice::Wrong(0, Fault::Astray));
    solver.send(Event::Retry);
    for step in ["a0a1", "a1g1", "g1g5"] {
        assert_eq!(solver.play(mv(step)), Notice::GoOn);
    }
    assert_eq!(solver.play(mv("g5a5")), Notice::Solved);
}

#[test]
fn a_soldier_pushed_to_the_last_rank_fails_its_ending_at_once() {
    let mut lessons = lessons_in(Language::English).into_iter();
    let task = lessons.find(|it| it.id == "soldier-ending").unwrap().steps.remove(0).task;
    let mut solver = Solver::new(task);
    assert_eq!(solver.play(mv("c5c6")), Notice::GoOn);
    let notices = ["c6c7", "c7c8", "c8c9"].map(|push| solver.play(mv(push)));
    assert!(matches!(notices[2], Notice::Wrong(..)), "{notices:?}");
}
