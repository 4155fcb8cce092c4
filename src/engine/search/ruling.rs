//! The referee's view of the line being searched.

use chuhe_rules::{
    Game, Move, Reason, RuleSet, Side, TIANTIAN_GAME_PLIES, loop_loser, passes_a_limit,
};

use super::path::{PathStep, SearchPath};
use crate::score::FORFEIT;

/// No run of fewer checks passes a limit of Tiantian's.
const REFUSED_CHECKS: usize = 7;

fn moves(steps: &[PathStep]) -> impl DoubleEndedIterator<Item = Move> {
    steps.iter().filter_map(|step| Some(step.last?.1))
}

/// The keys after those moves with which the side to move wins at once by a repetition.
pub fn forfeited_positions(game: &Game) -> Vec<u64> {
    let (mover, mut game) = (game.position().turn(), game.clone());
    let moves = game.position().legal_moves();
    let wins = |mv| {
        let key = game.play(mv).ok()?.key;
        let verdict = game.verdict();
        game.undo();
        matches!(verdict?.reason, Reason::Repetition(it) if it.loser() == Some(!mover))
            .then_some(key)
    };
    moves.into_iter().filter_map(wins).collect()
}

impl SearchPath {
    /// The score for the side to move, if a rule other than mate ends the game here.
    #[inline]
    pub fn ruling(&self) -> Option<i32> {
        if self.is_repetition()
            && let Some(score) = self.judge_loop()
        {
            return Some(score);
        } else if self.was_refused() {
            return Some(FORFEIT);
        }
        let position = self.position();
        let drawn = !position.has_attackers()
            || position.has_reached_move_limit(self.now().quiet_checks)
            || (self.rules == RuleSet::Tiantian && self.steps().len() > TIANTIAN_GAME_PLIES);
        (drawn && position.count_legal_moves() > 0).then_some(0)
    }

    /// Whether the last move was a check too many. A chase too many costs more to find, and so is
    /// only kept out at the root.
    #[inline]
    pub fn was_refused(&self) -> bool {
        self.rules == RuleSet::Tiantian && self.in_check() && self.has_checked_too_often()
    }

    #[cold]
    fn has_checked_too_often(&self) -> bool {
        let quiet = &self.steps()[self.steps().len() - usize::from(self.now().reversible)..];
        let checks = quiet.iter().rev().step_by(2).take_while(|step| step.check).count();
        checks >= REFUSED_CHECKS
            && passes_a_limit(self.position(), &Vec::from_iter(moves(quiet).rev()))
    }

    /// A loop inside the search is judged at once, since the search also tries every way out of it.
    /// One that began in the game is judged when the referee would judge it.
    #[cold]
    fn judge_loop(&self) -> Option<i32> {
        if self.ply() == 1 && self.forfeited.contains(&self.now().key) {
            return Some(-FORFEIT);
        }
        let root = self.steps().len() - 1 - self.ply();
        let (latest, first) = (self.occurrences().next()?, self.occurrences().last()?);
        let loser_since = |rules, step: usize| {
            loop_loser(rules, self.position(), &Vec::from_iter(moves(&self.steps()[step + 1..])))
        };
        let loser = match self.rules {
            // Nobody loses by repeating, but whoever would be stopped has gained nothing by it.
            RuleSet::Tiantian if latest > root => loser_since(self.rules, latest),
            RuleSet::Tiantian => {
                let is_fifth = self.occurrences().nth(3).is_some();
                return (is_fifth && loser_since(self.rules, latest).is_none()).then_some(0);
            }
            _ if latest == first && first <= root => return None,
            // Labels take a search each. Tiantian's test also forbids checks and chases in turn.
            RuleSet::Cxa if first > root => loser_since(RuleSet::Tiantian, first),
            _ => loser_since(self.rules, first),
        };
        let plies = self.steps().len() - 1;
        let judged_after = if latest == first { 2 * plies - first } else { plies };
        Some(match loser.or((judged_after <= self.red_must_vary).then_some(Side::Red)) {
            None => 0,
            Some(loser) if loser == self.position().turn() => -FORFEIT,
            Some(_) => FORFEIT,
        })
    }
}
