//! Which points are taken, and so how far the pieces that can be blocked reach.

use crate::steps::{advisor_steps, elephant_steps, general_steps, horse_steps, soldier_steps};
use crate::{Bitboard, Move, Piece, Role, Square};

/// The taken points, kept once by rank and once by file, so that a line is one small table index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    ranks: [u16; 10],
    files: [u16; 9],
}

/// What a piece sees along one line, a bit for each point.
#[derive(Clone, Copy)]
struct Sight {
    /// Up to and including the first piece each way.
    direct: u16,
    /// Behind that piece, up to and including the next.
    screened: u16,
}

/// By place on the line, then by the line's taken points.
static SIGHT: [[Sight; 1024]; 10] = {
    let mut table = [[Sight { direct: 0, screened: 0 }; 1024]; 10];
    let mut i = 0;
    while i < 2 * 10 * 1024 {
        let (step, from, taken) = (if i % 2 == 0 { 1 } else { -1 }, i / 2 % 10, i / 20);
        let (mut at, mut met) = (from as i32 + step, 0);
        while at >= 0 && at < 10 && met < 2 {
            if met == 0 {
                table[from][taken].direct |= 1 << at;
            } else {
                table[from][taken].screened |= 1 << at;
            }
            met += taken >> at & 1;
            at += step;
        }
        i += 1;
    }
    table
};

/// Whole ranks, and whole files, for each set of rank or file numbers.
static RANK_SETS: [Bitboard; 1024] = line_sets(Bitboard::rank_of(Square::A0), 9);
static FILE_SETS: [Bitboard; 512] = line_sets(Bitboard::file_of(Square::A0), 1);

const fn line_sets<const N: usize>(first: Bitboard, step: u32) -> [Bitboard; N] {
    let mut table = [Bitboard::EMPTY; N];
    let mut set = 1;
    while set < N {
        table[set].0 = table[set & (set - 1)].0 | first.0 << (set.trailing_zeros() * step);
        set += 1;
    }
    table
}

#[inline]
fn ranks(set: u16) -> Bitboard {
    RANK_SETS[usize::from(set & 1023)]
}

#[inline]
fn files(set: u16) -> Bitboard {
    FILE_SETS[usize::from(set & 511)]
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
    fn sight(&self, from: Square, part: impl Fn(Sight) -> u16) -> Bitboard {
        let (rank, file) = self.lines(from);
        let along_rank = part(SIGHT[usize::from(from.file())][usize::from(rank & 1023)]);
        let along_file = part(SIGHT[usize::from(from.rank())][usize::from(file & 1023)]);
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
        // A neighbour on a line shuts off both leaps that end on the line crossing behind it.
        let shut = |taken: u16, at: u8| (taken & 2 << at) << 1 | (taken & 1 << at >> 1) >> 1;
        let (rank, file) = self.lines(from);
        horse_steps(from) & !(files(shut(rank, from.file())) | ranks(shut(file, from.rank())))
    }

    /// The elephant's steps whose eye is free.
    #[inline]
    pub fn elephant_attacks(&self, from: Square) -> Bitboard {
        let eye = |to: Square| Square::ALL[(from.index() + to.index()) / 2];
        elephant_steps(from).filter(|&to| !self.contains(eye(to))).collect()
    }

    /// Those of `horses` that attack `to`.
    #[inline]
    pub fn horses_attacking(&self, to: Square, horses: Bitboard) -> Bitboard {
        (horse_steps(to) & horses)
            .filter(|&from| !self.contains(Move::new(from, to).blocking_point()))
            .collect()
    }

    /// The points on which that piece, standing on `from`, could capture.
    #[inline]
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
