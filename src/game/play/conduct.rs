//! How the computer behaves at the board: how long it seems to think, and when it settles or gives up.

use chuhe_rules::{Game, Move, Position, RuleSet, Side};
use chuhe_uci::{Character, Score};

use super::{EngineAnswer, EngineRequest, Play, SearchPurpose};
use crate::material::points;

/// The computer takes a draw unless it is further ahead than this, where a chariot is 1,000.
const FAIR_DRAW: i32 = 60;
/// It also takes one, short of a mate, after this many plies without a capture.
const NO_PROGRESS_PLIES: u16 = 40;
/// A game is as good as decided from this lead on.
const DECISIVE_LEAD: i32 = 1500;
/// The computer resigns once it has been that far behind for this many of its moves in a row.
const HOPELESS_MOVES: u8 = 3;

/// In milliseconds: the least that lets the computer's move be seen as a move of its own, the most
/// that it keeps the player waiting, and what each thing to be weighed adds.
const QUICK_REPLY: u32 = 550;
const SLOW_REPLY: u32 = 2000;
const PER_MOVE: u32 = 8;
const PER_CAPTURE: u32 = 110;

pub(super) fn is_recapture(game: &Game, mv: Move) -> bool {
    game.plies().last().is_some_and(|last| last.captured().is_some() && last.mv.to == mv.to)
}

/// How long the mover's choices, and the pieces that either side could take, need to be weighed.
fn weighing_time(position: &Position) -> u32 {
    let is_attacked =
        |side: Side, at| !position.attackers(at, !side, position.occupancy()).is_empty();
    let attacked = |side| position.side(side).filter(|&at| is_attacked(side, at)).count() as u32;
    PER_MOVE * position.legal_moves().len() as u32
        + PER_CAPTURE * (attacked(Side::Red) + attacked(Side::Black))
}

impl EngineRequest {
    /// How many milliseconds after the request that answer may be acted on. Most characters find
    /// any move at once, and would otherwise take no longer over a hard one than over a recapture.
    pub fn pause(&self, answer: EngineAnswer) -> u32 {
        if self.ticket.purpose != SearchPurpose::Move {
            return 0;
        }
        let position = self.game.position();
        let is_open = answer.score.is_some_and(|score| points(score).abs() < DECISIVE_LEAD);
        let is_hard = is_open && !position.in_check() && !is_recapture(&self.game, answer.best);
        let weighing = if is_hard { weighing_time(position) } else { 0 };
        (QUICK_REPLY + weighing).min(SLOW_REPLY).min(self.time)
    }
}

impl Play {
    /// Whether the player has shown their strength by getting this far: with no help and no odds.
    /// Anybody else is learning or practising, and is left to give mate.
    fn is_player_proven(&self) -> bool {
        let current = &self.current;
        let has_odds =
            current.handicap().favours().is_some_and(|side| current.own_side() == Some(side));
        !current.assisted && !has_odds && current.terms().from.is_none()
    }

    /// Takes note of the score of the computer's next move, and says whether it resigns instead. It
    /// never takes away a mate that is one move off.
    pub(super) fn computer_resigns(&mut self, score: Option<Score>) -> bool {
        let is_hopeless = score.map_or(0, points) <= -DECISIVE_LEAD;
        self.hopeless_moves = if is_hopeless { self.hopeless_moves.saturating_add(1) } else { 0 };
        self.hopeless_moves >= HOPELESS_MOVES
            && score != Some(Score::Mate(-1))
            && self.current.character().is_some_and(Character::is_seasoned)
            && self.is_player_proven()
    }

    /// Whether the computer claims a draw in place of a move with that score. Only under the Chinese
    /// rules would the game otherwise go on for ever.
    pub(super) fn computer_claims_draw(&self, score: Option<Score>) -> bool {
        let game = self.current.game();
        game.rules() == RuleSet::Cxa
            && game.may_claim_draw(self.current.turn())
            && score.map_or(0, points) <= FAIR_DRAW
    }

    /// Whether the computer takes a draw, given the engine's score for the side to move.
    pub(super) fn computer_takes_draw(&self, score: Option<Score>) -> bool {
        let score = score.map_or(0, points);
        let lead = if self.current.awaits_player() { -score } else { score };
        let is_stuck = self.current.game().position().quiet_plies() >= NO_PROGRESS_PLIES;
        lead <= FAIR_DRAW || (is_stuck && lead < 10_000)
    }
}
