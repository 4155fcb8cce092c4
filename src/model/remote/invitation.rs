//! What is fixed when a game is set up, and travels in its link.

use chuhe_rules::Side;
use serde::{Deserialize, Serialize};

use super::keys::{Hash, PublicKey, Seed, derive, encode};
use crate::clock::{Pace, TimeControl};
use crate::handicap::Handicap;
use crate::play::MAX_NAME_CHARS;

/// A game uses at most this many relays.
pub const MAX_RELAYS: usize = 8;
const MAX_RELAY_BYTES: usize = 100;
/// Most relays' addresses begin so, and links leave it out.
const SECURE: &str = "wss://";

/// The name under which relays file a game's messages.
pub type Topic = [u8; 16];

/// A seat, by how its player came to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const ALL: [Role; 2] = [Role::Host, Role::Guest];

    pub fn other(self) -> Role {
        Role::ALL[1 - self as usize]
    }
}

/// The game that a host proposes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// The host's side.
    pub side: Side,
    /// The handicap.
    pub handicap: Handicap,
    /// The clock, if there is one.
    pub control: Option<TimeControl>,
}

/// What makes a game this one. Its topic and key derive from all of it, so none can be changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    pub secret: Seed,
    pub host: PublicKey,
    pub host_is_red: bool,
    pub handicap: Handicap,
    pub control: Option<TimeControl>,
}

impl Charter {
    pub fn topic(&self) -> Topic {
        derive(&encode(self), b"topic")
    }

    pub fn cipher_key(&self) -> Hash {
        derive(&encode(self), b"cipher")
    }

    pub fn side(&self, role: Role) -> Side {
        if self.host_is_red == (role == Role::Host) { Side::Red } else { Side::Black }
    }

    /// The rematch. Colours swap, except where that would turn a handicap on its head.
    pub fn next(&self) -> Charter {
        Charter {
            secret: derive(&self.secret, b"rematch"),
            host_is_red: self.host_is_red == (self.handicap != Handicap::None),
            ..self.clone()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub charter: Charter,
    /// The host's name, to show until a statement brings it.
    pub name: String,
    relays: Vec<String>,
}

impl Invitation {
    pub fn new(charter: Charter, name: &str, relays: &[String]) -> Invitation {
        let short = |url: String| url.strip_prefix(SECURE).unwrap_or(&url).to_owned();
        let relays = relays.iter().filter_map(|url| relay_url(url)).take(MAX_RELAYS).map(short);
        Invitation { charter, name: name.to_owned(), relays: relays.collect() }
    }

    pub fn relays(&self) -> Vec<String> {
        self.relays.iter().filter_map(|url| relay_url(url)).collect()
    }

    /// Whether it keeps to the limits that a link is held to.
    pub fn is_sound(&self) -> bool {
        let is_playable = |TimeControl { minutes, pace, seconds }| {
            let least_seconds = u32::from(pace != Pace::Increment);
            (1..=600).contains(&minutes) && (least_seconds..=3600).contains(&seconds)
        };
        self.charter.control.is_none_or(is_playable)
            && self.name.chars().count() <= MAX_NAME_CHARS
            && self.relays.len() <= MAX_RELAYS
            && self.relays().len() == self.relays.len()
    }
}

/// A relay's address as it is kept, if the text is one. Without a scheme it is `wss://`.
pub fn relay_url(text: &str) -> Option<String> {
    let text = text.trim();
    let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
    let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_end_matches('/'));
    let is_sound = matches!(&*scheme, "ws" | "wss")
        && rest.len() <= MAX_RELAY_BYTES
        && rest.bytes().next().is_some_and(|first| first.is_ascii_alphanumeric() || first == b'[')
        && rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:/[]?=&%~".contains(&byte));
    is_sound.then(|| scheme + "://" + rest)
}
