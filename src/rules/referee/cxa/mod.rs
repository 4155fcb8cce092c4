//! The Chinese rules of 2020: every move of a loop gets a label, each side's labels give its
//! conduct, and the graver conduct must change.

mod gain;
mod label;
mod mate;
mod memory;
mod offer;
mod skirmish;
mod trial;

pub use label::MoveLabel;

use label::LabelQuestion;

use super::repetition::graver;
use crate::{BySide, Conduct, Game, LoopMove, Move, Position, Repetition, RuleSet, Side, Threat};

/// Nine attacking moves and their replies.
const RUN_PLIES: usize = 18;
/// So many of those attacks must bring back an earlier position. A combination never needs to.
const RUN_RETURNS: usize = 3;
/// Of a longer loop, the rest is labelled only when it is judged.
const PREPARED_PLIES: usize = 64;
/// The first 25 moves.
const OPENING_PLIES: usize = 50;

/// The least and the most that a side's conduct can be. They differ if a search ran out.
#[derive(Clone, Copy)]
struct ConductRange {
    proved: Conduct,
    possible: Conduct,
}

impl ConductRange {
    /// Labels the moves of `side` until one of them is idle.
    fn of(questions: &[LabelQuestion], side: Side) -> ConductRange {
        let mut range = ConductRange { proved: Conduct::Check, possible: Conduct::Check };
        for question in questions.iter().filter(|it| it.position.turn() == side) {
            if range.possible != Conduct::Allowed {
                let conduct = memory::finding(question).map(|it| it.label.conduct());
                let milder = |a, b| std::cmp::min_by_key(a, b, |it: &Conduct| it.gravity());
                range.proved = milder(range.proved, conduct.unwrap_or(Conduct::Allowed));
                range.possible = milder(range.possible, conduct.unwrap_or(Conduct::Attack));
            }
        }
        range
    }
}

/// What is asked about each of `moves`, which follow `previous` from `start`.
fn questions(start: &Position, mut previous: Option<Move>, moves: &[Move]) -> Vec<LabelQuestion> {
    let mut position = start.clone();
    let ask = |&mv| {
        let question =
            LabelQuestion { position: position.clone(), mv, previous: previous.replace(mv) };
        position.play_unchecked(mv);
        question
    };
    moves.iter().map(ask).collect()
}

/// The same about a game's last plies, or as many as have been played since a capture.
fn last_questions(game: &Game, plies: usize) -> Vec<LabelQuestion> {
    let (mut start, mut earlier) = (game.position().clone(), game.quiet_moves());
    let mut moves: Vec<Move> = earlier.by_ref().take(plies).collect();
    moves.iter().for_each(|&mv| start.retract(mv));
    moves.reverse();
    questions(&start, earlier.next(), &moves)
}

/// Labels one move that a ruling on the present position could need, if any has no label yet.
pub(super) fn prepare_ruling(game: &Game) -> Option<()> {
    let moves = game.loop_moves();
    let mut asked = questions(game.position(), moves.last().copied(), &moves);
    asked.truncate(PREPARED_PLIES);
    asked.extend(last_questions(game, RUN_PLIES));
    asked.iter().any(memory::prepare).then_some(())
}

/// Each side's conduct, or `None` if who must change depends on a search that ran out.
fn conduct(questions: &[LabelQuestion]) -> Option<BySide<Conduct>> {
    let [red, black] = Side::ALL.map(|side| ConductRange::of(questions, side));
    let worst_for_red = graver(BySide([red.possible, black.proved]));
    let worst_for_black = graver(BySide([red.proved, black.possible]));
    (worst_for_red == worst_for_black).then_some(BySide([red.proved, black.proved]))
}

pub(super) fn loser(start: &Position, moves: &[Move]) -> Option<Side> {
    graver(conduct(&questions(start, moves.last().copied(), moves))?)
}

/// Judges `moves`, which lead from the game's position back to it.
pub(super) fn judge_loop(game: &Game, first_ply: usize, moves: &[Move]) -> Repetition {
    let questions = questions(game.position(), moves.last().copied(), moves);
    let mut conduct = conduct(&questions);
    if let Some(conduct) = &mut conduct
        && graver(*conduct).is_none()
        && first_ply + moves.len() <= game.plies_while_red_must_vary()
    {
        conduct[Side::Red] = Conduct::EarlyRepetition;
    }
    // The doubt goes to the player.
    let conduct = conduct.unwrap_or(BySide([Conduct::Allowed; 2]));
    Repetition {
        first_ply,
        first_mover: game.position().turn(),
        conduct,
        moves: evidence(&questions, conduct),
        is_closed: true,
    }
}

/// The run of attacks that the side to move has kept up without a fixed loop, if it is that many
/// moves short of being judged, and loses.
pub(super) fn wandering_attack(game: &Game, short_by: usize) -> Option<Repetition> {
    let (present, plies) = (game.history().present(), RUN_PLIES - 2 * short_by);
    if !present.any_repeated || (short_by == 0 && present.count < 2) {
        return None;
    }
    let first_ply = game.plies().len().checked_sub(plies)?;
    let after_attacks = (first_ply + 1..game.plies().len()).step_by(2);
    let returns = after_attacks.filter(|&ply| game.history().after(ply).count > 1).count();
    if returns + short_by < RUN_RETURNS || game.quiet_moves().take(plies).count() < plies {
        return None;
    }
    let questions = last_questions(game, plies);
    let conduct = conduct(&questions).filter(|&it| graver(it) == Some(game.position().turn()))?;
    Some(Repetition {
        first_ply,
        first_mover: game.position().turn(),
        conduct,
        moves: evidence(&questions, conduct),
        is_closed: false,
    })
}

fn evidence(questions: &[LabelQuestion], conduct: BySide<Conduct>) -> Vec<LoopMove> {
    let explain = |question: &LabelQuestion| {
        let (mut position, mv) = (question.position.clone(), question.mv);
        let Some(finding) = memory::finding(question) else { return LoopMove::idle(mv) };
        let mover = position.turn();
        position.play_unchecked(mv);
        let victim = position.general(!mover);
        let checks = position.checkers(!mover).map(|attacker| Threat { attacker, victim });
        let capture = finding.threat.first().filter(|first| position.piece_at(first.to).is_some());
        let chase = capture.map(|first| Threat { attacker: first.from, victim: first.to });
        let offends = !matches!(conduct[mover], Conduct::Allowed | Conduct::EarlyRepetition);
        let offences = checks.chain(chase).filter(|_| offends).collect();
        LoopMove { mv, offences, label: Some(finding.label), threat: finding.threat.to_vec() }
    };
    questions.iter().map(explain).collect()
}

impl Game {
    /// Under the Chinese rules, Red must change any loop that would be drawn within this many plies
    /// of the game's start. It is 0 for a game from a set-up position.
    pub fn plies_while_red_must_vary(&self) -> usize {
        let is_usual = self.start().key() == Position::default().key();
        if is_usual && self.rules() == RuleSet::Cxa { OPENING_PLIES } else { 0 }
    }
}
