//! How a weak level errs: it overlooks replies, and misjudges positions a little.

use chuhe_rules::Move;
use chuhe_uci::Level;

use super::path::Path;
use crate::chance::scramble;

/// The blind spots of one search. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Flaws {
    /// Picks the blind spots, and keeps their results apart from honest ones in the table.
    pub salt: u64,
    oversight: u8,
    misjudgement: u8,
}

impl Flaws {
    pub fn new(level: Level, seed: u64) -> Flaws {
        let Level { oversight, misjudgement, .. } = level;
        Flaws { salt: scramble(seed) | 1, oversight, misjudgement }
    }

    pub fn are_none(&self) -> bool {
        self.salt == 0
    }

    /// Whether this move of the opponent's goes unseen. Even a beginner sees that the piece just
    /// moved can be taken, and that a check can be answered: so no piece is simply thrown away.
    #[inline]
    pub fn overlooks(&self, path: &Path, mv: Move) -> bool {
        if self.oversight == 0 || path.ply().is_multiple_of(2) || path.in_check() {
            return false;
        }
        let own_moves = (0..path.ply()).step_by(2).filter_map(|plies| path.earlier_move(plies));
        let name = (mv.from.index() * 90 + mv.to.index()) as u64;
        scramble(self.salt ^ name) % 100 < self.oversight.into()
            && own_moves.into_iter().all(|(_, own)| own.to != mv.to)
    }

    /// What it adds to the evaluation of the position with that key.
    #[inline]
    pub fn error(&self, key: u64) -> i32 {
        if self.misjudgement == 0 {
            return 0;
        }
        let most = i32::from(self.misjudgement);
        (scramble(self.salt ^ key) >> 33) as i32 % (2 * most + 1) - most
    }
}
