//! Adds a backup's documents to a profile.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chuhe_study::puzzles::LearningProgress;
use chuhe_study::review::Review;

use super::merge::{counts, kind_named, merge};
use super::{BackupContents, reminder};
use crate::current_game::has_game_in_progress;
use crate::formats::account::LeftOutV1;
use crate::formats::{CurrentGame, LastBackup, SavedRecord};
use crate::kinds::{Content, KINDS, Kind, Merge};
use crate::saved_game::SavedGame;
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

/// A backup's document: its kind, id and text.
type BackupDocument = (String, String, String);

const LEFT_OUT_ID: &str = "1";

/// Every one is as long as the longest, so the room that the first has taken does for the next.
fn left_out_note(kind: &str, id: &str) -> LeftOutV1 {
    LeftOutV1 { first: format!("{:24}", format!("{kind}/{id}")) }
}

/// What could least be had again comes first, in case not all fits: progress, then played games,
/// then records, each from the latest back. What is attached to another comes after it.
///
/// A player may make room by deleting what the last try brought. So that goes last, or the rest
/// would never get a turn.
fn in_order<'a>(contents: &'a BackupContents, note: Option<&LeftOutV1>) -> Vec<&'a BackupDocument> {
    let rank = |name: &str| match kind_named(name) {
        Some(Kind { content: Content::Game, attached_to: [], .. }) => 1,
        Some(Kind { attached_to: [], .. }) => 0,
        Some(_) => 2,
        None => 3,
    };
    let mut documents: Vec<_> = contents.iter().collect();
    documents.sort_by_cached_key(|(name, _, text)| {
        let updated = match name.as_str() {
            SavedGame::KIND => SavedGame::from_text(text).ok().map(|game| game.updated),
            SavedRecord::KIND => SavedRecord::from_text(text).ok().map(|record| record.updated),
            _ => None,
        };
        (rank(name), KINDS.iter().position(|kind| kind.name == name), Reverse(updated))
    });
    // What the player wrote about a game comes with it. A review can be made again.
    let mut turns: BTreeMap<&str, usize> = BTreeMap::new();
    let mut placed = Vec::new();
    for (at, document) in documents.into_iter().enumerate() {
        let (name, id, _) = document;
        let is_grouped = rank(name) > 0 && name != Review::KIND;
        placed.push((if is_grouped { *turns.entry(id).or_insert(at) } else { at }, document));
    }
    placed.sort_by_key(|&(turn, _)| turn);
    let mut documents: Vec<_> = placed.into_iter().map(|(_, document)| document).collect();
    let stop = note.and_then(|note| {
        documents.iter().position(|(name, id, _)| left_out_note(name, id).first == note.first)
    });
    let before = documents.iter().copied().take(stop.unwrap_or(0));
    let had_turn: BTreeSet<&String> =
        before.filter(|(name, ..)| rank(name) > 0).map(|(_, id, _)| id).collect();
    // If it stopped at a game's notes, that game comes along.
    let waiting = stop.map(|stop| documents[stop]).map(|(_, id, _)| id);
    documents.sort_by_cached_key(|(name, id, _)| {
        rank(name) > 0 && had_turn.contains(id) && Some(id) != waiting
    });
    documents
}

/// Gives what was added, and where room first ran out after that had begun.
fn add_all(
    store: &Store,
    contents: &BackupContents,
    write: WriteText,
) -> (Restored, Option<LeftOutV1>) {
    let note = store.of_device().read::<LeftOutV1>(LEFT_OUT_ID).and_then(Result::ok);
    let mut next_note = None;
    let keeps_current = has_game_in_progress(store);
    let (mut restored, mut added, mut left_out) = <(Restored, BTreeSet<_>, BTreeSet<_>)>::default();
    // Where each document went, if anywhere, so that its notes and its name can follow it.
    let mut places: BTreeMap<(&str, &str), Option<String>> = BTreeMap::new();
    for (name, id, text) in in_order(contents, note.as_ref()) {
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
            (Some(Err(_)), _) if is_game => {
                left_out.insert(id);
                if next_note.is_none() && !added.is_empty() {
                    next_note = Some(left_out_note(name, id));
                }
            }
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
    (Restored { games: added.len(), games_left_out: left_out.len(), ..restored }, next_note)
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

/// Adds what fits beside the room for play, and notes where to go on.
fn add_part(store: &Store, contents: &BackupContents) -> Restored {
    let device = store.of_device();
    // Without the note, the next try only starts from the beginning.
    if !device.has::<LeftOutV1>(LEFT_OUT_ID) {
        device.write_if_room(LEFT_OUT_ID, &left_out_note("", "")).ok();
    }
    let (restored, note) = store.sparing_play(|has_spare_room| {
        add_all(store, contents, &mut |kind, id, text| {
            // Progress, results and settings are small, and come even so.
            let is_small = matches!(kind_named(kind), Some(Kind { merge: Merge::Single(_), .. }));
            if !has_spare_room && !is_small {
                return Err(StorageError::Full);
            }
            store.write_text_if_room(kind, id, text)
        })
    });
    if let Some(note) = note {
        device.write_if_room(LEFT_OUT_ID, &note).ok();
    }
    restored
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
            let write: WriteText = &mut |kind, id, text| store.write_text_anywhere(kind, id, text);
            add_all(store, contents, write).0
        }),
        Err(StorageError::Full) => add_part(store, contents),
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
