//! What is put on paper: a set's worksheet, and a record's score sheet.

mod paper;
mod score_sheet;
mod worksheet;

pub use paper::print_button;
pub use score_sheet::score_sheet_options;
pub use worksheet::worksheet;
