//! Jieqi's chance nodes: the score of a move whose piece is face down, and may be any kind in its pool.
//!
//! A search within the node's window gives only a bound for each kind, and a mean of bounds
//! overrates the move. So every kind is *sampled* by a much shallower search with an open window, and
//! one is then searched in full, to see what the samples have missed.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Position};

use super::AlphaBeta;
use super::moves::OrderedMove;
use super::node::SearchNode;
use super::table::{Bound, TableEntry};
use crate::rng::scramble;
use crate::run_to_end;
use crate::score::{BEST_ESTIMATE, FORFEIT, INFINITE, is_decisive};
use crate::tactics::{piece_value, value_at};

/// How many plies shallower the samples are.
const SAMPLE_REDUCTION: i32 = 6;
/// The move is credited with one part in this many of what the full search adds to its sample. Some
/// of that holds for every kind, and some only for the one.
const FULL_SEARCH_SHARE: i32 = 2;
/// The lead at which a further point is worth about a third of what it is in a level game.
const SATURATION: f64 = 2.0 * chuhe_uci::JIEQI_CHANCES_SCALE;

/// One kind that the mover may be.
#[derive(Clone, Copy)]
struct RevealBranch {
    /// The move, with that kind named.
    mv: Move,
    /// How many of the kind the pool has.
    count: i32,
    score: i32,
}

type RevealBranches = ArrayVec<RevealBranch, 6>;

/// The first is the kind that stands for them all: the one nearest in value to the pool's mean.
fn branches(position: &Position, mv: Move) -> RevealBranches {
    let branch = |(mv, count): (Move, u8)| RevealBranch { mv, count: i32::from(count), score: 0 };
    let mut branches: RevealBranches = position.outcomes(mv).map(branch).collect();
    let mean = value_at(position, mv.from);
    let distance = |&i: &usize| {
        branches[i].mv.reveal.mover().map_or(0, |piece| (piece_value(piece.role) - mean).abs())
    };
    let typical = (0..branches.len()).min_by_key(distance).unwrap_or(0);
    branches.swap(0, typical);
    branches
}

/// The score with the same winning chances as the branches have together. It is a mate or a forfeit
/// only if every kind gives one, and then the slowest.
fn expectation(branches: &[RevealBranch]) -> i32 {
    let scores = || branches.iter().map(|branch| branch.score);
    let (least, most) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
    if least > 0 && is_decisive(least) {
        return least;
    } else if most < 0 && is_decisive(most) {
        return most;
    }
    // Unlike a logistic curve this needs only a square root, which every platform rounds alike.
    let (mut sum, mut total) = (0.0, 0.0);
    for branch in branches {
        let score = f64::from(branch.score.clamp(-BEST_ESTIMATE, BEST_ESTIMATE));
        sum += f64::from(branch.count) * score / (score * score + SATURATION * SATURATION).sqrt();
        total += f64::from(branch.count);
    }
    let mean = sum / total;
    (SATURATION * mean / (1.0 - mean * mean).sqrt()) as i32
}

