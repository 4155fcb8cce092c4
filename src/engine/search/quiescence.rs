//! The leaves: captures and answers to check are played out, so that only quiet positions are judged.

use chuhe_rules::Move;

use super::AlphaBeta;
use super::node::{bound_of, refined};
use super::picker::{MovePicker, QuietMoves};
use super::table::{Bound, TableEntry};
use crate::score::{FORFEIT, mated_at};
use crate::tactics::value_at;
use crate::variants::is_face_down;

/// What a capture may bring beyond its victim's value.
const CAPTURE_MARGIN: i32 = 130;

impl AlphaBeta<'_> {
    /// The score of that move for the side that makes it.
    #[inline]
    pub(super) fn quiesce_after(&mut self, mv: Move, check: bool, alpha: i32, beta: i32) -> i32 {
        let undo = self.path.play_unchecked(mv, check);
        let score = -self.quiesce(-beta, -alpha);
        self.path.undo(mv, undo);
        score
    }

    pub(super) fn quiesce(&mut self, mut alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.enter() {
            return score;
        }
        let entry = self.probe(0);
        if beta - alpha == 1
            && let Some(score) = self.table_cutoff(entry, 0, beta)
        {
            return score;
        }
        let in_check = self.path.in_check();
        let eval = if in_check { 0 } else { self.raw_eval(entry) };
        let standing =
            if in_check { mated_at(self.path.ply()) } else { refined(self.corrected(eval), entry) };
        if standing >= beta {
            if entry.is_none() {
                self.store(TableEntry {
                    mv: None,
                    score: standing,
                    eval,
                    depth: 0,
                    bound: Bound::Lower,
                });
            }
            return standing;
        }
        alpha = alpha.max(standing);

        let (mut best, mut best_move, mut legality) = (standing, None, None);
        let mut picker = MovePicker::new(self, entry.and_then(|entry| entry.mv), None);
        if !in_check {
            picker.quiets = QuietMoves::None;
        }
        while let Some(mv) = picker.next(self) {
            let position = self.path.position();
            let victim = position.piece_at(mv.to);
            let check = position.gives_check(mv);
            if (best > -FORFEIT && picker.is_at_losing_captures() && !check)
                || (victim.is_none() && !in_check)
                || !legality.get_or_insert_with(|| position.legality()).allows(position, mv)
                || self.flaws.overlooks(&self.path, mv)
            {
                continue;
            }
            let hope = standing + value_at(position, mv.to) + CAPTURE_MARGIN;
            if !in_check && !check && hope <= alpha {
                best = best.max(hope);
                continue;
            }
            let score = if is_face_down(position, mv.from) {
                self.quiesce_reveal(mv, alpha, beta)
            } else {
                self.quiesce_after(mv, check, alpha, beta)
            };
            best = best.max(score);
            // One escape shows that it is no mate.
            if best > -FORFEIT {
                picker.quiets = QuietMoves::None;
            }
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                self.extend_pv(mv);
            }
            if score >= beta {
                break;
            }
        }
        picker.finish(self);
        if !self.stopped {
            let bound = bound_of(best, beta - 1, beta);
            self.store(TableEntry { mv: best_move, score: best, eval, depth: 0, bound });
        }
        best
    }
}
