//! The analysis board, with the files and text that are opened on it and the data on openings.

mod actions;
mod bookmark;
mod drawing;
mod engine;
mod explorer;
mod handle;
mod heading;
mod import;
mod kept_file;
mod openings;
mod page;
mod projector;
mod reveals;
mod review;
mod scoresheet;
mod sheets;
mod status;

pub use handle::{AnalysisHandle, BookFrame, with_record};
pub use import::FileImport;
pub use kept_file::{forget_opened_file, with_opened_file};
pub use openings::{opening_names, with_explorer};
pub use page::{book_page, page, review_page};
pub use review::{allowed, review_aside, severity_name, signed};
pub use sheets::{MAX_HEADER_CHARS, paste_sheet, train_item};
