//! The natural move limit: a draw after many moves without a capture.

use crate::{BySide, Position, RuleSet, Side, Variant};

/// Plies without a capture after which a player may claim a draw under the WXF rules.
const CLAIM_DRAW_PLIES: u16 = 100;
/// Plies without a capture after which the game is drawn. The Chinese rules wait for a claim.
pub const AUTOMATIC_DRAW_PLIES: u16 = 120;
/// The same in jieqi, where every check counts, and turning a piece over restarts nothing.
pub const JIEQI_DRAW_PLIES: u16 = 80;
/// How many of a side's checks count towards a limit of xiangqi, so that checks cannot run it out.
const COUNTED_CHECKS: u16 = 10;

/// Each side's checks since the last capture, which the move limit needs beside the position. A
/// [`crate::Game`] keeps them itself; a search keeps them for each ply of its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuietChecks(BySide<u16>);

impl QuietChecks {
    /// The counts after a move by that side.
    #[inline]
    #[must_use]
    pub fn after(mut self, mover: Side, check: bool, capture: bool) -> QuietChecks {
        self.0[mover] = self.0[mover].saturating_add(check.into());
        if capture { QuietChecks::default() } else { self }
    }

    /// How many of that side's checks do not count towards a limit.
    #[inline]
    fn surplus(self, side: Side) -> u32 {
        self.0[side].saturating_sub(COUNTED_CHECKS).into()
    }
}

impl RuleSet {
    /// Plies without a capture after which a player may claim a draw, if claims are heard at all.
    pub fn claim_draw_plies(self) -> Option<u16> {
        match self {
            RuleSet::Wxf => Some(CLAIM_DRAW_PLIES),
            RuleSet::Cxa => Some(AUTOMATIC_DRAW_PLIES),
            RuleSet::Tiantian => None,
        }
    }
}

impl Position {
    /// Whether the move limit draws a game that came to this position with those checks.
    #[inline]
    pub fn has_reached_move_limit(&self, checks: QuietChecks) -> bool {
        let uncounted = checks.surplus(Side::Red) + checks.surplus(Side::Black);
        self.plies_to_move_limit() <= 0
            && (self.variant() == Variant::Jieqi || self.reaches(AUTOMATIC_DRAW_PLIES, uncounted))
    }

    pub(crate) fn allows_draw_claim(
        &self,
        rules: RuleSet,
        checks: QuietChecks,
        claimant: Side,
    ) -> bool {
        rules.claim_draw_plies().is_some_and(|limit| self.reaches(limit, checks.surplus(claimant)))
    }

    /// The fewest further plies after which the move limit could draw the game. Checks can put
    /// the draw off, so this may fall below zero.
    #[inline]
    pub fn plies_to_move_limit(&self) -> i32 {
        let limit = match self.variant() {
            Variant::Xiangqi => AUTOMATIC_DRAW_PLIES,
            Variant::Jieqi => JIEQI_DRAW_PLIES,
        };
        i32::from(limit) - i32::from(self.quiet_plies())
    }

    #[inline]
    fn reaches(&self, limit: u16, uncounted_plies: u32) -> bool {
        u32::from(self.quiet_plies()) >= u32::from(limit) + uncounted_plies
    }
}
