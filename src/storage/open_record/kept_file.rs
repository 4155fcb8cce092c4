//! Keeps the opened file in the tab's own storage, so that a reload finds it and nobody else does.
//!
//! It ends with the tab, and an account's is sealed like its documents. Of a file that is too large
//! the tab keeps only a key, without which the rest, wherever the page puts it, cannot be read.

use serde::{Deserialize, Serialize};

use super::OpenedFile;
use crate::account::{Profile, RandomBytes, SealingKey};
use crate::library::{Entry, EntrySource};
use crate::store::{Backend, GUEST, StorageError, to_json};

const KEY: &str = "chuhe/device/opened-file/1";

/// What a tab has kept.
#[derive(Debug, Serialize, Deserialize)]
pub enum KeptFile {
    /// The file's name, and its records in their compact form.
    Whole(String, Vec<String>),
    /// The key to a larger one.
    Key(Vec<u8>),
}

fn owner(profile: Option<&Profile>) -> &str {
    profile.map_or(GUEST, |profile| &profile.id)
}

/// Keeps a file in place of the last. If the tab lacks the room, this gives it sealed, for the
/// caller to keep and to hand to [`KeptFile::open`].
pub fn keep_file(
    tab: &dyn Backend,
    profile: Option<&Profile>,
    file: &OpenedFile,
    random: RandomBytes,
) -> Result<Option<String>, StorageError> {
    forget_file(tab);
    let keep = |json: &str| {
        let sealed = profile.map(|profile| profile.key.seal(KEY, json.as_bytes(), random));
        tab.set(KEY, &format!("{} {}", owner(profile), sealed.as_deref().unwrap_or(json)))
    };
    let records = file.entries.iter().filter_map(|entry| match &entry.source {
        EntrySource::File(compact) => Some(compact.clone()),
        _ => None,
    });
    let whole = to_json(&KeptFile::Whole(file.name.clone(), records.collect()));
    if keep(&whole).is_ok() {
        return Ok(None);
    }
    let key = [random(), random()].concat();
    let sealed = SealingKey::from_bytes(&key).map(|it| it.seal(KEY, whole.as_bytes(), random));
    keep(&to_json(&KeptFile::Key(key))).map(|()| sealed)
}

/// What this profile has kept in the tab. Anybody else's is removed.
pub fn kept_file(tab: &dyn Backend, profile: Option<&Profile>) -> Option<KeptFile> {
    let read = |kept: String| {
        let text = kept.strip_prefix(owner(profile))?.strip_prefix(' ')?;
        let json = profile.map_or_else(|| Some(text.into()), |it| it.key.open(KEY, text))?;
        serde_json::from_slice(&json).ok()
    };
    let kept = read(tab.get(KEY)?);
    if kept.is_none() {
        forget_file(tab);
    }
    kept
}

/// Leaves nothing of the file in the tab.
pub fn forget_file(tab: &dyn Backend) {
    tab.remove(KEY);
}

impl KeptFile {
    /// The file. A [`KeptFile::Key`] needs the text that [`keep_file`] gave.
    pub fn open(self, sealed: &str) -> Option<OpenedFile> {
        match self {
            KeptFile::Whole(name, records) => Some(OpenedFile::new(
                name,
                records.into_iter().filter_map(Entry::of_file).collect(),
            )),
            KeptFile::Key(key) => {
                let json = SealingKey::from_bytes(&key)?.open(KEY, sealed)?;
                serde_json::from_slice::<KeptFile>(&json).ok()?.open("")
            }
        }
    }
}
