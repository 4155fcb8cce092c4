//! The one way to and from storage.
//!
//! Each document has a key `chuhe/<profile>/<kind>/<id>` that holds `{version, data}`.
//! `docs/storage.md` describes the kinds.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The profile of whoever has not signed in.
pub const GUEST: &str = "guest";
/// In place of a profile, for what belongs to none.
pub const DEVICE: &str = "device";

/// About how many characters a browser lets one origin store.
pub const QUOTA: usize = 5_000_000;

/// Holds room that is given up when the game in progress would not otherwise fit.
const RESERVE_KEY: &str = "chuhe/device/reserve/1";
/// Enough for a game of 1,000 plies with its clock.
const RESERVE_BYTES: usize = 12_000;

/// Text by key, as localStorage keeps it.
pub trait Backend {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under a key, wholly or not at all.
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// How many characters of the quota the text under a key takes.
    fn length(&self, key: &str) -> usize {
        self.get(key).map_or(0, |text| text.chars().count())
    }
}

/// Why storage takes no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The origin's quota is used up.
    Full,
    /// The browser does not let this page store anything.
    Forbidden,
}

/// Why a stored document cannot be used. It is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what its kind and version say.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// A kind of stored data.
pub trait Document: Serialize + DeserializeOwned {
    /// The kind's part of the key.
    const KIND: &'static str;
    /// The format that this release writes. Raising it calls for a migration and a frozen fixture.
    const VERSION: u32;
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub(crate) fn unwrap_envelope(text: &str, version: u32) -> Result<&str, Unreadable> {
    match serde_json::from_str::<Envelope<'_>>(text) {
        Ok(envelope) if envelope.version > version => Err(Unreadable::Newer),
        Ok(Envelope { version: found, data: Some(data) }) if found == version => Ok(data.get()),
        _ => Err(Unreadable::Damaged),
    }
}

/// One profile's documents.
///
/// What the backend refuses is held in memory, where it can still be read and exported, and is
/// written as soon as there is room.
pub struct Store {
    backend: Rc<dyn Backend>,
    prefix: String,
    unsaved: RefCell<Vec<(String, String)>>,
    trouble: Cell<Option<Trouble>>,
}

impl Store {
    /// The documents of that profile.
    pub fn new(backend: Rc<dyn Backend>, profile: &str) -> Store {
        let prefix = prefix(profile);
        Store { backend, prefix, unsaved: RefCell::default(), trouble: Cell::default() }
    }

    /// The key of a document.
    pub fn key(&self, kind: &str, id: &str) -> String {
        format!("{}{kind}/{id}", self.prefix)
    }

