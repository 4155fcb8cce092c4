//! Turns taps and drags into a move that the rules allow.

use chuhe_rules::{Game, Illegal, Move, Run, Square};

use super::{Highlight, Intent, Scene};

/// A move that was tried and not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    /// What was tried.
    pub mv: Move,
    /// Why not.
    pub why: Objection,
}

/// What the rules have against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// No rule set would allow it.
    Illegal(Illegal),
    /// It would take that run of checks or chases past its limit.
    Overrun(Run),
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
    /// Follows an intent, and gives the allowed move that it completes.
    pub fn apply(&mut self, game: &Game, intent: Intent) -> Option<Move> {
        let position = game.position();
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
        let why = match position.check_move(mv).map(|()| game.refusal(mv)) {
            Ok(None) => return Some(mv),
            Ok(Some(run)) => Objection::Overrun(run),
            Err(Illegal::NoPiece) => return None,
            Err(why) => Objection::Illegal(why),
        };
        self.refusal = Some(RefusedMove { mv, why });
        self.from = Some(mv.from).filter(|&from| is_own(from));
        None
    }

    /// Lets the side to move pick up its pieces, and marks where the selected one may go: `mark`
    /// says how each of its allowed moves is shown, if at all.
    pub fn show(&self, game: &Game, scene: &mut Scene, mark: &dyn Fn(Move) -> Option<Highlight>) {
        let position = game.position();
        let mark = |mv| game.refusal(mv).map_or_else(|| mark(mv), |_| Some(Highlight::Refused));
        scene.movable = position.side(position.turn());
        scene.selected = self.from;
        let moves = position.legal_moves().into_iter().filter(|mv| Some(mv.from) == self.from);
        scene.highlights.extend(moves.filter_map(|mv| Some((mv.to, mark(mv)?))));
        if let Some(RefusedMove { why: Objection::Illegal(why), .. }) = self.refusal {
            scene.highlights.extend(why.culprit().map(|square| (square, Highlight::Culprit)));
        }
    }
}
