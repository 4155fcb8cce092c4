//! Why a move is wrong in a lesson, where "That is not the move" teaches nothing.

use chuhe_game::material::points;
use chuhe_rules::{Move, Piece, Role, Variant};
use chuhe_uci::{Info, Score};

use super::judge::falls_short;
use super::{AS_GOOD, Attempt, EngineQuestion, MoveFault};
use crate::exercise::Goal;
use crate::review::{Advantage, Harm};

/// What is wrong with a move in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonFault {
    /// It loses nothing, but the step asks for a move of this other piece.
    OtherPiece(Piece),
    /// The same, where the piece that has moved is of the right kind.
    OtherOfKind(Piece),
    /// It loses nothing, but the step asks for another move of this same piece.
    OtherPoint(Piece),
    /// It would take the general, who stands still while a piece goes visiting.
    TakesGeneral,
    /// It gives no check, which the solution does.
    NoCheck,
    /// The general steps out of its check.
    GeneralFlees,
    /// Its check is blocked, or loses its screen.
    CheckParried,
    /// The reply answers its check by taking this piece.
    CheckerTaken(Piece),
    /// The other side still has a move, and the solution leaves none.
    LeavesMove,
    /// It mates too, but later.
    Slower,
    /// After the reply, this piece can no longer be won.
    LetsOff(Piece),
    /// The reply gains what [`Attempt::conceded`] has.
    Concedes,
    /// The step has its own words for any move but the solution.
    Corrected,
}

impl Attempt {
    /// What the other side gains by the last move that was faulted for that.
    pub fn conceded(&self) -> Option<&Advantage> {
        self.conceded.as_ref()
    }

    /// The player's move is not what is asked for. In a lesson of xiangqi, the engine finds out why.
    pub(super) fn stray(&mut self) {
        match self.is_lesson {
            true if self.game.variant() == Variant::Jieqi => {
                self.fail(1, MoveFault::Lesson(LessonFault::Corrected))
            }
            true => self.ask(EngineQuestion::Reason),
            false => self.fail(1, MoveFault::Astray),
        }
    }

    /// Takes the best reply to that move.
    pub(super) fn take_reason(&mut self, reply: Info) {
        let solved = self.before_last_move().followed_by(&self.plan);
        if solved.position().count_legal_moves() > 0 {
            return self.ask(EngineQuestion::Cost(reply));
        }
        let fault = match reply.score {
            Score::Mate(moves @ 1..) => MoveFault::Mated(moves as u32),
            _ => self.why_no_mate(&reply),
        };
        self.show_refutation(&reply, fault);
    }

    fn why_no_mate(&self, reply: &Info) -> MoveFault {
        let (position, answer) = (self.game.position(), reply.pv[0]);
        let flees = position.piece_at(answer.from).is_some_and(|it| it.role == Role::General);
        let taken = position.piece_at(answer.to);
        let checker = taken.filter(|_| position.checkers(position.turn()).contains(answer.to));
        MoveFault::Lesson(match (position.in_check(), checker) {
            _ if self.plan.len() > 1 && matches!(reply.score, Score::Mate(_)) => {
                LessonFault::Slower
            }
            (true, Some(piece)) => LessonFault::CheckerTaken(piece),
            (true, None) if flees => LessonFault::GeneralFlees,
            (true, None) => LessonFault::CheckParried,
            _ if self.solution_checks() => LessonFault::NoCheck,
            _ if self.plan.len() == 1 => LessonFault::LeavesMove,
            _ => return MoveFault::Lets,
        })
    }

    fn solution_checks(&self) -> bool {
        self.before_last_move().position().gives_check(self.plan[0])
    }

    /// Takes the best reply to the solution, to set against the one to the player's move.
    pub(super) fn take_cost(&mut self, reply: &Info, after_solution: &Info) {
        let (before, after) = (-points(after_solution.score), -points(reply.score));
        let is_worse = falls_short(reply.score, after_solution.score);
        let better: Vec<Move> = [&self.plan[..1], &after_solution.pv].concat();
        let harm = is_worse.then(|| Harm::of(&self.game, (before, after), &better, &reply.pv));
        let must_follow = self.goal == Goal::Follow;
        let fault = match harm {
            Some(Harm::AllowsMate(moves)) => MoveFault::Mated(moves),
            Some(Harm::Allows(gain)) => {
                self.conceded = Some(gain);
                MoveFault::Lesson(LessonFault::Concedes)
            }
            Some(Harm::Misses(Advantage::Material { taken, .. })) => {
                MoveFault::Lesson(LessonFault::LetsOff(taken))
            }
            _ if must_follow && self.solution_checks() && !self.game.position().in_check() => {
                MoveFault::Lesson(LessonFault::NoCheck)
            }
            _ if must_follow && (!is_worse || after > AS_GOOD) => return self.fail_off_topic(),
            Some(_) => MoveFault::Lets,
            None => return self.solve(),
        };
        self.show_refutation(reply, fault);
    }

    fn fail_off_topic(&mut self) {
        let (from, before) = (self.plan[0].from, self.before_last_move());
        let played = self.game.plies()[before.plies().len()];
        let fault = before.position().piece_at(from).map(|wanted| match played.piece == wanted {
            true if played.mv.from == from => LessonFault::OtherPoint(wanted),
            true => LessonFault::OtherOfKind(wanted),
            false => LessonFault::OtherPiece(wanted),
        });
        self.fail(1, fault.map_or(MoveFault::Astray, MoveFault::Lesson));
    }
}
