//! A line of the engine's, replayed so that a claim can be checked against it.

use std::cmp::Reverse;

use chuhe_game::material::{material_gain, piece_value};
use chuhe_rules::{Bitboard, Game, Move, Piece, Ply, Position, Side, Square};

use super::captures::best_capture_on;

/// The plies of a line, and every position on the way.
pub(super) struct TrialLine {
    pub plies: Vec<Ply>,
    /// The position before each ply, and the last.
    pub positions: Vec<Position>,
    /// Whether a face-down piece takes or is taken in it, so that nobody knows what it wins.
    pub is_unsure: bool,
}

impl TrialLine {
    /// The first moves of a line. That is cut off anywhere, so an exchange at its end is played out.
    /// It ends before any move of a face-down piece, or onto one.
    pub fn new(start: &Position, moves: &[Move], most: usize) -> TrialLine {
        let (mut game, mut positions) = (Game::new(start.clone()), vec![start.clone()]);
        let mut moves = moves.iter().copied().take(most);
        let taking_back = |game: &Game| {
            let last = game.plies().last().filter(|ply| ply.captured().is_some())?;
            Some(best_capture_on(game.position(), last.mv.to)?.0)
        };
        let mut is_unsure = false;
        while let Some(mv) = moves.next().or_else(|| taking_back(&game)) {
            let (position, ends) = (game.position(), Bitboard::of(mv.from) | Bitboard::of(mv.to));
            if position.face_down().meets(ends) {
                is_unsure = position.piece_at(mv.to).is_some();
                break;
            } else if game.play(mv).is_err() {
                break;
            }
            positions.push(game.position().clone());
        }
        TrialLine { plies: game.plies().to_vec(), positions, is_unsure }
    }

    /// That side's plies among the first so many, with their places.
    pub fn plies_of(&self, side: Side, most: usize) -> impl Iterator<Item = (usize, &Ply)> {
        self.plies.iter().take(most).enumerate().filter(move |(_, ply)| ply.piece.side == side)
    }

    /// What that side has won by the end, less what it has lost.
    pub fn balance(&self, side: Side) -> i32 {
        material_gain(&self.plies, side)
    }

    /// The pieces that are taken and not paid for by their like, with the places of those plies.
    pub fn unpaid(&self) -> Vec<(usize, Piece)> {
        let taken = self.plies.iter().enumerate();
        let mut taken = Vec::from_iter(taken.filter_map(|(at, ply)| Some((at, ply.captured()?))));
        let is_recapture = |early: usize, late: usize| {
            self.trace(self.plies[late].mv.to, late, early + 1) == self.plies[early].mv.to
        };
        let pairs = taken.iter().flat_map(|&early| taken.iter().map(move |&late| (early, late)));
        let mut pairs = Vec::from_iter(pairs.filter_map(|((early, one), (late, other))| {
            let are_alike =
                one.side != other.side && piece_value(one.role) == piece_value(other.role);
            (early < late && are_alike).then_some((early, late))
        }));
        // Taking back pays first, and then what is nearest, so that a later trade does not hide the
        // piece that was lost at once.
        pairs.sort_by_key(|&(early, late)| {
            (!is_recapture(early, late), late - early, Reverse(late))
        });
        for (early, late) in pairs {
            if taken.iter().filter(|it| it.0 == early || it.0 == late).count() == 2 {
                taken.retain(|it| it.0 != early && it.0 != late);
            }
        }
        taken
    }

    /// Where the piece that is on `square` before ply `late` stands before ply `early`.
    pub fn trace(&self, square: Square, late: usize, early: usize) -> Square {
        let plies = self.plies[early.min(late)..late].iter().rev();
        plies.fold(square, |at, ply| if ply.mv.to == at { ply.mv.from } else { at })
    }

    /// Whether the piece that makes that ply is still on the board at the end.
    pub fn survives(&self, at: usize) -> bool {
        let follow = |square: Square, ply: &Ply| {
            (ply.mv.to != square).then_some(if ply.mv.from == square { ply.mv.to } else { square })
        };
        self.plies[at + 1..].iter().try_fold(self.plies[at].mv.to, follow).is_some()
    }
}
