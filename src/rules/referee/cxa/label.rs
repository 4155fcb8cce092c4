//! What one move is: 将, 杀, 捉 or 闲.

use super::gain::Gain;
use super::mate::MATING_CHECKS;
use super::skirmish::{GUARD, value};
use super::trial::{ThreatLine, Trial, TrialBudget};
use crate::{Bitboard, Conduct, Move, Position, Role, Side};

/// The moves that may be tried for one label.
const BUDGET: u32 = 30_000;

/// What the Chinese rules call a move. One with several effects takes the first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLabel {
    /// 将: it attacks the general.
    Check,
    /// 杀: it threatens mate by checks alone.
    MateThreat,
    /// 捉: it threatens to win material.
    Chase,
    /// 联合捉: the same, but only with the help of another piece.
    JointChase,
    /// 闲: anything else, such as an offer of exchange or a block.
    Idle,
}

impl MoveLabel {
    /// The conduct of a side that makes only such moves.
    pub(super) fn conduct(self) -> Conduct {
        match self {
            MoveLabel::Check => Conduct::Check,
            MoveLabel::MateThreat | MoveLabel::Chase => Conduct::Attack,
            MoveLabel::JointChase => Conduct::JointChase,
            MoveLabel::Idle => Conduct::Allowed,
        }
    }
}

/// A label, with the threat that earned it.
#[derive(Clone)]
pub struct LabelFinding {
    pub label: MoveLabel,
    pub threat: ThreatLine,
}

/// A move, and all that its label depends on.
#[derive(Clone)]
pub struct LabelQuestion {
    /// The position before it.
    pub position: Position,
    pub mv: Move,
    /// The opponent's move that it answers, unless that captured.
    pub previous: Option<Move>,
}

impl LabelQuestion {
    /// The label, or `None` if the search ran out. Every reflection of a question is searched as
    /// the same one, so that none runs out where another does not.
    pub fn answer(&self) -> Option<LabelFinding> {
        let flip = self.position.turn() == Side::Black;
        let order = |it: &LabelQuestion| {
            let points = |mv: Move| (mv.from.index(), mv.to.index());
            (it.position.key(), points(it.mv), it.previous.map(points))
        };
        let [plain, mirrored] = [false, true].map(|mirror| self.reflected(flip, mirror));
        let mirror = order(&mirrored) < order(&plain);
        let budget = TrialBudget::new(BUDGET);
        let (label, mut threat) = if mirror { mirrored } else { plain }.examine(&budget);
        threat.iter_mut().for_each(|mv| *mv = reflect(*mv, flip, mirror));
        (!budget.is_spent()).then_some(LabelFinding { label, threat })
    }

    fn reflected(&self, flip: bool, mirror: bool) -> LabelQuestion {
        let setup = self.position.setup();
        let setup = if flip { setup.flipped() } else { setup };
        LabelQuestion {
            position: Position::unchecked(&if mirror { setup.mirrored() } else { setup }),
            mv: reflect(self.mv, flip, mirror),
            previous: self.previous.map(|mv| reflect(mv, flip, mirror)),
        }
    }

    fn examine(&self, budget: &TrialBudget) -> (MoveLabel, ThreatLine) {
        let (side, mut position) = (self.position.turn(), self.position.clone());
        position.play_unchecked(self.mv);
        if position.in_check() {
            return (MoveLabel::Check, ThreatLine::new());
        } else if self.position.in_check() && self.mv.from == self.position.general(side) {
            return (MoveLabel::Idle, ThreatLine::new());
        }
        let mut before = Trial::new(&self.position, side, budget);
        let mut after = Trial::new(&position, side, budget);
        before.set_offers_aside();
        after.set_offers_aside();
        if let Some(line) = self.new_mate(&mut before, &mut after) {
            return (MoveLabel::MateThreat, line);
        }
        match self.new_gain(&mut before, &mut after) {
            Some(gain) if gain.is_joint => (MoveLabel::JointChase, gain.line),
            Some(gain) => (MoveLabel::Chase, gain.line),
            None => (MoveLabel::Idle, ThreatLine::new()),
        }
    }

