//! Moving a profile's documents: into a file, out of one, and from the guest to an account.

mod file;
mod merge;
mod reminder;

pub use file::{Backup, BackupError, Contents, MAX_BACKUP_BYTES};
pub use merge::{adopt, adoptable, restore};
pub use reminder::LastBackup;
