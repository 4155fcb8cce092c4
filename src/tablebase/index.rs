//! Numbers the frames of an ending.

use arrayvec::ArrayVec;
use chuhe_rules::{Bitboard, Piece, Position, Role, Side};

use crate::group::{PieceGroup, range};
use crate::lanes::{self, CAPTURED, CAPTURED_LANE, Lanes};

/// No table within [`MOST_FRAMES`] has more.
pub const MOST_GROUPS: usize = 9;
/// A table of this many frames takes about 4 GB.
const MOST_FRAMES: usize = 30_000_000;
/// The piece with the most points to stand on saves the most by leading.
const LEADS: [Role; 4] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Soldier];

/// A frame's number, and that of its mirror image. Only the lesser of the two is stored.
#[derive(Clone, Copy, Default)]
pub struct FrameNumber {
    own: usize,
    mirror: usize,
}

impl FrameNumber {
    /// The number once that group's digit has changed.
    #[inline]
    pub fn changed(self, group: &PieceGroup, old: usize, new: usize) -> FrameNumber {
        let change = |number: usize, old, new| number + new * group.stride - old * group.stride;
        FrameNumber {
            own: change(self.own, old, new),
            mirror: change(self.mirror, group.mirrors[old], group.mirrors[new]),
        }
    }

    #[inline]
    pub fn plus(self, group: &PieceGroup, digit: usize) -> FrameNumber {
        FrameNumber {
            own: self.own + digit * group.stride,
            mirror: self.mirror + group.mirrors[digit] * group.stride,
        }
    }

    #[inline]
    pub fn stored(self) -> usize {
        self.own.min(self.mirror)
    }

    #[inline]
    pub fn is_symmetric(self) -> bool {
        self.own == self.mirror
    }

    /// Turns this frame's lanes into those of the stored one, or back.
    #[inline]
    pub fn orient(self, lanes: Lanes) -> Lanes {
        if self.mirror < self.own { lanes::mirrored(lanes) } else { lanes }
    }
}

/// All that can follow from one start, captures included.
#[derive(Clone, Debug)]
pub struct EndingIndex {
    pub lead: Piece,
    /// Where the lead can ever be.
    pub lead_range: Lanes,
    /// Black's come first, and Red's general last.
    pub groups: ArrayVec<PieceGroup, MOST_GROUPS>,
    pub frames: usize,
}

impl EndingIndex {
    /// Nothing if Red has no piece to win with, or if there are too many pieces.
    pub fn of(start: &Position) -> Option<EndingIndex> {
        let (lead, lead_point) = LEADS.into_iter().find_map(|role| {
            Some((Piece::new(Side::Red, role), start.pieces(Side::Red, role).first()?))
        })?;
        let (mut groups, mut frames) = (ArrayVec::new(), 1usize);
        for side in [Side::Black, Side::Red] {
            for role in Role::ALL.into_iter().rev() {
                let points = start.pieces(side, role) & !Bitboard::of(lead_point);
                if points.len() > 2 {
                    return None;
                } else if !points.is_empty() {
                    let group = PieceGroup::new(Piece::new(side, role), points, frames);
                    frames = frames.checked_mul(group.placements.len())?;
                    groups.try_push(group).ok()?;
                }
            }
        }
        // With Red's general on the right, the mirror image has the lesser number.
        let (frames, lead_range) = (frames / 3 * 2, range(lead, lead_point).0 | CAPTURED);
        (frames <= MOST_FRAMES).then_some(EndingIndex { lead, lead_range, groups, frames })
    }

    /// The stored frame and the lane of that position, if it can follow from the start.
    pub fn locate(&self, position: &Position) -> Option<(usize, usize)> {
        let leads = position.pieces(Side::Red, self.lead.role) & Bitboard(self.lead_range);
        leads.map(Some).chain([None]).find_map(|lead| {
            let framed = position.occupied() & !lead.map_or(Bitboard::EMPTY, Bitboard::of);
            let (mut number, mut rest) = (FrameNumber::default(), framed);
            for group in &self.groups {
                let placement = position.pieces(group.piece.side, group.piece.role) & framed;
                number = number.plus(group, group.digit(placement)?);
                rest ^= placement;
            }
            let lead = lead.map(|at| if number.mirror < number.own { at.mirrored() } else { at });
            rest.is_empty().then(|| (number.stored(), lead.map_or(CAPTURED_LANE, |at| at.index())))
        })
    }
}
