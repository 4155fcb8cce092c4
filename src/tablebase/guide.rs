//! What a player who is to win an ending is judged by.

use chuhe_rules::{Move, Position};

/// What Black has against one of Red's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinAnswer {
    /// No move: Red has won.
    Beaten,
    /// This reply loses last.
    Resists(Move),
    /// After this reply Red has no win.
    Escapes(Move),
    /// Black holds, but only by perpetual check or chase.
    Perpetual,
    /// Red still wins, but by a longer way than a book follows.
    Detour,
}

/// Exact knowledge of Red's wins. Distances count Red's moves, up to mate or stalemate.
pub trait WinGuide {
    /// How long the win takes against the best defence, if one is known.
    fn moves_to_win(&self, position: &Position) -> Option<u8>;

    /// The same, after that legal move of Red's.
    fn moves_left_after(&self, position: &Position, mv: Move) -> Option<u8>;

    /// Judges a legal move of Red's.
    fn answer(&self, position: &Position, mv: Move) -> WinAnswer;

    /// Red's moves that are known to win, the quickest first.
    fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let rated = |mv| Some((self.moves_left_after(position, mv)?, mv));
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(rated).collect();
        moves.sort_by_key(|&(left, _)| left);
        moves.into_iter().map(|(_, mv)| mv).collect()
    }

    /// Both sides' best moves from Red's turn to the end. It is empty where no win is known.
    fn main_line(&self, position: &Position) -> Vec<Move> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while let Some(&mv) = self.winning_moves(&position).first() {
            line.push(mv);
            let WinAnswer::Resists(reply) = self.answer(&position, mv) else { break };
            line.push(reply);
            position.play_unchecked(mv);
            position.play_unchecked(reply);
        }
        line
    }
}
