//! Accounts, who is signed in, and the backup file.

use serde::{Deserialize, Serialize};

use crate::store::StoredFormat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountV1 {
    pub(crate) name: String,
    pub(crate) password: LockV1,
    pub(crate) recovery: LockV1,
}

impl StoredFormat for AccountV1 {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LockV1 {
    pub salt: [u8; 16],
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SignInV1 {
    pub profile: String,
    pub key: String,
}

impl StoredFormat for SignInV1 {
    const VERSION: u32 = 1;
}

plain_document!(SignInV1, "sign-in");

/// One of an account's documents, sealed. The document inside has a version of its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct SealedV1(pub String);

impl StoredFormat for SealedV1 {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BackupFileV1 {
    pub format: String,
    pub version: u32,
    /// Of `backup`, as we write it. It tells damage from a wrong password.
    pub sha256: String,
    pub backup: BackupV1,
}

impl StoredFormat for BackupFileV1 {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BackupV1 {
    pub account: Option<(String, AccountV1)>,
    pub contents: String,
}
