//! What follows `#/books/`. Addresses count from 1.

use chuhe_rules::Side;

use super::Book;

/// A place in a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookPlace {
    /// The list of a chapter's pages, or with none of the chapter that has the bookmark.
    Contents(Option<usize>),
    /// A page, on the analysis board.
    Page(usize),
    /// Its composition against the engine. A draw may be held from either side.
    PlayOut(usize, Option<Side>),
}

impl BookPlace {
    /// The book and the place that a path names, if there are such.
    pub fn find<'a>(books: &'a [Book], path: &str) -> Option<(&'a Book, BookPlace)> {
        let parts: Vec<_> = path.split('/').collect();
        let book = books.iter().find(|book| book.id == parts[0])?;
        let index =
            |text: &str, count| text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < count);
        let page = |text| index(text, book.pages.len());
        let place = match parts[1..] {
            [] => BookPlace::Contents(None),
            ["chapter", number] => BookPlace::Contents(Some(index(number, book.chapters.len())?)),
            [number] => BookPlace::Page(page(number)?),
            [number, "play"] => BookPlace::PlayOut(page(number)?, None),
            [number, "play", side] => {
                BookPlace::PlayOut(page(number)?, Some(Side::from_name(side)?))
            }
            _ => return None,
        };
        Some((book, place))
    }

    /// Its address in that book.
    pub fn address(self, book: &Book) -> String {
        let rest = match self {
            BookPlace::Contents(None) => String::new(),
            BookPlace::Contents(Some(chapter)) => format!("/chapter/{}", chapter + 1),
            BookPlace::Page(page) => format!("/{}", page + 1),
            BookPlace::PlayOut(page, None) => format!("/{}/play", page + 1),
            BookPlace::PlayOut(page, Some(side)) => format!("/{}/play/{}", page + 1, side.name()),
        };
        format!("#/books/{}{rest}", book.id)
    }
}
