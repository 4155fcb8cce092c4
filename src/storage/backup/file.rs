//! The backup file. `docs/accounts.md` describes it.

use base64ct::{Base64, Encoding};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::account::{Account, Profile, RandomBytes, SealingKey};
use crate::formats::account::{BackupFileV1, BackupV1};
use crate::store::{Document, Store, StoredFormat, Unreadable, to_json};

/// Several times what a browser lets the app store.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;

const FORMAT: &str = "chuhe-backup";

/// Each document's kind, id and text. A text has a version of its own, and is upgraded on reading.
pub type BackupContents = Vec<(String, String, String)>;

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is some other kind of file.
    NotABackup,
    /// It is cut short or altered.
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl From<Unreadable> for BackupError {
    fn from(why: Unreadable) -> BackupError {
        match why {
            Unreadable::Damaged => BackupError::Damaged,
            Unreadable::Newer => BackupError::Newer,
        }
    }
}

/// What every version of the file has.
#[derive(Deserialize)]
struct BackupLabel {
    version: u32,
}

/// One profile's documents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The account with its id, unless this is the guest's.
    pub account: Option<(String, Account)>,
    /// The [`BackupContents`] as JSON, sealed by the account's key if there is one.
    contents: String,
}

fn digest(backup: &BackupV1) -> String {
    Base64::encode_string(&Sha256::digest(to_json(backup)))
}

impl Backup {
    /// The file for all that a store holds, readable or not.
    pub fn write(store: &Store, profile: Option<&Profile>, random: RandomBytes) -> String {
        let with_text =
            |(kind, id): (String, String)| store.text(&kind, &id).map(|text| (kind, id, text));
        let contents = to_json(
            &store.contents().into_iter().filter_map(with_text).collect::<BackupContents>(),
        );
        let backup = match profile {
            Some(Profile { id, account, key }) => BackupV1 {
                account: Some((id.clone(), account.to_format())),
                contents: key.seal(FORMAT, contents.as_bytes(), random),
            },
            None => BackupV1 { account: None, contents },
        };
        let (version, sha256) = (BackupFileV1::VERSION, digest(&backup));
        to_json(&BackupFileV1 { format: FORMAT.into(), version, sha256, backup })
    }

    /// Whether a file says in its first bytes that it is a backup.
    pub fn is_labelled(file: &[u8]) -> bool {
        String::from_utf8_lossy(&file[..file.len().min(64)]).contains(&format!("\"{FORMAT}\""))
    }

    /// Reads a file, and checks that it is whole.
    pub fn read(text: &str) -> Result<Backup, BackupError> {
        if !text.contains(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        let label: BackupLabel = serde_json::from_str(text).map_err(|_| BackupError::Damaged)?;
        let BackupFileV1 { sha256, backup, .. } = StoredFormat::decode(label.version, text)?;
        if sha256 != digest(&backup) {
            return Err(BackupError::Damaged);
        }
        let account = backup.account.map(|(id, it)| Account::from_format(it).map(|it| (id, it)));
        Ok(Backup { account: account.transpose()?, contents: backup.contents })
    }

    /// The documents. An account's need its key.
    pub fn open(&self, key: Option<&SealingKey>) -> Result<BackupContents, BackupError> {
        let text = match key {
            Some(key) => {
                key.open(FORMAT, &self.contents).and_then(|bytes| String::from_utf8(bytes).ok())
            }
            None => Some(self.contents.clone()),
        };
        text.and_then(|text| serde_json::from_str(&text).ok()).ok_or(BackupError::Damaged)
    }
}
