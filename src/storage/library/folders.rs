//! Folders. Each is known by its name, so those of one name on two devices are one after a backup.

use std::collections::BTreeMap;

use super::{Entry, Library, LibraryChange};
use crate::formats::{Filing, FolderNames};
use crate::store::{Document, StorageError, Store};

/// The longest name of a folder, in characters.
pub const MAX_FOLDER_CHARS: usize = 40;

/// Why nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FolderError {
    /// The name is blank.
    #[error("a folder needs a name")]
    NoName,
    /// Another folder has the name.
    #[error("another folder has that name")]
    TakenName,
    /// Storage takes no more.
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// The name of a folder, from what the player has typed.
pub fn folder_name(typed: &str) -> Result<String, FolderError> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let name: String = name.chars().take(MAX_FOLDER_CHARS).collect();
    if name.is_empty() { Err(FolderError::NoName) } else { Ok(name.trim_end().into()) }
}

pub(super) fn folder_of(store: &Store, id: &str) -> Option<String> {
    Some(store.read::<Filing>(id)?.ok()?.folder)
}

/// Does all of something, or none of it.
fn wholly(
    store: &Store,
    make: impl FnOnce(&mut LibraryChange) -> Result<(), StorageError>,
) -> Result<LibraryChange, FolderError> {
    let mut change = LibraryChange::default();
    if let Err(error) = make(&mut change) {
        change.restore(store);
        return Err(error.into());
    }
    Ok(change)
}

fn file<'a>(
    store: &Store,
    change: &mut LibraryChange,
    entries: impl IntoIterator<Item = &'a Entry>,
    folder: Option<&str>,
) -> Result<(), StorageError> {
    for id in entries.into_iter().filter_map(Entry::id) {
        let Some(folder) = folder else {
            change.remove(store, Filing::KIND, id);
            continue;
        };
        change.remember(store, Filing::KIND, id);
        store.write_if_room(id, &Filing { folder: folder.into() })?;
    }
    Ok(())
}

fn replace_name(
    store: &Store,
    change: &mut LibraryChange,
    old: Option<&str>,
    new: Option<&str>,
) -> Result<(), StorageError> {
    let (id, before) = store.single::<FolderNames>();
    let mut folders = before.clone().unwrap_or_default();
    folders.names.retain(|name| Some(name.as_str()) != old);
    folders.names.extend(new.map(str::to_owned));
    if folders == before.unwrap_or_default() {
        return Ok(());
    }
    change.remember(store, FolderNames::KIND, &id);
    store.write_if_room(&id, &folders)
}

/// Moves entries to a folder, which is made if need be, or out of any.
pub fn move_to_folder(
    store: &Store,
    entries: &[Entry],
    folder: Option<&str>,
) -> Result<LibraryChange, FolderError> {
    wholly(store, |change| {
        file(store, change, entries, folder)?;
        replace_name(store, change, None, folder)
    })
}

impl Library {
    /// Each folder's name, with how many entries it has.
    pub fn folders(&self) -> BTreeMap<&str, usize> {
        let mut folders: BTreeMap<_, _> = self.folder_names.iter().map(|it| (&**it, 0)).collect();
        for folder in self.entries.iter().filter_map(|entry| entry.folder.as_deref()) {
            *folders.entry(folder).or_default() += 1;
        }
        folders
    }

    /// Gives a folder another name, or with none removes it. Its entries then stay in the library.
    pub fn rename_folder(
        &self,
        store: &Store,
        old: &str,
        new: Option<&str>,
    ) -> Result<LibraryChange, FolderError> {
        if new.is_some_and(|new| new != old && self.folders().contains_key(new)) {
            return Err(FolderError::TakenName);
        }
        let entries = self.entries.iter().filter(|entry| entry.folder.as_deref() == Some(old));
        wholly(store, |change| {
            file(store, change, entries, new)?;
            replace_name(store, change, Some(old), new)
        })
    }
}
