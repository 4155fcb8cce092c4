//! What a review of jieqi needs beside its lines, to judge a move before anything turned up.

use chuhe_game::CaptureView;
use chuhe_rules::{BySide, Game, Move, Position, Reveal};

use super::{Review, ReviewLine};

/// The searches of one ply that xiangqi has no use for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlyOdds {
    /// Whether the mover had lost pieces without seeing them, and so knew less than the record.
    pub is_blind: bool,
    /// If so, the engine's view of the position with only what the mover knew.
    pub seen: Option<ReviewLine>,
    /// The mover's lead after the game's move, over all that might have turned up. It has no moves.
    pub expected: Option<ReviewLine>,
    /// The mover's lead after each thing that might have.
    pub draws: Vec<(Move, i32)>,
}

impl PlyOdds {
    /// Nothing searched yet, for each ply of a game.
    pub(super) fn of(game: &Game, captures: CaptureView) -> Vec<PlyOdds> {
        let mut has_lost = BySide([false; 2]);
        let odds = |(position, mv): (Position, Move)| {
            let side = position.turn();
            // With no face-down piece left, a side's pool no longer matters.
            let is_blind = has_lost[side] && position.face_down().meets(position.side(side));
            has_lost[!side] |= captures == CaptureView::Capturer && mv.reveal.captured().is_some();
            PlyOdds { is_blind, ..PlyOdds::default() }
        };
        game.start().clone().turns(game.moves()).map(odds).collect()
    }

    pub(super) fn mirrored(&self) -> PlyOdds {
        PlyOdds {
            seen: self.seen.as_ref().map(ReviewLine::mirrored),
            draws: self.draws.iter().map(|&(mv, lead)| (mv.mirrored(), lead)).collect(),
            ..self.clone()
        }
    }
}

impl Review {
    /// Those searches, for each ply.
    pub fn odds(&self) -> &[PlyOdds] {
        &self.odds
    }

    /// The same review with those that were stored, unless they are too few or too many.
    pub fn with_odds(self, odds: Vec<PlyOdds>) -> Option<Review> {
        (odds.len() == self.odds.len()).then_some(Review { odds, ..self })
    }

    /// The game before a ply, as its mover knew it.
    pub(super) fn known_game(&self, ply: usize) -> Game {
        if !self.odds[ply].is_blind {
            return self.game.truncated(ply);
        }
        let known = |mv: Move| {
            let seen = mv.reveal.captured().filter(|piece| piece.side != self.mover(ply));
            mv.with_captured(seen)
        };
        self.game.truncated(0).followed_by(&Vec::from_iter(self.game.moves().take(ply).map(known)))
    }

    /// The engine's view of the position before a ply, with what its mover knew.
    pub fn advice(&self, ply: usize) -> Option<&ReviewLine> {
        self.odds.get(ply).filter(|it| it.is_blind).map_or(self.line(ply), |it| it.seen.as_ref())
    }

    /// Notes the lead after the best move but the game's, if that ply has been searched.
    pub fn set_runner_up(&mut self, ply: usize, points: i32) {
        let blind = self.odds.get_mut(ply).filter(|odds| odds.is_blind).map(|odds| &mut odds.seen);
        if let Some(Some(advice)) = blind.or(self.lines.get_mut(ply)) {
            advice.runner_up = Some(points);
        }
    }

    /// Whether the game's move is the engine's, whatever turned up.
    pub(super) fn follows_advice(&self, ply: usize) -> bool {
        let played = self.game.plies()[ply].mv.bare();
        self.advice(ply).is_some_and(|it| it.moves.first().is_none_or(|&best| best == played))
    }

    /// Whether the next position shows more than the mover knew, and so cannot judge the move.
    pub fn has_hindsight(&self, ply: usize) -> bool {
        self.odds[ply].is_blind || self.game.plies()[ply].mv.reveal != Reveal::NONE
    }

    /// The lead that the mover could expect of the game's move.
    pub(super) fn expected_lead(&self, ply: usize) -> Option<i32> {
        match self.has_hindsight(ply) {
            true if self.follows_advice(ply) => Some(self.advice(ply)?.points),
            true => Some(self.odds[ply].expected.as_ref()?.points),
            false => Some(-self.line(ply + 1)?.points),
        }
    }
}
