//! An imported or annotated record.

use chuhe_game::Millis;
use chuhe_records::CompactError;
use serde::{Deserialize, Serialize};

use crate::store::{StoredFormat, Unreadable};

/// A record, with all its variations and comments.
pub type SavedRecord = RecordV1;

plain_document!(SavedRecord, "record");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordV1 {
    /// When it was last changed.
    pub updated: Millis,
    /// Its compact form, which has a version of its own.
    pub record: String,
}

impl StoredFormat for RecordV1 {
    const VERSION: u32 = 1;
}

impl From<CompactError> for Unreadable {
    fn from(error: CompactError) -> Unreadable {
        if error == CompactError::Newer { Unreadable::Newer } else { Unreadable::Damaged }
    }
}
