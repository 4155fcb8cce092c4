//! What the screen may show of the hidden pieces of a game of jieqi.

use chuhe_rules::{BySide, Game, Pool, Side};

use super::Play;
use crate::Match;
use crate::haul::Haul;

impl Play {
    /// The game up to the move that is shown, as whoever looks at the screen may know it. Two who
    /// share a screen see only what both know.
    fn viewed_game(&self) -> Game {
        let own = self.current.own_side();
        own.map_or_else(|| self.shown_game(), |side| self.shown_to(side))
    }

    fn shown_to(&self, side: Side) -> Game {
        self.current.game_seen_by(side).truncated(self.shown_plies())
    }

    /// The identities that the viewer has not seen.
    pub fn hidden_pools(&self) -> BySide<Pool> {
        let game = self.viewed_game();
        BySide::from_fn(|side| game.position().pool(side))
    }

    /// What that side's tray shows.
    pub fn haul(&self, taker: Side) -> Haul {
        Haul::of(self.viewed_game().plies(), taker)
    }

    /// What the unseen pieces of that tray are, if their taker is here and may look at them.
    pub fn peek(&self, taker: Side) -> Option<[usize; 6]> {
        let open = self.haul(taker);
        (open.unseen > 0 && self.current.seats[taker].is_here()).then(|| {
            let all = Haul::of(self.shown_to(taker).plies(), taker);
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
