//! Where the text goes: localStorage in a browser, a map in tests.

/// Text by key, as localStorage keeps it.
pub trait Backend {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under a key, wholly or not at all.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// How many characters of the quota the text under a key takes.
    fn length(&self, key: &str) -> Option<usize> {
        self.get(key).map(|text| self.cost(&text))
    }
    /// How many a text would take.
    fn cost(&self, text: &str) -> usize {
        text.encode_utf16().count()
    }
    /// How many there are.
    fn quota(&self) -> usize {
        super::QUOTA
    }
}

/// Why storage takes no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// The origin's quota is used up.
    #[error("storage is full")]
    Full,
    /// The browser does not let this page store anything.
    #[error("storage is forbidden")]
    Forbidden,
}
