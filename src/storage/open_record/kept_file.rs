//! Keeps the opened file in the tab's own storage, so that a reload finds it and nobody else does.
//!
//! It ends with the tab. An account's is sealed like its documents.

use super::OpenedFile;
use crate::account::{Profile, RandomBytes};
use crate::library::{Entry, EntrySource};
use crate::store::{Backend, GUEST, StorageError, to_json};

const KEY: &str = "chuhe/device/opened-file/1";

fn owner(profile: Option<&Profile>) -> &str {
    profile.map_or(GUEST, |profile| &profile.id)
}

/// Keeps a file in place of the last, which goes even if this one does not fit.
pub fn keep_file(
    tab: &dyn Backend,
    profile: Option<&Profile>,
    file: &OpenedFile,
    random: RandomBytes,
) -> Result<(), StorageError> {
    forget_file(tab);
    let records = file.entries.iter().filter_map(|entry| match &entry.source {
        EntrySource::File(compact) => Some(compact),
        _ => None,
    });
    let mut text = to_json(&(&file.name, Vec::from_iter(records)));
    if let Some(profile) = profile {
        text = profile.key.seal(KEY, text.as_bytes(), random);
    }
    tab.set(KEY, &format!("{} {text}", owner(profile)))
}

/// The file that this profile had open in the tab. Anybody else's is removed.
pub fn kept_file(tab: &dyn Backend, profile: Option<&Profile>) -> Option<OpenedFile> {
    let read = |kept: String| {
        let text = kept.strip_prefix(owner(profile))?.strip_prefix(' ')?;
        let json = profile.map_or_else(|| Some(text.into()), |it| it.key.open(KEY, text))?;
        let (name, records): (String, Vec<String>) = serde_json::from_slice(&json).ok()?;
        Some(OpenedFile::new(name, records.into_iter().filter_map(Entry::of_file).collect()))
    };
    let file = read(tab.get(KEY)?);
    if file.is_none() {
        forget_file(tab);
    }
    file
}

/// Leaves nothing of the file in the tab.
pub fn forget_file(tab: &dyn Backend) {
    tab.remove(KEY);
}
