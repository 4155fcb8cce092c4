//! Seeded loops from the positions of real games, picked for their checks and chases.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use chuhe_rules::{
    Bitboard, BySide, Conduct, Game, Move, Piece, Position, Reason, Repetition, Role, RuleSet,
    Side, Square, loop_loser,
};
use fastrand::Rng;

use crate::games::MasterGame;

/// Why a loop was kept. To *press* is to check or newly attack with every move. That asks
/// nothing of the referee, so a chase that it overlooks is kept too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoopKind {
    /// The referee finds a perpetual check.
    Check,
    /// The referee finds a perpetual chase.
    Chase,
    /// Both sides press, and the referee finds a draw.
    BothPress,
    /// One side presses, and the referee finds a draw.
    OnePresses,
}

/// How many loops of four plies, and how many longer ones, are wanted of each kind.
const QUOTAS: [(LoopKind, [u32; 2]); 4] = [
    (LoopKind::Check, [180, 20]),
    (LoopKind::Chase, [1150, 50]),
    (LoopKind::BothPress, [350, 50]),
    (LoopKind::OnePresses, [1000, 200]),
];
const TRIES_PER_POSITION: u32 = 400;
const MOST_POSITIONS: u32 = 200_000;

/// A loop, played up to the first third occurrence.
pub struct LoopCase {
    pub kind: LoopKind,
    pub game: Game,
    pub judged: Repetition,
}

/// Fills the quotas, with at most one loop from any position.
pub fn generate(games: &[MasterGame], seed: u64) -> Result<Vec<LoopCase>> {
    let mut rng = Rng::with_seed(seed);
    let mut wanted = BTreeMap::from(QUOTAS);
    let (mut cases, mut used) = (Vec::new(), BTreeSet::new());
    for _ in 0..MOST_POSITIONS {
        let start = position_from(rng.choice(games).context("there are no games")?, &mut rng)?;
        let short_wanted = wanted.values().any(|left| left[0] > 0);
        let found = (0..TRIES_PER_POSITION).find_map(|_| {
            let long = !short_wanted || rng.bool();
            let moves = random_loop(&start, long, &mut rng)?;
            let case = play_out(&start, &moves)?;
            (wanted[&case.kind][usize::from(long)] > 0).then_some((case, long))
        });
        if let Some((case, long)) = found
            && used.insert(start.key())
        {
            wanted.entry(case.kind).and_modify(|left| left[usize::from(long)] -= 1);
            cases.push(case);
            if wanted.values().all(|&left| left == [0, 0]) {
                return Ok(cases);
            }
        }
    }
    bail!("these games hold too few loops; still wanted: {wanted:?}")
}

/// A position of that game, with its counters reset so that no move limit interferes.
fn position_from(MasterGame { moves, .. }: &MasterGame, rng: &mut Rng) -> Result<Position> {
    let game = Game::default().followed_by(&moves[..rng.usize(..=moves.len())]);
    Ok(game.position().setup().afresh().validate()?)
}

/// One attempt at moves that lead back to `start`. Each side goes out and back (4 plies), takes one
/// piece round three points (6), or goes out twice and back twice (8).
fn random_loop(start: &Position, long: bool, rng: &mut Rng) -> Option<Vec<Move>> {
    let triangle = long && rng.bool();
    let (mut previous, mut position) = (start.clone(), start.clone());
    let mut moves: Vec<Move> = Vec::new();
    for ply in 0..if long { 4 } else { 2 } {
        let (turn, before) = (position.turn(), position.clone());
        let pieces = if triangle && ply >= 2 {
            Bitboard::of(moves[ply - 2].to)
        } else if long && ply % 2 == 1 {
            newly_attacked(&previous, &position, !turn)
        } else {
            position.side(turn)
        };
        let mv = quiet_move(&position, pieces, rng)?;
        position.play_unchecked(mv);
        // Chance alone hardly ever finds a long chase: the first side attacks, and its victim flees.
        if long && ply % 2 == 0 && newly_attacked(&before, &position, turn).is_empty() {
            return None;
        }
        previous = before;
        moves.push(mv);
    }
    let back = |first: usize, last: usize| Move::new(moves[last].to, moves[first].from);
    let homeward = match (long, triangle) {
        (false, _) => vec![back(0, 0), back(1, 1)],
        (true, true) => vec![back(0, 2), back(1, 3)],
        (true, false) => vec![back(2, 2), back(3, 3), back(0, 0), back(1, 1)],
    };
    for mv in homeward {
        position.is_legal(mv).then(|| position.play_unchecked(mv))?;
        moves.push(mv);
    }
    (position.key() == start.key()).then_some(moves)
}

/// One attempt at a legal move by one of `pieces` that captures nothing.
fn quiet_move(position: &Position, pieces: Bitboard, rng: &mut Rng) -> Option<Move> {
    let from = pick(pieces, rng)?;
    let piece = position.piece_at(from)?;
    let role = if piece.role == Role::Cannon { Role::Chariot } else { piece.role };
    let reach = position.occupancy().attacks(Piece { role, ..piece }, from);
    let mv = Move::new(from, pick(reach & !position.occupied(), rng)?);
    position.is_legal(mv).then_some(mv)
}

fn pick(mut points: Bitboard, rng: &mut Rng) -> Option<Square> {
    points.nth(rng.u32(..points.len().max(1)) as usize)
}

/// Repeats the loop until the referee rules, unless it is an idle one.
fn play_out(start: &Position, moves: &[Move]) -> Option<LoopCase> {
    let presses = presses(start, moves);
    if presses.0 == [false; 2] && loop_loser(RuleSet::Wxf, start, moves).is_none() {
        return None;
    }
    let mut game = Game::new(start.clone());
    let verdict = moves.iter().cycle().find_map(|&mv| match game.play(mv) {
        Ok(_) => game.verdict().map(Some),
        Err(_) => Some(None),
    })??;
    let Reason::Repetition(judged) = verdict.reason else { return None };
    let kind = match judged.loser().map(|loser| judged.conduct[loser]) {
        Some(Conduct::Check) => LoopKind::Check,
        Some(_) => LoopKind::Chase,
        None if presses.0 == [true; 2] => LoopKind::BothPress,
        None => LoopKind::OnePresses,
    };
    Some(LoopCase { kind, game, judged })
}

fn presses(start: &Position, moves: &[Move]) -> BySide<bool> {
    let mut position = start.clone();
    let mut presses = BySide([true; 2]);
    for &mv in moves {
        let (mover, before) = (position.turn(), position.clone());
        position.play_unchecked(mv);
        presses[mover] = presses[mover] && !newly_attacked(&before, &position, mover).is_empty();
    }
    presses
}

/// The enemies that `side` attacks from a point from which it did not before.
fn newly_attacked(before: &Position, after: &Position, side: Side) -> Bitboard {
    let is_new = |&victim: &Square| {
        let attackers = |at: &Position| at.attackers(victim, side, at.occupancy());
        attackers(after).meets(!attackers(before))
    };
    after.side(!side).filter(is_new).collect()
}
