//! An imported or annotated record.

use chuhe_game::Millis;
use chuhe_records::CompactError;
use serde::{Deserialize, Serialize};

use crate::store::{StoredFormat, Unreadable};

/// A record, with all its variations and comments.
pub type SavedRecord = RecordV2;

plain_document!(SavedRecord, "record");

#[derive(Serialize, Deserialize)]
struct RecordV1 {
    updated: Millis,
    record: String,
}

impl StoredFormat for RecordV1 {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordV2 {
    /// When it was last changed.
    pub updated: Millis,
    /// Its compact form, which has a version of its own.
    pub record: String,
    /// Whether Black was at the bottom then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
    /// The fingerprint of the game, in a file or a link, that it began as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
}

impl StoredFormat for RecordV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<RecordV2, Unreadable> {
        let RecordV1 { updated, record } = RecordV1::decode(version, json)?;
        Ok(RecordV2 { updated, record, ..RecordV2::default() })
    }
}

impl From<CompactError> for Unreadable {
    fn from(error: CompactError) -> Unreadable {
        if error == CompactError::Newer { Unreadable::Newer } else { Unreadable::Damaged }
    }
}
