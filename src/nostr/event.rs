//! Addressable events: those of which a relay keeps the newest for each kind, author and `d` tag.

use base16ct::lower as hex;
use serde::{Deserialize, Serialize};

use crate::keys::{Hash, Keypair, PublicKey, SigningError, hash, verify};

/// The place in which a relay keeps an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventAddress {
    /// The event's kind.
    pub kind: u32,
    /// Its `d` tag.
    pub tag: String,
    /// Who it says wrote it.
    pub author: PublicKey,
}

/// An event as it travels. Nothing in one that a relay sent is true until it has been checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NostrEvent {
    id: String,
    pubkey: String,
    pub(crate) created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    /// What it carries.
    pub content: String,
    sig: String,
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("JSON holds any strings, numbers and lists")
}

pub(crate) fn unhex<const N: usize>(text: &str) -> Option<[u8; N]> {
    hex::decode_vec(text).ok()?.try_into().ok()
}

impl NostrEvent {
    /// Signs a new event. `created_at` is in seconds.
    pub fn sign(
        key: &Keypair,
        kind: u32,
        tag: &str,
        content: &str,
        created_at: u64,
    ) -> Result<NostrEvent, SigningError> {
        NostrEvent::sign_expiring(key, kind, tag, content, created_at, None)
    }

    /// The same, with the date after which relays may delete it (NIP-40).
    pub(crate) fn sign_expiring(
        key: &Keypair,
        kind: u32,
        tag: &str,
        content: &str,
        created_at: u64,
        expiration: Option<u64>,
    ) -> Result<NostrEvent, SigningError> {
        let mut tags = vec![vec!["d".to_owned(), tag.to_owned()]];
        tags.extend(expiration.map(|date| vec!["expiration".to_owned(), date.to_string()]));
        let mut event = NostrEvent {
            id: String::new(),
            pubkey: hex::encode_string(&key.public()),
            created_at,
            kind,
            tags,
            content: content.to_owned(),
            sig: String::new(),
        };
        let id = event.hash();
        event.id = hex::encode_string(&id);
        event.sig = hex::encode_string(&key.sign(&id)?);
        Ok(event)
    }

    fn hash(&self) -> Hash {
        let NostrEvent { pubkey, created_at, kind, tags, content, .. } = self;
        hash(json(&(0_u32, pubkey, created_at, kind, tags, content)).as_bytes())
    }

    /// Where it says that it belongs.
    pub fn address(&self) -> Option<EventAddress> {
        let tag = self.tags.iter().find(|tag| tag.first().is_some_and(|name| name == "d"))?;
        Some(EventAddress {
            kind: self.kind,
            tag: tag.get(1)?.clone(),
            author: unhex(&self.pubkey)?,
        })
    }

    /// Its id, if that is the hash of what it holds.
    pub fn checked_id(&self) -> Option<Hash> {
        unhex(&self.id).filter(|id| *id == self.hash())
    }

    /// Whether its author signed it. This is the costly check, so make it last.
    pub fn is_signed(&self) -> bool {
        matches!((unhex(&self.pubkey), self.checked_id(), unhex(&self.sig)),
            (Some(author), Some(id), Some(signature)) if verify(&author, &id, &signature))
    }
}
