//! What the engine is asked about a move that leaves the known solution.

use chuhe_rules::{Game, Move, Ply};
use chuhe_uci::{self as uci, Info, Limits, Score};

use super::{Attempt, Command, Fault, Goal, Phase};
use crate::review::{EQUAL_CHANCES, Severity, chances};
use crate::worth::{material_gain, points};

/// Every device searches alike. The time, in milliseconds, only bounds the wait on a slow one.
const NODES: u64 = 250_000;
const LONGEST_WAIT: u32 = 3000;
/// A move wins as much if it is within this of the solution, where a chariot is 1,000.
pub(crate) const AS_GOOD: i32 = 120;
/// A move keeps the mate once so many of the best defences have each been shown to lose.
const DEFENCES: usize = 3;
/// A defender who is less than this behind has held an ending.
const HELD: i32 = 30;
/// How much of a refutation is shown, unless it mates.
const REFUTATION_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// What is there to find in this position?
    Survey,
    /// What should the player do?
    Advice,
    /// What is the best reply, apart from these lines, which are known to lose?
    Defence(Vec<Vec<Move>>),
    /// Does this reply really escape? The attacker's search sees longer mates than the defender's.
    Escape(Info, Vec<Vec<Move>>),
    /// What would the solution have won, against what this reply leaves?
    Solution(Info),
    /// And what did the game's mistake leave?
    Mistake(Info),
}

fn followed_by(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    moves.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok();
    game
}

/// How much worse one move is than another, by the other side's score after each.
fn chances_lost(after_one: Score, after_other: Score) -> f64 {
    chances(points(after_one)) - chances(points(after_other))
}

impl Attempt {
    fn defences_besides(&self, lost: &[Vec<Move>]) -> Vec<Move> {
        let moves = self.game.position().legal_moves().into_iter();
        moves.filter(|&mv| lost.iter().all(|line| line[0] != mv)).collect()
    }

    pub(super) fn repeats_mistake(&self) -> bool {
        let since = &self.game.plies()[self.task.game.plies().len()..];
        matches!(since, [only] if Some(only.mv) == self.task.mistake)
    }

    /// Judges the last move by its reply, against what the solution leaves the other side.
    fn compare(&mut self, reply: Info, after_solution: Score) {
        let loss = chances_lost(reply.score, after_solution);
        // In a level game, `AS_GOOD` alone would let through what a review calls a mistake.
        if points(reply.score) > points(after_solution) + AS_GOOD || Severity::of(loss).is_some() {
            self.refute(&reply);
        } else if loss > EQUAL_CHANCES && self.task.mistake.is_some() {
            self.ask(Question::Mistake(reply));
        } else {
            self.solve();
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        let mut limits = Limits { nodes: Some(NODES), ..Limits::move_time(LONGEST_WAIT) };
        let game = match &question {
            Question::Survey | Question::Advice => self.game.clone(),
            Question::Defence(lost) => {
                limits.search_moves = self.defences_besides(lost);
                self.game.clone()
            }
            Question::Escape(reply, _) => followed_by(&self.game, &reply.pv[..1]),
            Question::Solution(_) => {
                followed_by(&self.game.truncated(self.game.plies().len() - 1), &self.plan[..1])
            }
            Question::Mistake(_) => followed_by(&self.task.game, self.task.mistake.as_slice()),
        };
        self.phase = Phase::Asking(question);
        self.ticket += 1;
        let commands = vec![uci::Command::Position(Box::new(game)), uci::Command::Go(limits)];
        self.commands.push(Command::Search(self.ticket, commands));
    }

    pub(super) fn hear(&mut self, question: Question, mut line: Info) {
        let mates = matches!(line.score, Score::Mate(1..));
        let is_mated = matches!(line.score, Score::Mate(..=0));
        match question {
            Question::Solution(reply) => self.compare(reply, line.score),
            Question::Mistake(reply) if chances_lost(line.score, reply.score) > EQUAL_CHANCES => {
                self.solve()
            }
            Question::Mistake(reply) => self.refute(&reply),
            Question::Escape(reply, _) if !mates => self.refute(&reply),
            _ if line.pv.is_empty() => self.phase = Phase::Stalled(question),
            Question::Survey => {
                line.pv.truncate(if mates { usize::MAX } else { 1 });
                self.task.goal = if mates { Goal::Mate } else { Goal::Best };
                self.task.solution = line.pv;
                self.start();
            }
            Question::Advice => {
                (self.plan, self.phase) = (vec![line.pv[0]], Phase::Turn);
                self.give_hint();
            }
            Question::Escape(reply, mut lost) => {
                lost.push([&reply.pv[..1], &line.pv].concat());
                if lost.len() == DEFENCES || self.defences_besides(&lost).is_empty() {
                    self.answer_with(lost.swap_remove(0));
                } else {
                    self.ask(Question::Defence(lost));
                }
            }
            Question::Defence(lost) => match self.goal {
                _ if self.repeats_mistake() => self.refute(&line),
                Goal::Win if points(line.score) > -HELD => self.refute(&line),
                Goal::Win => self.answer_with(vec![line.pv[0]]),
                Goal::Mate if is_mated => {
                    self.answer_with(lost.into_iter().next().unwrap_or(line.pv))
                }
                Goal::Mate if mates => self.refute(&line),
                Goal::Mate => self.ask(Question::Escape(line, lost)),
                _ if is_mated => self.solve(),
                _ => self.ask(Question::Solution(line)),
            },
        }
    }

    /// Plays the reply that refutes the last move, and adds the rest of its line to look through.
    fn refute(&mut self, reply: &Info) {
        let wrong = self.game.plies().len() - 1;
        let shown = match reply.score {
            Score::Mate(1..) => &reply.pv[..],
            _ => &reply.pv[..reply.pv.len().min(REFUTATION_PLIES)],
        };
        let line = followed_by(&self.game, shown);
        let plies = &line.plies()[wrong..];
        // The loss must stand after the player's own answer, and at the end of the line.
        let is_down =
            |count: usize| material_gain(&plies[..count.min(plies.len())], self.solver()) <= -3;
        let fault = match (reply.score, plies.get(1).and_then(Ply::captured)) {
            (Score::Mate(moves @ 1..), _) => Fault::Mated(moves as u32),
            (_, Some(piece)) if is_down(2) && is_down(3) && is_down(5) => Fault::Loses(piece),
            _ => Fault::Lets,
        };
        self.fail(1, fault);
        self.make(reply.pv[0]);
        self.viewed = Some(wrong + 2).filter(|&plies| plies < line.plies().len());
        self.game = line;
    }
}
