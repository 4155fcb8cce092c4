//! Nostr's events and frames (NIP-01), as far as the protocol uses them.

use base16ct::lower as hex;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::invitation::Topic;
use super::keys::{Hash, PublicKey, SeatKey, Signature, hash, verify};

/// Application data, of which a relay keeps the newest for each key and `d` tag (NIP-78).
const KIND: u32 = 30078;
/// Longer frames are dropped unread. The longest game that the rules allow needs less.
const MAX_FRAME_BYTES: usize = 32 * 1024;
/// How many events of each game a relay is asked for: the players', and those of would-be guests.
const EVENTS_PER_GAME: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pubkey: String,
    pub created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    sig: String,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn unhex<const N: usize>(text: &str) -> Option<[u8; N]> {
    hex::decode_vec(text).ok()?.try_into().ok()
}

impl Event {
    pub fn new(key: &SeatKey, topic: &Topic, content: String, created_at: u64) -> Event {
        let mut event = Event {
            id: String::new(),
            pubkey: hex::encode_string(&key.public),
            created_at,
            kind: KIND,
            tags: vec![vec!["d".to_owned(), hex::encode_string(topic)]],
            content,
            sig: String::new(),
        };
        let id = event.hash();
        event.id = hex::encode_string(&id);
        event.sig = hex::encode_string(key.sign(&id).as_flattened());
        event
    }

    fn hash(&self) -> Hash {
        let Event { pubkey, created_at, kind, tags, content, .. } = self;
        hash(json(&(0_u32, pubkey, created_at, kind, tags, content)).as_bytes())
    }

    /// The game that it says it is about, and who it says wrote it.
    pub fn address(&self) -> Option<(Topic, PublicKey)> {
        let tag = self.tags.iter().find(|tag| tag.first().is_some_and(|name| name == "d"))?;
        (self.kind == KIND).then_some((unhex(tag.get(1)?)?, unhex(&self.pubkey)?))
    }

    /// Its id, if that is the hash of what it holds.
    pub fn checked_id(&self) -> Option<Hash> {
        unhex(&self.id).filter(|id| *id == self.hash())
    }

    pub fn is_signed(&self, author: &PublicKey, id: &Hash) -> bool {
        let mut signature = Signature::default();
        hex::decode(&self.sig, signature.as_flattened_mut()).is_ok()
            && verify(author, id, &signature)
    }

    pub fn frame(&self) -> String {
        format!(r#"["EVENT",{}]"#, json(self))
    }
}

/// Asks for those games' events, now and as they come. The players' are asked for by name too, so
/// that no flood from others can crowd them out.
pub fn request(subscription: u32, topics: &[Topic], players: &[PublicKey]) -> String {
    let tags: Vec<_> = topics.iter().map(|topic| hex::encode_string(topic)).collect();
    let authors: Vec<_> = players.iter().map(|key| hex::encode_string(key)).collect();
    let filter = format!(r##""kinds":[{KIND}],"#d":{}"##, json(&tags));
    let (limit, authors) = (topics.len() * EVENTS_PER_GAME, json(&authors));
    format!(
        r#"["REQ","{subscription}",{{{filter},"authors":{authors}}},{{{filter},"limit":{limit}}}]"#
    )
}

pub fn close(subscription: u32) -> String {
    format!(r#"["CLOSE","{subscription}"]"#)
}

/// What a relay says. `NOTICE`, `AUTH` and the rest call for no answer.
pub enum Frame {
    Event(Event),
    /// The id of an event, and why it was refused, if it was.
    Ok(String, Option<String>),
    /// That subscription has had all that is stored.
    EndOfStored(String),
    /// That subscription was ended, for that reason.
    Closed(String, String),
}

impl Frame {
    pub fn read(text: &str) -> Option<Frame> {
        (text.len() <= MAX_FRAME_BYTES).then_some(())?;
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let item = |index: usize| items.get(index).map(|item| item.get());
        let string = |index| serde_json::from_str::<String>(item(index)?).ok();
        Some(match &*string(0)? {
            "EVENT" => Frame::Event(serde_json::from_str(item(2)?).ok()?),
            "OK" => {
                let reason = string(3).unwrap_or_default();
                let is_held = item(2)? == "true" || reason.starts_with("duplicate:");
                Frame::Ok(string(1)?, (!is_held).then_some(reason))
            }
            "EOSE" => Frame::EndOfStored(string(1)?),
            "CLOSED" => Frame::Closed(string(1)?, string(2).unwrap_or_default()),
            _ => return None,
        })
    }
}
