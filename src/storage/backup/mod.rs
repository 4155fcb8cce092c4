//! Moving a profile's documents: into a file, out of one, and from the guest to an account.

mod file;
mod merge;
pub mod reminder;

pub use file::{Backup, BackupContents, BackupError, MAX_BACKUP_BYTES};
pub use merge::{adopt, adoptable, restore};
