//! What players are called.

use chuhe_game::Seat;
use chuhe_nostr::{PublicKey, derive};
use chuhe_rules::{Piece, Role, Side};

/// As slang, these would make a name rude.
const UNUSED_NUMBERS: [u8; 2] = [38, 69];

/// A name in the public hall, such as Quiet Horse 41. It follows from the player's key, so nobody
/// writes it, and each reader has it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alias {
    /// Which of the [`Alias::ADJECTIVES`].
    pub adjective: usize,
    /// The piece, whose role is the noun.
    pub piece: Piece,
    /// From 0 to 99.
    pub number: u8,
}

impl Alias {
    /// How many adjectives each language has.
    pub const ADJECTIVES: usize = 24;

    /// The name of that key.
    pub fn of(key: &PublicKey) -> Alias {
        let [adjective, role, side, number] = derive(key, b"hall/alias");
        let number = number % 100;
        Alias {
            adjective: usize::from(adjective) % Alias::ADJECTIVES,
            piece: Piece {
                side: Side::ALL[usize::from(side) % 2],
                role: Role::ALL[usize::from(role) % Role::ALL.len()],
            },
            number: number + u8::from(UNUSED_NUMBERS.contains(&number)),
        }
    }
}

/// A player as a hall shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HallName {
    /// Their key in that hall.
    pub key: PublicKey,
    /// The name that they gave, which only a room has. Without it they go by their [`Alias`].
    pub given: Option<String>,
}

impl HallName {
    pub(crate) fn new(key: PublicKey, given: &str) -> HallName {
        HallName { key, given: Some(tidy_name(given)).filter(|name| !name.is_empty()) }
    }
}

/// A player's or a room's name, cut to the length of a seat's.
pub fn tidy_name(name: &str) -> String {
    Seat::person(name).name
}
