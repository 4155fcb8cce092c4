//! Books: their pack, the addresses of their pages, searches, bookmarks, and playing a composition out.

mod address;
mod aim;
mod book;
mod bookmarks;
mod play_out;
mod search;

pub use address::BookPlace;
pub use aim::Aim;
pub use book::{Book, BookPage, Chapter, LocalTitle};
pub use bookmarks::{Bookmark, Bookmarks};
pub use play_out::{PlayOut, PlayOutNotice, Refutation};
pub use search::TitleIndex;
