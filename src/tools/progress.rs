//! The progress bar of a long command.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar that counts up to `length` of those things. It is drawn only on a terminal.
pub fn bar(length: u64, things: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos} of {human_len} {msg}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style).with_message(things)
}
