//! What a first visitor says of themselves.

use chuhe_uci::Character;
use strum::VariantArray;

/// How well a player knew xiangqi when they came. It decides where they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Familiarity {
    /// "I am new."
    New,
    /// "I know the rules."
    KnowsRules,
    /// "I play often."
    PlaysOften,
}

impl Familiarity {
    /// Their first opponent, from whose rating theirs starts.
    pub fn opponent(self) -> Character {
        [Character::Schoolchild, Character::TeaSeller, Character::ParkRegular][self as usize]
    }

    /// The id of the lesson that opens their first course: the pieces, the named mates or the openings.
    pub fn first_lesson(self) -> &'static str {
        ["chariot", "horse-cannon", "centre"][self as usize]
    }

    /// The puzzle rating that they start from.
    pub fn puzzle_rating(self) -> u16 {
        [600, 900, 1400][self as usize]
    }
}
