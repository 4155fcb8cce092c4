//! 捉: the ways in which the side to move could win material.

use super::skirmish::{CHARIOT, GUARD, MATE, Scope, value};
use super::trial::{ThreatLine, Trial};
use crate::{Bitboard, Move, Position, Role, Square};

/// One way to win material.
pub struct Gain {
    pub line: ThreatLine,
    /// Where the dearest piece that it takes stands now.
    pub victim: Square,
    /// What it wins if the defender only takes back.
    pub won: i32,
    /// What is left of that against counterplay. Below 0, the capture is better not made.
    pub kept: i32,
    /// Whether it takes its victim with the first move.
    pub is_direct: bool,
    /// Whether the capture needs a second piece.
    pub is_joint: bool,
    /// Whether it is a cannon's, over a chariot, horse or cannon of its own side.
    pub has_own_screen: bool,
}

impl Gain {
    /// Whether it threatens all that the other does.
    pub fn covers(&self, other: &Gain) -> bool {
        let is_alike = self.victim == other.victim && (self.is_direct || !other.is_direct);
        is_alike && self.won >= other.won && self.kept >= other.kept
    }
}

impl Trial<'_> {
    /// Every gain that the side to move has, sound or not. A general or soldier alone has none.
    pub fn gains(&mut self) -> Vec<Gain> {
        let start = self.position.clone();
        let tries =
            self.moves(Bitboard::FULL, &|mv| value(&start, mv.to) > 0 || start.gives_check(mv));
        let winning = [0, MATE / 2];
        let exchanges: Vec<_> =
            tries.iter().map(|&mv| self.skirmish(mv, Scope::Exchange, winning)).collect();
        let hanging = exchanges.iter().filter(|it| it.0 > 0).map(|it| it.1[0].to).collect();
        let mut gains = Vec::new();
        for (mut won, mut line) in exchanges {
            if won <= 0 {
                (won, line) = self.skirmish(line[0], Scope::Combination(hanging), winning);
            }
            if (1..winning[1]).contains(&won)
                && let Some(gain) = describe(&start, line, won)
            {
                let (kept, _) = self.skirmish(gain.line[0], Scope::Counterplay, [-1, won]);
                gains.push(Gain { kept: kept.clamp(-1, won), ..gain });
            }
        }
        gains
    }
}

/// Finds who takes part in a line and what it takes. It is `None` for a general or soldier alone.
fn describe(start: &Position, line: ThreatLine, won: i32) -> Option<Gain> {
    let (mut position, mut origins, side) = (start.clone(), Square::ALL, start.turn());
    let mut gain = Gain {
        victim: line[0].to,
        won,
        kept: won,
        is_direct: true,
        is_joint: false,
        has_own_screen: false,
        line,
    };
    let (mut dearest, mut is_alone, mut uncovers) = (0, true, false);
    for (ply, &mv) in gain.line.iter().enumerate() {
        if position.turn() == side {
            is_alone &= position.generals_and_soldiers().contains(mv.from);
            if value(&position, mv.to) > dearest {
                dearest = value(&position, mv.to);
                (gain.victim, gain.is_direct) = (origins[mv.to.index()], ply == 0);
                let is_second_piece = origins[mv.from.index()] != gain.line[0].from;
                gain.is_joint =
                    (is_second_piece || needs_help(&position, mv)) && !outranks(&position, mv);
                let screens = Bitboard::between(mv.from, mv.to) & position.side(side);
                gain.has_own_screen =
                    screens.into_iter().any(|screen| value(&position, screen) > GUARD);
            }
        }
        position.play_unchecked(mv);
        uncovers |= position.checkers(!side).meets(!Bitboard::of(mv.to)) && position.turn() != side;
        origins[mv.to.index()] = origins[mv.from.index()];
    }
    gain.is_joint |= uncovers;
    (uncovers || !is_alone).then_some(gain)
}

/// Whether a capture needs a second piece, to outweigh a guard or to pin it.
fn needs_help(position: &Position, capture: Move) -> bool {
    let side = position.turn();
    let mut after = position.clone();
    after.play_unchecked(capture);
    after.attackers(capture.to, !side, after.occupancy()).any(|guard| {
        let pinning = after.checkers_after(!side, Move::new(guard, capture.to));
        // The generals' facing is a rule of the board, and no piece's help.
        pinning.is_empty() || pinning.meets(!after.role(Role::General))
    })
}

/// Whether a lesser piece takes a chariot, which no guard can make up for.
fn outranks(position: &Position, capture: Move) -> bool {
    value(position, capture.to) == CHARIOT && value(position, capture.from) < CHARIOT
}
