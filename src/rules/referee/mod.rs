//! The referee: when a game is over, who has won, and on what evidence. `docs/rules.md` gives the
//! reading of the WXF rules that it follows.

mod move_limit;
mod repetition;
mod threat;

pub use move_limit::{AUTOMATIC_DRAW_PLIES, CLAIM_DRAW_PLIES, COUNTED_CHECKS};
pub use repetition::{Conduct, LoopMove, Repetition, loop_loser};
pub use threat::Threat;

use crate::{Game, Move, Position, Role, Side};

/// How the rules end a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// The rule, with its evidence.
    pub reason: Reason,
}

/// A rule that ends a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The loser is in check and has no move.
    Checkmate,
    /// The loser is not in check and has no move.
    Stalemate,
    /// A position has occurred three times.
    Repetition(Repetition),
    /// Neither side has a piece that can cross the river.
    NoAttackers,
    /// [`AUTOMATIC_DRAW_PLIES`] have gone by without a capture.
    MoveLimit,
}

impl Position {
    /// Whether a chariot, horse, cannon or soldier is left on either side.
    #[inline]
    pub fn has_attackers(&self) -> bool {
        self.occupied()
            != self.role(Role::General) | self.role(Role::Advisor) | self.role(Role::Elephant)
    }
}

impl Game {
    /// The verdict on the present position, if the rules end the game here.
    pub fn verdict(&self) -> Option<Verdict> {
        let position = self.position();
        let (winner, reason) = if position.legal_moves().is_empty() {
            let reason = if position.in_check() { Reason::Checkmate } else { Reason::Stalemate };
            (Some(!position.turn()), reason)
        } else if let Some(repetition) = self.threefold() {
            (repetition.loser().map(|loser| !loser), Reason::Repetition(repetition))
        } else if !position.has_attackers() {
            (None, Reason::NoAttackers)
        } else if self.has_reached_move_limit() {
            (None, Reason::MoveLimit)
        } else {
            return None;
        };
        Some(Verdict { winner, reason })
    }

    /// At a position's second occurrence: how the loop would be judged if it were played again.
    pub fn warning(&self) -> Option<Repetition> {
        let (first, 2) = self.occurrences() else { return None };
        // Twice round, since like pieces may have changed places in one.
        let moves: Vec<Move> = self.moves().skip(first).chain(self.moves().skip(first)).collect();
        Some(Repetition::judge(self.position(), first, &moves))
    }

    /// The legal moves that lose by repetition, at once or to a reply that completes the third
    /// occurrence, each with the judgement that would follow.
    pub fn forfeiting_moves(&self) -> Vec<(Move, Repetition)> {
        if !self.has_repeated() {
            return Vec::new();
        }
        let mover = self.position().turn();
        let lost = |game: &Game| game.threefold().filter(|judged| judged.loser() == Some(mover));
        let mut game = self.clone();
        let mut forfeits = Vec::new();
        for mv in self.position().legal_moves() {
            let judged = game.trying(mv, |game| {
                if game.verdict().is_some() {
                    return lost(game);
                }
                let mut replies = game.position().legal_moves().into_iter();
                replies.find_map(|reply| game.trying(reply, |game| lost(game)))
            });
            forfeits.extend(judged.map(|judged| (mv, judged)));
        }
        forfeits
    }

    fn trying<T>(&mut self, mv: Move, look: impl FnOnce(&mut Game) -> Option<T>) -> Option<T> {
        self.play(mv).ok()?;
        let seen = look(self);
        self.undo();
        seen
    }

    fn threefold(&self) -> Option<Repetition> {
        let (first, 3..) = self.occurrences() else { return None };
        let moves: Vec<Move> = self.moves().skip(first).collect();
        Some(Repetition::judge(self.position(), first, &moves))
    }

    /// After how many plies the present position first occurred, and how often it has.
    fn occurrences(&self) -> (usize, usize) {
        let now = self.plies().len();
        (self.last_capture()..now)
            .rev()
            .filter(|&plies| self.key_at(plies) == self.position().key())
            .fold((now, 1), |(_, count), plies| (plies, count + 1))
    }

    /// Whether any position that can still come back has occurred twice.
    fn has_repeated(&self) -> bool {
        let (since, now) = (self.last_capture(), self.plies().len());
        (since..=now)
            .rev()
            .any(|late| (since..late).any(|early| self.key_at(early) == self.key_at(late)))
    }
}
