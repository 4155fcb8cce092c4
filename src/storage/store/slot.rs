//! A document that several tabs may write.
//!
//! localStorage has no transactions. So a tab remembers the text that it last saw, and compares
//! that with what is stored before it writes.

use std::marker::PhantomData;

use super::{Document, StorageError, Store, Unreadable};

/// The place of one document, and what this tab last read or wrote there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentSlot<D> {
    id: String,
    seen: Option<String>,
    kind: PhantomData<fn() -> D>,
}

impl<D: Document> DocumentSlot<D> {
    /// The place of that id, where this tab has seen nothing yet.
    pub fn new(id: &str) -> Self {
        DocumentSlot { id: id.to_owned(), seen: None, kind: PhantomData }
    }

    /// A document with its place, if there is one of that id.
    pub fn open(store: &Store, id: &str) -> Option<Result<(Self, D), Unreadable>> {
        let text = store.text(D::KIND, id)?;
        let document = D::from_text(&text);
        Some(
            document.map(|document| (DocumentSlot { seen: Some(text), ..Self::new(id) }, document)),
        )
    }

    /// The document's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether writing now would replace something that this tab has not seen.
    pub fn has_changed(&self, store: &Store) -> bool {
        store.text(D::KIND, &self.id).is_some_and(|stored| self.seen.as_ref() != Some(&stored))
    }

    /// Stores a document of the game in progress, as [`Store::write_urgently`] does.
    pub fn write_urgently(&mut self, store: &Store, document: &D) {
        let text = document.to_text();
        store.write_text_urgently(D::KIND, &self.id, text.clone());
        self.seen = Some(text);
    }

    /// Stores a document only if it fits.
    pub fn write_if_room(&mut self, store: &Store, document: &D) -> Result<(), StorageError> {
        let text = document.to_text();
        store.write_text_if_room(D::KIND, &self.id, &text)?;
        self.seen = Some(text);
        Ok(())
    }
}
