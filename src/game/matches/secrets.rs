//! Who knows what in a match of jieqi, and the drawing of a piece as it is turned over.
//!
//! [`Match::game`] holds only what both seats know, so nothing that reads it can leak. What a
//! capturer alone has seen is kept beside it until the game ends.

use chuhe_rules::{Game, Move, Piece, Pool, Reveal, Side};
use fastrand::Rng;
use strum::{EnumString, VariantArray};

use super::Match;

/// Who sees a face-down piece that is captured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CaptureView {
    /// Whoever took it, as in China.
    Capturer,
    /// Both players, as in Vietnam.
    #[default]
    Both,
}

/// A captured piece that only its capturer has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Secret {
    pub ply: usize,
    pub piece: Piece,
}

impl Match {
    /// Who sees a captured face-down piece. In xiangqi, and between two devices, both do.
    pub fn capture_view(&self) -> CaptureView {
        self.captures
    }

    /// Takes on the view that was stored.
    pub fn set_capture_view(&mut self, captures: CaptureView) {
        self.captures = captures;
        self.sort_secrets();
    }

    /// The game with all that this side has seen.
    pub fn game_seen_by(&self, side: Side) -> Game {
        self.replayed(&self.moves_seen(Some(side)))
    }

    /// The moves with all that anybody at this device has seen. They are for storing, not showing.
    pub fn known_moves(&self) -> Vec<Move> {
        self.moves_seen(None)
    }

    /// The moves with all that this side has seen, or with what anybody here has.
    fn moves_seen(&self, viewer: Option<Side>) -> Vec<Move> {
        let mut moves: Vec<Move> = self.game.moves().collect();
        for secret in self.secrets.iter().filter(|secret| Some(secret.piece.side) != viewer) {
            moves[secret.ply] = moves[secret.ply].with_captured(Some(secret.piece));
        }
        moves
    }

    /// What that side took within so many plies, and alone has seen.
    pub(crate) fn secrets_of(&self, taker: Side, plies: usize) -> impl Iterator<Item = Piece> {
        let taken = self.secrets.iter().filter(move |it| it.ply < plies && it.piece.side != taker);
        taken.map(|secret| secret.piece)
    }

    fn replayed(&self, moves: &[Move]) -> Game {
        // Each identity was drawn from a pool that lacked all the others, so every move is legal.
        Game::new(self.game.start().clone()).under(self.game.rules()).followed_by(moves)
    }

    /// The piece that a move names, if the last of its kind was captured in secret.
    pub(super) fn spent_in_secret(&self, mv: Move) -> Option<Piece> {
        let mut told = [mv.reveal.mover(), mv.reveal.captured()].into_iter().flatten();
        told.find(|piece| self.true_pool(piece.side).count(piece.role) == 0)
    }

    /// What is left of that side's pool for somebody who has seen every secret.
    fn true_pool(&self, side: Side) -> Pool {
        let taken = self.secrets.iter().filter(|secret| secret.piece.side == side);
        taken.fold(self.game.position().pool(side), |pool, secret| pool.without(secret.piece.role))
    }

    fn draw(&self, side: Side, lot: u64) -> Option<Piece> {
        Some(Piece::new(side, self.true_pool(side).draw(lot)?))
    }

    /// What a bare move turns over, given a lot for the piece that moves and one for what it takes.
    pub fn reveal_by(&self, mv: Move, [for_mover, for_captured]: [u64; 2]) -> Reveal {
        let position = self.game.position();
        let drawn = |square, side, lot| {
            position.face_down().contains(square).then(|| self.draw(side, lot)).flatten()
        };
        let mover = position.turn();
        Reveal::new(drawn(mv.from, mover, for_mover), drawn(mv.to, !mover, for_captured))
    }

    /// A bare move with its face-down pieces drawn from the pools. What the computer takes unseen
    /// is not drawn yet: it would have to be stored where the player could read it.
    pub(crate) fn drawn(&self, mv: Move, dice: &mut Rng) -> Move {
        let is_seen = self.captures == CaptureView::Both || self.seats[self.turn()].is_here();
        let reveal = self.reveal_by(mv, [dice.u64(..), dice.u64(..)]);
        mv.revealing(reveal.mover(), reveal.captured().filter(|_| is_seen))
    }

    /// Once the game is over, draws the captured pieces that nobody has seen.
    pub(crate) fn show_captures(&mut self, dice: &mut Rng) {
        if self.outcome.is_none() {
            return;
        }
        for ply in 0..self.game.plies().len() {
            let played = self.game.plies()[ply];
            if played.took_unseen()
                && let Some(piece) = self.draw(!played.piece.side, dice.u64(..))
            {
                self.secrets.push(Secret { ply, piece });
            }
        }
        self.sort_secrets();
    }

    /// Takes the captured identities out of the game while they are secret, and puts them in after.
    pub(super) fn sort_secrets(&mut self) {
        let plies = self.game.plies().len();
        self.secrets.retain(|secret| secret.ply < plies);
        let hides = self.captures == CaptureView::Capturer && self.outcome.is_none();
        let tells = self.game.moves().any(|mv| mv.reveal.captured().is_some());
        let is_sorted = if hides { !tells } else { self.secrets.is_empty() };
        if is_sorted {
            return;
        }
        let mut moves = self.known_moves();
        self.secrets.clear();
        for (ply, mv) in moves.iter_mut().enumerate().filter(|_| hides) {
            self.secrets.extend(mv.reveal.captured().map(|piece| Secret { ply, piece }));
            *mv = mv.with_captured(None);
        }
        self.game = self.replayed(&moves);
    }
}
