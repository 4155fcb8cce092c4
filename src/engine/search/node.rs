//! One position of the search, up to the point where its moves must be tried.

use chuhe_rules::{Move, Role};

use super::table::{Bound, TableEntry};
use super::{AlphaBeta, SearchIdea};
use crate::run_to_end;
use crate::score::{FORFEIT, MAX_PLY, is_decisive, mated_at};

/// A node this deep can be paused. Shallower ones are soon over, and save the allocation.
const PAUSABLE_DEPTH: i32 = 4;

/// What is asked about a position.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub kind: NodeKind,
    /// A move to leave out, to see how the others fare.
    pub excluded: Option<Move>,
}

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    /// Give an exact score and a line.
    Principal,
    /// Reach beta.
    Cut,
    /// Stay below alpha.
    All,
}

impl SearchNode {
    pub fn principal(alpha: i32, beta: i32, depth: i32) -> SearchNode {
        SearchNode { alpha, beta, depth, kind: NodeKind::Principal, excluded: None }
    }

    /// Asks only whether the score reaches `beta`.
    pub fn test(beta: i32, depth: i32, kind: NodeKind) -> SearchNode {
        SearchNode { alpha: beta - 1, beta, depth, kind, excluded: None }
    }

    /// What the next node is expected to do when this one only tests a move.
    pub fn next_kind(&self) -> NodeKind {
        if self.kind == NodeKind::Cut { NodeKind::All } else { NodeKind::Cut }
    }
}

/// What is known about a position before any move is tried.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub entry: Option<TableEntry>,
    pub raw_eval: i32,
    /// `None` in check.
    pub eval: Option<i32>,
    /// Whether the mover stands better than at its last turn.
    pub improving: bool,
    /// Whether the table's move is a capture.
    pub expects_capture: bool,
}

