//! The backup file. `docs/accounts.md` describes it.

use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::account::{Account, Key, Profile, Random};
use crate::store::Store;

/// Several times what a browser lets the app store.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;

const FORMAT: &str = "chuhe-backup";
/// Raised along with any kind's version, so that an older release refuses the whole file.
const VERSION: u32 = 1;

/// Each document's kind, id and text.
pub type Contents = Vec<(String, String, String)>;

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

#[derive(Deserialize)]
struct Label {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    /// Of the backup, as we write it. It tells damage from a wrong password.
    sha256: String,
    backup: Backup,
}

/// One profile's documents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The account with its id, unless this is the guest's.
    pub account: Option<(String, Account)>,
    /// The [`Contents`] as JSON, sealed by the account's key if there is one.
    contents: String,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl Backup {
    /// The file for all that a store holds, readable or not.
    pub fn write(store: &Store, profile: Option<&Profile>, random: Random) -> String {
        let with_text =
            |(kind, id): (String, String)| store.text(&kind, &id).map(|text| (kind, id, text));
        let contents =
            json(&store.contents().into_iter().filter_map(with_text).collect::<Contents>());
        let backup = match profile {
            Some(Profile { id, account, key }) => Backup {
                account: Some((id.clone(), account.clone())),
                contents: key.seal(FORMAT, contents.as_bytes(), random),
            },
            None => Backup { account: None, contents },
        };
        json(&File { format: FORMAT.into(), version: VERSION, sha256: backup.digest(), backup })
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
        if serde_json::from_str::<Label>(text).is_ok_and(|label| label.version > VERSION) {
            return Err(BackupError::Newer);
        }
        let is_whole = |file: &File| file.version == VERSION && file.sha256 == file.backup.digest();
        let file = serde_json::from_str(text).ok().filter(is_whole);
        file.map(|file| file.backup).ok_or(BackupError::Damaged)
    }

    /// The documents. An account's need its key.
    pub fn open(&self, key: Option<&Key>) -> Result<Contents, BackupError> {
        let text = match key {
            Some(key) => {
                key.open(FORMAT, &self.contents).and_then(|bytes| String::from_utf8(bytes).ok())
            }
            None => Some(self.contents.clone()),
        };
        text.and_then(|text| serde_json::from_str(&text).ok()).ok_or(BackupError::Damaged)
    }

    fn digest(&self) -> String {
        Base64::encode_string(&Sha256::digest(json(self)))
    }
}
