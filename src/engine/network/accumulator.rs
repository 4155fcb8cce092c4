//! The network's sums for one position, which a move changes by only two or three rows.

use chuhe_rules::{Move, Piece, Position, Side};

use super::{
    BIAS_ROW, FULLY_ON, Network, POINTS_PER_STEP, UNITS, UnitRow, head_row, input_rows, vectors,
};
use crate::tactics::{material_lead, piece_value};
use crate::textbook;

/// What the network has summed for a placement of the pieces, whoever is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator {
    /// In the order of [`input_rows`].
    views: [UnitRow; 4],
    red_material_lead: i32,
}

impl Default for Accumulator {
    /// Room for [`Accumulator::follow`] to write in.
    fn default() -> Accumulator {
        Accumulator { views: [UnitRow([0; UNITS]); 4], red_material_lead: 0 }
    }
}

impl Accumulator {
    /// Sums a position afresh.
    pub fn of(network: &Network, position: &Position) -> Accumulator {
        let mut views = [network.rows[BIAS_ROW]; 4];
        for (square, piece) in position.setup().pieces() {
            for (view, row) in views.iter_mut().zip(input_rows(piece, square)) {
                for (sum, &weight) in view.0.iter_mut().zip(network.row(row)) {
                    *sum = sum.wrapping_add(weight);
                }
            }
        }
        Accumulator { views, red_material_lead: material_lead(position, Side::Red) }
    }

    /// Becomes what `before` is after that piece has made that move.
    #[inline]
    pub fn follow(
        &mut self,
        network: &Network,
        before: &Accumulator,
        (piece, mv): (Piece, Move),
        captured: Option<Piece>,
    ) {
        let (to, from) = (input_rows(piece, mv.to), input_rows(piece, mv.from));
        let taken = captured.map(|captured| input_rows(captured, mv.to));
        for (view, sums) in self.views.iter_mut().enumerate() {
            let (before, row) = (&before.views[view], |rows: [usize; 4]| &network.rows[rows[view]]);
            match taken {
                None => vectors::replace(sums, before, row(to), [row(from)]),
                Some(taken) => vectors::replace(sums, before, row(to), [row(from), row(taken)]),
            }
        }
        let gain = captured.map_or(0, |captured| piece_value(captured.role));
        self.red_material_lead = before.red_material_lead + for_side(gain, piece.side);
    }

    /// The score for the side to move in `position`, which must be the one that was summed.
    #[inline]
    pub fn evaluate(&self, network: &Network, position: &Position) -> i32 {
        let (mover, head) = (position.turn(), head_row(position));
        let weigh = |side: Side, row: usize| {
            let views = &self.views.as_chunks().0[side as usize];
            vectors::weigh(views, &network.rows[row])
        };
        let sum = weigh(mover, head) + weigh(!mover, head + 1);
        let positional = sum * i64::from(POINTS_PER_STEP) / i64::from(FULLY_ON).pow(2);
        textbook::adjusted(position, positional as i32 + for_side(self.red_material_lead, mover))
    }
}

/// Turns Red's score into that side's, or back.
#[inline]
fn for_side(score: i32, side: Side) -> i32 {
    if side == Side::Red { score } else { -score }
}
