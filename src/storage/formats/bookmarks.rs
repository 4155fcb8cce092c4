//! How far a profile has got in the books.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_study::books::{Bookmark, Bookmarks};
use serde::{Deserialize, Serialize};

use crate::store::{Document, StoredFormat, Unreadable};

/// Both are by a book's id, and count its pages from 0.
#[derive(Debug, Serialize, Deserialize)]
pub struct BookmarksV1 {
    /// When the bookmark was placed, and on which page.
    places: BTreeMap<String, (u64, usize)>,
    played: BTreeMap<String, BTreeSet<usize>>,
}

impl StoredFormat for BookmarksV1 {
    const VERSION: u32 = 1;
}

impl Document for Bookmarks {
    const KIND: &'static str = "bookmarks";
    type Format = BookmarksV1;

    fn to_format(&self) -> BookmarksV1 {
        let places = self.places.iter().map(|(book, it)| (book.clone(), (it.placed, it.page)));
        BookmarksV1 { places: places.collect(), played: self.played.clone() }
    }

    fn from_format(saved: BookmarksV1) -> Result<Bookmarks, Unreadable> {
        let thaw = |(book, (placed, page))| (book, Bookmark { placed, page });
        Ok(Bookmarks { places: saved.places.into_iter().map(thaw).collect(), played: saved.played })
    }
}
