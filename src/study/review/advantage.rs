//! What a side gets in one line and not in another.

use chuhe_game::material::{piece_value, value_at};
use chuhe_rules::{Bitboard, Move, Piece, Position, Role, Side, Square};

use super::captures::{PIECE, is_threat};
use super::tactic::{Tactic, TacticSighting};
use super::trial::TrialLine;

/// What comes later than so many plies is too far off to blame on one move, unless it is a piece.
const SOON: usize = 6;
const WITHIN_SIGHT: usize = 10;

/// Something concrete that a side achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advantage {
    /// It wins material.
    Material {
        /// The best piece that it wins.
        taken: Piece,
        /// The piece that takes it.
        by: Piece,
        /// What it gives in return, soldiers apart.
        paid: Vec<Piece>,
        /// How.
        tactic: Tactic,
    },
    /// 空头炮: its cannon faces the general with nothing between.
    HollowCannon,
    /// It drives at the general with so many checks.
    Checks(usize),
    /// Its chariot or horse gets into the other side's last three ranks, and lives.
    Invasion(Piece),
    /// Its soldier crosses the river, and lives.
    Crossing(Piece),
    /// It gains time by chasing that piece away.
    Tempo(Piece),
}

/// A gain, and what shows it on the board after the line's first ply.
pub(super) struct AdvantageSighting {
    pub gain: Advantage,
    pub arrows: Vec<Move>,
    pub rings: Bitboard,
}

/// Looks for one kind of gain by that side.
pub(super) type AdvantageFinder = fn(&TrialLine, Side) -> Option<AdvantageSighting>;

impl Advantage {
    /// Whether it is too small to account for a grave error by itself.
    pub(super) fn is_slight(&self) -> bool {
        match self {
            Advantage::Material { taken, .. } => taken.role == Role::Soldier,
            Advantage::HollowCannon | Advantage::Checks(_) => false,
            _ => true,
        }
    }
}

impl AdvantageSighting {
    /// Draws the way of the piece that makes the ply at that place.
    fn by_ply(gain: Advantage, line: &TrialLine, at: usize) -> AdvantageSighting {
        let end = line.plies[at].mv.to;
        let is_its = |&ply: &usize| line.trace(end, at + 1, ply + 1) == line.plies[ply].mv.to;
        let arrows = (at % 2..=at).step_by(2).filter(is_its).map(|ply| line.plies[ply].mv);
        AdvantageSighting { gain, arrows: arrows.collect(), rings: Bitboard::EMPTY }
    }

    fn ringing(mut self, square: Square) -> AdvantageSighting {
        self.rings |= Bitboard::of(square);
        self
    }
}

/// The best piece that `side` wins in `line` and not in `other`, with its worth.
pub(super) fn material(
    line: &TrialLine,
    other: &TrialLine,
    side: Side,
) -> Option<(i32, AdvantageSighting)> {
    let worth = |piece: Piece| piece_value(piece.role);
    let (mut won, paid): (Vec<_>, Vec<_>) =
        line.unpaid().into_iter().partition(|(_, piece)| piece.side != side);
    for (_, anyway) in other.unpaid().into_iter().filter(|(_, piece)| piece.side != side) {
        if let Some(same) = won.iter().rposition(|&(_, piece)| worth(piece) == worth(anyway)) {
            won.remove(same);
        }
    }
    won.retain(|&(at, piece)| at < if worth(piece) >= PIECE { WITHIN_SIGHT } else { SOON });
    let &(at, taken) = won.iter().rev().max_by_key(|&&(_, piece)| worth(piece))?;
    if line.balance(side) <= other.balance(side).max(0) {
        return None;
    }
    let TacticSighting { tactic, at: setup, attacks } = TacticSighting::of(line, at);
    let paid = paid.into_iter().map(|(_, piece)| piece).filter(|piece| piece.role != Role::Soldier);
    let gain =
        Advantage::Material { taken, by: line.plies[at].piece, paid: paid.collect(), tactic };
    let mut seen = AdvantageSighting::by_ply(gain, line, at);
    if !seen.arrows.contains(&line.plies[setup].mv) {
        seen.arrows.insert(0, line.plies[setup].mv);
    }
    // Further on, the pieces stand elsewhere, and these would point at nothing.
    seen.arrows.extend(attacks.into_iter().filter(|_| setup < 2));
    Some((worth(taken), seen.ringing(line.trace(line.plies[at].mv.to, at, at % 2))))
}

