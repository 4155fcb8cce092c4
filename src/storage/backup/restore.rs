//! Adds a backup's documents to a profile.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chuhe_study::puzzles::LearningProgress;

use super::merge::{counts, kind_named, merge};
use super::{BackupContents, reminder};
use crate::current_game::has_game_in_progress;
use crate::formats::{CurrentGame, LastBackup, SavedRecord};
use crate::kinds::{Content, KINDS, Kind};
use crate::store::{Document, StorageError, Store};

/// What restoring has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games and records that were new, or went further.
    pub games: usize,
    /// Lessons that were not finished here.
    pub lessons: usize,
    /// Puzzles with tries that were not known here.
    pub puzzles: usize,
    /// Whether there were new titles, reviews or results.
    pub has_extras: bool,
    /// Whether the settings have changed.
    pub has_settings: bool,
    /// Games and records that there was no room for.
    pub games_left_out: usize,
    /// Whether there was no room for something, of any kind.
    pub is_partial: bool,
}

/// Stores a text by its kind and id.
type WriteText<'a> = &'a mut dyn FnMut(&str, &str, &str) -> Result<(), StorageError>;

/// What could least be had again comes first, in case not all fits: progress, then played games,
/// then records from the latest back. What is attached to another comes after it.
fn in_order(contents: &BackupContents) -> Vec<&(String, String, String)> {
    let mut documents: Vec<_> = contents.iter().collect();
    documents.sort_by_cached_key(|(name, _, text)| {
        let rank = match kind_named(name) {
            Some(Kind { content: Content::Game, attached_to: [], .. }) => 1,
            Some(Kind { attached_to: [], .. }) => 0,
            Some(_) => 2,
            None => 3,
        };
        let record = (name == SavedRecord::KIND).then(|| SavedRecord::from_text(text).ok());
        let listed = KINDS.iter().position(|kind| kind.name == name);
        (rank, listed, Reverse(record.flatten().map(|record| record.updated)))
    });
    documents
}

fn add_all(store: &Store, contents: &BackupContents, write: WriteText) -> Restored {
    let keeps_current = has_game_in_progress(store);
    let (mut restored, mut added, mut left_out) = <(Restored, BTreeSet<_>, BTreeSet<_>)>::default();
    // Where each document went, if anywhere, so that its notes and its name can follow it.
    let mut places: BTreeMap<(&str, &str), Option<String>> = BTreeMap::new();
    for (name, id, text) in in_order(contents) {
        if keeps_current && name == CurrentGame::KIND {
            continue;
        }
        let kind = kind_named(name);
        let owners = kind.map_or(&[][..], |kind| kind.attached_to);
        let place = owners.iter().find_map(|&owner| places.get(&(owner, id.as_str())));
        let Some(place) = place.cloned().unwrap_or(Some(id.clone())) else { continue };
        let merged = merge(store, name, &place, text);
        let outcome = merged.text.map(|text| write(name, &merged.id, &text));
        let is_game = outcome.is_some() && kind.is_some_and(|kind| counts(kind, text));
        let is_refused = matches!(outcome, Some(Err(_)));
        restored.is_partial |= is_refused;
        match (outcome, kind.map(|kind| kind.content)) {
            (Some(Ok(())), _) if is_game => drop(added.insert(id)),
            (Some(Err(_)), _) if is_game => drop(left_out.insert(id)),
            (Some(Ok(())), Some(Content::Extra)) => {
                restored.has_extras |= name != LearningProgress::KIND;
            }
            (Some(Ok(())), Some(Content::Preference)) => {
                restored.has_settings |= ![CurrentGame::KIND, LastBackup::KIND].contains(&&**name);
            }
            _ => {}
        }
        places.insert((name, id), (!is_refused).then_some(merged.id));
    }
    Restored { games: added.len(), games_left_out: left_out.len(), ..restored }
}

fn check_room(store: &Store, contents: &BackupContents) -> Result<(), StorageError> {
    let mut needed = 0;
    add_all(store, contents, &mut |kind, id, text| {
        needed += store.growth(kind, id, text);
        Ok(())
    });
    store.check_any_room(needed)
}

/// Whether all of a backup can be restored to that store.
pub fn fits(store: &Store, contents: &BackupContents) -> bool {
    check_room(store, contents).is_ok()
}

/// Adds a backup's documents, and takes on its preferences.
///
/// The storage that it came from may have been full to the last character, so a backup that fits
/// may take even the reserve. One that does not fit leaves the room for play. What was added then
/// stays, and the rest can follow later, as it can if this is cut off.
pub fn restore(store: &Store, contents: &BackupContents) -> Result<Restored, StorageError> {
    let was_due = reminder::is_due(store);
    let before: LearningProgress = store.single_or_default();
    let restored = match check_room(store, contents) {
        Ok(()) => store.sparing_nothing(|| {
            add_all(store, contents, &mut |kind, id, text| {
                store.write_text_anywhere(kind, id, text)
            })
        }),
        Err(StorageError::Full) => store.sparing_play(|| {
            add_all(store, contents, &mut |kind, id, text| store.write_text_if_room(kind, id, text))
        }),
        Err(error) => return Err(error),
    };
    // What has just come from a backup is no reason to save one.
    if !was_due {
        reminder::postpone(store);
    }
    let after: LearningProgress = store.single_or_default();
    let puzzles: BTreeSet<_> = after.tries.difference(&before.tries).map(|it| it.key).collect();
    let lessons = after.lessons.difference(&before.lessons).count();
    Ok(Restored { lessons, puzzles: puzzles.len(), ..restored })
}
