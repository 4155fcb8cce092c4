//! What a profile keeps about the halls.

use chuhe_game::Millis;
use chuhe_nostr::PublicKey;
use chuhe_remote::Seed;

use crate::names::HallName;
use crate::room::Room;

/// Besides those that are under way, so many games are remembered.
const GAMES_REMEMBERED: usize = 20;

/// The public hall, or the room of that id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HallId {
    /// The hall that anybody may enter.
    Public,
    /// A room, by [`Room::id`].
    Room(String),
}

impl HallId {
    /// The hall that follows `#/hall/` in an address, which is the public one if nothing does.
    pub fn from_path(path: &str) -> HallId {
        if path.is_empty() { HallId::Public } else { HallId::Room(path.to_owned()) }
    }

    /// The address of its page.
    pub fn address(&self) -> String {
        format!("#/hall/{}", self.path()).trim_end_matches('/').to_owned()
    }

    /// What [`HallId::from_path`] reads.
    pub fn path(&self) -> &str {
        match self {
            HallId::Public => "",
            HallId::Room(id) => id,
        }
    }
}

/// A game that was arranged in a hall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MetGame {
    /// The remote game's id.
    pub id: String,
    /// The id that its rematch would have.
    pub rematch: String,
    /// Where it was arranged.
    pub hall: HallId,
    /// The opponent's key there.
    pub opponent: PublicKey,
    /// When it was set up.
    pub since: Millis,
    /// Whether it has ended, and any result has been noted.
    pub is_over: bool,
}

/// All that is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallNotes {
    /// What the player's key in the public hall is made from, once they have been there.
    pub seed: Option<Seed>,
    /// Whether the player has put away the notice of who can see what.
    pub knows_privacy: bool,
    /// The players whose offers are not shown, and who cannot take this player's.
    pub blocked: Vec<PublicKey>,
    /// The rooms that the player is in.
    pub rooms: Vec<Room>,
    /// The last games, the oldest first.
    pub games: Vec<MetGame>,
}

impl HallNotes {
    /// The room of that id. The public hall is none.
    pub fn room(&self, id: &HallId) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id() == *id)
    }

    pub(crate) fn room_mut(&mut self, id: &HallId) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.id() == *id)
    }

    /// The game of that id, if it was arranged in a hall.
    pub fn game(&self, id: &str) -> Option<&MetGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// The last opponents, the latest first, and then any others who are blocked.
    pub fn known_players(&self) -> Vec<HallName> {
        let mut players: Vec<HallName> = Vec::new();
        for &key in self.games.iter().rev().map(|game| &game.opponent).chain(&self.blocked) {
            let given = self.rooms.iter().find_map(|room| room.name_of(key).given);
            if players.iter().all(|player| player.key != key) {
                players.push(HallName { key, given });
            }
        }
        players
    }

    pub(crate) fn add_game(&mut self, game: MetGame) {
        if self.game(&game.id).is_none() {
            self.games.push(game);
        }
        let over = self.games.iter().filter(|game| game.is_over).count();
        let spare = self.games.extract_if(.., |game| game.is_over);
        spare.take(over.saturating_sub(GAMES_REMEMBERED)).for_each(drop);
    }

    /// These and another copy, as from a backup. Where both have a key for one hall, this one's stays.
    #[must_use]
    pub fn merged(&self, other: &HallNotes) -> HallNotes {
        let mut merged = self.clone();
        merged.take_in(other.clone());
        merged
    }

    fn take_in(&mut self, other: HallNotes) {
        self.seed = self.seed.or(other.seed);
        self.knows_privacy |= other.knows_privacy;
        for key in other.blocked {
            if !self.blocked.contains(&key) {
                self.blocked.push(key);
            }
        }
        for room in other.rooms {
            match self.room_mut(&room.id()) {
                Some(held) => {
                    for member in room.members {
                        held.merge(member);
                    }
                }
                None => self.rooms.push(room),
            }
        }
        other.games.into_iter().for_each(|game| self.add_game(game));
    }
}
