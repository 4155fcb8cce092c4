//! What the engine is asked about a move that leaves the known solution.

use chuhe_game::board::GameView;
use chuhe_game::material::{material_gain, points};
use chuhe_rules::{Move, Ply};
use chuhe_uci::{Info, Limits, Score};

use super::{Attempt, AttemptPhase, MoveFault};
use crate::chances::{EQUAL_CHANCES, Severity, chances};
use crate::exercise::{Exercise, Goal, OnlyMove};

/// The limits of a search. The wait is in milliseconds.
const NODES: u64 = 250_000;
/// What a lesson asks is plain, and a learner who tries many moves should not wait for each.
const LESSON_NODES: u64 = 60_000;
const LONGEST_WAIT: u32 = 3000;
/// A move wins as much if it is within this of the solution, where a chariot is 1,000.
pub(crate) const AS_GOOD: i32 = 120;
/// A move keeps the mate once so many of the best defences have each been shown to lose.
const DEFENCES: usize = 3;
/// A defender who is less than this behind has held an ending.
const HELD: i32 = 30;
/// One who is this far behind has lost it.
const LOST: i32 = 450;
/// How much of a refutation is shown, unless it mates.
const REFUTATION_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum EngineQuestion {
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
    /// What is the best reply to a move that a lesson did not ask for?
    Reason,
    /// And what does the move cost, with this reply, against the solution?
    Cost(Info),
}

/// How much worse one move is than another, by the other side's score after each.
fn chances_lost(after_one: Score, after_other: Score) -> f64 {
    chances(points(after_one)) - chances(points(after_other))
}

/// Whether a move falls short of the solution, by the other side's score after each.
pub(super) fn falls_short(after_move: Score, after_solution: Score) -> bool {
    // In a level game, `AS_GOOD` alone would let through what a review calls a mistake.
    points(after_move) > points(after_solution) + AS_GOOD
        || Severity::of(chances_lost(after_move, after_solution)).is_some()
}

/// As much of a refutation as is shown.
fn shown_part(reply: &Info) -> &[Move] {
    match reply.score {
        Score::Mate(1..) => &reply.pv,
        _ => &reply.pv[..reply.pv.len().min(REFUTATION_PLIES)],
    }
}

impl Attempt {
    fn defences_besides(&self, lost: &[Vec<Move>]) -> Vec<Move> {
        let moves = self.game.allowed_moves().into_iter();
        moves.filter(|&mv| lost.iter().all(|line| line[0] != mv)).collect()
    }

    pub(super) fn repeats_mistake(&self) -> bool {
        let since = &self.game.plies()[self.task.game.plies().len()..];
        matches!(since, [only] if Some(only.mv) == self.task.mistake)
    }

    /// Judges the last move by its reply, against what the solution leaves the other side.
    fn compare(&mut self, reply: Info, after_solution: Score) {
        let loss = chances_lost(reply.score, after_solution);
        if falls_short(reply.score, after_solution) {
            self.refute(&reply);
        } else if loss > EQUAL_CHANCES && self.task.mistake.is_some() {
            self.ask(EngineQuestion::Mistake(reply));
        } else {
            self.solve();
        }
    }

    pub(super) fn ask(&mut self, question: EngineQuestion) {
        let mut limits = Limits::nodes_within(NODES, LONGEST_WAIT);
        if matches!(question, EngineQuestion::Reason | EngineQuestion::Cost(_)) {
            limits.nodes = Some(LESSON_NODES);
        }
        let game = match &question {
            EngineQuestion::Survey | EngineQuestion::Advice | EngineQuestion::Reason => {
                self.game.clone()
            }
            EngineQuestion::Defence(lost) => {
                limits.search_moves = self.defences_besides(lost);
                self.game.clone()
            }
            EngineQuestion::Escape(reply, _) => self.game.clone().followed_by(&reply.pv[..1]),
            EngineQuestion::Solution(_) | EngineQuestion::Cost(_) => {
                self.before_last_move().followed_by(&self.plan[..1])
            }
            EngineQuestion::Mistake(_) => {
                self.task.game.clone().followed_by(self.task.mistake.as_slice())
            }
        };
        self.phase = AttemptPhase::Asking(question);
        self.commands.search(game, limits);
    }

