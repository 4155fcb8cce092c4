//! The referee: when a game is over, who has won, and on what evidence. `docs/rules.md` gives the
//! reading of the WXF rules that it follows.

mod repetition;
mod threat;

pub use repetition::{Conduct, LoopMove, Repetition, loop_loser};
pub use threat::Threat;

use crate::{Game, Move, MoveList, Position, Role, Side};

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
    /// [`crate::AUTOMATIC_DRAW_PLIES`] have gone by without a capture.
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
        let (winner, reason) = if position.count_legal_moves() == 0 {
            let reason = if position.in_check() { Reason::Checkmate } else { Reason::Stalemate };
            (Some(!position.turn()), reason)
        } else if let Some(repetition) = self.threefold() {
            (repetition.loser().map(|loser| !loser), Reason::Repetition(repetition))
        } else if !position.has_attackers() {
            (None, Reason::NoAttackers)
        } else if position.has_reached_move_limit(self.quiet_checks()) {
            (None, Reason::MoveLimit)
        } else {
            return None;
        };
        Some(Verdict { winner, reason })
    }

    /// Whether that side may claim a draw by the move limit.
    pub fn may_claim_draw(&self, claimant: Side) -> bool {
        self.position().allows_draw_claim(self.quiet_checks(), claimant)
    }

    /// At a position's second occurrence: how the loop would be judged if it were played again.
    /// [`Repetition::moves`] then goes round twice, since like pieces may change places in one round.
    pub fn warning(&self) -> Option<Repetition> {
        (self.history().present().count == 2).then(|| self.judge(2))
    }

    /// The legal moves that lose by repetition, at once or to a reply that completes the third
    /// occurrence, each with the judgement that would follow.
    pub fn forfeiting_moves(&self) -> Vec<(Move, Repetition)> {
        self.forfeiting_among(&|_| true)
    }

    /// The same, of only the moves that are `asked` about. Each costs a try of every reply.
    pub fn forfeiting_among(&self, asked: &dyn Fn(Move) -> bool) -> Vec<(Move, Repetition)> {
        if !self.history().present().any_repeated {
            return Vec::new();
        }
        let mover = self.position().turn();
        let lost = |game: &Game| game.threefold().filter(|judged| judged.loser() == Some(mover));
        let mut game = self.clone();
        let mut forfeits = Vec::new();
        for mv in self.position().legal_moves().into_iter().filter(|&mv| asked(mv)) {
            let judged = game.trying(mv, |game| {
                if game.verdict().is_some() {
                    return lost(game);
                }
                let mut replies = game.moves_to_threefold().into_iter();
                replies.find_map(|reply| game.trying(reply, |game| lost(game)))
            });
            forfeits.extend(judged.map(|judged| (mv, judged)));
        }
        forfeits
    }

    /// The legal moves into a position that has already occurred twice.
    fn moves_to_threefold(&self) -> MoveList {
        let mut position = self.position().clone();
        let mut moves = position.legal_moves();
        moves.retain(|&mut mv| {
            let undo = position.play_unchecked(mv);
            let count = self.history().count(position.key());
            position.undo(mv, undo);
            count >= 2
        });
        moves
    }

    fn trying<T>(&mut self, mv: Move, look: impl FnOnce(&mut Game) -> Option<T>) -> Option<T> {
        self.play(mv).ok()?;
        let seen = look(self);
        self.undo();
        seen
    }

    fn threefold(&self) -> Option<Repetition> {
        (self.history().present().count >= 3).then(|| self.judge(1))
    }

    /// Judges the moves since the present position first occurred, played `rounds` times over.
    fn judge(&self, rounds: usize) -> Repetition {
        let first_ply = self.history().present().first_ply;
        let moves: Vec<Move> = self.plies()[first_ply..].iter().map(|ply| ply.mv).collect();
        Repetition::judge(self.position(), first_ply, &moves.repeat(rounds))
    }
}
