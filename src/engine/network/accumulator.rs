//! The network's sums for one position, which a move changes by only two or three rows.

use chuhe_rules::{Move, Piece, Position, Role, Side, Variant};

use super::{
    BIAS_ROW, FULLY_ON, Network, POINTS_PER_STEP, POOL_ROW, UNITS, UnitRow, head_row, input_rows,
    vectors,
};
use crate::tactics::{face_down_value, face_up_lead, hidden_lead, piece_value};
use crate::textbook;
use crate::variants::{is_built_for, is_face_down, is_jieqi};

/// What a move does to the pieces on the board.
#[derive(Clone, Copy)]
pub struct PieceChange {
    /// The mover as it stood, and its move, with what it turned out to be.
    pub moved: (Piece, Move),
    /// What it took.
    pub captured: Option<Piece>,
    /// Whether that was face down.
    pub took_face_down: bool,
}

/// What the network has summed for a placement of the pieces, whoever is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator {
    /// In the order of [`input_rows`].
    views: [UnitRow; 4],
    /// In face-up pieces.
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
            let rows = input_rows(piece, square, is_face_down(position, square));
            for (view, row) in views.iter_mut().zip(rows) {
                for (sum, &weight) in view.0.iter_mut().zip(network.row(row)) {
                    *sum = sum.wrapping_add(weight);
                }
            }
        }
        Accumulator { views, red_material_lead: face_up_lead(position, Side::Red) }
    }

    /// Becomes what `before` is after that change.
    #[inline]
    pub fn follow(&mut self, network: &Network, before: &Accumulator, change: PieceChange) {
        let PieceChange { moved: (piece, mv), captured, took_face_down } = change;
        let revealed = mv.reveal.mover().filter(|_| is_built_for(Variant::Jieqi));
        let took_face_down = took_face_down && is_built_for(Variant::Jieqi);
        let to = input_rows(revealed.unwrap_or(piece), mv.to, false);
        let from = input_rows(piece, mv.from, revealed.is_some());
        let taken = captured.map(|captured| input_rows(captured, mv.to, took_face_down));
        for (view, sums) in self.views.iter_mut().enumerate() {
            let (before, row) = (&before.views[view], |rows: [usize; 4]| &network.rows[rows[view]]);
            match taken {
                None => vectors::replace(sums, before, row(to), [row(from)]),
                Some(taken) => vectors::replace(sums, before, row(to), [row(from), row(taken)]),
            }
        }
        let value = |piece: Option<Piece>| piece.map_or(0, |piece| piece_value(piece.role));
        let gain = value(captured.filter(|_| !took_face_down)) + value(revealed);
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
        let score = positional as i32 + for_side(self.red_material_lead, mover);
        if !is_jieqi(position.variant()) {
            return textbook::adjusted(position, score);
        }
        let learnt = network.row(POOL_ROW);
        let worth = |role: Role| face_down_value(role) + i32::from(learnt[role as usize]);
        score + hidden_lead(position, mover, worth)
    }
}

/// Turns Red's score into that side's, or back.
#[inline]
fn for_side(score: i32, side: Side) -> i32 {
    if side == Side::Red { score } else { -score }
}
