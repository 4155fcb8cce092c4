//! How far the pieces that turned up in jieqi moved the chances, apart from the moves' worth.

use chuhe_rules::{Move, Piece, Position, Side};

use super::Review;
use crate::chances::chances;

/// A swing of so many points of winning chances is worth a word.
const NOTABLE: i32 = 10;

/// One piece out of a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fortune {
    /// What it proved to be.
    pub piece: Piece,
    /// How many of its kind the pool had, and how many pieces in all.
    pub odds: [u32; 2],
    /// The mover's chances with it, less their mean over the pool, in points of 100.
    pub swing: i32,
}

/// What a move left to chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Luck {
    /// How many plies were played before it.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// The piece that turned over, if it could have been another.
    pub turned: Option<Fortune>,
    /// Likewise the face-down piece that it took.
    pub taken: Option<Fortune>,
}

impl Luck {
    /// What it added to the mover's chances.
    pub fn swing(&self) -> i32 {
        [self.turned, self.taken].iter().flatten().map(|fortune| fortune.swing).sum()
    }

    /// Whether that is enough to speak of.
    pub fn is_notable(&self) -> bool {
        self.swing().abs() >= NOTABLE
    }
}

/// Each kind of a pool as the move would have had it, with its count.
type Draws = Vec<(Move, u32)>;

/// The move with each other piece that it might have turned over, and with each that it might have
/// taken. Where there was only one kind to draw, there is none.
pub(super) fn draws(position: &Position, mv: Move) -> [Draws; 2] {
    let (turned, taken) = (mv.reveal.mover(), mv.reveal.captured());
    let vary = |drawn: Option<Piece>, with: &dyn Fn(Option<Piece>) -> Move| {
        let Some(Piece { side, .. }) = drawn else { return Vec::new() };
        let draw = |(role, count)| (with(Some(Piece::new(side, role))), u32::from(count));
        let draws = Vec::from_iter(position.pool(side).kinds().map(draw));
        if draws.len() > 1 { draws } else { Vec::new() }
    };
    [vary(turned, &|it| mv.revealing(it, taken)), vary(taken, &|it| mv.revealing(turned, it))]
}

impl Review {
    /// Every kind is searched alike, so a player's luck is nil on average.
    fn fortune(&self, ply: usize, piece: Option<Piece>, draws: &Draws) -> Option<Fortune> {
        let chances_after = |mv: Move| {
            self.odds[ply].draws.iter().find(|draw| draw.0 == mv).map(|draw| chances(draw.1))
        };
        let &(played, count) = draws.iter().find(|draw| draw.0 == self.game.plies()[ply].mv)?;
        let total: u32 = draws.iter().map(|draw| draw.1).sum();
        let weighted = draws.iter().map(|&(mv, count)| Some(chances_after(mv)? * f64::from(count)));
        let mean = weighted.sum::<Option<f64>>()? / f64::from(total);
        let swing = (chances_after(played)? - mean).round() as i32;
        Some(Fortune { piece: piece?, odds: [count, total], swing })
    }

    /// The luck of each move that left something to chance, in the order of the game.
    pub fn lucks(&self) -> Vec<Luck> {
        let luck = |(ply, position): (usize, Position)| {
            let mv = self.game.plies()[ply].mv;
            let [turned, taken] = draws(&position, mv);
            let turned = self.fortune(ply, mv.reveal.mover(), &turned);
            let taken = self.fortune(ply, mv.reveal.captured(), &taken);
            turned.or(taken).map(|_| Luck { ply, side: position.turn(), turned, taken })
        };
        self.turns().filter_map(luck).collect()
    }
}
