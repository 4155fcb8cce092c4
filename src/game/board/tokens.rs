//! Works out from two placements which pieces moved, so that the board can slide them.

use chuhe_rules::{Piece, Setup, Square};

/// A piece on a point. A piece that moves becomes a new token, which is drawn over the older ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// It is never used again.
    pub id: u32,
    /// What it is.
    pub piece: Piece,
    /// Where it is.
    pub square: Square,
    /// How it came to be there.
    pub arrival: Arrival,
}

/// How a token comes on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is just there.
    Placed,
    /// It slides in from that point.
    From(Square),
    /// It has been taken, and is knocked off when its taker arrives.
    Taken,
}

/// The tokens on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    /// Lowest first.
    pub all: Vec<Token>,
    /// The id of the first token that the last change brought.
    pub first_new: u32,
    next_id: u32,
}

impl Tokens {
    /// The tokens for a new placement. A piece that has appeared came from the nearest point that
    /// its like has left, unless the player has just `dropped` it there.
    #[must_use]
    pub fn follow(&self, setup: &Setup, dropped: Option<Square>) -> Tokens {
        let standing = self.all.iter().filter(|token| token.arrival != Arrival::Taken);
        let (stayed, mut left): (Vec<Token>, Vec<Token>) =
            standing.partition(|token| setup.board[token.square.index()] == Some(token.piece));
        let mut arrived = Vec::new();
        for (square, piece) in setup.pieces() {
            if stayed.iter().all(|token| token.square != square) {
                let distance = |from: Square| {
                    from.file().abs_diff(square.file()) + from.rank().abs_diff(square.rank())
                };
                let nearest = (0..left.len())
                    .filter(|&i| left[i].piece == piece)
                    .min_by_key(|&i| distance(left[i].square));
                let from =
                    nearest.map(|i| left.swap_remove(i).square).filter(|_| dropped != Some(square));
                arrived.push((piece, square, from.map_or(Arrival::Placed, Arrival::From)));
            }
        }
        if left.is_empty() && arrived.is_empty() {
            return self.clone();
        }
        let is_taken = |token: &&Token| {
            let has_moved = |square, arrival| arrival != Arrival::Placed || dropped == Some(square);
            arrived.iter().any(|&(_, at, arrival)| at == token.square && has_moved(at, arrival))
        };
        let taken =
            left.iter().filter(is_taken).map(|token| (token.piece, token.square, Arrival::Taken));
        let mut tokens = Tokens { all: stayed, first_new: self.next_id, next_id: self.next_id };
        for (piece, square, arrival) in taken.chain(arrived.iter().copied()) {
            tokens.all.push(Token { id: tokens.next_id, piece, square, arrival });
            tokens.next_id += 1;
        }
        tokens
    }
}
