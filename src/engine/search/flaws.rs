//! How a weak level errs: it overlooks replies, counts little but material, misjudges a little,
//! and follows its taste.

use chuhe_rules::{Game, Move, Position, Side};
use chuhe_uci::Taste;

use super::path::SearchPath;
use super::taste::liking;
use crate::Strength;
use crate::rng::scramble;
use crate::tactics::material_lead;

/// The blind spots of one search. The default has none.
#[derive(Clone, Copy, Default)]
pub struct LevelFlaws {
    /// Picks the blind spots, and keeps their results apart from honest ones in the table.
    pub salt: u64,
    oversight: u8,
    misjudgement: u8,
    /// The percentage of the evaluation that gives way to a plain count of material.
    naivety: u8,
    /// Its taste, its side, and how much it likes the root. Counting from there keeps a draw at zero.
    bias: Option<(Taste, Side, i32)>,
}

impl LevelFlaws {
    pub fn new(strength: Strength, taste: Option<Taste>, root: &Position, seed: u64) -> LevelFlaws {
        let Strength { oversight, misjudgement, insight, .. } = strength;
        let bias = taste.map(|taste| (taste, root.turn(), liking(taste, root, root.turn())));
        let salt = scramble(seed) | 1;
        LevelFlaws { salt, oversight, misjudgement, naivety: 100 - insight, bias }
    }

    pub fn are_none(&self) -> bool {
        self.salt == 0
    }

    fn is_blind_to(&self, mv: Move, percentage: u8) -> bool {
        let name = (mv.from.index() * 90 + mv.to.index()) as u64;
        scramble(self.salt ^ name) % 100 < percentage.into()
    }

    /// Whether this move goes unseen inside the search. Even a beginner sees that a piece just
    /// moved can be taken, and that a check can be answered: so no piece is simply thrown away.
    #[inline]
    pub fn overlooks(&self, path: &SearchPath, mv: Move) -> bool {
        if self.oversight == 0 || path.in_check() {
            return false;
        }
        let mut moved = (0..path.ply()).step_by(2).filter_map(|plies| path.earlier_move(plies));
        self.is_blind_to(mv, self.oversight) && moved.all(|(_, earlier)| earlier.to != mv.to)
    }

    /// Whether it fails to notice this capture of its own. The piece just moved is harder to miss.
    pub fn misses(&self, game: &Game, mv: Move) -> bool {
        let just_moved = game.plies().last().is_some_and(|last| last.mv.to == mv.to);
        game.position().piece_at(mv.to).is_some()
            && !game.position().in_check()
            && self.is_blind_to(mv, self.oversight / if just_moved { 3 } else { 1 })
    }

    /// The evaluation of that position, as this level sees it.
    #[inline]
    pub fn judge(&self, position: &Position, score: i32) -> i32 {
        if self.are_none() {
            return score;
        }
        let most = i32::from(self.misjudgement);
        let error = (scramble(self.salt ^ position.key()) >> 33) as i32 % (2 * most + 1) - most;
        let material = material_lead(position, position.turn());
        let bias = self.bias.map_or(0, |(taste, side, at_root)| {
            let gain = liking(taste, position, side) - at_root;
            if side == position.turn() { gain } else { -gain }
        });
        score + (material - score) * i32::from(self.naivety) / 100 + error + bias
    }
}
