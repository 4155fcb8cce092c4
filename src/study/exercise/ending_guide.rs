//! The exact knowledge that an ending is judged by.

use std::fmt;
use std::sync::Arc;

use chuhe_rules::Position;
use chuhe_tablebase::{Tablebase, WinBook, WinGuide};

/// The largest table that a phone is asked to solve, in frames.
const MOST_FRAMES_ON_DEVICE: usize = 500_000;

/// A table or a book, which the steps of a lesson may share.
#[derive(Clone)]
pub enum EndingGuide {
    /// Solved on the device.
    Table(Arc<Tablebase>),
    /// From the course's pack.
    Book(Arc<WinBook>),
}

impl EndingGuide {
    /// Whether the table for that start is too large for the device.
    pub fn needs_book(start: &Position) -> bool {
        Tablebase::size(start).is_none_or(|frames| frames > MOST_FRAMES_ON_DEVICE)
    }

    /// What the pack calls the book for that start.
    pub fn book_file(start: &Position) -> String {
        format!("book-{:016x}.bin", start.key())
    }

    /// What it knows of Red's wins.
    pub fn wins(&self) -> &dyn WinGuide {
        match self {
            EndingGuide::Table(table) => &**table,
            EndingGuide::Book(book) => &**book,
        }
    }
}

/// They are megabytes long, so only the very same one is equal.
impl PartialEq for EndingGuide {
    fn eq(&self, other: &EndingGuide) -> bool {
        std::ptr::addr_eq(self.wins(), other.wins())
    }
}

impl Eq for EndingGuide {}

impl fmt::Debug for EndingGuide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("EndingGuide")
    }
}
