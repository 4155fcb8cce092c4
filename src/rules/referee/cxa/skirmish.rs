//! Plays out the captures and checks that follow a move, to see what it wins.

use super::mate::MATING_CHECKS;
use super::trial::{ThreatLine, Trial, preceded};
use crate::{Bitboard, Move, MoveList, Piece, Position, Role, Side, Square};

pub const CHARIOT: i32 = 20;
/// An advisor or an elephant.
pub const GUARD: i32 = 3;
pub const MATE: i32 = 1000;
/// A soldier's value floats, so swapping one for less than a chariot wins nothing for either side.
/// This is the worth of an exchange that comes to giving the piece: no loss, but no chase either.
pub const PIECE_FOR_SOLDIER: i32 = -1;
/// So many quiet checks a side may give in one line.
const CHECKS: u8 = 2;
/// After so many plies, only checks are answered and captures taken back.
const LONGEST_LINE: u8 = 8;

/// What the piece on that point counts for. Generals, and soldiers short of the river, are no material.
pub fn value(position: &Position, square: Square) -> i32 {
    match position.piece_at(square) {
        Some(Piece { role: Role::Chariot, .. }) => CHARIOT,
        Some(Piece { role: Role::Horse | Role::Cannon, .. }) => CHARIOT / 2,
        Some(Piece { role: Role::Advisor | Role::Elephant, .. }) => GUARD,
        Some(Piece { role: Role::Soldier, side }) if square.is_across_river(side) => 2,
        _ => 0,
    }
}

/// How much of the board a skirmish takes in. Either side may stop, unless it is in check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Both sides only take back.
    Exchange,
    /// The attacker may also check, and take any piece but these, which it could win without.
    Combination(Bitboard),
    /// The defender may do the same, and may mate. The attacker has to go through with a capture.
    Counterplay,
}

/// Where a skirmish has come to.
#[derive(Clone, Copy)]
pub struct Skirmish {
    attacker: Side,
    scope: Scope,
    /// The attacker's gains less its losses.
    pieces: i32,
    soldiers: i32,
    has_captured: bool,
    /// Where the piece that made the attacker's first capture stands, until it is taken.
    capturer: Bitboard,
    /// The quiet checks that the defender and the attacker have left.
    checks: [u8; 2],
    plies: u8,
}

impl Trial<'_> {
    /// What the side to move wins by that move and how, if that lies within the window.
    pub fn skirmish(&mut self, first: Move, scope: Scope, window: [i32; 2]) -> (i32, ThreatLine) {
        let checks = match scope {
            Scope::Exchange => [0, 0],
            Scope::Combination(_) => [0, CHECKS],
            Scope::Counterplay => [CHECKS, CHECKS],
        };
        let attacker = self.position.turn();
        Skirmish {
            attacker,
            scope,
            pieces: 0,
            soldiers: 0,
            has_captured: false,
            capturer: Bitboard::EMPTY,
            checks,
            plies: 0,
        }
        .play(self, first, window)
    }
}

impl Skirmish {
    /// What the attacker has won if play stops here.
    fn standing(&self) -> i32 {
        let is_swap = self.pieces * self.soldiers < 0 && self.pieces.abs() < CHARIOT;
        match self.scope {
            Scope::Counterplay if !self.has_captured => -CHARIOT,
            Scope::Counterplay if is_swap && self.pieces < 0 => {
                if self.capturer.is_empty() {
                    PIECE_FOR_SOLDIER
                } else {
                    0
                }
            }
            Scope::Exchange | Scope::Combination(_) if is_swap => 0,
            _ => self.pieces + self.soldiers,
        }
    }

    fn play(mut self, trial: &mut Trial, mv: Move, window: [i32; 2]) -> (i32, ThreatLine) {
        let position = &trial.position;
        let (attacks, taken) = (position.turn() == self.attacker, value(position, mv.to));
        let is_soldier = position.role(Role::Soldier).contains(mv.to);
        let tally = if is_soldier { &mut self.soldiers } else { &mut self.pieces };
        *tally += if attacks { taken } else { -taken };
        let is_first_capture = attacks && taken > 0 && !self.has_captured;
        self.has_captured |= is_first_capture;
        self.capturer =
            if is_first_capture { Bitboard::of(mv.to) } else { self.capturer.after(mv) };
        let checks = &mut self.checks[usize::from(attacks)];
        *checks = checks.saturating_sub(u8::from(taken == 0 && position.gives_check(mv)));
        if let Scope::Combination(hanging) = &mut self.scope {
            *hanging = hanging.after(mv);
        }
        self.plies += 1;
        let (score, line) = trial.after(mv, |trial| {
            let may_be_mated = is_first_capture && self.scope == Scope::Counterplay;
            if may_be_mated && trial.mate(MATING_CHECKS).is_some() {
                return (-MATE, ThreatLine::new());
            }
            self.answer(trial, mv, window)
        });
        (score, preceded(mv, line))
    }

    /// Minimax, with every score the attacker's.
    fn answer(self, trial: &mut Trial, last: Move, mut window: [i32; 2]) -> (i32, ThreatLine) {
        let (attacks, in_check) = (trial.position.turn() == self.attacker, trial.in_check());
        let sign = if attacks { 1 } else { -1 };
        if usize::from(self.plies) == ThreatLine::new().capacity() {
            return (self.standing(), ThreatLine::new());
        }
        let mut best = (if in_check { -sign * MATE } else { self.standing() }, ThreatLine::new());
        let mut moves = None;
        loop {
            let bound = &mut window[usize::from(!attacks)];
            *bound = sign * (sign * *bound).max(sign * best.0);
            if window[0] >= window[1] {
                return best;
            }
            let Some(mv) = moves.get_or_insert_with(|| self.moves(trial, last)).pop() else {
                return best;
            };
            let tried = self.play(trial, mv, window);
            if sign * tried.0 > sign * best.0 {
                best = tried;
            }
        }
    }

    /// The moves to try, the most promising last.
    fn moves(&self, trial: &Trial, last: Move) -> MoveList {
        let (position, in_check) = (&trial.position, trial.in_check());
        let (attacks, is_short) = (position.turn() == self.attacker, self.plies < LONGEST_LINE);
        let prey = match self.scope {
            Scope::Combination(hanging) if attacks && is_short => !hanging,
            Scope::Counterplay if is_short => Bitboard::FULL,
            _ => Bitboard::EMPTY,
        };
        // What a general or soldier could pick up afterwards is no part of another piece's threat.
        let is_combination = matches!(self.scope, Scope::Combination(_));
        let idlers =
            if is_combination { position.generals_and_soldiers() } else { Bitboard::EMPTY };
        let may_check = is_short && self.checks[usize::from(attacks)] > 0;
        let targets = if in_check || may_check { Bitboard::FULL } else { position.occupied() };
        let mut moves = trial.moves(targets, &|mv| {
            if in_check || mv.to == last.to {
                true
            } else if value(position, mv.to) > 0 {
                prey.contains(mv.to) && !idlers.contains(mv.from)
            } else {
                may_check && position.gives_check(mv)
            }
        });
        // An insertion sort: the lists are short, and the library's would add to the first download.
        let promise = |mv: Move| 2 * CHARIOT * value(position, mv.to) - value(position, mv.from);
        for end in 1..moves.len() {
            let place = moves[..end].partition_point(|&it| promise(it) <= promise(moves[end]));
            (place..end).rev().for_each(|at| moves.swap(at, at + 1));
        }
        moves
    }
}
