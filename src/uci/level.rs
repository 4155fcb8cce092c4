//! The ten levels of play. Their names belong to the page.

/// How well the engine plays. Below the top no limit is a time, so a slow phone plays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1, the weakest, to 10.
    pub number: u8,
    /// The most nodes that it searches to choose a move, whatever `go` allows. The first ply is
    /// always searched to its end.
    pub nodes: Option<u32>,
    /// The percentage of replies, and of its own captures, that it overlooks.
    pub oversight: u8,
    /// By how many points, at most, it misjudges a position.
    pub misjudgement: u8,
    /// The percentage that it sees of a position's value beyond its material.
    pub insight: u8,
}

const fn limited(number: u8, nodes: u32, oversight: u8, misjudgement: u8, insight: u8) -> Level {
    Level { number, nodes: Some(nodes), oversight, misjudgement, insight }
}

/// Every level, weakest first.
pub const LEVELS: [Level; 10] = [
    limited(1, 1, 88, 50, 0),
    limited(2, 25, 78, 50, 10),
    limited(3, 65, 52, 50, 42),
    limited(4, 105, 28, 50, 75),
    limited(5, 210, 4, 40, 100),
    limited(6, 500, 0, 30, 100),
    limited(7, 1_800, 0, 18, 100),
    limited(8, 10_000, 0, 10, 100),
    limited(9, 48_000, 0, 4, 100),
    Level::TOP,
];

/// Measured by `chuhe-tools ladder`: each is the one before, plus the Elo scored against it.
/// Players' ratings are computed from these, so a change to the engine must not move them.
const RATINGS: [u16; 10] = [400, 740, 1160, 1660, 2030, 2340, 2780, 3240, 3540, 3920];

impl Level {
    /// Full strength.
    pub const TOP: Level =
        Level { number: 10, nodes: None, oversight: 0, misjudgement: 0, insight: 100 };

    /// The level with that number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        LEVELS.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// Its strength in Elo on the app's own scale, where level 1 is 400. It is no federation's rating.
    pub fn rating(self) -> u16 {
        RATINGS[usize::from(self.number.clamp(1, Level::TOP.number)) - 1]
    }
}
