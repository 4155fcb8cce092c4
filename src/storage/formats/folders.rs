//! The library's folders, and which of them a game is in.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::store::StoredFormat;

/// The folders that the player has made, including those that are still empty.
pub type FolderNames = FolderNamesV1;
/// The folder that a game or a record is in.
pub type Filing = FilingV1;

plain_document!(FolderNames, "folders");
plain_document!(Filing, "filing");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FolderNamesV1 {
    pub names: BTreeSet<String>,
}

impl StoredFormat for FolderNamesV1 {
    const VERSION: u32 = 1;
}

impl FolderNamesV1 {
    pub(crate) fn merged(&self, other: &FolderNamesV1) -> FolderNamesV1 {
        FolderNamesV1 { names: &self.names | &other.names }
    }
}

/// It is stored apart, under the game's id, so it goes wherever the game does and changes nothing in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FilingV1 {
    pub folder: String,
}

impl StoredFormat for FilingV1 {
    const VERSION: u32 = 1;
}
