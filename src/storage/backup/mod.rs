//! Moving a profile's documents: into a file, out of one, and from the guest to an account.

mod adopt;
mod file;
mod merge;
pub mod reminder;
mod restore;
mod unlock;

pub use adopt::{adopt, adoptable, finish_adoption};
pub use file::{Backup, BackupContents, BackupError, MAX_BACKUP_BYTES};
pub use restore::{Restored, fits, restore};
pub use unlock::{LockedBackup, WantedPassword};

pub use crate::formats::account::GuestShare;
