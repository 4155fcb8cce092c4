//! The moves of one position: which to leave out, how deeply to search the rest, and what to learn.

use arrayvec::ArrayVec;
use chuhe_rules::Move;

use super::history::Context;
use super::node::{Kind, Node, Outlook, bound_of};
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::{Idea, Search};
use crate::score::{FORFEIT, INFINITE, is_decisive, mated_at};
use crate::tactics::{exchange_gains, gives_check, worth};

/// A legal move about to be searched.
#[derive(Clone, Copy)]
pub struct Trial {
    pub mv: Move,
    /// Its place in the order, from 1.
    number: i32,
    /// The worth of what it captures.
    gain: i32,
    check: bool,
    history: i32,
}

/// Sixteen times the natural logarithm, to within a few percent, without floating point.
#[inline]
fn log(n: i32) -> i32 {
    let whole = n.max(1).ilog2() as i32;
    (16 * whole + (n << 4 >> whole) - 16) * 23 / 32
}

impl Search<'_> {
    pub(super) async fn search_moves(&mut self, mut node: Node, outlook: Outlook) -> i32 {
        let (ply, first_alpha) = (self.path.ply(), node.alpha);
        let legality = self.path.position().legality();
        let table_move = outlook.entry.and_then(|entry| entry.mv);
        let mut picker = Picker::new(self, table_move, self.frames[ply].killer);
        let mut failed = ArrayVec::<Move, 24>::new();
        let (mut best, mut best_move, mut count) = (-INFINITE, None, 0);
        while let Some(mv) = picker.next(self) {
            if Some(mv) == node.excluded || !legality.allows(self.path.position(), mv) {
                continue;
            }
            count += 1;
            let trial = self.trial(mv, count);
            // Nothing is left out until some move avoids a loss, so a mate is always proved.
            let hopeless = best > -FORFEIT && self.is_hopeless(trial, node, outlook, &mut picker);
            if hopeless || self.flaws.overlooks(&self.path, mv) {
                continue;
            }
            let mut extension = i32::from(self.extends_check(trial));
            if Some(mv) == table_move
                && let Some(beta) = self.singular_beta(node, outlook)
            {
                let test = Node::test(beta, (node.depth - 1) / 2, node.next_kind());
                let others = self.descend(Node { excluded: Some(mv), ..test }).await;
                if others < beta {
                    extension = 1;
                } else if beta >= node.beta {
                    // Two moves reach beta: one of them will hold.
                    picker.finish(self);
                    return beta;
                }
            }
            let reduction = self.reduction(trial, node, outlook.improving);
            let deeper = Node { depth: node.depth + extension, ..node };
            let score = self.search_move(trial, deeper, reduction).await;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.kind == Kind::Principal {
                    self.extend_pv(mv);
                }
            } else if !failed.is_full() {
                failed.push(mv);
            }
            if score >= node.beta || self.stopped {
                break;
            }
        }
        picker.finish(self);
        if best == -INFINITE {
            let has_no_move = count == 0 && node.excluded.is_none();
            return if has_no_move { mated_at(ply) } else { outlook.eval.unwrap_or(first_alpha) };
        }
        if !self.stopped && node.excluded.is_none() {
            let (bound, eval) = (bound_of(best, first_alpha, node.beta), outlook.raw_eval);
            let entry = Entry { mv: best_move, score: best, eval, depth: node.depth, bound };
            self.learn(entry, outlook, &failed);
        }
        best
    }

    #[inline]
    pub(super) fn trial(&self, mv: Move, number: i32) -> Trial {
        let position = self.path.position();
        let (gain, history) = match position.piece_at(mv.to) {
            Some(victim) => (worth(victim.role), 0),
            None => (0, self.memory.history.of_quiet(position, Context::of(&self.path), mv)),
        };
        Trial { mv, number, gain, check: gives_check(position, mv), history }
    }

    /// Searches a move cheaply first, and again in full only if it looks better than alpha.
    pub(super) async fn search_move(&mut self, trial: Trial, node: Node, reduction: i32) -> i32 {
        let (depth, principal) = (node.depth - 1, node.kind == Kind::Principal);
        let undo = self.path.play_unchecked(trial.mv, trial.check);
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.descend(Node::test(-node.alpha, depth - reduction, Kind::Cut)).await;
        }
        if score > node.alpha && !(principal && trial.number == 1) {
            score = -self.descend(Node::test(-node.alpha, depth, node.next_kind())).await;
        }
        if score > node.alpha && principal {
            score = -self.descend(Node::principal(-node.beta, -node.alpha, depth)).await;
        }
        self.path.undo(trial.mv, undo);
        score
    }

    /// Whether the move is too unlikely to reach alpha to be searched at all.
    #[inline]
    fn is_hopeless(&self, trial: Trial, node: Node, outlook: Outlook, picker: &mut Picker) -> bool {
        let Some(eval) = outlook.eval else { return false };
        let loses = |amount: i32| {
            self.uses(Idea::Exchanges) && !exchange_gains(self.path.position(), trial.mv, -amount)
        };
        let patience = (4 + node.depth * node.depth) * (2 + i32::from(outlook.improving)) / 3;
        picker.skips_quiets |= trial.number > patience + 1 && self.uses(Idea::LateMovePruning);
        if trial.gain > 0 || trial.check {
            return node.depth <= 7 && loses(150 * node.depth);
        }
        let depth = (node.depth - log(node.depth) * log(trial.number) / 512 - 1).max(0);
        let futile = depth <= 6 && eval + 70 + 70 * depth + trial.history / 400 <= node.alpha;
        (futile && self.uses(Idea::Futility)) || (depth <= 6 && loses(30 * depth * depth + 20))
    }

    #[inline]
    fn extends_check(&self, trial: Trial) -> bool {
        trial.check
            && self.uses(Idea::CheckExtension)
            && (self.path.ply() as i32) < self.iteration
            && exchange_gains(self.path.position(), trial.mv, 0)
    }

    /// The score that no other move may reach if the table's move is to count as the only one.
    #[inline]
    fn singular_beta(&self, node: Node, outlook: Outlook) -> Option<i32> {
        let entry = outlook.entry?;
        let worth_asking = node.depth >= 6
            && entry.depth >= node.depth - 3
            && matches!(entry.bound, Bound::Lower | Bound::Exact)
            && !is_decisive(entry.score)
            && (self.path.ply() as i32) < 2 * self.iteration;
        (worth_asking && self.uses(Idea::SingularExtension)).then(|| entry.score - 2 * node.depth)
    }

    /// By how many plies to shorten the first search of a move.
    #[inline]
    pub(super) fn reduction(&self, trial: Trial, node: Node, improving: bool) -> i32 {
        if node.depth < 3 || trial.number == 1 || !self.uses(Idea::LateMoveReductions) {
            return 0;
        }
        // In 512ths of a ply.
        let mut amount = 300 + log(node.depth) * log(trial.number) - trial.history / 20;
        amount += match node.kind {
            Kind::Principal => -512,
            Kind::Cut => 600,
            Kind::All => 0,
        };
        amount += 256 * i32::from(!improving);
        amount -= 512 * (i32::from(trial.gain > 0) + i32::from(trial.check));
        (amount / 512).clamp(0, node.depth - 2)
    }

    fn learn(&mut self, result: Entry, outlook: Outlook, failed: &[Move]) {
        self.store(result);
        let (position, context) = (self.path.position(), Context::of(&self.path));
        let is_quiet = |mv: Move| position.piece_at(mv.to).is_none();
        if let Some(eval) = outlook.eval
            && result.mv.is_none_or(is_quiet)
            && result.settles(eval)
            && !is_decisive(result.score)
            && self.uses(Idea::Correction)
            && self.flaws.are_none()
        {
            self.memory.history.correct(position, result.score - eval, result.depth);
        }
        let Some(best) = result.mv else { return };
        if result.bound != Bound::Lower || !self.uses(Idea::History) {
            return;
        }
        let bonus = (220 * result.depth - 80).min(1800);
        self.memory.history.reward(position, context, best, bonus);
        // A quiet move is not to blame if a capture was there to be made.
        for &mv in failed.iter().filter(|&&mv| is_quiet(best) || !is_quiet(mv)) {
            self.memory.history.reward(position, context, mv, -bonus);
        }
        if is_quiet(best) {
            self.frames[self.path.ply()].killer = Some(best);
        }
    }
}
