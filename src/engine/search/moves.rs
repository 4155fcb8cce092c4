//! The moves of one position: which to leave out, how deeply to search the rest, and what to learn.

use arrayvec::ArrayVec;
use chuhe_rules::Move;

use super::history::PreviousMoves;
use super::node::{NodeInfo, NodeKind, SearchNode, bound_of};
use super::picker::{MovePicker, QuietMoves};
use super::table::{Bound, TableEntry};
use super::{AlphaBeta, SearchIdea};
use crate::score::{FORFEIT, INFINITE, is_decisive, mated_at};
use crate::tactics::{exchange_gains, value_at};
use crate::variants::is_face_down;

/// A legal move about to be searched.
#[derive(Clone, Copy)]
pub struct OrderedMove {
    pub mv: Move,
    /// Its place in the order, from 1.
    number: i32,
    /// The value of what it captures.
    gain: i32,
    check: bool,
    history: i32,
}

impl OrderedMove {
    /// The same move, once it is known what its face-down piece is.
    pub fn turning_out(self, mv: Move, check: bool) -> OrderedMove {
        OrderedMove { mv, check, ..self }
    }
}

/// Sixteen times the natural logarithm, to within a few percent, without floating point.
#[inline]
fn log(n: i32) -> i32 {
    let whole = n.max(1).ilog2() as i32;
    (16 * whole + (n << 4 >> whole) - 16) * 23 / 32
}

