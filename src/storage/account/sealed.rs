//! Storage that seals one profile's documents on the way in, and opens them on the way out.

use std::cell::RefCell;
use std::rc::Rc;

use super::key::sealed_length;
use super::{Account, Profile, RandomBytes, SealingKey};
use crate::formats::account::SealedV1;
use crate::store::{Backend, DEVICE, Document, StorageError, StoredFormat, prefix};

pub(super) struct SealedBackend {
    plain: Rc<dyn Backend>,
    prefix: String,
    /// The first seals. The others open what has not been sealed anew yet.
    keys: Vec<SealingKey>,
    random: RandomBytes,
    account_key: String,
    /// The account's document, as it was when the key was last found to be its own.
    checked: RefCell<String>,
}

impl SealedBackend {
    pub(super) fn new(profile: &Profile, plain: Rc<dyn Backend>, random: RandomBytes) -> Self {
        SealedBackend {
            plain,
            prefix: prefix(&profile.id),
            keys: profile.keys(),
            random,
            account_key: format!("{}{}/{}", prefix(DEVICE), Account::KIND, profile.id),
            checked: RefCell::default(),
        }
    }

    /// A stored text's contents, and which of the keys opened it.
    fn open(&self, key: &str, stored: &str) -> Option<(String, usize)> {
        let place = key.strip_prefix(&self.prefix)?;
        let SealedV1(sealed) = StoredFormat::unwrap(stored).ok()?;
        let mut keys = self.keys.iter().enumerate();
        let (bytes, index) = keys.find_map(|(at, key)| Some((key.open(place, &sealed)?, at)))?;
        Some((String::from_utf8(bytes).ok()?, index))
    }

    /// Whether another tab has changed the key or deleted the account. Whatever this one wrote
    /// then would be open to the old password, or be left for good.
    fn is_stale(&self) -> bool {
        let Some(stored) = self.plain.get(&self.account_key) else { return true };
        if *self.checked.borrow() != stored {
            if Account::from_text(&stored).is_ok_and(|it| it.other_keys(&self.keys[0]).is_none()) {
                return true;
            }
            self.checked.replace(stored);
        }
        false
    }

    /// Seals anew whatever one of the other keys opens. A document keeps its length, so this needs no room.
    pub(super) fn reseal(&self) -> Result<(), StorageError> {
        for key in self.plain.keys().iter().filter(|key| key.starts_with(&self.prefix)) {
            if let Some((text, 1..)) = self.plain.get(key).and_then(|it| self.open(key, &it)) {
                self.set(key, &text)?;
            }
        }
        Ok(())
    }
}

impl Backend for SealedBackend {
    /// What does not open is passed on as it stands, to be reported and exported like any other
    /// unreadable document.
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.plain.get(key)?;
        Some(self.open(key, &stored).map_or(stored, |(text, _)| text))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let Some(place) = key.strip_prefix(&self.prefix) else { return self.plain.set(key, text) };
        if self.is_stale() {
            return Err(StorageError::Forbidden);
        }
        let sealed = self.keys[0].seal(place, text.as_bytes(), self.random);
        self.plain.set(key, &SealedV1(sealed).wrap())
    }

    fn remove(&self, key: &str) {
        if !self.is_stale() {
            self.plain.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.plain.keys()
    }

    fn length(&self, key: &str) -> Option<usize> {
        self.plain.length(key)
    }

    fn cost(&self, text: &str) -> usize {
        SealedV1(String::new()).wrap().len() + sealed_length(text.len())
    }

    fn quota(&self) -> usize {
        self.plain.quota()
    }
}
