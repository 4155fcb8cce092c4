//! How the engine plays as a character: its strength, which one number sets, and its style.

use chuhe_rules::Variant;
use chuhe_uci::{Character, PlayingStyle};

/// The limits and flaws of a search that is weaker than it could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// The most nodes that it searches to choose a move. The first ply is always searched to its end.
    pub nodes: u32,
    /// The percentage of replies, and of its own captures, that it overlooks.
    pub oversight: u8,
    /// By how many points, at most, it misjudges a position.
    pub misjudgement: u8,
    /// The percentage that it sees of a position's value beyond its material.
    pub insight: u8,
}

const fn point(
    skill: u16,
    nodes: u32,
    [oversight, misjudgement, insight]: [u8; 3],
) -> (u16, Strength) {
    (skill, Strength { nodes, oversight, misjudgement, insight })
}

/// Strength by skill, on which a point is worth about one Elo.
const CURVE: [(u16, Strength); 11] = [
    point(0, 1, [100, 160, 0]),
    point(400, 1, [88, 50, 0]),
    point(740, 25, [78, 50, 10]),
    point(1160, 65, [52, 50, 42]),
    point(1660, 105, [28, 50, 75]),
    point(2030, 210, [4, 40, 100]),
    point(2340, 500, [0, 30, 100]),
    point(2780, 1_800, [0, 18, 100]),
    point(3240, 10_000, [0, 10, 100]),
    point(3540, 48_000, [0, 4, 100]),
    point(3920, 400_000, [0, 0, 100]),
];

/// The skill at which each character below the top, with its style, plays up to its rating.
/// `chuhe-tools calibrate` finds these again after a change to the engine.
const SKILLS: [u16; Character::TOP as usize] = [
    360, 457, 635, 740, 915, 1000, 1165, 1365, 1500, 1630, 1800, 1895, 2000, 2135, 2319, 2405,
    2523, 2641, 2759, 3010, 3238, 3540, 3730,
];

impl Strength {
    /// The strength at any skill. Between two points of the curve the nodes grow by a steady
    /// factor, and the flaws shrink by a steady amount.
    pub fn at(skill: u16) -> Strength {
        let above = CURVE.partition_point(|&(at, _)| at <= skill).min(CURVE.len() - 1);
        let [(from, low), (to, high)] = [CURVE[above - 1], CURVE[above]];
        let part = (f64::from(skill - from) / f64::from(to - from)).min(1.0);
        let between = |low: u8, high: u8| {
            (f64::from(low) + part * (f64::from(high) - f64::from(low))).round() as u8
        };
        let growth = f64::from(high.nodes) / f64::from(low.nodes);
        Strength {
            nodes: (f64::from(low.nodes) * growth.powf(part)).round() as u32,
            oversight: between(low.oversight, high.oversight),
            misjudgement: between(low.misjudgement, high.misjudgement),
            insight: between(low.insight, high.insight),
        }
    }
}

/// All that sets one opponent's play apart from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    /// Whose it is, which decides how much it knows of openings and endings.
    pub character: Character,
    /// Where it stands on the curve of [`Strength::at`]. Full strength is beyond it.
    pub skill: Option<u16>,
    /// Its favourite opening and its taste.
    pub style: Option<PlayingStyle>,
}

impl Manner {
    /// Itself, or the manner of the character that stands in for it in that variant.
    pub fn in_variant(self, variant: Variant) -> Manner {
        let nearest = self.character.nearest_in(variant);
        if nearest == self.character { self } else { nearest.into() }
    }
}

impl From<Character> for Manner {
    fn from(character: Character) -> Manner {
        let skill = SKILLS.get(character as usize).copied();
        Manner { character, skill, style: character.style() }
    }
}
