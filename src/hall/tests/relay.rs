//! A relay as NIP-01 describes it, with the faults of real ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use chuhe_game::Millis;
use serde_json::Value;

/// As strfry does.
const MOST_FOR_A_FILTER: usize = 500;

#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    /// It says `OK` to every event, and keeps none.
    pub drops: bool,
    /// Whether it takes only 8 events a minute from each address.
    pub is_strict: bool,
    /// By kind, tag and author.
    pub events: BTreeMap<String, Rc<Value>>,
    /// When each event was taken, and from which address.
    pub taken: Vec<(Millis, usize)>,
}

fn date(event: &Value) -> u64 {
    event["created_at"].as_u64().unwrap()
}

pub fn matches(filter: &Value, event: &Value) -> bool {
    let lists = |name: &str, value| filter[name].as_array().is_none_or(|list| list.contains(value));
    lists("kinds", &event["kind"])
        && lists("#d", &event["tags"][0][1])
        && lists("authors", &event["pubkey"])
        && filter["since"].as_u64().is_none_or(|since| date(event) >= since)
        && filter["until"].as_u64().is_none_or(|until| date(event) <= until)
}

impl Relay {
    /// The newest events that fit a filter.
    pub fn find(&self, filter: &Value) -> Vec<Rc<Value>> {
        let mut found: Vec<_> =
            self.events.values().filter(|it| matches(filter, it)).cloned().collect();
        found.sort_by_cached_key(|event| Reverse(date(event)));
        found.truncate(
            filter["limit"].as_u64().map_or(usize::MAX, |it| it as usize).min(MOST_FOR_A_FILTER),
        );
        found
    }

    /// Gives whether the event is now kept, or the reason for refusing it.
    pub fn offer(
        &mut self,
        event: &Value,
        address: usize,
        now: Millis,
    ) -> Result<bool, &'static str> {
        let recent = self.taken.iter().rev().take_while(|(at, _)| now - at < 60_000);
        if self.is_strict && recent.filter(|(_, from)| *from == address).count() >= 8 {
            return Err("rate-limited: slow down");
        }
        if date(event) > now / 1000 + 900 {
            return Err("invalid: created_at too late");
        }
        self.taken.push((now, address));
        Ok(!self.drops && self.keep(event))
    }

    pub fn keep(&mut self, event: &Value) -> bool {
        let key = format!("{} {} {}", event["kind"], event["tags"][0][1], event["pubkey"]);
        let is_newer =
            |old: &Rc<Value>| (date(event), old["id"].as_str()) > (date(old), event["id"].as_str());
        let is_kept = self.events.get(&key).is_none_or(is_newer);
        if is_kept {
            self.events.insert(key, Rc::new(event.clone()));
        }
        is_kept
    }
}
