//! 杀: mate by an unbroken run of checks.

use super::trial::{ThreatLine, Trial, preceded};
use crate::{Bitboard, Move, MoveList};

/// The longest run of checks that is looked for.
pub const MATING_CHECKS: u8 = 5;

impl Trial<'_> {
    pub fn checks(&self) -> MoveList {
        self.moves(Bitboard::FULL, &|mv| self.position.gives_check(mv))
    }

    /// A mate within that many checks, if the side to move has one.
    pub fn mate(&mut self, checks: u8) -> Option<ThreatLine> {
        self.checks().into_iter().find_map(|check| self.mate_by(check, checks))
    }

    /// The same, beginning with that check, against the defence that lasts longest.
    pub fn mate_by(&mut self, check: Move, checks: u8) -> Option<ThreatLine> {
        self.after(check, |trial| {
            let mut longest = ThreatLine::new();
            for answer in trial.moves(Bitboard::FULL, &|_| true) {
                let left = Some(checks - 1).filter(|&left| left > 0)?;
                let line = preceded(answer, trial.after(answer, |trial| trial.mate(left))?);
                if line.len() > longest.len() {
                    longest = line;
                }
            }
            Some(preceded(check, longest))
        })
    }
}
