//! An attempt with the real engine behind it, driven as a player would drive it.

use chuhe_engine::Engine;
use chuhe_model::attempt::{Attempt, Command, Event, Hint, Notice, Task};
use chuhe_model::board::Intent;
use chuhe_model::puzzles::Grade;
use chuhe_rules::Move;
use chuhe_uci as uci;

/// The best line of the search that the commands ask for.
pub fn answer(engine: &mut Engine, commands: &[uci::Command]) -> uci::Info {
    let [uci::Command::Position(game), uci::Command::Go(limits)] = commands else {
        panic!("{commands:?}");
    };
    engine.search(game, limits).remove(0)
}

pub struct Solver {
    pub attempt: Attempt,
    pub grades: Vec<Grade>,
    engine: Option<Engine>,
}

impl Solver {
    pub fn new(task: Task) -> Solver {
        let mut solver = Solver { attempt: Attempt::new(task), grades: Vec::new(), engine: None };
        solver.send(Event::Start);
        solver
    }

    pub fn send(&mut self, event: Event) -> Notice {
        for command in self.attempt.update(event) {
            match command {
                Command::Search(ticket, commands) => {
                    let line = answer(self.engine.get_or_insert_default(), &commands);
                    self.send(Event::Answer(ticket, Some(line)));
                }
                Command::Pause(ticket) => {
                    self.send(Event::Resume(ticket));
                }
                Command::Record(grade) => self.grades.push(grade),
                Command::Sound(_) => {}
            }
        }
        self.attempt.notice()
    }

    pub fn play(&mut self, mv: Move) -> Notice {
        self.send(Event::Board(Intent::Drop(mv)))
    }

    /// Plays whatever the hints say, for at most that many moves.
    pub fn follow_hints(&mut self, moves: usize) -> Notice {
        for _ in 0..3 * moves {
            if let Notice::Hint(Hint::Move(mv)) = self.send(Event::Hint) {
                self.play(mv);
            }
        }
        self.attempt.notice()
    }
}
