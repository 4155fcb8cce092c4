//! Who plays a side.

use chuhe_uci::Character;

/// Longer names are cut to this many characters.
pub const MAX_NAME_CHARS: usize = 24;

/// Who chooses a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person at this device.
    #[default]
    Here,
    /// The engine, as that character.
    Computer(Character),
    /// A person at another device.
    Remote,
}

/// One side of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// Who chooses the moves.
    pub player: Player,
    /// As the player typed it. The page names an empty seat in the reader's language.
    pub name: String,
}

impl Seat {
    /// A person at this device.
    pub fn person(name: &str) -> Seat {
        Seat { player: Player::Here, name: name.trim().chars().take(MAX_NAME_CHARS).collect() }
    }

    /// The engine, as that character.
    pub fn computer(character: Character) -> Seat {
        Seat { player: Player::Computer(character), name: String::new() }
    }

    /// A person at another device.
    pub fn remote(name: &str) -> Seat {
        Seat { player: Player::Remote, ..Seat::person(name) }
    }

    /// Whether a person at this device plays it.
    pub fn is_here(&self) -> bool {
        self.player == Player::Here
    }

    /// Whether the engine plays it.
    pub fn is_computer(&self) -> bool {
        self.character().is_some()
    }

    /// Whom the engine plays as, if it has this seat.
    pub fn character(&self) -> Option<Character> {
        match self.player {
            Player::Computer(character) => Some(character),
            Player::Here | Player::Remote => None,
        }
    }
}
