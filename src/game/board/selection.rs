//! Turns taps and drags into a legal move.

use chuhe_rules::{Illegal, Move, Position, Square};

use super::{Highlight, Intent, Scene};

/// A move that was tried and not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    /// What was tried.
    pub mv: Move,
    /// Why not.
    pub why: Illegal,
}

/// The piece in hand, and the last thing that it was refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Where the selected piece stands.
    pub from: Option<Square>,
    /// It stands until the next intent.
    pub refusal: Option<RefusedMove>,
}

impl Selection {
    /// Follows an intent, and gives the legal move that it completes.
    pub fn apply(&mut self, position: &Position, intent: Intent) -> Option<Move> {
        let is_own = |square: Square| position.side(position.turn()).contains(square);
        let held = std::mem::take(self).from;
        let mv = match (intent, held) {
            (Intent::Cancel, _) => return None,
            (Intent::Tap(square), Some(from)) if square == from => return None,
            (Intent::Tap(square) | Intent::Lift(square), _) if is_own(square) => {
                self.from = Some(square);
                return None;
            }
            (Intent::Tap(to), Some(from)) => Move::new(from, to),
            (Intent::Tap(square) | Intent::Lift(square), _) => Move::new(square, square),
            (Intent::Drop(mv), _) => mv,
        };
        match position.check_move(mv) {
            Ok(()) => return Some(mv),
            Err(Illegal::NoPiece) => {}
            Err(why) => {
                self.refusal = Some(RefusedMove { mv, why });
                self.from = Some(mv.from).filter(|&from| is_own(from));
            }
        }
        None
    }

    /// Lets the side to move pick up its pieces, and marks where the selected one may go: `mark`
    /// says how each of its legal moves is shown, if at all.
    pub fn show(
        &self,
        position: &Position,
        scene: &mut Scene,
        mark: &dyn Fn(Move) -> Option<Highlight>,
    ) {
        scene.movable = position.side(position.turn());
        scene.selected = self.from;
        let moves = position.legal_moves().into_iter().filter(|mv| Some(mv.from) == self.from);
        scene.highlights.extend(moves.filter_map(|mv| Some((mv.to, mark(mv)?))));
        let culprit = self.refusal.and_then(|refusal| refusal.why.culprit());
        scene.highlights.extend(culprit.map(|square| (square, Highlight::Culprit)));
    }
}
