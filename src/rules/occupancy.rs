//! Which points are taken, and so how far the pieces that can be blocked reach.

use crate::steps::{
    advisor_steps, elephant_steps, general_steps, horse_leaps, horse_steps, soldier_steps,
};
use crate::table::tabulated;
use crate::{Bitboard, Move, Piece, Role, Square};

/// The taken points, kept once by rank and once by file, so that a line is one small table index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    ranks: [u16; 10],
    /// One to spare, so that no digit needs a bounds check.
    files: [u16; 10],
}

/// What a piece sees along one line, a bit for each point.
#[derive(Clone, Copy)]
struct LineOfSight {
    /// Up to and including the first piece each way.
    direct: u16,
    /// Behind that piece, up to and including the next.
    screened: u16,
}

tabulated! {
    /// By place on the line, times 1024, plus the line's taken points.
    fn sight_along(index < 10 * 1024) -> LineOfSight {
        let (from, taken) = (index as i32 / 1024, index % 1024);
        let mut sight = LineOfSight { direct: 0, screened: 0 };
        let mut step = -1;
        while step <= 1 {
            let (mut at, mut met) = (from + step, 0);
            while at >= 0 && at < 10 && met < 2 {
                if met == 0 {
                    sight.direct |= 1 << at;
                } else {
                    sight.screened |= 1 << at;
                }
                met += taken >> at & 1;
                at += step;
            }
            step += 2;
        }
        sight
    }
}

tabulated! {
    /// The whole ranks whose numbers are in the set.
    fn whole_ranks(set < 1024) -> Bitboard { lines(set, Bitboard::rank_of(Square::A0), 9) }
}

tabulated! {
    /// The whole files whose numbers are in the set.
    fn whole_files(set < 512) -> Bitboard { lines(set, Bitboard::file_of(Square::A0), 1) }
}

const fn lines(mut set: usize, first: Bitboard, step: u32) -> Bitboard {
    let mut lines = Bitboard::EMPTY;
    while set != 0 {
        lines.0 |= first.0 << (set.trailing_zeros() * step);
        set &= set - 1;
    }
    lines
}

#[inline]
fn ranks(set: u16) -> Bitboard {
    whole_ranks(usize::from(set & 1023))
}

#[inline]
fn files(set: u16) -> Bitboard {
    whole_files(usize::from(set & 511))
}

/// Bits 0 and 2 say whether the places before and after `at` are taken.
#[inline]
fn neighbours(taken: u16, at: u8) -> usize {
    usize::from(taken) << 1 >> at & 0b101
}

impl Occupancy {
    /// Whether a piece stands there.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.ranks[usize::from(square.rank())] >> square.file() & 1 != 0
    }

    /// Marks the point as taken.
    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.ranks[usize::from(square.rank())] |= 1 << square.file();
        self.files[usize::from(square.file())] |= 1 << square.rank();
    }

    /// Marks the point as empty.
    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.ranks[usize::from(square.rank())] &= !(1 << square.file());
        self.files[usize::from(square.file())] &= !(1 << square.rank());
    }

    /// The taken points once that move is made.
    #[inline]
    #[must_use]
    pub fn after(mut self, mv: Move) -> Occupancy {
        self.remove(mv.from);
        self.insert(mv.to);
        self
    }

    /// The taken points of the rank and of the file through `square`.
    #[inline]
    fn lines(&self, square: Square) -> (u16, u16) {
        (self.ranks[usize::from(square.rank())], self.files[usize::from(square.file())])
    }

    #[inline]
    fn sight(&self, from: Square, part: impl Fn(LineOfSight) -> u16) -> Bitboard {
        let (rank, file) = self.lines(from);
        let along_rank =
            part(sight_along(usize::from(from.file()) * 1024 + usize::from(rank & 1023)));
        let along_file =
            part(sight_along(usize::from(from.rank()) * 1024 + usize::from(file & 1023)));
        files(along_rank) & Bitboard::rank_of(from) | ranks(along_file) & Bitboard::file_of(from)
    }

    /// Along each line, up to and including the first piece.
    #[inline]
    pub fn chariot_attacks(&self, from: Square) -> Bitboard {
        self.sight(from, |sight| sight.direct)
    }

    /// Along each line, behind the screen, up to and including the next piece.
    #[inline]
    pub fn cannon_attacks(&self, from: Square) -> Bitboard {
        self.sight(from, |sight| sight.screened)
    }

    /// The horse's leaps whose leg is free.
    #[inline]
    pub fn horse_attacks(&self, from: Square) -> Bitboard {
        let (rank, file) = self.lines(from);
        horse_leaps(from, neighbours(rank, from.file()) | neighbours(file, from.rank()) << 1)
    }

    /// The elephant's steps whose eye is free.
    #[inline]
    pub(crate) fn elephant_attacks(&self, from: Square) -> Bitboard {
        // Past the edge there is no step to block, so any rank will do.
        let eyes = |rank: u8| neighbours(self.ranks[usize::from(rank.min(9))], from.file());
        elephant_steps(from, eyes(from.rank().wrapping_sub(1)) | eyes(from.rank() + 1) << 1)
    }

    /// Those of `horses` that attack `to`.
    #[inline]
    pub fn horses_attacking(&self, to: Square, horses: Bitboard) -> Bitboard {
        self.unblocked(to, horse_steps(to) & horses)
    }

    /// Those of `origins` whose leap to `to` finds its leg or its eye free.
    #[inline]
    pub(crate) fn unblocked(&self, to: Square, origins: Bitboard) -> Bitboard {
        origins.filter(|&from| !self.contains(Move::new(from, to).blocking_point())).collect()
    }

    /// The points on which that piece, standing on `from`, could capture in xiangqi.
    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Square) -> Bitboard {
        match piece.role {
            Role::General => general_steps(from),
            Role::Advisor => advisor_steps(from),
            Role::Elephant => self.elephant_attacks(from),
            Role::Horse => self.horse_attacks(from),
            Role::Chariot => self.chariot_attacks(from),
            Role::Cannon => self.cannon_attacks(from),
            Role::Soldier => soldier_steps(piece.side, from),
        }
    }
}
