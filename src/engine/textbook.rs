//! Endings whose result is known. Games reach each too seldom for the network to learn it.

use chuhe_rules::{Bitboard, Position, Role, Side, Square};

/// What is left of a lead in a drawn ending is one part in this many. It is not nothing, since most
/// of these draws can still be lost by misplacing a guard.
const DRAWN_DIVISOR: i32 = 8;
/// The least lead in a won ending. A quarter of the score comes on top, so that progress still shows.
const WON_LEAD: i32 = 300;
/// What [`progress`] gives for each move fewer than a free defence has, and for each guard fewer than four.
const DENIED_MOVE: u32 = 8;
const FREE_DEFENCE: u32 = 16;
const FALLEN_GUARD: u32 = 60;
/// And for each of three soldiers that has taken its post beside the palace, which the network shuns.
const POSTED_SOLDIER: u32 = 50;

/// What one side has.
#[derive(Clone, Copy)]
struct Force {
    chariots: u32,
    horses: u32,
    cannons: u32,
    /// Those short of the last rank. 老兵无功: there a soldier can only shuffle.
    soldiers: u32,
    /// Those short of the last two, which can still come down in front of the general.
    high_soldiers: u32,
    spent_soldiers: u32,
    /// On how many sides of the palace it has a low soldier. Two are 二鬼拍门.
    palace_sides: u32,
    advisors: u32,
    elephants: u32,
}

impl Force {
    fn of(position: &Position, side: Side) -> Force {
        let count = |role| position.pieces(side, role).len();
        let soldiers_on = |square: Square| {
            let rank = Bitboard::rank_of(square.relative_to(side));
            (position.pieces(side, Role::Soldier) & rank).len()
        };
        let spent_soldiers = soldiers_on(Square::A9);
        let soldiers = count(Role::Soldier) - spent_soldiers;
        let placed = || position.pieces(side, Role::Soldier).map(|at| at.relative_to(side));
        let has_low = |points: [Square; 2]| u32::from(placed().any(|at| points.contains(&at)));
        Force {
            chariots: count(Role::Chariot),
            horses: count(Role::Horse),
            cannons: count(Role::Cannon),
            soldiers,
            high_soldiers: soldiers - soldiers_on(Square::A8),
            spent_soldiers,
            palace_sides: has_low([Square::C8, Square::D8]) + has_low([Square::F8, Square::G8]),
            advisors: count(Role::Advisor),
            elephants: count(Role::Elephant),
        }
    }

    fn attackers(self) -> [u32; 4] {
        [self.chariots, self.horses, self.cannons, self.soldiers]
    }

    fn guards(self) -> u32 {
        self.advisors + self.elephants
    }
}

/// The mover's score, brought into line with theory.
#[inline]
pub fn adjusted(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let at_home =
        position.role(Role::General) | position.role(Role::Advisor) | position.role(Role::Elephant);
    let attackers = position.side(leader) & !at_home;
    if attackers.len() > 3 && attackers.meets(!position.role(Role::Soldier)) {
        return score;
    }
    score.signum() * lead_in_ending(position, leader, score.abs())
}

fn lead_in_ending(position: &Position, leader: Side, lead: i32) -> i32 {
    let (own, other) = (Force::of(position, leader), Force::of(position, !leader));
    let wins = match other.attackers() {
        _ if own.attackers() == [0; 4] => return 0,
        [0, 0, 0, 0] => beats_guards(own, other),
        // A soldier may yet make trouble, and never helps the leader.
        [0, 0, 0, _] => beats_guards(own, other).filter(|&wins| !wins),
        _ => is_held_by_fighters(own, other).then_some(false),
    };
    match wins {
        Some(true) => lead.max(WON_LEAD + lead / 4) + progress(position, leader, own, other),
        Some(false) => lead / DRAWN_DIVISOR,
        None => lead,
    }
}

