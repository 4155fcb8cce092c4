//! Gives each piece an identity from one placement to the next, so that the board can slide it.

use chuhe_rules::{Piece, Setup, Square};

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// Its identity, never used again once the piece has left the board.
    pub id: u32,
    /// What it is.
    pub piece: Piece,
    /// Where it is.
    pub square: Square,
}

/// The pieces on the board, in a stable order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    /// Oldest first.
    pub all: Vec<Token>,
    next_id: u32,
}

impl Tokens {
    /// The tokens for a new placement: pieces that stayed keep their identity, and each of the
    /// others goes to the nearest point where its like has appeared.
    #[must_use]
    pub fn follow(&self, setup: &Setup) -> Tokens {
        let stayed = |token: &Token| setup.board[token.square.index()] == Some(token.piece);
        let mut arrivals = setup.clone();
        for token in self.all.iter().filter(|token| stayed(token)) {
            arrivals.board[token.square.index()] = None;
        }
        let mut all = self.all.clone();
        all.retain_mut(|token| {
            if stayed(token) {
                return true;
            }
            let from = token.square;
            let nearest = arrivals.pieces().filter(|&(_, piece)| piece == token.piece).min_by_key(
                |(to, _)| to.file().abs_diff(from.file()) + to.rank().abs_diff(from.rank()),
            );
            let Some((to, _)) = nearest else { return false };
            arrivals.board[to.index()] = None;
            token.square = to;
            true
        });
        let mut next_id = self.next_id;
        for (square, piece) in arrivals.pieces() {
            all.push(Token { id: next_id, piece, square });
            next_id += 1;
        }
        Tokens { all, next_id }
    }
}
