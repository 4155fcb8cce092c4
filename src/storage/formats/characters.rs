//! The number that a character is stored as, in games, results and settings.

use chuhe_uci::Character;

/// The levels have their own numbers. Those between them follow, from 11, in this frozen order.
const BETWEEN_LEVELS: [Character; 14] = [
    Character::Paperboy,
    Character::FlowerSeller,
    Character::Postman,
    Character::Ferryman,
    Character::NoodleCook,
    Character::Barber,
    Character::Angler,
    Character::Bookkeeper,
    Character::Watchman,
    Character::Tailor,
    Character::Herbalist,
    Character::Teacher,
    Character::Wanderer,
    Character::SwiftBlade,
];

/// The highest number that the first release knows.
pub(super) const LAST_LEVEL: u8 = 10;

pub(super) fn thaw(number: u8) -> Option<Character> {
    let between = || BETWEEN_LEVELS.get(usize::from(number.checked_sub(LAST_LEVEL + 1)?)).copied();
    Character::of_level(number).or_else(between)
}

pub(super) fn freeze(character: Character) -> u8 {
    (1..u8::MAX).find(|&number| thaw(number) == Some(character)).unwrap_or(u8::MAX)
}
