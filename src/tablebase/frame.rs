//! All the pieces but the lead, with the moves that leave them so and that brought them here.
//!
//! Each move comes with the lanes in which the lead lets it be made. Whether a general is left in
//! check is for the other end of the move to say, by [`Frame::legal_lanes`].

use chuhe_rules::{Bitboard, BySide, Move, Occupancy, Piece, Role, Side, Square, soldier_steps};

use crate::group::{PieceGroup, steps};
use crate::index::{EndingIndex, FrameNumber, MOST_GROUPS};
use crate::lanes::{self, CAPTURED, EVERY_LANE, Lanes, lane};

pub struct Frame<'a> {
    index: &'a EndingIndex,
    pub number: FrameNumber,
    digits: [usize; MOST_GROUPS],
    sides: BySide<Bitboard>,
    occupancy: Occupancy,
}

impl<'a> Frame<'a> {
    /// Nothing if two of its pieces share a point.
    #[inline]
    pub fn new(index: &'a EndingIndex, number: usize) -> Option<Frame<'a>> {
        let mut frame = Frame {
            index,
            number: FrameNumber::default(),
            digits: [0; MOST_GROUPS],
            sides: BySide::default(),
            occupancy: Occupancy::default(),
        };
        let mut rest = number as u32;
        for (slot, group) in index.groups.iter().enumerate() {
            let count = group.placements.len() as u32;
            let digit = (rest % count) as usize;
            let placement = group.placements[digit];
            if placement.meets(frame.occupied()) {
                return None;
            }
            (rest, frame.digits[slot]) = (rest / count, digit);
            frame.number = frame.number.plus(group, digit);
            frame.sides[group.piece.side] |= placement;
            placement.for_each(|square| frame.occupancy.insert(square));
        }
        Some(frame)
    }

    #[inline]
    fn occupied(&self) -> Bitboard {
        self.sides[Side::Red] | self.sides[Side::Black]
    }

    /// That side's groups, each with its digit.
    #[inline]
    fn groups(&self, side: Side) -> impl Iterator<Item = (&'a PieceGroup, usize)> {
        let groups = self.index.groups.iter().zip(self.digits.iter().copied());
        groups.filter(move |(group, _)| group.piece.side == side)
    }

    /// The lanes in which nothing bars a move of that role, given that its steps are right.
    #[inline]
    fn passage(&self, role: Role, mv: Move, captures: bool) -> Lanes {
        let path = match role {
            Role::Advisor | Role::Soldier => return EVERY_LANE,
            Role::Horse | Role::Elephant => Bitboard::of(mv.blocking_point()),
            Role::General | Role::Chariot | Role::Cannon => Bitboard::between(mv.from, mv.to),
        };
        let screens = u32::from(captures && role == Role::Cannon);
        match screens.checked_sub((path & self.occupied()).len()) {
            Some(0) => EVERY_LANE & !path.0,
            Some(_) => path.0,
            None => 0,
        }
    }

    /// The points on which that piece could capture, with the lead in some lane.
    #[inline]
    fn aims(&self, piece: Piece, from: Square) -> Bitboard {
        let attacks = self.occupancy.attacks(piece, from);
        match piece.role {
            Role::Cannon => attacks | self.occupancy.chariot_attacks(from),
            _ => attacks,
        }
    }

    /// The lanes from which the lead attacks that point.
    #[inline]
    fn lead_attacking(&self, target: Square) -> Lanes {
        match self.index.lead.role {
            Role::Cannon => (self.occupancy.cannon_attacks(target) & !self.occupied()).0,
            role => lanes::origins(role, lane(target), self.occupied()),
        }
    }

    /// The lanes that make a position in which that side can be to move.
    pub fn legal_lanes(&self, mover: Side) -> Lanes {
        let general =
            (self.groups(!mover).last()).and_then(|(group, digit)| group.placements[digit].first());
        let Some(general) = general else { unreachable!("a side's last group is its general") };
        let mut checks = if mover == Side::Red { self.lead_attacking(general) } else { 0 };
        for (&PieceGroup { piece, ref placements, .. }, digit) in self.groups(mover) {
            for from in placements[digit] {
                let faces = piece.role == Role::General && from.file() == general.file();
                if faces || self.aims(piece, from).contains(general) {
                    checks |= self.passage(piece.role, Move::new(from, general), true);
                }
            }
        }
        self.index.lead_range & !self.occupied().0 & !checks
    }

    /// The lanes in which a Red piece of that role is attacked. Generals and soldiers may chase for
    /// ever, so their attacks count only as checks.
    pub fn harassed_lanes(&self, victim: Role) -> Lanes {
        let victims = self.groups(Side::Red).find(|(group, _)| group.piece.role == victim);
        let victims = victims.map_or(Bitboard::EMPTY, |(group, digit)| group.placements[digit]);
        let mut lanes = 0;
        for (&PieceGroup { piece, ref placements, .. }, digit) in self.groups(Side::Black) {
            if victim != Role::General && matches!(piece.role, Role::General | Role::Soldier) {
                continue;
            }
            for from in placements[digit] {
                for to in self.aims(piece, from) {
                    let passage = self.passage(piece.role, Move::new(from, to), true);
                    if victims.contains(to) {
                        lanes |= passage;
                    } else if victim == self.index.lead.role && passage >= CAPTURED {
                        lanes |= lane(to);
                    }
                }
            }
        }
        lanes
    }

    /// Those of `lanes` in which Black has no move into a lane that `refuges` gives for its frame.
    #[inline]
    pub fn cornered(&self, mut lanes: Lanes, refuges: impl Fn(FrameNumber) -> Lanes) -> Lanes {
        for (group, digit) in self.groups(Side::Black) {
            let role = group.piece.role;
            for from in group.placements[digit] {
                let steps = steps(group.piece, from, &self.occupancy);
                for to in self.aims(group.piece, from) & !self.sides[Side::Black] {
                    let Some(moved) = group.moved(digit, from, to) else { continue };
                    let (next, mv) =
                        (self.number.changed(group, digit, moved), Move::new(from, to));
                    if self.sides[Side::Red].contains(to) {
                        // No legal lane lets the general be taken.
                        let capturing = lanes & self.passage(role, mv, true);
                        if capturing != 0 {
                            lanes &= !(capturing & refuges(self.taking(next, to)));
                        }
                        continue;
                    }
                    let refuges = refuges(next);
                    if steps.contains(to) {
                        lanes &= !(self.passage(role, mv, false) & refuges);
                    }
                    // The move takes the lead, if that stands there.
                    if lanes & lane(to) != 0 && refuges & self.passage(role, mv, true) >= CAPTURED {
                        lanes &= !lane(to);
                    }
                }
                if lanes == 0 {
                    return 0;
                }
            }
        }
        lanes
    }

    /// That number without Red's piece on that point.
    #[inline]
    fn taking(&self, number: FrameNumber, at: Square) -> FrameNumber {
        let holds = |&(group, digit): &(&PieceGroup, usize)| group.placements[digit].contains(at);
        (self.groups(Side::Red).find(holds))
            .map_or(number, |(group, digit)| number.changed(group, digit, group.toggled(digit, at)))
    }

    /// The empty points from which that piece may have come, by a capture or not.
    #[inline]
    fn origins(&self, piece: Piece, to: Square) -> Bitboard {
        let empty = !self.occupied();
        match piece.role {
            Role::Horse => self.occupancy.horses_attacking(to, empty),
            Role::Soldier => {
                // Seen from the other side, a step forward is a step back.
                let (ahead, rank) = (soldier_steps(piece.side, to), Bitboard::rank_of(to));
                (soldier_steps(!piece.side, to) & !rank | ahead & rank) & empty
            }
            _ => self.aims(piece, to) & empty,
        }
    }

    /// Calls `visit` with each frame, and its lanes, from which that side has a move into `lanes`.
    #[inline]
    pub fn retract(&self, mover: Side, lanes: Lanes, mut visit: impl FnMut(FrameNumber, Lanes)) {
        for (group, digit) in self.groups(mover) {
            let role = group.piece.role;
            for to in group.placements[digit] {
                for from in self.origins(group.piece, to) {
                    let Some(moved) = group.moved(digit, to, from) else { continue };
                    let (last, mv) =
                        (self.number.changed(group, digit, moved), Move::new(from, to));
                    let capturing = lanes & self.passage(role, mv, true);
                    let took_lead = mover == Side::Black && capturing >= CAPTURED;
                    let quiet = lanes & self.passage(role, mv, false);
                    visit(last, if took_lead { quiet | lane(to) } else { quiet });
                    for (victims, left) in self.groups(!mover) {
                        if victims.vacancies[left].contains(to) {
                            visit(
                                last.changed(victims, left, victims.toggled(left, to)),
                                capturing,
                            );
                        }
                    }
                }
            }
        }
        if mover == Side::Red {
            visit(self.number, lanes::origins(self.index.lead.role, lanes, self.occupied()));
            for (victims, left) in self.groups(Side::Black) {
                for at in victims.vacancies[left] & Bitboard(lanes) {
                    let last = self.number.changed(victims, left, victims.toggled(left, at));
                    visit(last, self.lead_attacking(at));
                }
            }
        }
    }
}
