//! The root: one iteration after another, each a ply deeper, for each of the lines asked for.

use std::cmp::Reverse;

use chuhe_rules::Move;
use chuhe_uci::{Info, Score};

use super::node::{NodeInfo, SearchNode};
use super::{AlphaBeta, SearchIdea};
use crate::score::{INFINITE, MATE, MAX_PLY, announced, is_decisive, is_mate};

/// The prover works in turns of this many nodes, so that the search can pause or stop between them.
const PROVER_TURN: u64 = 2048;
/// A mate or an only move is trusted once the search is this much deeper.
const CONFIRMING_DEPTH: i32 = 8;

/// A move at the root, and the last thing found out about it.
struct RootMove {
    score: i32,
    depth: i32,
    /// Never empty.
    pv: Vec<Move>,
}

fn mates_within(score: Score, moves: u32) -> bool {
    matches!(score, Score::Mate(found @ 1..) if found as u32 <= moves)
}

impl AlphaBeta<'_> {
    /// The best `wanted` lines that begin with one of `moves`, which must not be empty.
    pub async fn best_lines(mut self, moves: &[Move], wanted: usize) -> Vec<Info> {
        let line = |&mv| RootMove { score: -INFINITE, depth: 0, pv: vec![mv] };
        let mut lines: Vec<RootMove> = moves.iter().map(line).collect();
        let wanted = wanted.clamp(1, lines.len());
        let last = self.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 10) as i32;
        let (mut stable_iterations, mut prover_nodes) = (0, 0);
        self.memory.prover.begin(&self.path);
        loop {
            self.iteration += 1;
            let best_before = lines[0].pv[0];
            for place in 0..wanted {
                self.settle_best(&mut lines[place..]).await;
            }
            lines[..wanted].sort_by_key(|line| Reverse(line.score));
            self.look_for_mate(&mut prover_nodes, lines[0].score).await;
            stable_iterations =
                if lines[0].pv[0] == best_before { stable_iterations + 1 } else { 0 };

            let mut infos = self.describe(&lines, wanted);
            if let Some(moves) = self.missed_mate(infos[0].score) {
                self.memory.prover.widen(&self.path, moves);
                self.run_prover(&mut prover_nodes, u64::MAX).await;
                infos = self.describe(&lines, wanted);
            }
            infos.iter().for_each(|info| self.host.report(info));
            let settled = wanted == 1 && self.is_settled(&lines);
            if self.stopped
                || self.host.wants_stop()
                || self.iteration >= last
                || settled
                || self.has_answered_mate(infos[0].score)
                || !self.budget.allows_iteration(self.elapsed(), stable_iterations)
            {
                return infos;
            }
        }
    }

    /// Whether more time would be wasted.
    fn is_settled(&self, lines: &[RootMove]) -> bool {
        let score = lines[0].score;
        let needed = if is_mate(score) { 2 * (MATE - score.abs()) } else { 0 };
        (is_mate(score) || (lines.len() == 1 && self.budget.is_timed()))
            && self.limits.depth.is_none()
            && self.iteration >= needed + CONFIRMING_DEPTH
    }

    /// Whether the mate that was asked for is found, or should have been by now.
    fn has_answered_mate(&self, score: Score) -> bool {
        self.limits.mate.is_some_and(|asked| mates_within(score, asked))
            || self.missed_mate(score).is_some()
    }

    /// The moves of the mate that was asked for, if the search is deep enough and has not found it.
    /// Pruning may have hidden one that begins with a quiet sacrifice.
    fn missed_mate(&self, score: Score) -> Option<u32> {
        let is_deep = |asked| i64::from(self.iteration - CONFIRMING_DEPTH) >= 2 * i64::from(asked);
        self.limits.mate.filter(|&asked| is_deep(asked) && !mates_within(score, asked))
    }

    /// Brings the best of these lines to the front, widening the window until its score fits.
    async fn settle_best(&mut self, lines: &mut [RootMove]) {
        let guess = lines[0].score;
        let narrow =
            self.iteration >= 4 && !is_decisive(guess) && self.uses(SearchIdea::Aspiration);
        let mut width = if narrow { 12 + guess.abs() / 24 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = ((guess - width).max(-INFINITE), (guess + width).min(INFINITE));
        while !self.stopped {
            let score =
                self.search_root(lines, SearchNode::principal(alpha, beta, self.iteration)).await;
            width = if is_decisive(score) { 2 * INFINITE } else { width * 2 };
            if score <= alpha {
                alpha = (score - width).max(-INFINITE);
            } else if score >= beta {
                beta = (score + width).min(INFINITE);
            } else {
                break;
            }
        }
        // Being mated is certain only once every move has been tried.
        if self.stopped && is_mate(lines[0].score) && lines[0].score < guess.min(0) {
            lines[0].score = guess;
        }
    }

    /// A move that raises alpha goes to the front at once, so an unfinished iteration still counts.
    async fn search_root(&mut self, lines: &mut [RootMove], mut node: SearchNode) -> i32 {
        let info = NodeInfo { improving: true, ..self.node_info(None) };
        let mut best = -INFINITE;
        for place in 0..lines.len() {
            let candidate = self.ordered_move(lines[place].pv[0], place as i32 + 1);
            let reduction = (self.reduction(candidate, node, info) - 1).max(0);
            let score = self.search_move(candidate, node, reduction).await;
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                self.extend_pv(candidate.mv);
                let (line, pv) = (&mut lines[place], &self.frames[0].pv);
                // A score above the window cuts the line short, and the last one says more.
                if score < node.beta || is_mate(score) || !line.pv.starts_with(pv) {
                    line.pv = pv.to_vec();
                }
                (line.score, line.depth) = (score, node.depth);
                lines[..=place].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// Gives the prover its share of the nodes: most when nothing but a mate would save the game.
    async fn look_for_mate(&mut self, spent: &mut u64, score: i32) {
        let searched = self.nodes - *spent;
        let share =
            if score < -400 { 2 * searched } else { searched / 16 + searched.min(40_000) / 4 };
        self.run_prover(spent, share).await;
    }

    /// Lets the prover work until it has spent so many nodes in all, or has no more to do.
    async fn run_prover(&mut self, spent: &mut u64, share: u64) {
        if !self.flaws.are_none() || !self.uses(SearchIdea::Prover) {
            return;
        }
        while *spent + PROVER_TURN <= share && !self.stopped {
            let nodes = self.memory.prover.work(&mut self.path, PROVER_TURN);
            if nodes == 0 {
                break;
            }
            *spent += nodes;
            self.count_nodes(nodes);
            self.pause_if_due().await;
        }
    }

    /// The best lines, with the prover's mate among them unless the search has one as short.
    fn describe(&self, lines: &[RootMove], wanted: usize) -> Vec<Info> {
        let mate = self.memory.prover.mate().and_then(|(plies, pv)| {
            let line = RootMove { score: MATE - plies, depth: self.iteration, pv: pv.clone() };
            let allowed = lines.iter().any(|other| other.pv[0] == pv[0]);
            (allowed && line.score > lines[0].score).then_some(line)
        });
        let others =
            lines.iter().filter(|line| mate.as_ref().is_none_or(|it| it.pv[0] != line.pv[0]));
        let time = self.elapsed();
        let describe = |(line, multi_pv): (&RootMove, u8)| Info {
            depth: line.depth as u32,
            multi_pv,
            score: announced(line.score),
            nodes: self.nodes,
            time,
            pv: line.pv.clone(),
        };
        mate.iter().chain(others).take(wanted).zip(1..).map(describe).collect()
    }
}
