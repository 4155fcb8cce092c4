//! 兑: an attack on a like piece that may as well capture first.

use super::skirmish::{PIECE_FOR_SOLDIER, Scope};
use super::trial::Trial;
use crate::Move;

impl Trial<'_> {
    /// Leaves out, from now on, every capture that is only an offer of exchange: the victim could
    /// take first, with no loss and without being mated.
    pub fn set_offers_aside(&mut self) {
        let (position, mut accepting) = (self.position.clone(), self.passed());
        let role = |square| position.piece_at(square).map(|piece| piece.role);
        let swaps = accepting.moves(position.side(position.turn()), &|mv| {
            role(mv.from) == role(mv.to) && position.is_candidate(Move::new(mv.to, mv.from))
        });
        for swap in swaps {
            let (outcome, _) = accepting.skirmish(
                swap,
                Scope::Counterplay,
                [PIECE_FOR_SOLDIER - 1, PIECE_FOR_SOLDIER],
            );
            if outcome >= PIECE_FOR_SOLDIER && !self.offers.is_full() {
                self.offers.push(Move::new(swap.to, swap.from));
            }
        }
    }
}
