//! Storage that seals one profile's documents on the way in, and opens them on the way out.

use std::rc::Rc;

use super::{RandomBytes, SealingKey};
use crate::formats::account::SealedV1;
use crate::store::{Backend, StorageError, StoredFormat};

pub(super) struct SealedBackend {
    pub(super) plain: Rc<dyn Backend>,
    pub(super) prefix: String,
    pub(super) key: SealingKey,
    pub(super) random: RandomBytes,
}

impl Backend for SealedBackend {
    /// What does not open is passed on as it stands, to be reported and exported like any other
    /// unreadable document.
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.plain.get(key)?;
        let opened = || {
            let place = key.strip_prefix(&self.prefix)?;
            let SealedV1(sealed) = StoredFormat::unwrap(&stored).ok()?;
            String::from_utf8(self.key.open(place, &sealed)?).ok()
        };
        Some(opened().unwrap_or(stored))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let Some(place) = key.strip_prefix(&self.prefix) else { return self.plain.set(key, text) };
        let sealed = self.key.seal(place, text.as_bytes(), self.random);
        self.plain.set(key, &SealedV1(sealed).wrap())
    }

    fn remove(&self, key: &str) {
        self.plain.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.plain.keys()
    }

    fn length(&self, key: &str) -> usize {
        self.plain.length(key)
    }
}
