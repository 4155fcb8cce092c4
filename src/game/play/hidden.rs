//! What the screen may show of the hidden pieces of a game of jieqi.

use chuhe_rules::{BySide, Piece, Ply, Pool, Side};

use super::Play;
use crate::Match;
use crate::haul::Haul;

impl Play {
    fn shown(&self) -> &[Ply] {
        &self.current.game().plies()[..self.shown_plies()]
    }

    /// The pieces that this side alone has seen, as far as the game is shown.
    fn shown_secrets(&self, taker: Side) -> impl Iterator<Item = Piece> {
        self.current.secrets_of(taker, self.shown_plies())
    }

    /// The identities that the viewer has not seen. Two who share a screen see only what both know.
    pub fn hidden_pools(&self) -> BySide<Pool> {
        let mut pools = BySide::from_fn(|side| self.current.game().start().pool(side));
        let told = self.shown().iter().map(|ply| ply.mv.reveal);
        let told = told.flat_map(|reveal| [reveal.mover(), reveal.captured()]).flatten();
        let secrets = self.current.own_side().into_iter().flat_map(|own| self.shown_secrets(own));
        for piece in told.chain(secrets) {
            pools[piece.side] = pools[piece.side].without(piece.role);
        }
        pools
    }

    /// What that side's tray shows.
    pub fn haul(&self, taker: Side) -> Haul {
        let mut haul = Haul::of(self.shown(), taker);
        if self.current.own_side() == Some(taker) {
            for piece in self.shown_secrets(taker) {
                haul.unseen -= 1;
                haul.add(piece);
            }
        }
        haul
    }

    /// What the unseen pieces of that tray are, if their taker shares this screen and may look.
    pub fn peek(&self, taker: Side) -> Option<[usize; 6]> {
        let mut secret = Haul::default();
        self.shown_secrets(taker).for_each(|piece| secret.add(piece));
        (self.current.is_at_one_device() && secret != Haul::default()).then_some(secret.seen)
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