    /// What keeps some documents from being stored, if anything does.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.get()
    }

    /// A document's text, readable or not.
    pub fn text(&self, kind: &str, id: &str) -> Option<String> {
        let key = self.key(kind, id);
        let unsaved = self.unsaved.borrow();
        let held = unsaved.iter().find(|(held, _)| *held == key);
        held.map(|(_, text)| text.clone()).or_else(|| self.backend.get(&key))
    }

    /// The ids of every document of a kind, in no order.
    pub fn ids(&self, kind: &str) -> Vec<String> {
        self.keys_after(&self.key(kind, ""))
    }

    /// The kind and the id of every document, in no order.
    pub fn contents(&self) -> Vec<(String, String)> {
        let split = |rest: &String| rest.split_once('/').map(|(kind, id)| (kind.into(), id.into()));
        self.keys_after(&self.prefix).iter().filter_map(split).collect()
    }

    fn keys_after(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.backend.keys();
        for (key, _) in self.unsaved.borrow().iter() {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.iter().filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
    }

    /// A document, if there is one.
    pub fn read<D: Document>(&self, id: &str) -> Option<Result<D, Unreadable>> {
        Some(parse(&self.text(D::KIND, id)?))
    }

    /// Stores a document. See [`Store::trouble`] for whether it lasts.
    pub fn write<D: Document>(&self, id: &str, document: &D) {
        self.write_text(D::KIND, id, wrap(document));
    }

    /// Stores a document of the game in progress, which may use the room kept in reserve.
    pub fn write_urgently<D: Document>(&self, id: &str, document: &D) {
        self.write(id, document);
        if self.trouble() == Some(Trouble::Full) {
            self.backend.remove(RESERVE_KEY);
            self.flush();
        }
    }

    /// Stores a document only if it fits. One that does not is not held, and causes no trouble.
    pub fn write_if_room<D: Document>(&self, id: &str, document: &D) -> Result<(), Trouble> {
        self.write_text_if_room(D::KIND, id, &wrap(document))
    }

    /// The same for what [`Store::text`] gave.
    pub fn write_text_if_room(&self, kind: &str, id: &str, text: &str) -> Result<(), Trouble> {
        // Otherwise it could take the room that the game in progress has given up.
        self.keep_reserve();
        self.backend.set(&self.key(kind, id), text)
    }

    /// About how much of the origin's quota is left, in characters, for all profiles together.
    pub fn room(&self) -> usize {
        let size = |key: &String| key.len() + self.backend.length(key);
        QUOTA.saturating_sub(self.backend.keys().iter().map(size).sum())
    }

    /// Stores what [`Store::text`] gave.
    pub fn write_text(&self, kind: &str, id: &str, text: String) {
        let key = self.key(kind, id);
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(held, _)| *held != key);
        // The newest goes first, since there may be room for only one.
        unsaved.insert(0, (key, text));
        drop(unsaved);
        self.flush();
    }

    /// Removes a document.
    pub fn remove(&self, kind: &str, id: &str) {
        let key = self.key(kind, id);
        self.unsaved.borrow_mut().retain(|(held, _)| *held != key);
        self.backend.remove(&key);
        self.flush();
    }

    /// Sets room aside for the game in progress, unless that is done or there is none.
    pub fn keep_reserve(&self) {
        if self.backend.get(RESERVE_KEY).is_none() {
            let filler = envelope(1, &format!("\"{}\"", " ".repeat(RESERVE_BYTES)));
            if self.backend.set(RESERVE_KEY, &filler) == Err(Trouble::Forbidden) {
                self.trouble.set(Some(Trouble::Forbidden));
            }
        }
    }

    fn flush(&self) {
        let mut trouble = None;
        self.unsaved.borrow_mut().retain(|(key, text)| {
            let refusal = self.backend.set(key, text).err();
            trouble = trouble.or(refusal);
            refusal.is_some()
        });
        self.trouble.set(trouble);
    }

    /// The document of a kind that a profile has only one of, with its id. An unreadable one is
    /// stepped over, so that it is never overwritten.
    pub fn single<D: Document>(&self) -> (String, Option<D>) {
        let mut number = 1_u32;
        loop {
            let id = number.to_string();
            if let Ok(document) = self.read(&id).transpose() {
                return (id, document);
            }
            number += 1;
        }
    }

    /// Changes the only document of its kind as it now stands in storage, and gives the result.
    pub fn change_single<D: Document + Default>(&self, change: impl FnOnce(&mut D)) -> D {
        let (id, document) = self.single::<D>();
        let mut document = document.unwrap_or_default();
        change(&mut document);
        self.write(&id, &document);
        document
    }
}

pub(crate) fn envelope(version: u32, data: &str) -> String {
    format!(r#"{{"version":{version},"data":{data}}}"#)
}

pub(crate) fn wrap<D: Document>(document: &D) -> String {
    // Documents are plain data with text keys, which JSON can always hold.
    envelope(D::VERSION, &serde_json::to_string(document).unwrap_or_default())
}

pub(crate) fn parse<D: Document>(text: &str) -> Result<D, Unreadable> {
    serde_json::from_str(unwrap_envelope(text, D::VERSION)?).map_err(|_| Unreadable::Damaged)
}

/// How every key of a profile begins.
pub(crate) fn prefix(profile: &str) -> String {
    format!("chuhe/{profile}/")
}