impl AlphaBeta<'_> {
    /// The score of the present position for the side to move.
    #[inline]
    pub(super) async fn descend(&mut self, node: SearchNode) -> i32 {
        if node.depth < PAUSABLE_DEPTH {
            return self.descend_at_once(node);
        }
        self.pause_if_due().await;
        Box::pin(self.search_node(node)).await
    }

    fn descend_at_once(&mut self, node: SearchNode) -> i32 {
        if node.depth <= 0 {
            self.quiesce(node.alpha, node.beta)
        } else {
            run_to_end(self.search_node(node))
        }
    }

    /// Counts the node, and gives its score if the line ends here.
    #[inline]
    pub(super) fn enter(&mut self) -> Option<i32> {
        self.count_nodes(1);
        let ply = self.path.ply();
        self.frames[ply].pv.clear();
        if self.stopped {
            return Some(0);
        }
        self.path.ruling().or_else(|| (ply >= MAX_PLY).then(|| self.raw_eval(None)))
    }

    async fn search_node(&mut self, mut node: SearchNode) -> i32 {
        if let Some(score) = self.enter() {
            return score;
        }
        // No line from here can beat a mate that is already nearer.
        let ply = self.path.ply();
        node.alpha = node.alpha.max(mated_at(ply));
        node.beta = node.beta.min(-mated_at(ply + 1));
        if node.alpha >= node.beta {
            return node.alpha;
        }

        let entry = self.probe(node.depth);
        let may_cut = node.kind != NodeKind::Principal && node.excluded.is_none();
        if may_cut && let Some(score) = self.table_cutoff(entry, node.depth, node.beta) {
            return score;
        }
        let info = self.node_info(entry);
        if node.excluded.is_none() && self.uses(SearchIdea::Hindsight) {
            node.depth += self.depth_in_hindsight(node.depth, info);
        }
        if may_cut && let Some(score) = self.fails_without_moving(node, info) {
            return score;
        }
        if may_cut && let Some(score) = self.holds_without_moving(node, info).await {
            return score;
        }
        self.frames[ply + 2].killer = None;
        self.search_moves(node, info).await
    }

    #[inline]
    pub(super) fn table_cutoff(
        &self,
        entry: Option<TableEntry>,
        depth: i32,
        beta: i32,
    ) -> Option<i32> {
        let entry = entry.filter(|entry| entry.depth >= depth && entry.settles(beta))?;
        (self.path.can_trust(entry.score) && self.uses(SearchIdea::TableCutoffs))
            .then_some(entry.score)
    }

    pub(super) fn node_info(&mut self, entry: Option<TableEntry>) -> NodeInfo {
        let ply = self.path.ply();
        let raw_eval = if self.path.in_check() { 0 } else { self.raw_eval(entry) };
        let eval = (!self.path.in_check()).then(|| self.corrected(raw_eval));
        self.frames[ply].eval = eval;
        let before = ply.checked_sub(2).and_then(|ply| self.frames[ply].eval);
        let expected = entry.and_then(|entry| self.path.position().piece_at(entry.mv?.to));
        NodeInfo {
            entry,
            raw_eval,
            eval,
            improving: eval > before,
            expects_capture: expected.is_some(),
        }
    }

    /// A ply more if the last move was much reduced and yet helped its side, or one less if it did harm.
    #[inline]
    fn depth_in_hindsight(&self, depth: i32, info: NodeInfo) -> i32 {
        let before = &self.frames[self.path.ply() - 1];
        match info.eval.zip(before.eval).map(|(own, others)| own + others) {
            Some(..0) if before.reduction >= 3 => 1,
            Some(81..) if before.reduction >= 1 && depth >= 2 => -1,
            _ => 0,
        }
    }

    /// A score, if the position is so bad that only a capture could reach alpha, and none does.
    fn fails_without_moving(&mut self, node: SearchNode, info: NodeInfo) -> Option<i32> {
        let is_far_below = node.depth <= 4
            && !is_decisive(node.alpha)
            && info.eval? + 200 * node.depth < node.alpha;
        let score = (is_far_below && self.uses(SearchIdea::Razoring))
            .then(|| self.quiesce(node.alpha, node.beta));
        score.filter(|&score| score <= node.alpha)
    }

    /// A score, if the position is so good that no move need be tried to show that it reaches beta.
    async fn holds_without_moving(&mut self, node: SearchNode, info: NodeInfo) -> Option<i32> {
        let SearchNode { beta, depth, .. } = node;
        let eval = info.eval.filter(|_| !is_decisive(beta))?;
        let estimate = refined(eval, info.entry);
        if estimate < beta {
            return None;
        }
        let margin = 42 * depth - 35 * i32::from(info.improving) + 10;
        if depth <= 7 && estimate - margin >= beta && self.uses(SearchIdea::ReverseFutility) {
            return Some((estimate + beta) / 2);
        }
        if depth < 2 || !self.may_pass() {
            return None;
        }
        let reduction = 4 + depth / 4 + ((estimate - beta) / 160).min(3);
        self.path.pass();
        let score =
            -self.descend(SearchNode::test(1 - beta, depth - reduction, node.next_kind())).await;
        self.path.undo_pass();
        // A win that begins with a pass is no win.
        (score >= beta).then_some(if score >= FORFEIT { beta } else { score })
    }

    /// Without a piece that can mark time, having to move may be what loses.
    fn may_pass(&self) -> bool {
        let position = self.path.position();
        let free =
            position.role(Role::Chariot) | position.role(Role::Horse) | position.role(Role::Cannon);
        self.uses(SearchIdea::NullMove)
            && self.path.earlier_move(0).is_some()
            && position.side(position.turn()).meets(free)
    }
}

/// The evaluation, or the table's score where that is known to be nearer the truth.
#[inline]
pub fn refined(eval: i32, entry: Option<TableEntry>) -> i32 {
    let nearer = |entry: &TableEntry| entry.settles(eval) && !is_decisive(entry.score);
    entry.filter(nearer).map_or(eval, |entry| entry.score)
}

/// What a best score says, given the window that it was searched with.
#[inline]
pub fn bound_of(score: i32, alpha: i32, beta: i32) -> Bound {
    if score >= beta {
        Bound::Lower
    } else if score > alpha {
        Bound::Exact
    } else {
        Bound::Upper
    }
}