    /// The shortest mate whose first check did not mate before.
    fn new_mate(&self, before: &mut Trial, after: &mut Trial) -> Option<ThreatLine> {
        let (mut checks, earlier_checks) = (after.checks(), before.checks());
        for most in 1..=MATING_CHECKS {
            for check in checks.clone() {
                let Some(line) = after.mate_by(check, most) else { continue };
                let from = if check.from == self.mv.to { self.mv.from } else { check.from };
                let earlier = Move::new(from, check.to);
                if !earlier_checks.contains(&earlier)
                    || before.mate_by(earlier, MATING_CHECKS).is_none()
                {
                    return Some(line);
                }
                checks.retain(|other| *other != check);
            }
        }
        None
    }

    /// The sound gain that the move has brought about, and the plainest if there are several.
    fn new_gain(&self, before: &mut Trial, after: &mut Trial) -> Option<Gain> {
        let mut gains = after.gains();
        gains.retain(|gain| gain.kept >= 0);
        if gains.is_empty() || self.holds_the_draw(&gains, before) {
            return None;
        }
        let old = before.gains();
        let was_there = |gain: &Gain| {
            let is_same_piece =
                |old: &Gain| old.line[0].from == self.mv.from && gain.line[0].from == self.mv.to;
            // A piece that gives up one prize for a detour to no more has gained no threat.
            let is_detour = |old: &Gain| {
                !gain.is_direct
                    && is_same_piece(old)
                    && old.won >= gain.won
                    && old.kept >= gain.kept
            };
            old.iter().any(|old| old.covers(gain) || is_detour(old))
        };
        gains.retain(|gain| !was_there(gain));
        // A gain that was there but unsound is revived by the move. It is named for its dearest victim.
        let is_revived =
            |gain: &Gain| old.iter().any(|old| old.victim == gain.victim && old.won >= gain.won);
        if gains.iter().any(is_revived)
            && let Some(earlier) = self.gains_before_the_attack(before)
        {
            gains.retain(|gain| {
                !is_revived(gain) || earlier.iter().any(|it| it.victim == gain.victim)
            });
        }
        for gain in &mut gains {
            // Then the cannon, its screen and the piece that moved all have a part in it.
            gain.is_joint |= gain.has_own_screen && is_revived(gain);
        }
        let rank = |gain: &Gain| {
            let revived = is_revived(gain).then(|| -gain.won);
            (revived, gain.is_joint, gain.line.len())
        };
        gains.into_iter().min_by_key(rank)
    }

    /// If the move flees from an attack: the gains from before that attack was made. Any other is
    /// the opponent's own doing, and flight does not make it a chase.
    fn gains_before_the_attack(&self, before: &Trial) -> Option<Vec<Gain>> {
        let (side, mut earlier) = (self.position.turn(), self.position.clone());
        let attackers = earlier.attackers(self.mv.from, !side, earlier.occupancy());
        earlier.retract(self.previous.filter(|_| !attackers.is_empty())?);
        let mut gains = Trial::new(&earlier, side, before.budget).gains();
        for gain in &mut gains {
            gain.victim = Bitboard::of(gain.victim).after(self.previous?).first()?;
        }
        Some(gains)
    }

    /// Whether a side's only attacker has parried a mate, and threatens no more than guards.
    fn holds_the_draw(&self, gains: &[Gain], before: &Trial) -> bool {
        let position = &self.position;
        let home = position.role(Role::General)
            | position.role(Role::Advisor)
            | position.role(Role::Elephant);
        (position.side(position.turn()) & !home).len() == 1
            && gains.iter().all(|gain| value(position, gain.victim) == GUARD)
            && !position.in_check()
            && before.passed().mate(MATING_CHECKS).is_some()
    }
}

fn reflect(mv: Move, flip: bool, mirror: bool) -> Move {
    let mv = if flip { mv.flipped() } else { mv };
    if mirror { mv.mirrored() } else { mv }
}
