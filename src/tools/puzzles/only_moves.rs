//! Finds positions in which one move stands far above the rest, and does not mate.
//!
//! Scores are the engine's, where a chariot is 1,000.

use chuhe_engine::exchange_gains;
use chuhe_game::material::points;
use chuhe_rules::{Game, Position, Role};
use chuhe_study::exercise::OnlyMove;
use chuhe_study::puzzles::Puzzle;
use chuhe_uci::{Info, Score};

use super::proof::{PuzzleProver, WINNING, plies_to_gain};
use super::scout::afresh;

/// The nodes of each round of the proof, and by how much it may fall short. The cheap rounds throw
/// most positions out.
const ROUNDS: [(u64, i32); 4] = [(250, 120), (1500, 70), (8000, 30), (45_000, 0)];
/// Beside a tactic, no other move may be better than this, or come within this of it.
const BESIDE_TACTIC: i32 = 250;
const TACTIC_GAP: i32 = 350;
/// An ending is won or lost from this lead on, and drawn within the next.
const DECIDED: i32 = 400;
const DRAWN: i32 = 70;
/// A defence leaves its side at least this.
const HOLDING: i32 = -120;
/// A search of so many nodes from the other side must not lead by more than this.
const REPLY_NODES: u64 = 30_000;
const REFUTING: i32 = 200;
/// With a chariot as 2 and a horse or a cannon as 1, an ending has no more than this.
const ENDING_FORCE: u32 = 6;

pub fn is_ending(position: &Position) -> bool {
    let count = |role| position.role(role).len();
    2 * count(Role::Chariot) + count(Role::Horse) + count(Role::Cannon) <= ENDING_FORCE
}

/// What the best line would be the solution to, with the most that any other move may then score.
/// A tactic has no aim.
fn claim(game: &Game, best: &Info, slack: i32) -> Option<(Option<OnlyMove>, i32)> {
    let (position, &key) = (game.position(), best.pv.first()?);
    let Score::Cp(lead) = best.score else { return None };
    let takes = position.piece_at(key.to).is_some();
    // To take a piece that simply hangs is no puzzle.
    let is_plain = takes && exchange_gains(position, key, 0);
    if is_ending(position) && lead + slack >= DECIDED && !is_plain {
        Some((Some(OnlyMove::Win), DRAWN + 30))
    } else if lead + slack >= WINNING && plies_to_gain(game, &best.pv).is_some_and(|it| it > 1) {
        Some((None, BESIDE_TACTIC.min(lead - TACTIC_GAP)))
    } else if is_plain || position.gives_check(key) || lead + slack < HOLDING {
        // A check may only put the loss off beyond what the search sees.
        None
    } else if is_ending(position) && lead.abs() <= DRAWN {
        Some((Some(OnlyMove::Draw), -DECIDED))
    } else {
        Some((Some(OnlyMove::Defence), lead.min(0) - DECIDED))
    }
}

/// The puzzle that the position is, if every round agrees that it is one.
pub fn prove(prover: &mut PuzzleProver, position: &Position) -> Option<Puzzle> {
    // A check leaves too few moves to choose among.
    (!position.in_check()).then_some(())?;
    let (game, mut found) = (afresh(position), None);
    for (nodes, slack) in ROUNDS {
        let best = prover.best(&game, nodes);
        let (aim, ceiling) = claim(&game, &best, slack)?;
        let key = best.pv[0];
        if found.is_some_and(|(earlier, _)| earlier != key)
            || prover.second_best(&game, key, nodes) > ceiling + slack
        {
            return None;
        }
        found = Some((key, aim));
    }
    let (key, aim) = found?;
    let mut alone = game.clone();
    alone.play(key).ok()?;
    // The engine looks for mates by checks only for the side to move.
    if matches!(aim, Some(OnlyMove::Defence | OnlyMove::Draw))
        && points(prover.best(&alone, REPLY_NODES).score) > REFUTING
    {
        return None;
    }
    let solution = match aim {
        None => prover.winning_line(&game, key)?,
        Some(OnlyMove::Win) => prover.winning_line(&game, key).unwrap_or(alone),
        Some(_) => alone,
    };
    Some(Puzzle { aim, ..Puzzle::unrated(solution) })
}
