//! Packs: data that is fetched when first opened, and then kept for offline use.
//!
//! `docs/hosting.md` describes them. `public/sw.js` brings the kept ones up to date.

pub mod cache;
mod download;
mod loading;
mod manifest;
mod page;
mod sheet;

pub use download::{PackContents, PackError, files_of, load, load_file};
pub use loading::PackLoading;
pub use manifest::{PackFile, has};
pub use page::{Pack, PackFallback, progress_page};
pub use sheet::settings_item;