/// That side's cannon, if it faces the general along an empty file.
fn hollow_cannon_in(position: &Position, side: Side) -> Option<Square> {
    let general = position.general(!side);
    (position.pieces(side, Role::Cannon) & Bitboard::file_of(general)).find(|&cannon| {
        let between = Bitboard::between(cannon, general);
        between.len() >= 2 && !between.meets(position.occupied())
    })
}

pub(super) fn hollow_cannon(line: &TrialLine, side: Side) -> Option<AdvantageSighting> {
    let cannon = |plies: usize| hollow_cannon_in(line.positions.get(plies)?, side);
    let lasts = |&plies: &usize| (plies..plies + 3).all(|plies| cannon(plies).is_some());
    let plies = (1..=SOON).find(lasts).filter(|_| cannon(0).is_none())?;
    let (cannon, general) = (cannon(plies)?, line.positions[plies].general(!side));
    let arrival = line.plies_of(side, plies).filter(|(_, ply)| ply.mv.to == cannon).last();
    let mut arrows = arrival.map_or(Vec::new(), |(at, _)| {
        AdvantageSighting::by_ply(Advantage::HollowCannon, line, at).arrows
    });
    arrows.push(Move::new(cannon, general));
    Some(AdvantageSighting { gain: Advantage::HollowCannon, arrows, rings: Bitboard::EMPTY })
}

pub(super) fn checks(line: &TrialLine, side: Side) -> Option<AdvantageSighting> {
    let checks = Vec::from_iter(line.plies_of(side, WITHIN_SIGHT).filter(|(_, ply)| ply.check));
    let &(first, _) = checks.first().filter(|&&(at, _)| at < SOON && checks.len() > 1)?;
    let general = line.positions[first % 2].general(!side);
    Some(AdvantageSighting::by_ply(Advantage::Checks(checks.len()), line, first).ringing(general))
}

/// The first of those pieces to get as far as that rank, counted from its own side, and live.
fn advance(line: &TrialLine, side: Side, roles: &[Role], rank: u8) -> Option<usize> {
    let is_beyond = |square: Square| square.relative_to(side).rank() >= rank;
    let mut plies = line.plies_of(side, SOON).filter(|(_, ply)| roles.contains(&ply.piece.role));
    let enters = |at: usize, mv: Move| is_beyond(mv.to) && !is_beyond(line.trace(mv.from, at, 0));
    Some(plies.find(|&(at, ply)| enters(at, ply.mv) && line.survives(at))?.0)
}

pub(super) fn invasion(line: &TrialLine, side: Side) -> Option<AdvantageSighting> {
    let at = advance(line, side, &[Role::Chariot, Role::Horse], 7)?;
    Some(AdvantageSighting::by_ply(Advantage::Invasion(line.plies[at].piece), line, at))
}

pub(super) fn crossing(line: &TrialLine, side: Side) -> Option<AdvantageSighting> {
    let at = advance(line, side, &[Role::Soldier], 5)?;
    Some(AdvantageSighting::by_ply(Advantage::Crossing(line.plies[at].piece), line, at))
}

pub(super) fn tempo(line: &TrialLine, side: Side) -> Option<AdvantageSighting> {
    let (at, ply) = line.plies_of(side, 2).next()?;
    let (flight, position) = (line.plies.get(at + 1)?, &line.positions[at + 1]);
    let threat = Move::new(ply.mv.to, flight.mv.from);
    let is_chased = value_at(position, threat.to) >= PIECE
        && ply.captured().or(flight.captured()).is_none()
        && is_threat(position, threat);
    let gain = Advantage::Tempo(flight.piece);
    is_chased.then(|| AdvantageSighting {
        gain,
        arrows: vec![ply.mv, threat],
        rings: Bitboard::of(threat.to),
    })
}
