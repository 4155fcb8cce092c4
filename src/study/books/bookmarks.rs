//! How far a player has got in each book.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_game::Millis;

/// The page of a book that was last opened. Of two, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    /// When.
    pub placed: Millis,
    /// Its place in the book.
    pub page: usize,
}

/// A profile's bookmarks and finished compositions, by the ids of their books.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmarks {
    /// One for each book that has been opened.
    pub places: BTreeMap<String, Bookmark>,
    /// The pages that have been played out.
    pub played: BTreeMap<String, BTreeSet<usize>>,
}

impl Bookmarks {
    /// Moves a book's bookmark, and makes it the latest even if the clock has been set back.
    pub fn place(&mut self, book: &str, page: usize, now: Millis) {
        let after_all = self.places.values().map(|it| it.placed.saturating_add(1)).max();
        self.places.insert(book.into(), Bookmark { placed: now.max(after_all.unwrap_or(0)), page });
    }

    /// Whether that page has been played out.
    pub fn has_played(&self, book: &str, page: usize) -> bool {
        self.played.get(book).is_some_and(|pages| pages.contains(&page))
    }

    /// All that either has, with the later of two bookmarks in one book.
    #[must_use]
    pub fn merged(&self, other: &Bookmarks) -> Bookmarks {
        let mut merged = self.clone();
        for (book, &theirs) in &other.places {
            let ours = merged.places.entry(book.clone()).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
        for (book, pages) in &other.played {
            merged.played.entry(book.clone()).or_default().extend(pages);
        }
        merged
    }
}