    pub(super) fn take_answer(&mut self, question: EngineQuestion, mut line: Info) {
        let mates = matches!(line.score, Score::Mate(1..));
        let is_mated = matches!(line.score, Score::Mate(..=0));
        match question {
            EngineQuestion::Solution(reply) => self.compare(reply, line.score),
            EngineQuestion::Cost(reply) => self.take_cost(&reply, &line),
            EngineQuestion::Mistake(reply)
                if chances_lost(line.score, reply.score) > EQUAL_CHANCES =>
            {
                self.solve()
            }
            EngineQuestion::Mistake(reply) => self.refute(&reply),
            EngineQuestion::Escape(reply, _) if !mates => self.refute(&reply),
            _ if line.pv.is_empty() => self.phase = AttemptPhase::Stalled(question),
            EngineQuestion::Reason => self.take_reason(line),
            EngineQuestion::Survey => {
                line.pv.truncate(if mates { usize::MAX } else { 1 });
                self.task.goal = if mates { Goal::Mate } else { Goal::Best };
                self.task.solution = line.pv;
                self.start();
            }
            EngineQuestion::Advice => {
                (self.plan, self.phase) = (vec![line.pv[0]], AttemptPhase::Turn);
                self.give_hint();
            }
            EngineQuestion::Escape(reply, mut lost) => {
                lost.push([&reply.pv[..1], &line.pv].concat());
                if lost.len() == DEFENCES || self.defences_besides(&lost).is_empty() {
                    self.answer_with(lost.swap_remove(0));
                } else {
                    self.ask(EngineQuestion::Defence(lost));
                }
            }
            EngineQuestion::Defence(lost) => match self.goal {
                _ if self.repeats_mistake() => self.refute(&line),
                Goal::Win if points(line.score) > -HELD => self.refute(&line),
                Goal::Win => self.answer_with(vec![line.pv[0]]),
                Goal::Mate if is_mated => {
                    self.answer_with(lost.into_iter().next().unwrap_or(line.pv))
                }
                Goal::Mate if mates => self.refute(&line),
                Goal::Mate => self.ask(EngineQuestion::Escape(line, lost)),
                _ if is_mated => self.solve(),
                // It need not win as much as the solution does, nor leave the same chances.
                Goal::Only(OnlyMove::Win) if points(line.score) <= -LOST => self.solve(),
                Goal::Only(OnlyMove::Draw | OnlyMove::Defence) if points(line.score) < HELD => {
                    self.solve()
                }
                _ => self.ask(EngineQuestion::Solution(line)),
            },
        }
    }

    fn refute(&mut self, reply: &Info) {
        let line = self.game.clone().followed_by(shown_part(reply));
        let plies = &line.plies()[self.game.plies().len() - 1..];
        // The loss must stand after the player's own answer, and at the end of the line.
        let is_down =
            |count: usize| material_gain(&plies[..count.min(plies.len())], self.side()) <= -3;
        let fault = match (reply.score, plies.get(1).and_then(Ply::captured)) {
            (Score::Mate(moves @ 1..), _) => MoveFault::Mated(moves as u32),
            (_, Some(piece)) if is_down(2) && is_down(3) && is_down(5) => MoveFault::Loses(piece),
            _ => MoveFault::Lets,
        };
        self.show_refutation(reply, fault);
    }

    pub(super) fn show_refutation(&mut self, reply: &Info, fault: MoveFault) {
        self.show_line(shown_part(reply), fault);
    }

    /// Plays the reply that refutes the last move, and adds the rest of its line to look through.
    pub(super) fn show_line(&mut self, moves: &[Move], fault: MoveFault) {
        let (wrong, line) = (self.game.plies().len() - 1, self.game.clone().followed_by(moves));
        self.fail(1, fault);
        self.play(moves[0]);
        self.view = GameView::at(wrong + 2, &line);
        self.game = line;
    }
}
