//! Proves mates in which every move of the attacker gives check, by depth-first proof-number search.
//!
//! Alpha-beta reduces and prunes sacrifices, which is what such attacks are made of. This search
//! knows no material: it follows whichever line leaves the defender the fewest answers. Once it has
//! a mate it looks for a shorter one. Any repetition counts against the attacker.
//!
//! For `go mate`, it can be widened to every move of the attacker, which is exact but slow.
//!
//! In jieqi the attacker moves only face-up pieces, and the defender's turn out as suits it best.

use chuhe_rules::{Bitboard, Move, Side, Undo};

use super::path::SearchPath;
use crate::variants::is_face_down;

const SLOTS: usize = 1 << 17;
const LONGEST_MATE: i32 = 99;
/// The cost of what cannot be done.
const NEVER: u32 = 1 << 28;

/// What is known about a position.
#[derive(Clone, Copy, Default)]
struct ProofNumbers {
    /// About how many positions remain to be settled to prove the mate.
    proof: u32,
    /// The same, to refute it.
    refutation: u32,
    /// Proved: the mate takes at most this many plies. Refuted: none was found within so many.
    plies: u8,
    best: Option<Move>,
}

impl ProofNumbers {
    fn open(proof: u32) -> ProofNumbers {
        ProofNumbers { proof, refutation: 1, plies: 0, best: None }
    }

    fn proved(plies: u8, best: Option<Move>) -> ProofNumbers {
        ProofNumbers { proof: 0, refutation: NEVER, plies, best }
    }

    fn refuted(plies: i32) -> ProofNumbers {
        ProofNumbers { proof: NEVER, refutation: 0, plies: plies.max(0) as u8, best: None }
    }

    /// The cost for that player to win, and to lose.
    fn costs(self, attacker: bool) -> (u32, u32) {
        if attacker { (self.proof, self.refutation) } else { (self.refutation, self.proof) }
    }
}

#[derive(Default)]
pub struct MateProver {
    /// Allocated on first use: short searches never need it.
    slots: Vec<(u64, ProofNumbers)>,
    /// Whose mates the slots hold.
    attacker: Option<Side>,
    /// The moves of every node on the present line.
    children: Vec<(Move, ProofNumbers)>,
    /// The most plies that a mate may take to be of interest. Below 1, the work is done.
    limit: i32,
    /// The shortest mate so far: its plies, and as much of its line as is known.
    mate: Option<(i32, Vec<Move>)>,
    nodes: u64,
    /// Whether the attacker's quiet moves are tried too.
    is_wide: bool,
}

impl MateProver {
    pub fn forget(&mut self) {
        self.slots.clear();
    }

    /// Turns to a new position. While a mate is being played out its proof is kept, so that each
    /// move brings it nearer.
    pub fn begin(&mut self, path: &SearchPath) {
        let position = path.position();
        self.limit = LONGEST_MATE.min(position.plies_to_move_limit());
        (self.mate, self.is_wide) = (None, false);
        let proved = self.look_up(position.key(), self.limit).is_some_and(|it| it.proof == 0);
        let was_attacker = self.attacker.replace(position.turn()) == Some(position.turn());
        if !proved || !was_attacker || path.has_repeated() {
            self.slots.clear();
        }
    }

    /// Starts again in the same position, for a mate in so many moves that need not be checks.
    pub fn widen(&mut self, path: &SearchPath, moves: u32) {
        let plies = 2 * moves.min(LONGEST_MATE as u32) as i32 - 1;
        self.limit = plies.min(LONGEST_MATE).min(path.position().plies_to_move_limit());
        self.is_wide = true;
        self.slots.clear();
    }

    /// The mate proved for this position: its length in plies, and a line that is not empty.
    pub fn mate(&self) -> Option<&(i32, Vec<Move>)> {
        self.mate.as_ref()
    }

    /// Works for about that many nodes, and says how many it took: none when there is no more to do.
    pub fn work(&mut self, path: &mut SearchPath, nodes: u64) -> u64 {
        self.nodes = 0;
        while self.limit > 0 && self.nodes < nodes {
            let known = self
                .look_up(path.position().key(), self.limit)
                .filter(|numbers| numbers.proof == 0);
            let numbers = known.unwrap_or_else(|| self.expand(path, (NEVER, NEVER), nodes));
            self.nodes += 1;
            if let (0, Some(first)) = (numbers.proof, numbers.best) {
                self.mate = Some((numbers.plies.into(), self.line(path, first, numbers.plies)));
                self.limit = i32::from(numbers.plies) - 2;
            } else if numbers.refutation == 0 {
                self.limit = 0;
            }
        }
        self.nodes
    }

    fn line(&self, path: &SearchPath, first: Move, plies: u8) -> Vec<Move> {
        let (mut position, mut line) = (path.position().clone(), Vec::new());
        let mut next = Some(first);
        while let Some(mv) = next {
            line.push(mv.bare());
            if is_face_down(&position, mv.from) {
                break;
            }
            position.play_unchecked(mv);
            let numbers = self.look_up(position.key(), i32::from(plies) - line.len() as i32);
            next = numbers.filter(|numbers| numbers.proof == 0).and_then(|numbers| numbers.best);
        }
        line
    }

