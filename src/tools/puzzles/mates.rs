//! Finds mates: by checks alone, or by one quiet move and then checks.

use std::cmp::Reverse;

use chuhe_rules::{Game, Move, Position};
use chuhe_study::exercise::losing_line;
use chuhe_study::puzzles::Puzzle;

use super::check_search::{CheckSearch, LONGEST_MATE};
use super::proof::PuzzleProver;
use super::scout::{PuzzleScout, ScoutedPosition, afresh};

/// Slips are tried where a mate is in the air, and in so many plies at the end.
const LAST_PLIES: usize = 26;
const SLIPS: usize = 10;
const SLIPS_BEFORE_QUIET_KEY: usize = 1;
/// A quiet key threatens a short mate, and no defence lasts much longer.
const LONGEST_THREAT: u8 = 3;
const LONGEST_QUIET_MATE: u8 = 6;
/// A game whose lines keep failing the proof is given up.
const PROOFS_A_GAME: usize = 12;
const MATES_A_GAME: usize = 2;
/// Short mates abound. Those in one, two and three may have this percentage of the finds.
const SHORT_SHARES: [usize; 3] = [2, 12, 24];
/// Beside a mate, no other move may lead by more than this, where a chariot is 1,000.
const BESIDE_MATE: i32 = 1000;
/// Nodes for the other moves in each round. The cheap one throws most positions out.
const FIRST_ROUND: u64 = 500;
const LATER_ROUNDS: [u64; 2] = [4000, 25_000];
/// Nodes for each move of a mate, in which the engine looks for a shorter one with quiet moves.
const SHORTCUT_NODES: u64 = 2500;
/// Up to this length, every rival of the key can be tried by the rules alone, quiet moves and all.
const LONGEST_EXHAUSTED: usize = 3;

pub struct MateFinder {
    exact: CheckSearch,
    /// No mate by checks in fewer moves is wanted.
    shortest: u8,
    /// How many it has found of each length.
    counts: [usize; LONGEST_MATE as usize + 1],
}

fn quiet_key(checks: &mut CheckSearch, position: &Position) -> Option<Move> {
    if position.in_check() || checks.mate_in(position, LONGEST_MATE).is_some() {
        return None;
    }
    position.legal_moves().into_iter().find(|&mv| {
        if position.piece_at(mv.to).is_some() || position.gives_check(mv) {
            return false;
        }
        let mut passed = position.after(mv);
        passed.pass();
        checks.mate_in(&passed, LONGEST_THREAT).is_some()
            && checks.mate_after(position, mv, LONGEST_QUIET_MATE).is_some()
    })
}

/// Whether another first move mates as soon. The engine prunes some of those that go on quietly.
fn has_rival(mate: &Game) -> bool {
    let (start, left) = (mate.start(), mate.plies().len() / 2);
    let mut others = start.legal_moves().into_iter().filter(|&mv| mv != mate.plies()[0].mv);
    left < LONGEST_EXHAUSTED && others.any(|mv| losing_line(&start.after(mv), left).is_some())
}

impl MateFinder {
    pub fn new(shortest: u8) -> MateFinder {
        MateFinder { exact: CheckSearch::exact(), shortest, counts: Default::default() }
    }

    fn wants(&self, moves: u8) -> bool {
        let (count, all) = (self.counts[usize::from(moves)], self.counts.iter().sum::<usize>());
        let share = SHORT_SHARES.get(usize::from(moves) - 1);
        moves >= self.shortest && share.is_none_or(|share| 100 * count <= share * all)
    }

