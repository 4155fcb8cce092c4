//! The coach's look at the move just played: does it hang a piece, or allow a mate?

use chuhe_rules::{Game, Move, Piece, Role};
use chuhe_uci::{Info, Limits, Score};

use crate::tactics::{exchange_gains, value_at};
use crate::variants::is_face_down;
use crate::{Engine, SearchHost};

/// Each of its searches is this long: enough to see why a sacrifice is sound, and no wait.
const NODES: u64 = 30_000;
/// A longer mate is no oversight, and would not be understood from its first move.
const LONGEST_MATE: i32 = 3;
/// A loss is worth a warning from here on, which is an advisor or an elephant.
const LEAST_LOSS: i32 = 200;

/// The best reply to the game's last move, and whether it punishes a fault that another move avoided.
pub async fn check_last_move(
    engine: &mut Engine,
    game: &Game,
    host: &dyn SearchHost,
) -> (Info, bool) {
    let mut best_of = async |game: &Game, search_moves: Vec<Move>| {
        engine.analyse(game, &Limits { search_moves, ..Limits::nodes(NODES) }, host).await.remove(0)
    };
    let reply = best_of(game, Vec::new()).await;
    let mut before = game.clone();
    let Some(played) = before.undo() else { return (reply, false) };
    if let Score::Mate(1..=LONGEST_MATE) = reply.score {
        let was_lost = matches!(best_of(&before, Vec::new()).await.score, Score::Mate(..=0));
        return (reply, !was_lost);
    }

    let position = game.position();
    let threshold = LEAST_LOSS + value_at(before.position(), played.mv.to);
    let mut captures = position.legal_moves().to_vec();
    captures.retain(|&mv| {
        let is_piece =
            |victim: Piece| victim.role != Role::Soldier || is_face_down(position, mv.to);
        position.piece_at(mv.to).is_some_and(is_piece)
            && exchange_gains(position, mv, threshold)
            && game.refusal(mv).is_none()
    });
    if captures.is_empty() {
        return (reply, false);
    }
    let capture = best_of(game, captures).await;
    let loss = points(best_of(&before, Vec::new()).await.score) + points(capture.score);
    if loss >= LEAST_LOSS { (capture, true) } else { (reply, false) }
}

/// A score in which every mate is as good as another.
fn points(score: Score) -> i32 {
    match score {
        Score::Cp(points) => points,
        Score::Mate(1..) => crate::score::MATE,
        Score::Mate(_) => -crate::score::MATE,
    }
}
