//! Documents, their formats, and how an older one is upgraded on reading.

use std::cmp::Ordering;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Why a stored document cannot be used. It is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is not what its kind and version say.
    #[error("the document is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("a later release wrote the document")]
    Newer,
}

/// One version of some stored data. Once released, such a type never changes: the next version is
/// a new type, which can be made from this one.
pub trait StoredFormat: Serialize + DeserializeOwned {
    /// The version's number, from 1.
    const VERSION: u32;

    /// Makes this from the JSON of an earlier version. For version 2 of a game that would be
    /// `GameV1::decode(version, json).map(GameV2::from)`, so the upgrades form a chain.
    fn upgrade(_version: u32, _json: &str) -> Result<Self, Unreadable> {
        Err(Unreadable::Damaged)
    }

    /// Reads the JSON of this version, or of any earlier one.
    fn decode(version: u32, json: &str) -> Result<Self, Unreadable> {
        match version.cmp(&Self::VERSION) {
            Ordering::Less => Self::upgrade(version, json),
            Ordering::Equal => serde_json::from_str(json).map_err(|_| Unreadable::Damaged),
            Ordering::Greater => Err(Unreadable::Newer),
        }
    }

    /// Reads what [`StoredFormat::wrap`] gave, in this release or an earlier one.
    fn unwrap(text: &str) -> Result<Self, Unreadable> {
        let Envelope { version, data } = open_envelope(text)?;
        Self::decode(version, data.map_or("", RawValue::get))
    }

    /// The version that this value is stored as. One that uses nothing of what its version added
    /// can give the one before, and so stay open to a tab of an earlier release.
    fn version(&self) -> u32 {
        Self::VERSION
    }

    /// The text to store: `{version, data}`.
    fn wrap(&self) -> String {
        format!(r#"{{"version":{},"data":{}}}"#, self.version(), to_json(self))
    }
}

/// Something of the app's that is stored.
pub trait Document: Sized {
    /// The kind's part of the key.
    const KIND: &'static str;
    /// The format that this release writes.
    type Format: StoredFormat;

    /// What is stored of it.
    fn to_format(&self) -> Self::Format;

    /// Makes it again.
    fn from_format(format: Self::Format) -> Result<Self, Unreadable>;

    /// The text to store.
    fn to_text(&self) -> String {
        self.to_format().wrap()
    }

    /// Reads a stored text.
    fn from_text(text: &str) -> Result<Self, Unreadable> {
        Self::from_format(StoredFormat::unwrap(text)?)
    }
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

fn open_envelope(text: &str) -> Result<Envelope<'_>, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a format is plain data with text keys")
}
