//! The backup file. `docs/accounts.md` describes it.

use base64ct::{Base64, Encoding};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::account::{Account, Profile, RandomBytes, SealingKey};
use crate::formats::account::{AccountV1, AccountV2, BackupFileV1, BackupV1};
use crate::store::{Document, Store, StoredFormat, Unreadable, is_id, to_json};

/// More than a full localStorage comes to, even if every character of it takes six bytes here.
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

/// The JSON alone, without a message's words around it.
fn without_surroundings(text: &str) -> Option<&str> {
    text.get(text.find('{')?..=text.rfind('}')?)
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
            Some(Profile { id, account, key }) => {
                let AccountV2 { name, password, recovery, .. } = account.to_format();
                BackupV1 {
                    account: Some((id.clone(), AccountV1 { name, password, recovery })),
                    contents: key.seal(FORMAT, contents.as_bytes(), random),
                }
            }
            None => BackupV1 { account: None, contents },
        };
        let (version, sha256) = (BackupFileV1::VERSION, digest(&backup));
        // With no white space in it, the text outlasts being trimmed, wrapped or sent in parts.
        to_json(&BackupFileV1 { format: FORMAT.into(), version, sha256, backup })
            .replace(' ', "\\u0020")
    }

    /// Whether a file says in its first bytes that it is a backup.
    pub fn is_labelled(file: &[u8]) -> bool {
        String::from_utf8_lossy(&file[..file.len().min(64)]).contains(&format!("\"{FORMAT}\""))
    }

    /// Reads a file or a pasted text, and checks that it is whole.
    pub fn read(text: &str) -> Result<Backup, BackupError> {
        let joined: String = text.lines().map(|line| line.trim_matches([' ', '\r'])).collect();
        if !joined.contains(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        let text = without_surroundings(&joined).ok_or(BackupError::Damaged)?;
        let label: BackupLabel = serde_json::from_str(text).map_err(|_| BackupError::Damaged)?;
        let BackupFileV1 { sha256, backup, .. } = StoredFormat::decode(label.version, text)?;
        // An id becomes part of every key, so it must not name the guest or the device.
        if sha256 != digest(&backup) || backup.account.as_ref().is_some_and(|(id, _)| !is_id(id)) {
            return Err(BackupError::Damaged);
        }
        let account =
            backup.account.map(|(id, it)| Account::from_format(it.into()).map(|it| (id, it)));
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
