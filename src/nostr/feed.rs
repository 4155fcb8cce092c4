//! What the pool's owner wants of the relays: events to follow, and one of its own for them to hold.

use crate::event::NostrEvent;
use crate::keys::{Hash, Keypair, PublicKey, SigningError};

/// Every relay sends the same events, and this many are remembered so as to check each only once.
const EVENTS_REMEMBERED: usize = 8;
/// Another author's copy gets this long to reach a relay, before we repair its absence.
const REPAIR_DELAY: u64 = 5_000;

/// Something that the relays should hold.
pub struct Post {
    /// Who signs it.
    pub key: Keypair,
    /// The event's content.
    pub content: String,
    /// Stands for what it says. A relay that holds an event with the same digest, from any author,
    /// is not sent this one.
    pub digest: Hash,
    /// `None` for news, which goes out at once. Otherwise others may be publishing the same since
    /// that moment, and this only repairs a relay that still lacks it a little later.
    pub repairs_since: Option<u64>,
}

impl Post {
    pub(crate) fn is_due(&self, now: u64) -> bool {
        self.repairs_since.is_none_or(|since| now.abs_diff(since) >= REPAIR_DELAY)
    }
}

/// The events of one kind under one `d` tag.
pub struct Feed {
    /// The URLs of the relays that it uses. With none, it is neither followed nor published.
    pub relays: Vec<String>,
    /// Those whose events are asked for by name too, so that no flood from others crowds them out.
    pub authors: Vec<PublicKey>,
    pub(crate) kind: u32,
    pub(crate) tag: String,
    pub(crate) limit: usize,
    post: Option<Post>,
    /// The post as it was last signed, which as a rule suits the other relays too.
    signed: Option<NostrEvent>,
    /// The id and the digest of each of the last events that were sound.
    known: Vec<(Hash, Hash)>,
}

impl Feed {
    /// A feed that asks each relay for at most `limit` stored events from unnamed authors.
    pub fn new(kind: u32, tag: String, limit: usize) -> Feed {
        let (relays, authors, known) = Default::default();
        Feed { relays, authors, kind, tag, limit, post: None, signed: None, known }
    }

    /// What the relays should hold.
    pub fn post(&self) -> Option<&Post> {
        self.post.as_ref()
    }

    /// Changes it. A post that was not yet sent is dropped.
    pub fn set_post(&mut self, post: Option<Post>) {
        (self.post, self.signed) = (post, None);
    }

    /// Whether an event belongs to it.
    pub fn covers(&self, kind: u32, tag: &str) -> bool {
        self.kind == kind && self.tag == tag
    }

    /// The digest of the event with that id, if it was lately signed or accepted here.
    pub fn known_digest(&self, id: &Hash) -> Option<Hash> {
        self.known.iter().find(|(known, _)| known == id).map(|&(_, digest)| digest)
    }

    /// Notes that an event was found sound.
    pub fn remember(&mut self, id: Hash, digest: Hash) {
        self.known.truncate(EVENTS_REMEMBERED - 1);
        self.known.insert(0, (id, digest));
    }

    /// The post, if there is one, as an event of that date.
    pub(crate) fn event(&mut self, date: u64) -> Result<Option<&NostrEvent>, SigningError> {
        if let Some(post) = &self.post
            && self.signed.as_ref().is_none_or(|event| event.created_at != date)
        {
            let event = NostrEvent::sign(&post.key, self.kind, &self.tag, &post.content, date)?;
            self.remember(event.checked_id().ok_or(SigningError)?, post.digest);
            self.signed = Some(event);
        }
        Ok(self.signed.as_ref())
    }
}