impl AlphaBeta<'_> {
    /// [`AlphaBeta::search_move`] for a face-down piece. The line ends with it.
    pub(super) async fn search_reveal(
        &mut self,
        candidate: OrderedMove,
        node: SearchNode,
        reduction: i32,
    ) -> i32 {
        let mut branches = branches(self.path.position(), candidate.mv);
        let score = match branches[..] {
            [only] => self.search_branch(only, candidate, node, reduction).await,
            _ if node.depth <= 1 => self.quiesce_reveal(candidate.mv, node.alpha, node.beta),
            _ => self.weigh_branches(&mut branches, candidate, node, reduction).await,
        };
        self.end_line();
        score
    }

    /// The same at the leaves. Within a sample one kind stands for all, or the samples would multiply.
    pub(super) fn quiesce_reveal(&mut self, mv: Move, alpha: i32, beta: i32) -> i32 {
        let mut branches = branches(self.path.position(), mv);
        let mut score = INFINITE;
        if self.is_sampling || branches.len() == 1 {
            let typical = branches[0].mv;
            score =
                self.quiesce_after(typical, self.path.position().gives_check(typical), alpha, beta);
        }
        if is_decisive(score) {
            score = run_to_end(self.sample(&mut branches, 0)).0;
        }
        self.end_line();
        score
    }

    async fn weigh_branches(
        &mut self,
        branches: &mut [RevealBranch],
        candidate: OrderedMove,
        node: SearchNode,
        reduction: i32,
    ) -> i32 {
        let depth = (node.depth - 1 - SAMPLE_REDUCTION).max(0);
        let (mean, typical) = self.sample(branches, depth).await;
        if !is_decisive(mean) && !is_decisive(typical) {
            // What the one kind must score for the move to reach a bound.
            let needed = |bound: i32| match typical + FULL_SEARCH_SHARE * (bound - mean) {
                _ if is_decisive(bound) => bound,
                score => score.clamp(2 - FORFEIT, FORFEIT - 1),
            };
            let (alpha, beta) = (needed(node.alpha + 1) - 1, needed(node.beta));
            let shifted = SearchNode { alpha, beta, ..node };
            let score = self.search_branch(branches[0], candidate, shifted, reduction).await;
            if !is_decisive(score) {
                let gain = (score - typical).div_euclid(FULL_SEARCH_SHARE);
                return (mean + gain).clamp(-BEST_ESTIMATE, BEST_ESTIMATE);
            }
        }
        // A win or a loss with one kind says nothing of the others.
        self.sample_afresh(branches, depth).await;
        for branch in branches.iter_mut().filter(|branch| !is_decisive(branch.score)) {
            let score = self.search_branch(*branch, candidate, node, reduction).await;
            branch.score = match score {
                _ if is_decisive(score) => score,
                _ if score <= node.alpha => branch.score.min(score),
                _ if score >= node.beta => branch.score.max(score),
                _ => score,
            };
        }
        expectation(branches)
    }

    async fn search_branch(
        &mut self,
        branch: RevealBranch,
        candidate: OrderedMove,
        node: SearchNode,
        reduction: i32,
    ) -> i32 {
        let check = self.path.position().gives_check(branch.mv);
        self.search_move(candidate.turning_out(branch.mv, check), node, reduction).await
    }

    /// The expectation of the samples and the first one's score, from the table if it has them.
    async fn sample(&mut self, branches: &mut [RevealBranch], depth: i32) -> (i32, i32) {
        let Move { from, to, .. } = branches[0].mv;
        let name = scramble((from.index() * 90 + to.index()) as u64);
        let (key, ply) = (self.path.position().key() ^ self.flaws.salt ^ name, self.path.ply());
        // One more than the depth keeps the entry out of the leaves' small part of the table.
        if let Some(entry) = self.memory.table.probe(key, ply, depth + 1)
            && entry.depth > depth
            && self.path.can_trust(entry.score)
        {
            return (entry.score, entry.eval);
        }
        self.sample_afresh(branches, depth).await;
        let (score, eval) = (expectation(branches), branches[0].score);
        if !self.stopped && !is_decisive(eval) {
            let entry = TableEntry { mv: None, score, eval, depth: depth + 1, bound: Bound::Exact };
            self.memory.table.store(key, ply, entry);
        }
        (score, eval)
    }

    async fn sample_afresh(&mut self, branches: &mut [RevealBranch], depth: i32) {
        let was_sampling = std::mem::replace(&mut self.is_sampling, true);
        for branch in branches {
            let check = self.path.position().gives_check(branch.mv);
            let undo = self.path.play_unchecked(branch.mv, check);
            branch.score = -self.descend(SearchNode::principal(-INFINITE, INFINITE, depth)).await;
            self.path.undo(branch.mv, undo);
        }
        self.is_sampling = was_sampling;
    }

    /// What follows a reveal depends on what turns up, so no line goes on from it.
    fn end_line(&mut self) {
        self.frames[self.path.ply() + 1].pv.clear();
    }
}
