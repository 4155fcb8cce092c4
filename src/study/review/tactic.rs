//! How a line wins a piece.

use chuhe_game::material::value_at;
use chuhe_rules::{Bitboard, Move, Piece, Position, Role, Square};

use super::captures::{PIECE, best_capture_on, captures_on, exchange_gain, is_threat};
use super::trial::TrialLine;

/// The way in which a piece is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It is taken at once, and nothing guards it.
    Unguarded,
    /// It was under attack already, and was left there.
    Ignored,
    /// It took something of less worth, and is taken back.
    Exchange,
    /// 捉双: one piece attacks both it and this other.
    Fork(Piece),
    /// 牵制: it, or its guard, cannot move without exposing this piece.
    Pin(Piece),
    /// 串打: it stands behind this piece, which has to step aside.
    Skewer(Piece),
    /// 闪击: this piece moves, and so lets another attack.
    Uncovered(Piece),
    /// 困子: it is attacked, and has no safe move.
    Trapped,
    /// 抽将: a check leaves no time to save it.
    Check,
    /// None of those can be shown.
    Plain,
}

/// A tactic in a line.
pub(super) struct TacticSighting {
    pub tactic: Tactic,
    /// The place of the ply that sets it up.
    pub at: usize,
    /// The attacks that it is made of, besides the capture.
    pub attacks: Vec<Move>,
}

impl TacticSighting {
    /// The tactic behind the capture at that place.
    pub fn of(line: &TrialLine, capture: usize) -> TacticSighting {
        // Nobody sets up a fork for a soldier.
        let is_piece = value_at(&line.positions[capture], line.plies[capture].mv.to) >= PIECE;
        let setups = (0..capture.saturating_sub(1)).rev().step_by(2).filter(|_| is_piece);
        let mut setups = setups.map(|at| Prelude { line, at, capture });
        let found =
            if capture < 2 { at_once(line, capture) } else { setups.find_map(Prelude::read) };
        found.unwrap_or(TacticSighting { tactic: Tactic::Plain, at: capture, attacks: Vec::new() })
    }
}

/// The capture is the winner's first move.
fn at_once(line: &TrialLine, at: usize) -> Option<TacticSighting> {
    let (ply, end) = (line.plies[at], &line.positions[at + 1]);
    let slip = line.plies[..at].last();
    let has_moved = slip.is_some_and(|slip| slip.mv.to == ply.mv.to);
    let guards = end.attackers(ply.mv.to, end.turn(), end.occupancy());
    let seen = |tactic, attacks| Some(TacticSighting { tactic, at, attacks });
    if has_moved && slip?.captured().is_some() {
        seen(Tactic::Exchange, Vec::new())
    } else if slip.is_some() && !has_moved && is_threat(&line.positions[0], ply.mv) {
        seen(Tactic::Ignored, Vec::new())
    } else if guards.is_empty() {
        seen(Tactic::Unguarded, Vec::new())
    } else if captures_on(end, ply.mv.to).next().is_none() && !ply.check {
        let general = end.general(end.turn());
        let guard = (guards & !Bitboard::of(general)).first()?;
        let pinner = end.checkers_after(end.turn(), Move::new(guard, ply.mv.to)).first()?;
        seen(Tactic::Pin(end.piece_at(general)?), vec![Move::new(pinner, general)])
    } else {
        None
    }
}

/// What the piece on that point attacks of the other side's.
fn targets(position: &Position, from: Square) -> Bitboard {
    position
        .piece_at(from)
        .map_or(Bitboard::EMPTY, |piece| position.attacks(piece, from) & position.side(!piece.side))
}

/// One of the winner's plies before the capture.
#[derive(Clone, Copy)]
struct Prelude<'a> {
    line: &'a TrialLine,
    at: usize,
    capture: usize,
}

