//! Works out from two placements which pieces moved, so that the board can slide them.

use chuhe_rules::{Setup, Square};

use super::Face;

/// A piece on a point. A piece that moves becomes a new token, which is drawn over the older ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// It is never used again.
    pub id: u32,
    /// What is seen of it.
    pub face: Face,
    /// Where it is.
    pub square: Square,
    /// How it came to be there.
    pub arrival: Arrival,
    /// Whether it lay the other way up before.
    pub turns: bool,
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
    /// its like has left, unless the player has just `dropped` it there. Failing its like, it is
    /// one that has been turned over.
    #[must_use]
    pub fn follow(&self, setup: &Setup, dropped: Option<Square>) -> Tokens {
        let standing = self.all.iter().filter(|token| token.arrival != Arrival::Taken);
        let (stayed, mut left): (Vec<Token>, Vec<Token>) =
            standing.partition(|token| Face::at(setup, token.square) == Some(token.face));
        let mut arrived = Vec::new();
        for (square, face) in Face::all(setup) {
            if stayed.iter().all(|token| token.square != square) {
                let distance = |from: Square| {
                    from.file().abs_diff(square.file()) + from.rank().abs_diff(square.rank())
                };
                let nearest = (0..left.len())
                    .filter(|&i| left[i].face == face || left[i].face.is_reverse_of(face))
                    .min_by_key(|&i| (left[i].face != face, distance(left[i].square)));
                let was = nearest.map(|i| left.swap_remove(i));
                let from = was.map(|was| was.square);
                let from = from.filter(|&from| from != square && dropped != Some(square));
                let arrival = from.map_or(Arrival::Placed, Arrival::From);
                let turns = was.is_some_and(|was| was.face != face);
                arrived.push(Token { id: 0, face, square, arrival, turns });
            }
        }
        if left.is_empty() && arrived.is_empty() {
            return self.clone();
        }
        let is_taken = |token: &&Token| {
            let has_moved =
                |it: &Token| it.arrival != Arrival::Placed || dropped == Some(it.square);
            arrived.iter().any(|it| it.square == token.square && has_moved(it))
        };
        let taken = left.iter().filter(is_taken).map(|&token| Token {
            arrival: Arrival::Taken,
            turns: false,
            ..token
        });
        let mut tokens = Tokens { all: stayed, first_new: self.next_id, next_id: self.next_id };
        for token in taken.chain(arrived.iter().copied()) {
            tokens.all.push(Token { id: tokens.next_id, ..token });
            tokens.next_id += 1;
        }
        tokens
    }
}
