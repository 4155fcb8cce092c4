//! What the screen may show of the hidden pieces of a game of jieqi.

use chuhe_rules::{BySide, Ply, Pool, Side};

use super::Play;
use crate::Match;
use crate::haul::Haul;

impl Play {
    /// The plies that are shown, as that side knows them, or else as both do.
    fn shown_to(&self, viewer: Option<Side>) -> Vec<Ply> {
        let mut plies = self.current.game().plies()[..self.shown_plies()].to_vec();
        if let Some(side) = viewer {
            let known = self.current.moves_seen(Some(side));
            plies.iter_mut().zip(known).for_each(|(ply, mv)| ply.mv = mv);
        }
        plies
    }

    /// The identities that the viewer has not seen. Two who share a screen see only what both know.
    pub fn hidden_pools(&self) -> BySide<Pool> {
        let mut pools = BySide::from_fn(|side| self.current.game().start().pool(side));
        for Ply { mv, .. } in self.shown_to(self.current.own_side()) {
            for piece in [mv.reveal.mover(), mv.reveal.captured()].into_iter().flatten() {
                pools[piece.side] = pools[piece.side].without(piece.role);
            }
        }
        pools
    }

    /// What that side's tray shows.
    pub fn haul(&self, taker: Side) -> Haul {
        Haul::of(&self.shown_to(self.current.own_side()), taker)
    }

    /// What the unseen pieces of that tray are, if their taker is here and may look at them.
    pub fn peek(&self, taker: Side) -> Option<[usize; 6]> {
        let open = self.haul(taker);
        (open.unseen > 0 && self.current.seats[taker].is_here()).then(|| {
            let all = Haul::of(&self.shown_to(Some(taker)), taker);
            std::array::from_fn(|kind| all.seen[kind] - open.seen[kind])
        })
    }

    /// Whether the last move is the first by which one of two at this device took a piece unseen.
    pub(super) fn has_first_secret(&self) -> bool {
        let Some((last, earlier)) = self.current.game().plies().split_last() else { return false };
        last.took_unseen()
            && self.current.is_at_one_device()
            && Haul::of(earlier, last.piece.side).unseen == 0
    }

    /// Whether an undo from that state has put an identity back among the hidden ones.
    pub(super) fn has_shuffled_back(&self, before: &Match) -> bool {
        let mut undone = before.game().plies().iter().skip(self.current.game().plies().len());
        undone.any(|ply| ply.mv.reveal.mover().is_some() || ply.took_face_down())
    }
}
