//! Storage that seals one profile's documents on the way in, and opens them on the way out.

use std::rc::Rc;

use super::{Key, Random};
use crate::store::{Backend, Trouble, envelope, unwrap_envelope};

/// The version of the seal. The document inside has its own.
const VERSION: u32 = 1;

pub(super) struct Sealed {
    pub(super) plain: Rc<dyn Backend>,
    pub(super) prefix: String,
    pub(super) key: Key,
    pub(super) random: Random,
}

impl Backend for Sealed {
    /// What does not open is passed on as it stands, to be reported and exported like any other
    /// unreadable document.
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.plain.get(key)?;
        let opened = || {
            let place = key.strip_prefix(&self.prefix)?;
            let sealed = unwrap_envelope(&stored, VERSION).ok()?.trim_matches('"');
            String::from_utf8(self.key.open(place, sealed)?).ok()
        };
        Some(opened().unwrap_or(stored))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        let Some(place) = key.strip_prefix(&self.prefix) else { return self.plain.set(key, text) };
        let sealed = self.key.seal(place, text.as_bytes(), self.random);
        self.plain.set(key, &envelope(VERSION, &format!("\"{sealed}\"")))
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
