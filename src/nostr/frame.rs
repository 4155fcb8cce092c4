//! The frames that pass between a client and a relay.

use base16ct::lower as hex;
use serde_json::value::RawValue;

use crate::event::{NostrEvent, json};
use crate::feed::Feed;

/// Longer frames are dropped unread.
const MAX_FRAME_BYTES: usize = 32 * 1024;

pub fn publish(event: &NostrEvent) -> String {
    json(&("EVENT", event))
}

/// Asks for those feeds' events, now and as they come. Relays allow few filters, so all the feeds
/// of a kind share two: one for their named authors, and one for everybody.
pub fn request(subscription: u32, feeds: &[&mut Feed]) -> String {
    let mut kinds: Vec<u32> = feeds.iter().map(|feed| feed.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut filters = Vec::new();
    for kind in kinds {
        let feeds = || feeds.iter().filter(|feed| feed.kind == kind);
        let tags: Vec<_> = feeds().map(|feed| &feed.tag).collect();
        let authors = feeds().flat_map(|feed| &feed.authors);
        let authors: Vec<_> = authors.map(|key| hex::encode_string(key)).collect();
        let limit: usize = feeds().map(|feed| feed.limit).sum();
        let filter = format!(r##""kinds":[{kind}],"#d":{}"##, json(&tags));
        if !authors.is_empty() {
            filters.push(format!(r#"{{{filter},"authors":{}}}"#, json(&authors)));
        }
        filters.push(format!(r#"{{{filter},"limit":{limit}}}"#));
    }
    format!(r#"["REQ","{subscription}",{}]"#, filters.join(","))
}

pub fn close(subscription: u32) -> String {
    format!(r#"["CLOSE","{subscription}"]"#)
}

/// What a relay says. `NOTICE`, `AUTH` and the rest call for no answer.
pub enum RelayFrame {
    Event(NostrEvent),
    /// The id of an event, and why it was refused, if it was.
    Ok(String, Option<String>),
    /// That subscription has had all that is stored.
    EndOfStored(String),
    /// That subscription was ended, for that reason.
    Closed(String, String),
}

impl RelayFrame {
    pub fn read(text: &str) -> Option<RelayFrame> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let item = |index: usize| items.get(index).map(|item| item.get());
        let string = |index| serde_json::from_str::<String>(item(index)?).ok();
        Some(match &*string(0)? {
            "EVENT" => RelayFrame::Event(serde_json::from_str(item(2)?).ok()?),
            "OK" => {
                let reason = string(3).unwrap_or_default();
                let is_held = item(2)? == "true" || reason.starts_with("duplicate:");
                RelayFrame::Ok(string(1)?, (!is_held).then_some(reason))
            }
            "EOSE" => RelayFrame::EndOfStored(string(1)?),
            "CLOSED" => RelayFrame::Closed(string(1)?, string(2).unwrap_or_default()),
            _ => return None,
        })
    }
}