    /// What is known that holds when only `plies` are left.
    fn look_up(&self, key: u64, plies: i32) -> Option<ProofNumbers> {
        let first = key as usize % (SLOTS / 2) * 2;
        let &(_, numbers) = self.slots.get(first..first + 2)?.iter().find(|slot| slot.0 == key)?;
        let too_long = numbers.proof == 0 && i32::from(numbers.plies) > plies;
        let too_shallow = numbers.refutation == 0 && i32::from(numbers.plies) < plies;
        (!too_long && !too_shallow).then_some(numbers)
    }

    fn remember(&mut self, key: u64, numbers: ProofNumbers) {
        if self.slots.is_empty() {
            self.slots.resize(SLOTS, (0, ProofNumbers::default()));
        }
        // Proofs have the first slot of each pair to themselves.
        let first = key as usize % (SLOTS / 2) * 2;
        if numbers.proof == 0 {
            self.slots[first] = (key, numbers);
        } else {
            self.slots[first + 1] = (key, numbers);
        }
    }

    /// Searches until the mover's cost to win or to lose reaches its bound, or the nodes run out.
    fn expand(&mut self, path: &mut SearchPath, bounds: (u32, u32), nodes: u64) -> ProofNumbers {
        let attacker = path.ply().is_multiple_of(2);
        let start = self.children.len();
        self.list_children(path, attacker);
        let numbers = loop {
            let children = &self.children[start..];
            let numbers = combine(children, attacker, self.limit - path.ply() as i32);
            let (win, loss) = numbers.costs(attacker);
            if win >= bounds.0 || loss >= bounds.1 || self.nodes >= nodes {
                break numbers;
            }
            let cost = |i: usize| children[i].1.costs(attacker).0;
            let Some(best) = (0..children.len()).min_by_key(|&i| cost(i)) else { break numbers };
            let second =
                (0..children.len()).filter(|&i| i != best).map(cost).min().unwrap_or(NEVER);
            let (mv, child) = children[best];
            // Staying a little past the second-best move saves going to and fro between the two.
            let child_loss = bounds.0.min(second + second / 4 + 1);
            let child_win = bounds.1 - loss + child.costs(attacker).1;
            let undo = self.play(path, mv, attacker);
            self.children[start + best].1 = self.expand(path, (child_win, child_loss), nodes);
            path.undo(mv, undo);
        };
        self.children.truncate(start);
        self.remember(path.position().key(), numbers);
        numbers
    }

    #[inline]
    fn play(&self, path: &mut SearchPath, mv: Move, attacker: bool) -> Undo {
        let check = attacker && (!self.is_wide || path.position().gives_check(mv));
        path.play_unchecked(mv, check)
    }

    fn list_children(&mut self, path: &mut SearchPath, attacker: bool) {
        let (position, start) = (path.position(), self.children.len());
        let (legality, takes_any) = (position.legality(), !attacker || self.is_wide);
        position.for_each_candidate(Bitboard::FULL, |mv| {
            if (takes_any || position.gives_check(mv)) && legality.allows(position, mv) {
                if !is_face_down(position, mv.from) {
                    self.children.push((mv, ProofNumbers::default()));
                } else if !attacker {
                    let child = |(mv, _)| (mv, ProofNumbers::default());
                    self.children.extend(position.outcomes(mv).map(child));
                }
            }
        });
        for i in start..self.children.len() {
            let mv = self.children[i].0;
            let undo = self.play(path, mv, attacker);
            self.children[i].1 = self.initial_numbers(path, attacker);
            path.undo(mv, undo);
            self.nodes += 1;
        }
    }

    fn initial_numbers(&self, path: &SearchPath, after_attack: bool) -> ProofNumbers {
        let left = self.limit - path.ply() as i32;
        let is_drawn = self.is_wide && !path.position().has_attackers();
        if path.is_repetition() || left < 0 || path.was_refused() || is_drawn {
            return ProofNumbers::refuted(left);
        }
        self.look_up(path.position().key(), left).unwrap_or_else(|| {
            match if after_attack { path.position().count_legal_moves() } else { 1 } {
                0 => ProofNumbers::proved(0, None),
                _ if after_attack && left < 2 => ProofNumbers::refuted(left),
                answers => ProofNumbers::open(answers),
            }
        })
    }
}

/// The attacker needs one move that mates; the defender, one that escapes.
fn combine(children: &[(Move, ProofNumbers)], attacker: bool, plies_left: i32) -> ProofNumbers {
    let (mut win, mut loss) = (NEVER, 0);
    for (_, child) in children {
        let costs = child.costs(attacker);
        (win, loss) = (win.min(costs.0), (loss + costs.1).min(NEVER - 1));
    }
    let (proof, refutation) = if attacker { (win, loss) } else { (loss, win) };
    if proof == 0 {
        let proved = children.iter().filter(|(_, child)| child.proof == 0);
        let urgency = |plies: u8| if attacker { i32::from(plies) } else { -i32::from(plies) };
        let best = proved.min_by_key(|(_, child)| urgency(child.plies));
        ProofNumbers::proved(best.map_or(0, |(_, child)| child.plies + 1), best.map(|&(mv, _)| mv))
    } else if refutation == 0 {
        ProofNumbers::refuted(plies_left)
    } else {
        ProofNumbers { proof, refutation, plies: 0, best: None }
    }
}
