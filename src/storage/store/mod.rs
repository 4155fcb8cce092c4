//! The one way to and from storage.
//!
//! Each document has a key `chuhe/<profile>/<kind>/<id>` that holds `{version, data}`.
//! `docs/storage.md` describes the kinds.

mod backend;
mod document;
mod id;
mod room;
mod slot;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use backend::{Backend, StorageError};
pub(crate) use document::to_json;
pub use document::{Document, StoredFormat, Unreadable};
pub use id::new_id;
pub(crate) use id::{fingerprint, is_id};
pub use room::{QUOTA, ROOM_FOR_PLAY};
pub use slot::DocumentSlot;

/// The profile of whoever has not signed in.
pub const GUEST: &str = "guest";
/// In place of a profile, for what belongs to none.
pub const DEVICE: &str = "device";

/// One profile's documents.
///
/// What the backend refuses is held in memory, where it can still be read and exported, and is
/// written as soon as there is room.
pub struct Store {
    backend: Rc<dyn Backend>,
    prefix: String,
    unsaved: RefCell<Vec<HeldDocument>>,
    error: Cell<Option<StorageError>>,
}

/// A document that the backend has refused.
struct HeldDocument {
    key: String,
    text: String,
    /// For the game in progress, the stored text that this is to replace. If another tab stores a
    /// different one meanwhile, this gives way, and the game's slot keeps both.
    replaces: Option<String>,
}

impl HeldDocument {
    fn is_overtaken(&self, backend: &dyn Backend) -> bool {
        self.replaces
            .as_ref()
            .is_some_and(|old| backend.get(&self.key).is_some_and(|it| it != *old))
    }
}

impl Store {
    /// The documents of that profile.
    pub fn new(backend: Rc<dyn Backend>, profile: &str) -> Store {
        let prefix = prefix(profile);
        Store { backend, prefix, unsaved: RefCell::default(), error: Cell::default() }
    }

    /// The same documents as a reload would find them, without those that are only held.
    pub fn saved(&self) -> Store {
        let (backend, prefix) = (self.backend.clone(), self.prefix.clone());
        Store { backend, prefix, unsaved: RefCell::default(), error: Cell::default() }
    }

    /// What belongs to no profile, in the same storage.
    pub(crate) fn of_device(&self) -> Store {
        Store::new(self.backend.clone(), DEVICE)
    }

    /// The key of a document.
    pub fn key(&self, kind: &str, id: &str) -> String {
        format!("{}{kind}/{id}", self.prefix)
    }

    /// What keeps some documents from being stored, if anything does.
    pub fn error(&self) -> Option<StorageError> {
        self.error.get()
    }

    /// A document's text, readable or not.
    pub fn text(&self, kind: &str, id: &str) -> Option<String> {
        let key = self.key(kind, id);
        let unsaved = self.unsaved.borrow();
        let held =
            unsaved.iter().find(|held| held.key == key && !held.is_overtaken(&*self.backend));
        held.map(|held| held.text.clone()).or_else(|| self.backend.get(&key))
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
        for HeldDocument { key, .. } in self.unsaved.borrow().iter() {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.iter().filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
    }

    /// A document, if there is one.
    pub fn read<D: Document>(&self, id: &str) -> Option<Result<D, Unreadable>> {
        Some(D::from_text(&self.text(D::KIND, id)?))
    }

    /// Whether there is such a document, readable or not.
    pub fn has<D: Document>(&self, id: &str) -> bool {
        self.text(D::KIND, id).is_some()
    }

    /// Stores a document. See [`Store::error`] for whether it lasts.
    pub fn write<D: Document>(&self, id: &str, document: &D) {
        self.write_text(D::KIND, id, document.to_text());
    }

    /// Stores a document of the game in progress, which may use the room kept in reserve.
    pub fn write_urgently<D: Document>(&self, id: &str, document: &D) {
        self.write_text_urgently(D::KIND, id, document.to_text());
    }

    fn write_text_urgently(&self, kind: &str, id: &str, text: String) {
        self.write_text(kind, id, text);
        if self.error() == Some(StorageError::Full) {
            self.give_up_reserve();
            self.flush();
            let key = self.key(kind, id);
            if let Some(held) = self.unsaved.borrow_mut().iter_mut().find(|held| held.key == key) {
                held.replaces = self.backend.get(&key);
            }
        }
    }

    /// Stores a document only if it fits. One that does not is not held, and is no [`Store::error`].
    pub fn write_if_room<D: Document>(&self, id: &str, document: &D) -> Result<(), StorageError> {
        self.write_text_if_room(D::KIND, id, &document.to_text())
    }

    /// Stores what [`Store::text`] gave.
    pub fn write_text(&self, kind: &str, id: &str, text: String) {
        let key = self.key(kind, id);
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|held| held.key != key);
        // The newest goes first, since there may be room for only one.
        unsaved.insert(0, HeldDocument { key, text, replaces: None });
        drop(unsaved);
        self.flush();
    }

    /// Removes a document.
    pub fn remove(&self, kind: &str, id: &str) {
        let key = self.key(kind, id);
        self.unsaved.borrow_mut().retain(|held| held.key != key);
        self.backend.remove(&key);
        self.flush();
    }

    /// Writes what is held in memory, in case another tab has freed room.
    pub fn retry(&self) {
        if !self.unsaved.borrow().is_empty() {
            self.flush();
        }
    }

    fn flush(&self) {
        let mut error = None;
        self.unsaved.borrow_mut().retain(|held| {
            if held.is_overtaken(&*self.backend) {
                return false;
            }
            let refusal = self.backend.set(&held.key, &held.text).err();
            error = error.or(refusal);
            refusal.is_some()
        });
        self.error.set(error);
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

    /// The only document of its kind, or else the default.
    pub fn single_or_default<D: Document + Default>(&self) -> D {
        self.single().1.unwrap_or_default()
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

/// How every key of a profile begins.
pub(crate) fn prefix(profile: &str) -> String {
    format!("chuhe/{profile}/")
}
