//! The frames that pass between a client and a relay.

use serde_json::value::RawValue;

use crate::event::{NostrEvent, json, unhex};
use crate::keys::Hash;

/// Longer frames are dropped unread.
const MAX_FRAME_BYTES: usize = 32 * 1024;

pub fn publish(event: &NostrEvent) -> String {
    json(&("EVENT", event))
}

pub fn close(subscription: &str) -> String {
    json(&("CLOSE", subscription))
}

/// What a relay says. `NOTICE`, `AUTH` and the rest call for no answer.
pub enum RelayFrame {
    /// An event for that subscription.
    Event(String, NostrEvent),
    /// The id of an event, if it is given, and why it was refused, if it was.
    Ok(Option<Hash>, Option<String>),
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
            "EVENT" => RelayFrame::Event(string(1)?, serde_json::from_str(item(2)?).ok()?),
            "OK" => {
                let reason = string(3).unwrap_or_default();
                let is_held = item(2)? == "true" || reason.starts_with("duplicate:");
                RelayFrame::Ok(unhex(&string(1)?), (!is_held).then_some(reason))
            }
            "EOSE" => RelayFrame::EndOfStored(string(1)?),
            "CLOSED" => RelayFrame::Closed(string(1)?, string(2).unwrap_or_default()),
            _ => return None,
        })
    }
}
