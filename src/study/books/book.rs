//! A book as its pack has it: one JSON file, which the tools write and the page reads.

use std::ops::Range;

use chuhe_game::settings::Language;
use chuhe_records::{Header, Record};
use serde::{Deserialize, Serialize};

/// A title in each [`Language`], in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalTitle(pub [String; 4]);

impl LocalTitle {
    /// The title in that language.
    pub fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }

    /// The Chinese title, for a language in which it reads otherwise.
    pub fn original(&self, language: Language) -> Option<&str> {
        Some(self.get(Language::Simplified))
            .filter(|&it| !language.is_chinese() && it != self.get(language))
    }
}

/// One game or composition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookPage {
    /// What the book calls it.
    pub title: LocalTitle,
    /// Its compact form, with its variations.
    pub record: String,
}

/// A run of a book's pages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// It is blank for pages that are in no chapter.
    pub title: LocalTitle,
    /// Their places in the book.
    pub pages: Range<usize>,
}

/// A manual, or any other set of records that is read in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// What addresses and bookmarks call it.
    pub id: String,
    /// What readers call it.
    pub title: LocalTitle,
    /// Together they have every page once.
    pub chapters: Vec<Chapter>,
    /// There is at least one.
    pub pages: Vec<BookPage>,
}

impl Book {
    /// Reads a file of the pack.
    pub fn read(file: &[u8]) -> Option<Book> {
        let book: Book = serde_json::from_slice(file).ok()?;
        let listed = book.chapters.iter().flat_map(|chapter| chapter.pages.clone());
        (!book.pages.is_empty() && listed.eq(0..book.pages.len())).then_some(book)
    }

    /// The place of the chapter that has that page.
    pub fn chapter_of(&self, page: usize) -> usize {
        self.chapters.iter().position(|chapter| chapter.pages.contains(&page)).unwrap_or(0)
    }

    /// A page's record, named in that language.
    pub fn record(&self, page: usize, language: Language) -> Option<Record> {
        let BookPage { title, record } = self.pages.get(page)?;
        let mut record = Record::from_compact(record).ok()?;
        record.headers.set(Header::Title, title.get(language));
        record.headers.set(Header::Event, self.title.get(language));
        record.headers.set(Header::Round, self.chapters[self.chapter_of(page)].title.get(language));
        Some(record)
    }
}
