//! An ending to win or to hold. A table or a book judges it, and never the engine.

use chuhe_rules::{Game, Move, Side};
use chuhe_tablebase::{Tablebase, WinAnswer, WinGuide};

use super::{Attempt, AttemptPhase, MoveFault};
use crate::exercise::{EndingGoal, EndingGuide, Goal};

/// What is wrong with a move in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingFault {
    /// After the reply there is no win.
    WinGone,
    /// Red now wins in so many moves, of which the reply is the first.
    DrawGone(u8),
    /// It wins, but by a longer way than the book follows. That is no miss.
    Detour,
    /// Black would hold only by perpetual check or chase. That is no miss either.
    Perpetual,
}

/// How far the player has got in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingProgress {
    /// A win is wanted, and no move has been answered yet.
    ToWin,
    /// The win takes so many more moves, with the best play of both.
    WinsIn(u8),
    /// So many of [`EndingGoal::HOLD_MOVES`] have been made.
    Held(usize),
}

/// What waits for the guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GuideQuestion {
    Verdict,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum GuideSupply {
    Unasked,
    Coming,
    Here(EndingGuide),
}

/// Whether the rules end the game there other than with that side's win.
fn ends_without_win(game: &Game, side: Side) -> bool {
    game.verdict().is_some_and(|verdict| verdict.winner != Some(side))
}

/// The quickest win. A table knows no history, so a move that would draw by repetition comes last.
fn winning_hint(guide: &dyn WinGuide, game: &Game) -> Option<Move> {
    let repeats = |&mv: &Move| {
        let played = game.clone().followed_by(&[mv]);
        ends_without_win(&played, Side::Red)
            || matches!(guide.answer(game.position(), mv), WinAnswer::Resists(reply)
                if ends_without_win(&played.followed_by(&[reply]), Side::Red))
    };
    let moves = guide.winning_moves(game.position());
    moves.iter().copied().find(|mv| !repeats(mv)).or(moves.first().copied())
}

/// How many of Black's moves would lose after Red's hardest try.
fn pitfalls(table: &Tablebase, game: &Game) -> usize {
    let tried = game.clone().followed_by(table.hardest_try(game).as_slice());
    tried.position().legal_moves().len() - table.holding_moves(tried.position()).len()
}

/// The hold that breaks no rule, takes a piece if it can, and leaves the least to go wrong.
fn holding_hint(table: &Tablebase, game: &Game) -> Option<Move> {
    table.holding_moves(game.position()).into_iter().min_by_key(|&mv| {
        let played = game.clone().followed_by(&[mv]);
        let forfeits = played.warning().is_some_and(|it| it.loser() == Some(Side::Black))
            || played.verdict().is_some_and(|it| it.winner == Some(Side::Red));
        (forfeits, game.position().piece_at(mv.to).is_none(), pitfalls(table, &played))
    })
}

impl Attempt {
    /// Nothing unless the task is an ending.
    pub fn ending_progress(&self) -> Option<EndingProgress> {
        let Goal::Ending(goal) = self.goal else { return None };
        let played = self.plies_played();
        Some(match (goal, &self.guide) {
            (EndingGoal::Hold, _) => EndingProgress::Held(played.div_ceil(2)),
            (_, GuideSupply::Here(guide)) if played > 0 => {
                // While the reply is on its way, it counts as made: a book has only Red's turns.
                let game = match self.phase {
                    AttemptPhase::Replying(reply) => &self.game.clone().followed_by(&[reply]),
                    _ => &self.game,
                };
                let moves = guide.wins().moves_to_win(game.position());
                moves.map_or(EndingProgress::ToWin, EndingProgress::WinsIn)
            }
            _ => EndingProgress::ToWin,
        })
    }

    /// Whether the rules have ended a hold, and not with Red's win.
    pub(super) fn is_held_by_rule(&self) -> bool {
        self.goal == Goal::Ending(EndingGoal::Hold) && ends_without_win(&self.game, Side::Red)
    }

    /// The guide is sent for at the start, so it is made while the player reads and thinks.
    pub(super) fn send_for_guide(&mut self) {
        if let (Goal::Ending(_), GuideSupply::Unasked) = (self.goal, &self.guide) {
            self.guide = GuideSupply::Coming;
            self.commands.send_for_guide(self.task.game.position().clone());
        }
    }

    pub(super) fn take_guide(&mut self, guide: Option<EndingGuide>) {
        self.guide = guide.map_or(GuideSupply::Unasked, GuideSupply::Here);
        match (&self.phase, &self.guide) {
            (&AttemptPhase::Consulting(question), GuideSupply::Unasked) => {
                self.phase = AttemptPhase::Unguided(question)
            }
            (&AttemptPhase::Consulting(question), _) => self.consult(question),
            _ => {}
        }
    }

    pub(super) fn consult(&mut self, question: GuideQuestion) {
        let GuideSupply::Here(guide) = self.guide.clone() else {
            self.phase = AttemptPhase::Consulting(question);
            return self.send_for_guide();
        };
        let holding = match (&guide, self.goal) {
            (EndingGuide::Table(table), Goal::Ending(EndingGoal::Hold)) => Some(table),
            _ => None,
        };
        match (question, holding) {
            (GuideQuestion::Verdict, Some(table)) => self.judge_hold(table),
            (GuideQuestion::Verdict, None) => self.judge_win(guide.wins()),
            (GuideQuestion::Hint, Some(table)) => self.advise(holding_hint(table, &self.game)),
            (GuideQuestion::Hint, None) => self.advise(winning_hint(guide.wins(), &self.game)),
        }
    }

    fn advise(&mut self, mv: Option<Move>) {
        self.phase = AttemptPhase::Turn;
        if let Some(mv) = mv {
            self.plan = vec![mv];
            self.give_hint();
        }
    }

    fn judge_win(&mut self, guide: &dyn WinGuide) {
        let mut before = self.game.clone();
        let Some(played) = before.undo() else { return };
        match guide.answer(before.position(), played.mv) {
            WinAnswer::Beaten => self.solve(),
            WinAnswer::Resists(reply) => self.answer_with(vec![reply]),
            WinAnswer::Escapes(reply) => {
                self.show_line(&[reply], MoveFault::Ending(EndingFault::WinGone))
            }
            WinAnswer::Perpetual => self.turn_back(EndingFault::Perpetual),
            WinAnswer::Detour => self.turn_back(EndingFault::Detour),
        }
    }

    /// Asks for another move, without counting a miss.
    fn turn_back(&mut self, fault: EndingFault) {
        self.phase = AttemptPhase::Wrong(self.game.plies().len() - 1, MoveFault::Ending(fault));
    }

    fn judge_hold(&mut self, table: &Tablebase) {
        if let Some(moves) = table.moves_to_win(self.game.position()) {
            let fault = MoveFault::Ending(EndingFault::DrawGone(moves));
            return self.show_line(&table.main_line(self.game.position()), fault);
        } else if !table.is_held(self.game.position()) {
            return self.turn_back(EndingFault::Perpetual);
        }
        let has_captured = self.game.plies().last().is_some_and(|ply| ply.captured().is_some());
        let is_over = self.plies_played().div_ceil(2) >= EndingGoal::HOLD_MOVES
            || has_captured && pitfalls(table, &self.game) == 0;
        match table.hardest_try(&self.game) {
            Some(reply) if !is_over => self.answer_with(vec![reply]),
            _ => self.solve(),
        }
    }
}
