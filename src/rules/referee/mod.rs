//! The referee: when a game is over, who has won, and on what evidence. Each rule set has a module
//! with its policy, and `docs/rules.md` gives the reading that each follows.

mod cxa;
mod foresight;
mod repetition;
mod threat;
mod tiantian;
mod wxf;

pub use cxa::MoveLabel;
pub use repetition::{Conduct, LoopMove, Repetition};
pub use threat::Threat;
pub use tiantian::{Run, RunKind, TIANTIAN_GAME_PLIES, passes_a_limit};

use crate::{Game, Move, Position, Role, RuleSet, Side};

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
    /// A position has occurred three times, or five under Tiantian's rules.
    Repetition(Repetition),
    /// Neither side has a piece that can cross the river.
    NoAttackers,
    /// [`crate::AUTOMATIC_DRAW_PLIES`] have gone by without a capture, or in jieqi
    /// [`crate::JIEQI_DRAW_PLIES`].
    MoveLimit,
    /// Tiantian: each side has checked six times in a row.
    MutualChecks,
    /// Tiantian: each side has chased one piece six times in a row.
    MutualChases,
    /// Tiantian: the game has lasted [`TIANTIAN_GAME_PLIES`].
    GameLimit,
    /// Tiantian: every legal move of the loser would take this run past its limit.
    AllRefused(Run),
}

/// What comes of a loop that both sides keep up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoopRuling {
    /// It is judged so at the third occurrence.
    Judged(Repetition),
    /// A move is refused, since this run is at its limit.
    Refused(Run),
    /// No move is refused, and the game is drawn in the end.
    Drawn,
}

/// The side that must change if `moves`, which lead from `position` back to it, are kept up. It
/// gathers no evidence and knows nothing of Red's duty in the opening: it is for use in a search.
pub fn loop_loser(rules: RuleSet, position: &Position, moves: &[Move]) -> Option<Side> {
    match rules {
        RuleSet::Wxf => wxf::loser(position, moves),
        RuleSet::Cxa => cxa::loser(position, moves),
        RuleSet::Tiantian => tiantian::first_to_be_refused(position, moves),
    }
}

impl Position {
    /// Whether a piece that can cross the river is left on either side. In jieqi all can but the generals.
    #[inline]
    pub fn has_attackers(&self) -> bool {
        self.occupied()
            != self.role(Role::General) | self.role(Role::Advisor) | self.role(Role::Elephant)
            || (self.roams(Role::Advisor) && self.occupied() != self.role(Role::General))
    }
}

impl Game {
    /// The verdict on the present position, if the rules end the game here.
    pub fn verdict(&self) -> Option<Verdict> {
        let position = self.position();
        let (winner, reason) = if position.count_legal_moves() == 0 {
            let reason = if position.in_check() { Reason::Checkmate } else { Reason::Stalemate };
            (Some(!position.turn()), reason)
        } else if let Some(repetition) = self.final_repetition() {
            (repetition.loser().map(|loser| !loser), Reason::Repetition(repetition))
        } else if !position.has_attackers() {
            (None, Reason::NoAttackers)
        } else if self.rules() != RuleSet::Cxa
            && position.has_reached_move_limit(self.quiet_checks())
        {
            (None, Reason::MoveLimit)
        } else if self.rules() == RuleSet::Tiantian {
            return tiantian::verdict(self);
        } else {
            return None;
        };
        Some(Verdict { winner, reason })
    }

    /// Whether that side may claim a draw by the move limit.
    pub fn may_claim_draw(&self, claimant: Side) -> bool {
        self.position().allows_draw_claim(self.rules(), self.quiet_checks(), claimant)
    }

    /// One round before a repetition ends the game: how it would be judged. [`Repetition::moves`]
    /// then goes round twice, since like pieces may change places in one round.
    pub fn warning(&self) -> Option<Repetition> {
        let second = || (self.history().present().count == 2).then(|| self.judge(2));
        match self.rules() {
            RuleSet::Wxf => second(),
            RuleSet::Cxa => cxa::wandering_attack(self, 1).or_else(second),
            RuleSet::Tiantian => tiantian::idle_repetition(self, 1),
        }
    }

    /// What that rule set makes of the loop that the game has just closed, if it has closed one.
    pub fn rule_on_loop(&self, rules: RuleSet) -> Option<LoopRuling> {
        let count = self.history().present().count;
        (count >= 2).then(|| match rules {
            RuleSet::Tiantian => tiantian::play_on(self, &self.loop_moves()),
            _ => {
                LoopRuling::Judged(self.clone().under(rules).judge(if count == 2 { 2 } else { 1 }))
            }
        })
    }

    /// The repetition that ends the game here, if one does.
    fn final_repetition(&self) -> Option<Repetition> {
        let third = || (self.history().present().count >= 3).then(|| self.judge(1));
        match self.rules() {
            RuleSet::Wxf => third(),
            RuleSet::Cxa => third().or_else(|| cxa::wandering_attack(self, 0)),
            RuleSet::Tiantian => tiantian::idle_repetition(self, 0),
        }
    }

    /// The moves since the present position first occurred.
    fn loop_moves(&self) -> Vec<Move> {
        self.plies()[self.history().present().first_ply..].iter().map(|ply| ply.mv).collect()
    }

    /// Judges those moves, played `rounds` times over.
    fn judge(&self, rounds: usize) -> Repetition {
        let first_ply = self.history().present().first_ply;
        let moves = self.loop_moves().repeat(rounds);
        if self.rules() == RuleSet::Cxa {
            cxa::judge_loop(self, first_ply, &moves)
        } else {
            wxf::judge(self.position(), first_ply, &moves)
        }
    }
}
