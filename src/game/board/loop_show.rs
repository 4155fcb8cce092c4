//! A judged loop as something to step through, with a detour for each move's threat.

use chuhe_rules::{Game, LoopMove, Move, Position, Repetition};

use super::{Arrow, Scene, Tone};
use crate::ruling::one_round;

/// A loop, and the place in it that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoopShow {
    /// Each move, with the position before it.
    moves: Vec<(Position, LoopMove)>,
    place: usize,
    /// While that move's threat is followed, how many of its moves are on the board.
    detour: Option<usize>,
}

impl LoopShow {
    /// One round of a loop of that game, at its first move.
    pub fn new(game: &Game, repetition: &Repetition) -> LoopShow {
        let (start, round) = (game.truncated(repetition.first_ply), one_round(repetition));
        let turns = start.position().clone().turns(round.iter().map(|step| step.mv));
        let moves = turns.map(|(before, _)| before).zip(round.iter().cloned()).collect();
        LoopShow { moves, place: 0, detour: None }
    }

    /// Each move of the loop, with the position before it.
    pub fn moves(&self) -> &[(Position, LoopMove)] {
        &self.moves
    }

    /// Which of them is shown, or has its threat shown.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Shows that move, after which [`LoopShow::forward`] plays its threat out.
    pub fn follow_threat(&mut self, place: usize) {
        (self.place, self.detour) = (place % self.moves.len(), Some(0));
    }

    /// Whether a threat is being followed, and has more moves.
    pub fn has_more_threat(&self) -> bool {
        self.detour.is_some_and(|shown| shown < self.moves[self.place].1.threat.len())
    }

    /// Steps on through the threat, or else round the loop.
    pub fn forward(&mut self) {
        self.detour = self.detour.filter(|_| self.has_more_threat()).map(|shown| shown + 1);
        if self.detour.is_none() {
            self.place = (self.place + 1) % self.moves.len();
        }
    }

    /// Steps back in the same way.
    pub fn back(&mut self) {
        self.detour = self.detour.and_then(|shown| shown.checked_sub(1));
        if self.detour.is_none() {
            self.place = (self.place + self.moves.len() - 1) % self.moves.len();
        }
    }

    /// The move of a threat that the board shows, with the position before it.
    pub fn threat_move(&self) -> Option<(Position, Move)> {
        let (before, step) = &self.moves[self.place];
        let (&last, earlier) = step.threat[..self.detour?].split_last()?;
        let mut position = before.after(step.mv);
        position.pass();
        for &mv in earlier {
            position.play_unchecked(mv);
        }
        Some((position, last))
    }

    /// What the board shows. Its arrows are the move's offences, or else the next move of its threat.
    pub fn scene(&self) -> Scene {
        let (before, step) = &self.moves[self.place];
        let (position, mv) = self.threat_move().unwrap_or((before.clone(), step.mv));
        let mut scene = Scene::after(&position.after(mv), Some(mv));
        let shown = self.detour.unwrap_or(0);
        if shown == 0 && !step.offences.is_empty() {
            scene.arrows.extend(step.offences.iter().map(Arrow::from));
        } else if let Some(&mv) = step.threat.get(shown) {
            let tone = if shown.is_multiple_of(2) { Tone::Threat } else { Tone::Aside };
            scene.arrows.push(Arrow { mv, tone });
        }
        scene
    }
}
