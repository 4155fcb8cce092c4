//! Finding a page by its title.

use chuhe_records::searchable::fold;

use super::Book;

/// Every page's titles in all languages, with its book's and its chapter's, as searches compare them.
pub struct TitleIndex<'a>(Vec<(&'a Book, usize, String)>);

impl<'a> TitleIndex<'a> {
    /// That of a shelf.
    pub fn new(books: &'a [Book]) -> TitleIndex<'a> {
        let folded = |titles: &[String; 4]| {
            let mut text = String::new();
            titles.iter().for_each(|title| fold(title, &mut text));
            text
        };
        let mut pages = Vec::new();
        for book in books {
            for chapter in &book.chapters {
                let shared = folded(&book.title.0) + &folded(&chapter.title.0);
                let entry = |page: usize| (book, page, folded(&book.pages[page].title.0) + &shared);
                pages.extend(chapter.pages.clone().map(entry));
            }
        }
        TitleIndex(pages)
    }

    /// The pages that have every word, in the shelf's order.
    pub fn find(&self, text: &str) -> Vec<(&'a Book, usize)> {
        let mut words = String::new();
        fold(text, &mut words);
        let found =
            self.0.iter().filter(|(.., titles)| words.split(' ').all(|it| titles.contains(it)));
        found.map(|&(book, page, _)| (book, page)).collect()
    }
}
