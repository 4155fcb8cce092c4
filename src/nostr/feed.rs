//! What the pool's owner wants of the relays: events to follow, and one of its own for them to hold.

use crate::event::NostrEvent;
use crate::keys::{Hash, Keypair, PublicKey, SigningError};
use crate::request::FeedName;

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
#[derive(Default)]
pub struct Feed {
    /// The URLs of the relays that it uses. With none, it is neither followed nor published.
    pub relays: Vec<String>,
    /// Those whose events are asked for by name too, so that no flood from others crowds them out.
    pub authors: Vec<PublicKey>,
    /// Whether somebody is looking and waiting. Its relays are then asked for it every 15 seconds,
    /// which shows up a socket that has gone silent, and a post that a relay has forgotten.
    pub is_watched: bool,
    /// Once this moment has come, each relay that was last asked before it is asked again.
    pub ask_after: u64,
    /// Whether relays may refuse it, with no harm to the other feeds. It is then left out of the
    /// subscription, and is asked for apart: on connecting, and while it is watched.
    pub is_optional: bool,
    /// For how many seconds the relays are asked to keep its posts, if not for good.
    pub kept_for: Option<u64>,
    /// If a relay has a crowd of its events, all those of the last so many seconds are read, page
    /// by page, so that the newest do not hide the others.
    pub read_back: Option<u64>,
    pub(crate) kind: u32,
    pub(crate) tag: String,
    pub(crate) limit: usize,
    post: Option<Post>,
    /// The post as it was last signed, which as a rule suits the other relays too.
    signed: Option<(NostrEvent, Hash)>,
    /// The id and the digest of each of the last events that were sound.
    known: Vec<(Hash, Hash)>,
}

impl Feed {
    /// A feed that asks each relay for at most `limit` stored events from unnamed authors.
    pub fn new(kind: u32, tag: String, limit: usize) -> Feed {
        Feed { kind, tag, limit, ..Feed::default() }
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

    pub(crate) fn name(&self) -> FeedName {
        (self.kind, self.tag.clone())
    }

    /// Those whose events are asked for by name: its authors, and its post's.
    pub(crate) fn named(&self) -> impl Iterator<Item = PublicKey> {
        let own = self.post.as_ref().map(|post| post.key.public());
        self.authors.iter().copied().chain(own.filter(|own| !self.authors.contains(own)))
    }

    /// The post, if there is one, as an event of that date, with its id.
    pub(crate) fn event(
        &mut self,
        date: u64,
        now: u64,
    ) -> Result<Option<&(NostrEvent, Hash)>, SigningError> {
        if let Some(Post { key, content, digest, .. }) = &self.post
            && self.signed.as_ref().is_none_or(|(event, _)| event.created_at != date)
        {
            let expiration = self.kept_for.map(|seconds| now / 1000 + seconds);
            let event =
                NostrEvent::sign_expiring(key, self.kind, &self.tag, content, date, expiration)?;
            let id = event.checked_id().ok_or(SigningError)?;
            self.remember(id, *digest);
            self.signed = Some((event, id));
        }
        Ok(self.signed.as_ref())
    }
}