    /// The solution, if that key mates and no other move comes near.
    fn prove(&mut self, prover: &mut PuzzleProver, position: &Position, key: Move) -> Option<Game> {
        let game = afresh(position);
        (prover.second_best(&game, key, FIRST_ROUND) <= BESIDE_MATE).then_some(())?;
        let line = self.exact.line(&game, key, LONGEST_MATE)?;
        let moves = line.plies().len() as u8 / 2 + 1;
        let is_sole = match position.gives_check(key) {
            true => self.wants(moves) && self.exact.only_key(position, moves) == Some(key),
            false => moves > 1,
        };
        let is_sound = is_sole
            && !has_rival(&line)
            && LATER_ROUNDS.iter().all(|&it| prover.second_best(&game, key, it) <= BESIDE_MATE)
            && !prover.mates_sooner(&line, SHORTCUT_NODES);
        self.counts[usize::from(moves)] += usize::from(is_sound);
        is_sound.then_some(line)
    }

    /// A game's longest mates by checks, each with whether its position was played.
    pub fn by_checks(
        &mut self,
        scout: &mut PuzzleScout,
        prover: &mut PuzzleProver,
        positions: Vec<ScoutedPosition>,
    ) -> Vec<(Puzzle, bool)> {
        let mut mates = Vec::new();
        for scouted in positions {
            let position = &scouted.position;
            let is_tense = scouted.sequel.len() < LAST_PLIES
                || position.in_check()
                || scout.is_threatened(position);
            let mut tried = scout.slips(position, if is_tense { SLIPS } else { 0 });
            // A check leaves too few moves to choose among.
            tried.extend((!position.in_check()).then_some(scouted));
            for it in tried {
                mates.extend(scout.checks.mate_in(&it.position, LONGEST_MATE).map(|n| (n, it)));
            }
        }
        mates.retain(|(moves, _)| self.wants(*moves));
        mates.sort_by_key(|(moves, it)| Reverse((it.was_played && *moves > 2, *moves)));
        let (mut found, mut keys) = (Vec::<(Puzzle, bool)>::new(), Vec::new());
        for (moves, ScoutedPosition { position, was_played, .. }) in mates {
            if found.len() == MATES_A_GAME || keys.len() == PROOFS_A_GAME {
                break;
            }
            let Some(key) = scout.checks.only_key(&position, moves) else { continue };
            // Most slips change nothing, and no two puzzles of a game should be alike.
            let is_in = |it: &Puzzle, mv: Move| it.solution.moves().any(|other| other.to == mv.to);
            if keys.iter().filter(|&&it| it == key).count() > 1
                || found.iter().any(|(it, _)| is_in(it, key))
            {
                continue;
            }
            keys.push(key);
            let Some(line) = self.prove(prover, &position, key) else { continue };
            let shared = |it: &Puzzle| line.moves().step_by(2).filter(|&mv| is_in(it, mv)).count();
            if found.iter().all(|(it, _)| 4 * shared(it) <= line.plies().len()) {
                found.push((Puzzle::unrated(line), was_played));
            }
        }
        found
    }

    /// The first mate near a game's end that begins with a quiet move.
    pub fn by_quiet_key(
        &mut self,
        scout: &mut PuzzleScout,
        prover: &mut PuzzleProver,
        positions: Vec<ScoutedPosition>,
    ) -> Option<(Puzzle, bool)> {
        positions.into_iter().filter(|it| it.sequel.len() < LAST_PLIES).find_map(|scouted| {
            let slips = scout.slips(&scouted.position, SLIPS_BEFORE_QUIET_KEY);
            [scouted].into_iter().chain(slips).find_map(|it| {
                let key = quiet_key(&mut scout.checks, &it.position)?;
                Some((Puzzle::unrated(self.prove(prover, &it.position, key)?), it.was_played))
            })
        })
    }
}

#[test]
fn a_rival_that_goes_on_with_a_quiet_move_is_found() {
    let has = |line| has_rival(&Puzzle::read(line).unwrap().solution);
    assert!(has("4PR3/9/3kb4/9/2b6/3r5/9/4n3B/5K3/6B2 b\te2g3 f1e1 d4e4 g0e2 e4e2\t0"));
    assert!(!has("C1bak4/4a4/4b4/1P7/8p/6N2/1nc5n/4BN3/4A4/2BAK4 b\tb3c1 e0f0 i3g2 f0f1 c3f3\t0"));
}
