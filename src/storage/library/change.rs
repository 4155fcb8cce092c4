//! Undoing a change to the library.

use crate::store::Store;

/// The documents that a change has touched, as they were before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LibraryChange(Vec<(&'static str, String, Option<String>)>);

impl LibraryChange {
    /// Notes a document that is about to be written or removed.
    pub(super) fn remember(&mut self, store: &Store, kind: &'static str, id: &str) {
        self.0.push((kind, id.to_owned(), store.text(kind, id)));
    }

    /// Removes a document, if there is one.
    pub(super) fn remove(&mut self, store: &Store, kind: &'static str, id: &str) {
        if let Some(text) = store.text(kind, id) {
            self.0.push((kind, id.to_owned(), Some(text)));
            store.remove(kind, id);
        }
    }

    /// The id of the first entry that was changed.
    pub fn id(&self) -> &str {
        self.0.first().map_or("", |(_, id, _)| id)
    }

    /// Puts everything back as it was.
    pub fn restore(self, store: &Store) {
        for (kind, id, text) in self.0.into_iter().rev() {
            match text {
                Some(text) => store.write_text(kind, &id, text),
                None => store.remove(kind, &id),
            }
        }
    }
}
