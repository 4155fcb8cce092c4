//! The transposition table: what is known about positions already searched.

use chuhe_rules::{Move, Square};

use crate::score::{FORFEIT, is_mate};

/// How a score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    /// The score says nothing.
    #[default]
    None,
    Upper,
    Lower,
    Exact,
}

/// What one search of a position found.
#[derive(Clone, Copy)]
pub struct TableEntry {
    pub mv: Option<Move>,
    pub score: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether the true score is known to lie on the same side of `beta` as this one.
    pub fn settles(&self, beta: i32) -> bool {
        self.bound == Bound::Exact
            || self.bound == if self.score >= beta { Bound::Lower } else { Bound::Upper }
    }
}

#[derive(Clone, Copy, Default)]
struct TableSlot {
    check: u32,
    /// A bare move. A whole one would not let four slots share a cache line.
    mv: Option<(Square, Square)>,
    score: i16,
    eval: i16,
    depth: u8,
    bound: Bound,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct TableBucket {
    slots: [TableSlot; 4],
    /// The search that last wrote each slot.
    ages: [u8; 4],
}

#[derive(Default)]
pub struct TranspositionTable {
    /// The first [`LEAF_BUCKETS`] are for the leaves, and the rest for deeper searches.
    buckets: Vec<TableBucket>,
    age: u8,
}

const _: () = assert!(size_of::<TableBucket>() == 64);
const BUCKETS_PER_MEGABYTE: usize = (1 << 20) / size_of::<TableBucket>();
/// Most nodes are leaves, soon forgotten. Kept to 256 KB they stay in the processor's cache, which
/// matters because WebAssembly cannot prefetch.
const LEAF_BUCKETS: usize = 1 << 12;

impl TranspositionTable {
    pub const DEFAULT_MEGABYTES: u32 = 16;
    pub const MAX_MEGABYTES: u32 = if cfg!(target_family = "wasm") { 32 } else { 2048 };

    /// Empties the table and gives it that size, or the most allowed.
    pub fn resize(&mut self, megabytes: u32) {
        let buckets = |megabytes| megabytes as usize * BUCKETS_PER_MEGABYTE;
        let wanted = buckets(megabytes.clamp(1, TranspositionTable::MAX_MEGABYTES));
        self.buckets.clear();
        // WebAssembly never gives memory back, so there all sizes after the first share one allocation.
        let is_shared = cfg!(target_family = "wasm") && self.buckets.capacity() > 0;
        let room = if is_shared { buckets(TranspositionTable::MAX_MEGABYTES) } else { wanted };
        self.buckets.shrink_to(room);
        self.buckets.reserve_exact(room);
        self.buckets.resize(wanted, TableBucket::default());
    }

    pub fn clear(&mut self) {
        self.buckets.fill(TableBucket::default());
        // Otherwise the empty slots would pass for new ones whenever the age comes round to theirs.
        self.age = 0;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64, depth: i32) -> usize {
        if depth <= 0 {
            return (key >> 32) as usize % LEAF_BUCKETS;
        }
        LEAF_BUCKETS + (((key >> 32) * (self.buckets.len() - LEAF_BUCKETS) as u64) >> 32) as usize
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize, depth: i32) -> Option<TableEntry> {
        let find = |depth| {
            self.buckets[self.index(key, depth)].slots.iter().find(|slot| slot.check == key as u32)
        };
        let slot = if depth > 0 { find(depth).or_else(|| find(0)) } else { find(0) }?;
        Some(TableEntry {
            mv: slot.mv.map(|(from, to)| Move::new(from, to)),
            score: shift_mate(slot.score.into(), -(ply as i32)),
            eval: slot.eval.into(),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: TableEntry) {
        let (index, age) = (self.index(key, entry.depth), self.age);
        let TableBucket { slots, ages } = &mut self.buckets[index];
        let value = |i: usize| i32::from(slots[i].depth) - 4 * i32::from(age.wrapping_sub(ages[i]));
        let same = slots.iter().position(|slot| slot.check == key as u32);
        let i = same.or_else(|| (0..4).min_by_key(|&i| value(i))).unwrap_or(0);
        let mv = entry.mv.map(|mv| (mv.from, mv.to)).or(same.and_then(|i| slots[i].mv));
        if same.is_some() && entry.bound != Bound::Exact && value(i) > entry.depth + 3 {
            slots[i].mv = mv;
            return;
        }
        ages[i] = age;
        slots[i] = TableSlot {
            check: key as u32,
            mv,
            score: shift_mate(entry.score, ply as i32) as i16,
            eval: entry.eval as i16,
            depth: entry.depth as u8,
            // A forfeit depends on the way to the position, so it holds for no other way.
            bound: if entry.score.abs() == FORFEIT { Bound::None } else { entry.bound },
        };
    }
}

/// The search counts a mate's distance from the root, and the table from the position.
#[inline]
fn shift_mate(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score + score.signum() * plies } else { score }
}