impl AlphaBeta<'_> {
    pub(super) async fn search_moves(&mut self, mut node: SearchNode, info: NodeInfo) -> i32 {
        let (ply, first_alpha) = (self.path.ply(), node.alpha);
        let legality = self.path.position().legality();
        let table_move = info.entry.and_then(|entry| entry.mv);
        let mut picker = MovePicker::new(self, table_move, self.frames[ply].killer);
        let mut failed = ArrayVec::<Move, 24>::new();
        let (mut best, mut best_move, mut count) = (-INFINITE, None, 0);
        while let Some(mv) = picker.next(self) {
            if Some(mv) == node.excluded || !legality.allows(self.path.position(), mv) {
                continue;
            }
            count += 1;
            let candidate = self.ordered_move(mv, count);
            // Nothing is left out until some move avoids a loss, so a mate is always proved.
            let hopeless = best > -FORFEIT && self.is_hopeless(candidate, node, info, &mut picker);
            if hopeless || self.flaws.overlooks(&self.path, mv) {
                continue;
            }
            let mut extension = 0;
            if Some(mv) == table_move
                && let Some(beta) = self.singular_beta(node, info)
            {
                let test = SearchNode::test(beta, (node.depth - 1) / 2, node.next_kind());
                let others = self.descend(SearchNode { excluded: Some(mv), ..test }).await;
                if others < beta {
                    extension = 1;
                } else if beta >= node.beta {
                    // Two moves reach beta: one of them will hold.
                    picker.finish(self);
                    return beta;
                }
            }
            let reduction = self.reduction(candidate, node, info);
            let deeper = SearchNode { depth: node.depth + extension, ..node };
            let score = self.search_move(candidate, deeper, reduction).await;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(mv));
                if node.kind == NodeKind::Principal {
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
            return if has_no_move { mated_at(ply) } else { info.eval.unwrap_or(first_alpha) };
        }
        if !self.stopped && node.excluded.is_none() {
            let (bound, eval) = (bound_of(best, first_alpha, node.beta), info.raw_eval);
            let entry = TableEntry { mv: best_move, score: best, eval, depth: node.depth, bound };
            self.learn(entry, info, &failed);
        }
        best
    }

    #[inline]
    pub(super) fn ordered_move(&self, mv: Move, number: i32) -> OrderedMove {
        let position = self.path.position();
        let (gain, history) = match position.piece_at(mv.to) {
            Some(_) => (value_at(position, mv.to), 0),
            None => (0, self.memory.history.of_quiet(position, PreviousMoves::of(&self.path), mv)),
        };
        OrderedMove { mv, number, gain, check: position.gives_check(mv), history }
    }

    /// Searches a move cheaply first, and again in full only if it looks better than alpha.
    pub(super) async fn search_move(
        &mut self,
        candidate: OrderedMove,
        node: SearchNode,
        reduction: i32,
    ) -> i32 {
        if is_face_down(self.path.position(), candidate.mv.from)
            && candidate.mv == candidate.mv.bare()
        {
            // Boxed, so that the other nodes do not carry its state.
            return Box::pin(self.search_reveal(candidate, node, reduction)).await;
        }
        let (depth, principal) = (node.depth - 1, node.kind == NodeKind::Principal);
        let ply = self.path.ply();
        let undo = self.path.play_unchecked(candidate.mv, candidate.check);
        let mut score = INFINITE;
        if reduction > 0 {
            self.frames[ply].reduction = reduction;
            score = -self
                .descend(SearchNode::test(-node.alpha, depth - reduction, NodeKind::Cut))
                .await;
            self.frames[ply].reduction = 0;
        }
        if score > node.alpha && !(principal && candidate.number == 1) {
            score = -self.descend(SearchNode::test(-node.alpha, depth, node.next_kind())).await;
        }
        if score > node.alpha && principal {
            score = -self.descend(SearchNode::principal(-node.beta, -node.alpha, depth)).await;
        }
        self.path.undo(candidate.mv, undo);
        score
    }

    /// Whether the move is too unlikely to reach alpha to be searched at all.
    #[inline]
    fn is_hopeless(
        &self,
        candidate: OrderedMove,
        node: SearchNode,
        info: NodeInfo,
        picker: &mut MovePicker,
    ) -> bool {
        let Some(eval) = info.eval else { return false };
        let loses = |amount: i32| {
            self.uses(SearchIdea::Exchanges)
                && !exchange_gains(self.path.position(), candidate.mv, -amount)
        };
        let patience = (3 + node.depth * node.depth) * (2 + i32::from(info.improving)) / 3;
        if candidate.number > patience + 1 && self.uses(SearchIdea::LateMovePruning) {
            picker.quiets = QuietMoves::Checks;
        }
        // So many attacks begin with a sacrifice that no check is left out.
        if candidate.check {
            return false;
        }
        if candidate.gain > 0 {
            return node.depth <= 7 && loses(200 * node.depth);
        }
        let depth = (node.depth - log(node.depth) * log(candidate.number) / 512 - 1).max(0);
        let futile = depth <= 6 && eval + 110 + 70 * depth + candidate.history / 400 <= node.alpha;
        (futile && self.uses(SearchIdea::Futility))
            || (candidate.history < -3000 * node.depth && self.uses(SearchIdea::HistoryPruning))
            || (depth <= 6 && loses(60 * depth * depth + 20))
    }

    /// The score that no other move may reach if the table's move is to count as the only one.
    #[inline]
    fn singular_beta(&self, node: SearchNode, info: NodeInfo) -> Option<i32> {
        let entry = info.entry?;
        let may_be_singular = node.depth >= 6
            && entry.depth >= node.depth - 3
            && matches!(entry.bound, Bound::Lower | Bound::Exact)
            && !is_decisive(entry.score)
            && (self.path.ply() as i32) < 2 * self.iteration;
        (may_be_singular && self.uses(SearchIdea::SingularExtension))
            .then(|| entry.score - 2 * node.depth)
    }

    /// By how many plies to shorten the first search of a move.
    #[inline]
    pub(super) fn reduction(
        &self,
        candidate: OrderedMove,
        node: SearchNode,
        info: NodeInfo,
    ) -> i32 {
        if node.depth < 3 || candidate.number == 1 || !self.uses(SearchIdea::LateMoveReductions) {
            return 0;
        }
        // In 512ths of a ply.
        let mut amount = 750 + log(node.depth) * log(candidate.number) - candidate.history / 20;
        amount += match node.kind {
            NodeKind::Principal => -512,
            NodeKind::Cut => 400,
            NodeKind::All => 0,
        };
        amount += 256 * i32::from(!info.improving);
        amount += 400 * i32::from(info.expects_capture && candidate.gain == 0);
        amount -= 500 * i32::from(info.eval.is_none());
        amount -= 512 * (i32::from(candidate.gain > 0) + i32::from(candidate.check));
        (amount / 512).clamp(0, node.depth - 2)
    }

    fn learn(&mut self, result: TableEntry, info: NodeInfo, failed: &[Move]) {
        self.store(result);
        let (position, previous) = (self.path.position(), PreviousMoves::of(&self.path));
        let is_quiet = |mv: Move| position.piece_at(mv.to).is_none();
        if let Some(eval) = info.eval
            && result.mv.is_none_or(is_quiet)
            && result.settles(eval)
            && !is_decisive(result.score)
            && self.uses(SearchIdea::Correction)
            && self.flaws.are_none()
        {
            self.memory.history.correct(position, result.score - eval, result.depth);
        }
        let Some(best) = result.mv else { return };
        if result.bound != Bound::Lower || !self.uses(SearchIdea::History) {
            return;
        }
        let bonus = (320 * result.depth - 80).min(1800);
        self.memory.history.reward(position, previous, best, bonus);
        // A quiet move is not to blame if a capture was there to be made.
        for &mv in failed.iter().filter(|&&mv| is_quiet(best) || !is_quiet(mv)) {
            self.memory.history.reward(position, previous, mv, -bonus);
        }
        if is_quiet(best) {
            self.frames[self.path.ply()].killer = Some(best);
        }
    }
}