/// Guards are won by leaving the defender no good move, so the fewer it has of both the better.
fn progress(position: &Position, leader: Side, own: Force, defender: Force) -> i32 {
    let mut defending = position.clone();
    if defending.turn() == leader {
        defending.pass();
    }
    let denied_moves = FREE_DEFENCE.saturating_sub(defending.count_legal_moves());
    let posts = if own.attackers() == [0, 0, 0, 3] { own.palace_sides } else { 0 };
    (DENIED_MOVE * denied_moves + FALLEN_GUARD * (4 - defender.guards()) + POSTED_SOLDIER * posts)
        as i32
}

/// Whether that force wins against a general with nothing but guards, if theory has settled it.
fn beats_guards(own: Force, other: Force) -> Option<bool> {
    let (guards, is_full) = (other.guards(), other.guards() == 4);
    // A soldier on the last rank still takes points from the general.
    let unless_helped = (own.spent_soldiers == 0).then_some(false);
    match own.attackers() {
        // 单车难破士象全: a chariot beats any guards but all four.
        [1, 0, 0, 0] if is_full => unless_helped,
        [(1..), ..] => Some(true),
        // 单马擒单士: a horse wins one advisor, but no elephant.
        [0, 1, 0, 0] if guards <= 1 && other.elephants == 0 => Some(true),
        [0, 1, 0, 0] if guards >= 3 => Some(false),
        [0, 1, 0, 0] => unless_helped,
        // A cannon mates only over an advisor of its own.
        [0, 0, 1, 0] if guards >= 3 => Some(false),
        [0, 0, 1, 0] if own.advisors == 0 || other.elephants == 2 => unless_helped,
        [0, 0, 1, 0] => (other.elephants == 0).then_some(true),
        [0, 0, 0, 1] => Some(guards == 0),
        [0, 0, 0, 2] if guards >= 3 => Some(false),
        // An advisor with an elephant mostly holds, where two of a kind lose.
        [0, 0, 0, 2] if other.advisors == 1 && other.elephants == 1 => Some(false),
        [0, 0, 0, 2] => (guards <= 1 || own.high_soldiers == 2).then_some(true),
        // 三高兵必胜士象全. On the way, two of them come down beside the palace.
        [0, 0, 0, _] => {
            (guards <= 2 || own.high_soldiers + own.palace_sides / 2 >= 2).then_some(true)
        }
        // 马兵难胜士象全
        [0, 1, 0, 1] if is_full => Some(false),
        [0, 1, 0, 1] => (guards <= 2 || own.high_soldiers == 1).then_some(true),
        // The cannon needs an advisor and an elephant of its own to break all four.
        [0, 0, 1, 1] if is_full && (own.advisors == 0 || own.elephants == 0) => Some(false),
        [0, 0, 1, 1] => (own.high_soldiers == 1 && own.advisors > 0).then_some(true),
        // Two cannons, with no screen of their own, are held by two elephants.
        [0, 0, 2, 0] if own.guards() == 0 && other.elephants == 2 => unless_helped,
        [0, 0, 2, 0] => (own.elephants > 0 || other.elephants < 2).then_some(true),
        [0, 0, 1, _] => None,
        _ => Some(true),
    }
}

/// Whether theory calls it a draw against a side that still has a chariot, horse or cannon.
fn is_held_by_fighters(own: Force, other: Force) -> bool {
    let (guards, small) = (other.guards(), other.horses + other.cannons);
    match (own.attackers(), other.chariots) {
        // A horse or a cannon holds off a chariot with three guards, and more with any.
        ([1, 0, 0, 0], 0) if small == 1 => guards >= 3,
        ([1, 0, 0, 0], _) => guards >= 1,
        // One small piece cannot get past another.
        ([0, 1, 0, 0] | [0, 0, 1, 0] | [0, 0, 0, 1], _) => true,
        ([0, 0, 0, 2], _) => guards >= 1,
        ([0, 1, 0, 1] | [0, 0, 1, 1], _) => guards >= 3,
        // 车士象全 holds against a chariot with any one helper.
        ([1, 1, 0, 0] | [1, 0, 1, 0] | [1, 0, 0, 1] | [2, 0, 0, 0], 1..) => guards == 4,
        _ => false,
    }
}
