//! Accounts, who is signed in, and the backup file.

use serde::{Deserialize, Serialize};

use crate::store::{StoredFormat, Unreadable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountV1 {
    pub(crate) name: String,
    pub(crate) password: LockV1,
    pub(crate) recovery: LockV1,
}

impl StoredFormat for AccountV1 {
    const VERSION: u32 = 1;
}

plain_document!(AccountV1, "account");

/// Version 1 had one key for good. Its releases must not open an account whose key can change.
#[derive(Serialize, Deserialize)]
pub struct AccountV2 {
    pub(crate) name: String,
    pub(crate) password: LockV1,
    pub(crate) recovery: LockV1,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) other_keys: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) code: Option<String>,
    /// Ids, each followed by a space.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) merged: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) resealing: bool,
}

impl From<AccountV1> for AccountV2 {
    fn from(AccountV1 { name, password, recovery }: AccountV1) -> AccountV2 {
        let merged = String::new();
        AccountV2 {
            name,
            password,
            recovery,
            other_keys: None,
            code: None,
            merged,
            resealing: false,
        }
    }
}

impl StoredFormat for AccountV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<AccountV2, Unreadable> {
        AccountV1::decode(version, json).map(AccountV2::from)
    }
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

/// What an account has begun to take over from the guest. Its id is the account's.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AdoptionV1 {
    pub share: GuestShareV1,
    /// The games or the records, so that none which the guest adds later is taken unasked.
    pub ids: Vec<String>,
}

impl StoredFormat for AdoptionV1 {
    const VERSION: u32 = 1;
}

plain_document!(AdoptionV1, "adoption");

/// Where the last backup that did not fit was broken off.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LeftOutV1 {
    /// A game's or a record's `kind/id`, padded with spaces.
    pub first: String,
}

impl StoredFormat for LeftOutV1 {
    const VERSION: u32 = 1;
}

plain_document!(LeftOutV1, "left-out");

frozen_enum! {
    GuestShareV1 for GuestShare {
        Games = "games",
        Records = "records",
        Lessons = "lessons",
        Puzzles = "puzzles",
    }
}

/// A part of what the guest has done. Each may be another person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum GuestShare {
    /// Played games, with their notes and results.
    Games,
    /// Records that were opened or made, and saved.
    Records,
    /// Finished lessons.
    Lessons,
    /// Tries at puzzles.
    Puzzles,
}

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
