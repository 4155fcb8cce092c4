//! All that is derived from a game's terms as bytes, and the invitation that carries them.

use std::ops::Deref;

use chuhe_game::MAX_NAME_CHARS;
use chuhe_game::handicap::Handicap;
use chuhe_nostr::{Hash, derive, relay_url};

use super::{VERSION, WireError, encode, terms};
use crate::terms::GameTerms;

/// An invitation names at most this many relays.
pub const MAX_RELAYS: usize = 8;
/// A game's id is so much of its topic.
pub(super) const ID_BYTES: usize = 6;
/// Most relays' URLs begin so, and links leave it out.
const SECURE: &str = "wss://";

/// Terms together with the bytes that the host first wrote them as. The game's id, topic and key
/// derive from those bytes, which are passed on as they came and never encoded again.
#[derive(Clone, Debug)]
pub struct EncodedTerms {
    terms: GameTerms,
    pub bytes: Vec<u8>,
    /// The name under which relays file the game's messages.
    pub topic: [u8; 16],
    pub cipher_key: Hash,
    pub id: String,
}

impl Deref for EncodedTerms {
    type Target = GameTerms;

    fn deref(&self) -> &GameTerms {
        &self.terms
    }
}

impl EncodedTerms {
    /// The terms of a new game.
    pub fn new(terms: GameTerms) -> EncodedTerms {
        let bytes = terms::write(&terms, VERSION);
        EncodedTerms::with_bytes(terms, bytes)
    }

    /// The terms that those bytes begin with, and what follows them.
    pub fn read(bytes: &[u8]) -> Result<(EncodedTerms, &[u8]), WireError> {
        let (terms, rest) = terms::read(bytes)?;
        let original = bytes[..bytes.len() - rest.len()].to_vec();
        Ok((EncodedTerms::with_bytes(terms, original), rest))
    }

    fn with_bytes(terms: GameTerms, bytes: Vec<u8>) -> EncodedTerms {
        let (topic, cipher_key): ([u8; 16], _) =
            (derive(&bytes, b"topic"), derive(&bytes, b"cipher"));
        let id = base16ct::lower::encode_string(&topic[..ID_BYTES]);
        EncodedTerms { terms, bytes, topic, cipher_key, id }
    }

    /// The version of the protocol in which they were written.
    pub fn version(&self) -> u8 {
        terms::version(&self.bytes)
    }

    /// The terms of the rematch. Colours swap, except where that would turn a handicap on its head.
    /// The version stays, since the opponent may have set the rematch up before updating.
    pub fn rematch(&self) -> EncodedTerms {
        let swaps = self.handicap == Handicap::None;
        let terms = GameTerms {
            secret: derive(&self.secret, b"rematch"),
            host_side: if swaps { !self.host_side } else { self.host_side },
            ..self.terms.clone()
        };
        let bytes = terms::write(&terms, self.version());
        EncodedTerms::with_bytes(terms, bytes)
    }
}

/// All that a visitor needs to find a game.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub terms: EncodedTerms,
    /// To show until a statement brings the host's name.
    pub host_name: String,
    pub relays: Vec<String>,
}

impl Invitation {
    /// It keeps the first few relays whose URLs are sound.
    pub fn new(terms: EncodedTerms, host_name: &str, relays: &[String]) -> Invitation {
        let relays = relays.iter().filter_map(|url| relay_url(url)).take(MAX_RELAYS).collect();
        Invitation { terms, host_name: host_name.to_owned(), relays }
    }

    /// Adds those relays that it lacks, as far as there is room.
    pub fn add_relays(&mut self, urls: &[String]) {
        for url in urls {
            if self.relays.len() < MAX_RELAYS && !self.relays.contains(url) {
                self.relays.push(url.clone());
            }
        }
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let relays = self.relays.iter().map(|url| url.strip_prefix(SECURE).unwrap_or(url));
        [&self.terms.bytes[..], &encode(&(&self.host_name, relays.collect::<Vec<_>>()))].concat()
    }

    /// The invitation that those bytes begin with, and what follows it.
    pub(super) fn read(bytes: &[u8]) -> Result<(Invitation, &[u8]), WireError> {
        let (terms, rest) = EncodedTerms::read(bytes)?;
        let ((host_name, relays), rest) = postcard::take_from_bytes::<(&str, Vec<String>)>(rest)?;
        let invitation = Invitation::new(terms, host_name, &relays);
        if host_name.chars().count() > MAX_NAME_CHARS || invitation.relays.len() < relays.len() {
            return Err(WireError::Damaged);
        }
        Ok((invitation, rest))
    }
}
