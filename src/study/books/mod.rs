//! Books: their pack, the addresses of their pages, bookmarks, and playing a composition out.

mod address;
mod aim;
mod book;
mod bookmarks;
mod play_out;

pub use address::BookPlace;
pub use aim::Aim;
pub use book::{Book, BookPage, Chapter, LocalTitle};
pub use bookmarks::{Bookmark, Bookmarks};
pub use play_out::{PlayOut, PlayOutNotice, Refutation};
