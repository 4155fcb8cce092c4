//! One player's keys in one hall, and the sealing of what they say there.

use std::sync::OnceLock;

use base64ct::{Base64, Encoding};
use chuhe_nostr::{Feed, Hash, Keypair, Post, PublicKey, derive, hash, seal, unseal};
use chuhe_remote::Seed;

use super::VERSION;

/// The public hall is a room whose secret everybody knows.
const PUBLIC_SECRET: Seed = *b"chuhe/hall/world";
/// The public hall has a kind of its own, so that its crowd shares no filter with a room's events.
const PUBLIC_KIND: u32 = 36_465;
const ROOM_KIND: u32 = 36_466;
/// How many stored events a relay is first asked for.
const STORED_EVENTS: usize = 100;
/// The zero bits that a key's proof of work must have in the public hall.
const WORK_BITS: u32 = 14;

/// A hall's two topics.
#[derive(Clone, Copy)]
pub enum HallTopic {
    Cards,
    Records,
}

impl HallTopic {
    fn purpose(self) -> &'static [u8] {
        match self {
            HallTopic::Cards => b"hall/cards",
            HallTopic::Records => b"hall/records",
        }
    }
}

pub struct HallKeys {
    secret: Seed,
    seed: Seed,
    pair: Keypair,
    work: OnceLock<u32>,
}

impl HallKeys {
    /// For the room with that secret, or else the public hall.
    pub fn new(secret: Option<Seed>, seed: Seed) -> HallKeys {
        let pair = Keypair::derived(&seed, b"hall/key");
        HallKeys { secret: secret.unwrap_or(PUBLIC_SECRET), seed, pair, work: OnceLock::new() }
    }

    pub fn own(&self) -> PublicKey {
        self.pair.public()
    }

    pub fn is_from(&self, seed: &Seed) -> bool {
        self.seed == *seed
    }

    pub fn is_public(&self) -> bool {
        self.secret == PUBLIC_SECRET
    }

    pub fn feed(&self, topic: HallTopic) -> Feed {
        let tag = base16ct::lower::encode_string(&derive::<16>(&self.secret, topic.purpose()));
        Feed::new(if self.is_public() { PUBLIC_KIND } else { ROOM_KIND }, tag, STORED_EVENTS)
    }

    /// Each author has their own, so that nobody can pass off a copy of another's words as theirs.
    fn cipher_key(&self, topic: HallTopic, author: &PublicKey) -> Hash {
        derive(&self.secret, &[topic.purpose(), author].concat())
    }

    pub fn post(&self, topic: HallTopic, message: &[u8]) -> Post {
        let sealed = seal(&self.cipher_key(topic, &self.own()), &self.seed, message);
        let content = Base64::encode_string(&[&[VERSION], &sealed[..]].concat());
        let digest = hash(content.as_bytes());
        Post { key: self.pair.clone(), content, digest, repairs_since: None }
    }

    /// The message in an event's content. That of a later version is ignored, as rubbish is.
    pub fn open(&self, topic: HallTopic, author: &PublicKey, content: &str) -> Option<Vec<u8>> {
        let bytes = Base64::decode_vec(content).ok()?;
        unseal(&self.cipher_key(topic, author), bytes.strip_prefix(&[VERSION])?)
    }

    /// This key's proof of work. Finding it takes some 16,000 hashes, and checking it one.
    pub(super) fn work(&self) -> u32 {
        let find = || (0..u32::MAX).find(|&work| self.accepts_work(&self.own(), work));
        *self.work.get_or_init(|| find().unwrap_or_default())
    }

    /// A room asks for none, since strangers cannot write in it.
    pub(super) fn accepts_work(&self, author: &PublicKey, work: u32) -> bool {
        let [first, second, ..] = hash(&[&author[..], &work.to_le_bytes()].concat());
        !self.is_public() || u16::from_be_bytes([first, second]).leading_zeros() >= WORK_BITS
    }

    fn invitation_key(&self, other: &PublicKey) -> Option<Hash> {
        Some(derive(&self.pair.shared_secret(other)?, b"hall/invitation"))
    }

    /// An invitation's link, for that player alone.
    pub fn seal_invitation(&self, guest: &PublicKey, link: &str) -> Option<Vec<u8>> {
        Some(seal(&self.invitation_key(guest)?, &self.seed, link.as_bytes()))
    }

    pub fn open_invitation(&self, host: &PublicKey, sealed: &[u8]) -> Option<String> {
        String::from_utf8(unseal(&self.invitation_key(host)?, sealed)?).ok()
    }
}
