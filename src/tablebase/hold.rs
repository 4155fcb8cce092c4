//! Play in a drawn ending: Red's tries, and Black's safe moves.

use chuhe_rules::{Game, Move, Position, Role, Side, Square};

use crate::Tablebase;

/// What a try is worth if every reply loses. The other weights are in the same units.
const ALL_REPLIES_LOSE: i32 = 100;
/// For each point between the piece and Black's general: there are no threats from afar.
const DISTANCE: i32 = 2;
/// For each time that the position has been seen, or that Red has made the move.
const STALE: i32 = 25;
/// A soldier cannot go back, and the further it has gone the less it can try.
const SOLDIER_ADVANCE: i32 = 6;
const SPENT_SOLDIER: i32 = 150;
/// Giving up a piece or repeating for the third time ends the exercise with nothing learnt.
const GIVES_UP: i32 = 300;

impl Tablebase {
    /// Black's moves that hold.
    pub fn holding_moves(&self, position: &Position) -> Vec<Move> {
        let moves = position.legal_moves().into_iter();
        moves.filter(|&mv| self.is_held(&position.after(mv))).collect()
    }

    /// Red's move that leaves Black the most ways to go wrong, where there is no win.
    pub fn hardest_try(&self, game: &Game) -> Option<Move> {
        game.position().legal_moves().into_iter().max_by_key(|&mv| self.promise(game, mv))
    }

    fn promise(&self, game: &Game, mv: Move) -> i32 {
        let position = game.position().after(mv);
        let (holds, replies) = (self.holding_moves(&position), position.count_legal_moves() as i32);
        let pitfalls = ALL_REPLIES_LOSE * (replies - holds.len() as i32) / replies.max(1);

        let general = position.general(Side::Black);
        let away = |at: Square| {
            i32::from(at.file().abs_diff(general.file()) + at.rank().abs_diff(general.rank()))
        };
        let role = position.piece_at(mv.to).map(|piece| piece.role);
        let advance = match (role, mv.to.rank() > mv.from.rank(), mv.to.rank()) {
            (Some(Role::Soldier), true, 9) => SPENT_SOLDIER,
            (Some(Role::Soldier), true, _) => SOLDIER_ADVANCE,
            _ => 0,
        };
        let seen = game.plies().iter().filter(|ply| ply.key == position.key()).count() as i32;
        let made = game.moves().filter(|&earlier| earlier == mv).count() as i32;
        let gives_up = seen > 1 || holds.iter().any(|reply| position.piece_at(reply.to).is_some());
        pitfalls + DISTANCE * (away(mv.from) - away(mv.to))
            - advance
            - STALE * (seen + made)
            - GIVES_UP * i32::from(gives_up)
    }
}
