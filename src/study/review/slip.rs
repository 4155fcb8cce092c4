//! A move that gave something away: its grade, its reason, and how that is drawn.

use chuhe_game::board::{Arrow, Highlight, Scene, Tone};
use chuhe_rules::{Bitboard, Move, Side};

use super::Review;
use super::harm::{Diagnosis, Harm, is_short_mate};
use crate::chances::{Severity, chances};

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many plies were played before it.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// How bad it is.
    pub severity: Severity,
    /// What it does.
    pub harm: Harm,
    /// The player's chances before and after it, as percentages.
    pub chances: [u8; 2],
    /// What should have been played instead, and how that would go on.
    pub better: Vec<Move>,
    /// The best answer to it, and how that goes on. Empty if the move ended the game.
    pub refutation: Vec<Move>,
    /// The better move, and the moves and attacks that show the harm.
    pub arrows: Vec<Arrow>,
    /// The pieces that the harm is about.
    pub rings: Bitboard,
}

impl Slip {
    /// Draws the reason on the board after the slip.
    pub fn draw(&self, scene: &mut Scene) {
        scene.arrows.clone_from(&self.arrows);
        scene.highlights.extend(self.rings.map(|square| (square, Highlight::Culprit)));
    }

    /// The line that shows the harm, and after how many of the game's plies it begins.
    pub fn proof(&self) -> (usize, &[Move]) {
        match self.harm.is_omission() || self.refutation.is_empty() {
            true => (self.ply, &self.better),
            false => (self.ply + 1, &self.refutation),
        }
    }
}

impl Review {
    /// The grade of a move by its scores alone.
    pub(super) fn fault(&self, ply: usize) -> Option<Severity> {
        let (before, after) = self.leads(ply)?;
        Severity::of(self.loss(ply)?).or(is_short_mate(before, after).then_some(Severity::Mistake))
    }

    /// What is wrong with the move after so many plies, if anything is.
    pub fn slip(&self, ply: usize) -> Option<Slip> {
        let (severity, (before, after)) = (self.fault(ply)?, self.leads(ply)?);
        let (better, refutation) = (&self.advice(ply)?.moves, &self.line(ply + 1)?.moves);
        let Diagnosis { harm, arrows: shown, rings } =
            Diagnosis::of(&self.game.truncated(ply + 1), (before, after), better, refutation);
        let first = |line: &[Move], tone| Some(Arrow { mv: *line.first()?, tone });
        let mut arrows = Vec::from_iter(first(better, Tone::Move));
        let reply = first(refutation, Tone::Threat).filter(|_| !harm.is_omission());
        for arrow in reply.into_iter().chain(shown) {
            if !arrows.contains(&arrow) {
                arrows.push(arrow);
            }
        }
        Some(Slip {
            ply,
            side: self.mover(ply),
            severity: severity.max(harm.least_severity(before)),
            harm,
            chances: [before, after].map(|lead| (chances(lead) + 0.5) as u8),
            better: better.clone(),
            refutation: refutation.clone(),
            arrows,
            rings,
        })
    }

    /// Every slip, in the order of the game.
    pub fn slips(&self) -> Vec<Slip> {
        (0..self.game.plies().len()).filter_map(|ply| self.slip(ply)).collect()
    }
}
