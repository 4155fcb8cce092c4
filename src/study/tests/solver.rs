//! An attempt with the real engine behind it, driven as a player would drive it.

use chuhe_engine::Engine;
use chuhe_game::board::Intent;
use chuhe_rules::Move;
use chuhe_study::exercise::{
    Attempt, AttemptHint, AttemptNotice, AttemptReport, Exercise, ExerciseCommand, ExerciseEvent,
    Grade, Task,
};
use chuhe_uci as uci;

use crate::courses::endings::guide;

/// The best line of the search that the commands ask for.
pub fn answer(engine: &mut Engine, commands: &[uci::Command]) -> uci::Info {
    let [uci::Command::Position(game), uci::Command::Go(limits)] = commands else {
        panic!("{commands:?}");
    };
    engine.search(game, limits).remove(0)
}

/// Applies an event and all that follows from it, and gives what was reported.
pub fn run<E: Exercise>(
    exercise: &mut E,
    engine: &mut Option<Engine>,
    event: ExerciseEvent,
) -> Vec<E::Report> {
    let mut reports = Vec::new();
    for command in exercise.update(event) {
        match command {
            ExerciseCommand::Search(ticket, commands) => {
                let line = answer(engine.get_or_insert_default(), &commands);
                reports.extend(run(exercise, engine, ExerciseEvent::Answer(ticket, Some(line))));
            }
            ExerciseCommand::Guide(start) => {
                reports.extend(run(exercise, engine, ExerciseEvent::Guide(Some(guide(&start)))))
            }
            ExerciseCommand::Pause(ticket, _) => {
                reports.extend(run(exercise, engine, ExerciseEvent::Resume(ticket)))
            }
            ExerciseCommand::Report(report) => reports.push(report),
            ExerciseCommand::Sound(_) => {}
        }
    }
    reports
}

pub struct Solver {
    pub attempt: Attempt,
    pub reports: Vec<AttemptReport>,
    engine: Option<Engine>,
}

impl Solver {
    pub fn new(task: Task) -> Solver {
        Solver::of(Attempt::new(task))
    }

    pub fn in_lesson(task: Task) -> Solver {
        Solver::of(Attempt::in_lesson(task))
    }

    fn of(attempt: Attempt) -> Solver {
        let mut solver = Solver { attempt, reports: Vec::new(), engine: None };
        solver.send(ExerciseEvent::Start);
        solver
    }

    pub fn send(&mut self, event: ExerciseEvent) -> AttemptNotice {
        self.reports.extend(run(&mut self.attempt, &mut self.engine, event));
        self.attempt.notice()
    }

    pub fn grades(&self) -> Vec<Grade> {
        let grade = |report: &AttemptReport| match *report {
            AttemptReport::Graded(grade) => Some(grade),
            AttemptReport::Solved => None,
        };
        self.reports.iter().filter_map(grade).collect()
    }

    pub fn play(&mut self, mv: Move) -> AttemptNotice {
        self.send(ExerciseEvent::Board(Intent::Drop(mv)))
    }

    /// Plays whatever the hints say, for at most that many moves.
    pub fn follow_hints(&mut self, moves: usize) -> AttemptNotice {
        for _ in 0..3 * moves {
            if let AttemptNotice::Hint(AttemptHint::Move(mv)) = self.send(ExerciseEvent::Hint) {
                self.play(mv);
            }
        }
        self.attempt.notice()
    }
}