impl Prelude<'_> {
    fn read(self) -> Option<TacticSighting> {
        let readings =
            [Self::uncovered, Self::fork, Self::skewer, Self::pin, Self::trap, Self::check];
        let (tactic, attacks) = readings.into_iter().find_map(|reading| reading(self))?;
        Some(TacticSighting { tactic, at: self.at, attacks })
    }

    fn mv(self) -> Move {
        self.line.plies[self.at].mv
    }

    /// The position after it, with the loser to move.
    fn position(&self) -> &Position {
        &self.line.positions[self.at + 1]
    }

    fn general(self) -> Square {
        self.position().general(self.position().turn())
    }

    fn victim(self) -> Square {
        self.line.trace(self.line.plies[self.capture].mv.to, self.capture, self.at + 1)
    }

    /// The capture, if both of its pieces are in place by now.
    fn prepared(self) -> Option<Move> {
        let capture = self.line.plies[self.capture].mv;
        let taker = self.line.trace(capture.from, self.capture, self.at + 1);
        (Move::new(taker, self.victim()) == capture).then_some(capture)
    }

    /// The capture, if it is threatened now.
    fn threatened(self) -> Option<Move> {
        self.prepared()
            .filter(|capture| targets(self.position(), capture.from).contains(capture.to))
    }

    /// Whether an attack cannot be left unanswered.
    fn is_forcing(self, attack: Move) -> bool {
        attack.to == self.general()
            || value_at(self.position(), attack.to) >= PIECE && is_threat(self.position(), attack)
    }

    /// The other attacks of the piece that has moved that have to be answered.
    fn second_attack(self) -> Option<Move> {
        let nameless = self.position().face_down() | Bitboard::of(self.victim());
        let others = targets(self.position(), self.mv().to) & !nameless;
        others.map(|to| Move::new(self.mv().to, to)).find(|&attack| self.is_forcing(attack))
    }

    fn uncovered(self) -> Option<(Tactic, Vec<Move>)> {
        let (capture, mv) = (self.threatened()?, self.mv());
        let opens = |attack: Move| {
            Bitboard::between(attack.from, attack.to).contains(mv.from)
                && !targets(&self.line.positions[self.at], attack.from).contains(attack.to)
        };
        let attack = if capture.from == mv.to {
            let checkers = self.position().checkers(self.position().turn());
            checkers.map(|from| Move::new(from, self.general())).find(|&check| opens(check))?
        } else {
            opens(capture).then(|| self.second_attack().unwrap_or(capture))?
        };
        Some((Tactic::Uncovered(self.line.plies[self.at].piece), vec![attack]))
    }

    fn fork(self) -> Option<(Tactic, Vec<Move>)> {
        self.threatened().filter(|capture| capture.from == self.mv().to)?;
        let attack = self.second_attack()?;
        Some((Tactic::Fork(self.position().piece_at(attack.to)?), vec![attack]))
    }

    fn skewer(self) -> Option<(Tactic, Vec<Move>)> {
        let (capture, front) = (self.prepared()?, self.line.plies[self.at + 1]);
        let attack = Move::new(capture.from, front.mv.from);
        let is_skewer = Bitboard::between(capture.from, capture.to).contains(attack.to)
            && targets(self.position(), attack.from).contains(attack.to)
            && self.is_forcing(attack);
        is_skewer.then(|| (Tactic::Skewer(front.piece), vec![attack]))
    }

    fn pin(self) -> Option<(Tactic, Vec<Move>)> {
        let (position, victim) = (self.position(), self.threatened()?.to);
        let mut without = *position.occupancy();
        without.remove(victim);
        let (loser, winner) = (position.turn(), !position.turn());
        let dearer = position.pieces(loser, Role::Chariot) & !position.face_down();
        let dearer = dearer & !Bitboard::of(victim);
        let is_chariot = position.role(Role::Chariot).contains(victim);
        let shielded = std::iter::once(self.general()).chain(dearer.filter(|_| !is_chariot));
        let attack = shielded.into_iter().find_map(|behind| {
            let known = position.attackers(behind, winner, position.occupancy());
            let mut pinners = position.attackers(behind, winner, &without) & !known;
            let pinner = pinners.find(|&from| Bitboard::between(from, behind).contains(victim))?;
            // A chariot that is guarded does not mind facing another.
            let mut guards = position.attackers(behind, loser, &without) & !Bitboard::of(victim);
            let is_felt = behind == self.general()
                || !position.role(Role::Chariot).contains(pinner)
                || guards.next().is_none();
            is_felt.then_some(Move::new(pinner, behind))
        })?;
        Some((Tactic::Pin(position.piece_at(attack.to)?), vec![attack]))
    }

    fn trap(self) -> Option<(Tactic, Vec<Move>)> {
        let (position, victim) = (self.position(), self.victim());
        let (threat, _) = best_capture_on(&position.passed()?, victim)?;
        let mut flights = position.legal_moves().into_iter().filter(|mv| mv.from == victim);
        let is_safe = |mv: Move| exchange_gain(position, mv) >= 0 || position.after(mv).in_check();
        (!flights.any(is_safe)).then(|| (Tactic::Trapped, vec![threat]))
    }

    fn check(self) -> Option<(Tactic, Vec<Move>)> {
        let checker = self.position().checkers(self.position().turn()).first()?;
        let was_there = self.victim() == self.line.plies[self.capture].mv.to;
        (self.at + 2 == self.capture && was_there)
            .then(|| (Tactic::Check, vec![Move::new(checker, self.general())]))
    }
}
