//! A room's link.

use chuhe_nostr::relay_url;
use chuhe_remote::{MAX_RELAYS, Seed, WireError, link_bytes, link_code};

use super::{VERSION, encode};
use crate::names::tidy_name;
use crate::room::Room;

impl Room {
    /// A room with nobody in it. `seeds` become its secret and this player's key.
    pub fn new(name: &str, relays: &[String], [secret, seed]: [Seed; 2]) -> Room {
        let relays = relays.iter().filter_map(|url| relay_url(url)).take(MAX_RELAYS).collect();
        Room { secret, name: tidy_name(name), relays, seed, members: Vec::new(), has_news: false }
    }

    /// Its link, from the `#` on.
    pub fn link(&self) -> String {
        // A URL without its scheme is read as a secure one.
        let relays = self.relays.iter().map(|url| url.strip_prefix("wss://").unwrap_or(url));
        let body = (VERSION, self.secret, &self.name, relays.collect::<Vec<_>>());
        format!("#/room/{}", link_code(&encode(&body)))
    }

    /// The room whose link has that code. `seed` becomes this player's key.
    pub fn from_code(code: &str, seed: Seed) -> Result<Room, WireError> {
        match &link_bytes(code)?[..] {
            [VERSION, body @ ..] => {
                let (secret, name, relays): (Seed, &str, Vec<String>) = postcard::from_bytes(body)?;
                Ok(Room::new(name, &relays, [secret, seed]))
            }
            [version, ..] if *version > VERSION => Err(WireError::Newer),
            _ => Err(WireError::Damaged),
        }
    }
}
