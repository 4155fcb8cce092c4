//! The natural move limit: a draw after many moves without a capture.

use crate::{Game, Side};

/// Plies without a capture after which a player may claim a draw.
pub const CLAIM_DRAW_PLIES: u16 = 100;
/// Plies without a capture after which the game is drawn.
pub const AUTOMATIC_DRAW_PLIES: u16 = 120;
/// How many of a side's checks count towards either limit, so that checks cannot run it out.
pub const COUNTED_CHECKS: u16 = 10;

impl Game {
    /// Whether that side may claim a draw by the move limit.
    pub fn may_claim_draw(&self, claimant: Side) -> bool {
        self.reaches(CLAIM_DRAW_PLIES, &[claimant])
    }

    pub(super) fn has_reached_move_limit(&self) -> bool {
        self.reaches(AUTOMATIC_DRAW_PLIES, &Side::ALL)
    }

    /// Whether `limit` plies count, once the surplus checks of those sides are left out.
    fn reaches(&self, limit: u16, sides: &[Side]) -> bool {
        let checks = self.quiet_checks();
        let surplus = |&side: &Side| u32::from(checks[side].saturating_sub(COUNTED_CHECKS));
        let left_out: u32 = sides.iter().map(surplus).sum();
        u32::from(self.position().quiet_plies()) >= u32::from(limit) + left_out
    }
}
