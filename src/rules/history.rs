//! How often each position of a game has occurred, at a cost that does not grow with the game.

const BUCKETS: usize = 256;

/// The positions of a game by their keys, the start first: a hash table that grows and shrinks like
/// a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionHistory {
    visits: Vec<Occurrence>,
    /// The latest visit in each bucket. An empty one holds 0, the start, where every chain ends.
    latest: [u32; BUCKETS],
}

/// One occurrence of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occurrence {
    /// How many plies had been played when the position first occurred.
    pub first_ply: usize,
    /// Which occurrence this is, from 1.
    pub count: u32,
    /// Whether any position that can still come back has occurred twice.
    pub any_repeated: bool,
    pub key: u64,
    previous_in_bucket: u32,
}

impl PositionHistory {
    pub fn new(key: u64) -> PositionHistory {
        let start =
            Occurrence { first_ply: 0, count: 1, any_repeated: false, key, previous_in_bucket: 0 };
        PositionHistory { visits: vec![start], latest: [0; BUCKETS] }
    }

    /// The visit to the present position.
    pub fn present(&self) -> Occurrence {
        self.visits[self.visits.len() - 1]
    }

    /// The visit made after that many plies.
    pub fn after(&self, plies: usize) -> Occurrence {
        self.visits[plies]
    }

    /// How often the position with that key has occurred.
    pub fn count(&self, key: u64) -> u32 {
        self.find(key).map_or(0, |visit| visit.count)
    }

    pub fn push(&mut self, key: u64, after_capture: bool) {
        let (ply, earlier) = (self.visits.len(), self.find(key));
        self.visits.push(Occurrence {
            first_ply: earlier.map_or(ply, |visit| visit.first_ply),
            count: earlier.map_or(1, |visit| visit.count + 1),
            any_repeated: !after_capture && (earlier.is_some() || self.present().any_repeated),
            key,
            previous_in_bucket: self.latest[bucket(key)],
        });
        self.latest[bucket(key)] = ply as u32;
    }

    /// Takes back the last [`PositionHistory::push`].
    pub fn pop(&mut self) {
        if let Some(visit) = self.visits.pop() {
            self.latest[bucket(visit.key)] = visit.previous_in_bucket;
        }
    }

    /// The latest visit to the position with that key.
    fn find(&self, key: u64) -> Option<Occurrence> {
        let mut ply = self.latest[bucket(key)];
        loop {
            let visit = &self.visits[ply as usize];
            if visit.key == key {
                return Some(*visit);
            } else if ply == 0 {
                return None;
            }
            ply = visit.previous_in_bucket;
        }
    }
}

fn bucket(key: u64) -> usize {
    key as usize % BUCKETS
}
