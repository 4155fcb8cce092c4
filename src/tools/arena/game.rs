//! One game of a match.

use std::fmt;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use chuhe_rules::{BySide, Game, GameResult, Reason, RuleSet, Side};
use chuhe_uci::Score;

use super::{ArenaPlayer, DealtGame, SearchWork};
use crate::games;

/// A game is won when both engines have seen at least this lead for the same side, for so many plies.
const WINNING_LEAD: i32 = 700;
const WINNING_PLIES: usize = 6;
/// It is drawn when both have seen no more than this for so many plies, after the first ones.
const LEVEL_LEAD: i32 = 25;
const LEVEL_PLIES: usize = 16;
const UNDRAWABLE_PLIES: usize = 60;

pub struct ArenaGame {
    pub result: GameResult,
    reason: &'static str,
    game: Game,
    pub work: BySide<SearchWork>,
}

pub fn play(
    mut dealt: DealtGame,
    mut seats: BySide<&mut dyn ArenaPlayer>,
    adjudicate: bool,
) -> Result<ArenaGame> {
    let (mut red_scores, mut work) = (Vec::new(), BySide::<SearchWork>::default());
    let (result, reason) = loop {
        let game = &dealt.whole;
        if let Some(verdict) = game.verdict() {
            break (GameResult::of(verdict.winner), name(&verdict.reason));
        }
        if adjudicate && let Some(result) = agreed_result(&red_scores, game.plies().len()) {
            break (result, "adjudication");
        }
        let side = game.position().turn();
        // These rules would otherwise let a game go on for ever.
        if game.rules() == RuleSet::Cxa && game.may_claim_draw(side) {
            break (GameResult::Draw, name(&Reason::MoveLimit));
        }
        let asked = Instant::now();
        let (mv, info) = seats[side].choose(&dealt.seen_by[side])?;
        work[side] += SearchWork::waiting(asked.elapsed());
        ensure!(game.refusal(mv).is_none(), "{mv} is refused in {}", game.position());
        dealt.play(mv).with_context(|| format!("{mv} is illegal in {}", dealt.whole.position()))?;
        red_scores.push(info.map(|info| {
            work[side] += SearchWork::of(&info);
            let score = match info.score {
                Score::Cp(points) => points,
                Score::Mate(moves) => i32::MAX * moves.signum(),
            };
            if side == Side::Red { score } else { -score }
        }));
    };
    Ok(ArenaGame { result, reason, game: dealt.whole, work })
}

fn name(reason: &Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "checkmate",
        Reason::Stalemate => "stalemate",
        Reason::Repetition(_) => "repetition",
        Reason::NoAttackers => "no attackers",
        Reason::MoveLimit => "move limit",
        Reason::MutualChecks => "mutual checks",
        Reason::MutualChases => "mutual chases",
        Reason::GameLimit => "game limit",
        Reason::AllRefused(_) => "every move refused",
    }
}

/// The result, if the last scores of both engines agree on it.
fn agreed_result(red_scores: &[Option<i32>], plies: usize) -> Option<GameResult> {
    let held = |plies: usize, test: fn(i32) -> bool| {
        red_scores.iter().rev().take_while(|score| score.is_some_and(test)).count() >= plies
    };
    if held(WINNING_PLIES, |score| score >= WINNING_LEAD) {
        Some(GameResult::Win(Side::Red))
    } else if held(WINNING_PLIES, |score| score <= -WINNING_LEAD) {
        Some(GameResult::Win(Side::Black))
    } else {
        (plies > UNDRAWABLE_PLIES && held(LEVEL_PLIES, |score| score.abs() <= LEVEL_LEAD))
            .then_some(GameResult::Draw)
    }
}

impl fmt::Display for ArenaGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.reason, self.result.score(), games::written(self.game.moves()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_adjudicated_only_when_both_engines_agree() {
        let alternating = |red, black| [red, black].repeat(10);
        assert_eq!(
            agreed_result(&alternating(Some(-900), Some(-700)), 40),
            Some(GameResult::Win(Side::Black))
        );
        assert_eq!(agreed_result(&alternating(Some(2000), Some(600)), 40), None);
        assert_eq!(agreed_result(&alternating(Some(2000), None), 40), None);
        assert_eq!(agreed_result(&alternating(Some(0), Some(20)), 80), Some(GameResult::Draw));
        assert_eq!(agreed_result(&alternating(Some(0), Some(20)), 40), None);
        assert_eq!(agreed_result(&alternating(Some(0), Some(90)), 80), None);
    }
}
