//! Moves what the guest has done to an account, a share at a time.
//!
//! It begins only if all will fit, and first notes what it is to move. A document leaves the guest
//! only once the account has it, so if this is cut off, the next start goes on from that note.

use std::collections::BTreeSet;

use chuhe_hall::HallNotes;
use chuhe_study::books::Bookmarks;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::sets::Homework;
use strum::VariantArray;

use super::GuestShare;
use super::merge::{counts, merge};
use crate::account::{Profile, Registry};
use crate::current_game::has_game_in_progress;
use crate::formats::account::AdoptionV1;
use crate::formats::{CurrentGame, FolderNames, SavedRecord};
use crate::kinds::{Content, KINDS, Kind};
use crate::result_book::ResultBook;
use crate::store::{Document, StorageError, Store};

fn game_kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(|kind| kind.content == Content::Game)
}

/// The ids of a share's games or records. A record with a played game's id is its notes.
fn ids(guest: &Store, share: GuestShare) -> Vec<String> {
    let played: BTreeSet<_> = game_kinds()
        .filter(|kind| kind.name != SavedRecord::KIND)
        .flat_map(|kind| guest.ids(kind.name))
        .collect();
    match share {
        GuestShare::Games => played.into_iter().collect(),
        GuestShare::Records => {
            guest.ids(SavedRecord::KIND).into_iter().filter(|id| !played.contains(id)).collect()
        }
        GuestShare::Lessons | GuestShare::Puzzles => Vec::new(),
    }
}

/// Each share of the guest's that has something in it, and how many things.
pub fn adoptable(guest: &Store) -> Vec<(GuestShare, usize)> {
    let progress: LearningProgress = guest.single_or_default();
    let is_missed = |id: &&String| {
        game_kinds().any(|kind| guest.text(kind.name, id).is_some_and(|it| counts(kind, &it)))
    };
    let count = |share| match share {
        GuestShare::Games => {
            let results = guest.single_or_default::<ResultBook>().results().len();
            ids(guest, share).iter().filter(is_missed).count().max(results)
        }
        GuestShare::Records => ids(guest, share).len(),
        GuestShare::Lessons => progress.lessons.len(),
        GuestShare::Puzzles => {
            BTreeSet::from_iter(progress.tries.iter().map(|it| it.key)).len()
                + guest.single_or_default::<Homework>().tried()
                + guest.single_or_default::<Practice>().tried()
        }
    };
    let shares = GuestShare::VARIANTS.iter().map(|&share| (share, count(share)));
    shares.filter(|&(_, count)| count > 0).collect()
}

/// A share's part of one of the guest's single documents.
struct SinglePart {
    kind: &'static str,
    id: String,
    taken: String,
    /// What stays with the guest, if anything does.
    left: Option<String>,
}

fn whole<D: Document>(guest: &Store) -> Option<SinglePart> {
    let (id, document) = guest.single::<D>();
    Some(SinglePart { kind: D::KIND, id, taken: document?.to_text(), left: None })
}

fn single_parts(guest: &Store, share: GuestShare) -> Vec<SinglePart> {
    let mut parts = match share {
        // A room learns a game's result from the notes of the hall, so they go where the game does.
        GuestShare::Games => {
            let parts = [whole::<ResultBook>, whole::<HallNotes>, whole::<FolderNames>];
            parts.iter().filter_map(|part| part(guest)).collect()
        }
        // A game that stays behind still names its folder.
        GuestShare::Records => Vec::from_iter(whole::<FolderNames>(guest)),
        GuestShare::Lessons => progress_part(guest, share).into_iter().collect(),
        GuestShare::Puzzles => {
            progress_part(guest, share).into_iter().chain(whole::<Homework>(guest)).collect()
        }
    };
    // The days of practice go with the puzzles, or with the lessons if those are all that there is.
    let has_puzzles = || adoptable(guest).iter().any(|it| it.0 == GuestShare::Puzzles);
    if share == GuestShare::Puzzles || (share == GuestShare::Lessons && !has_puzzles()) {
        parts.extend(whole::<Practice>(guest));
    }
    // Bookmarks are too little to be asked about, and go with the first share that does.
    parts.extend(whole::<Bookmarks>(guest));
    parts
}

/// The lessons, or else the puzzles, of the guest's progress.
fn progress_part(guest: &Store, share: GuestShare) -> Option<SinglePart> {
    let (id, progress) = guest.single::<LearningProgress>();
    let mut puzzles = progress?;
    let (lessons, steps) =
        (std::mem::take(&mut puzzles.lessons), std::mem::take(&mut puzzles.steps));
    let lessons = LearningProgress { lessons, steps, ..LearningProgress::default() };
    let (taken, left) =
        if share == GuestShare::Lessons { (lessons, puzzles) } else { (puzzles, lessons) };
    let left = (left != LearningProgress::default()).then(|| left.to_text());
    Some(SinglePart { kind: LearningProgress::KIND, id, taken: taken.to_text(), left })
}

/// At most how many characters more are taken at any moment of moving those.
fn room_needed(guest: &Store, account: &Store, share: GuestShare, ids: &[String]) -> usize {
    let growth = |kind: &str, id: &str, text: &str| {
        let merged = merge(account, kind, id, text);
        merged.text.map_or(0, |text| account.growth(kind, &merged.id, &text))
    };
    let parts = single_parts(guest, share);
    let mut needed: usize = parts.iter().map(|it| growth(it.kind, &it.id, &it.taken)).sum();
    let mut largest = 0;
    for id in ids {
        let (mut added, mut freed) = (0, 0);
        for kind in KINDS {
            if let Some(text) = guest.text(kind.name, id).filter(|_| goes_by_id(kind)) {
                added += growth(kind.name, id, &text);
                freed += guest.size(kind.name, id);
            }
        }
        needed += added.saturating_sub(freed);
        // Each is in both places for a moment.
        largest = largest.max(freed);
    }
    needed + largest
}

fn goes_by_id(kind: &Kind) -> bool {
    kind.content == Content::Game || !kind.attached_to.is_empty()
}

/// Moves one share. If it would take the room that is kept for play, nothing is moved.
pub fn adopt(
    registry: &Registry,
    profile: &Profile,
    share: GuestShare,
) -> Result<(), StorageError> {
    finish_adoption(registry, profile)?;
    let (guest, account) = (registry.store_of(None), registry.store_of(Some(profile)));
    let note = AdoptionV1 { share: share.into(), ids: ids(&guest, share) };
    let current = guest.single::<CurrentGame>().1.filter(|current| {
        share == GuestShare::Games
            && note.ids.contains(&current.game)
            && !has_game_in_progress(&account)
    });
    let current = current.map(|current| (account.single::<CurrentGame>().0, current.to_text()));
    let needed = room_needed(&guest, &account, share, &note.ids)
        + registry.store.growth(AdoptionV1::KIND, &profile.id, &note.to_text())
        + current.as_ref().map_or(0, |(id, text)| account.growth(CurrentGame::KIND, id, text));
    account.check_spare_room(needed)?;
    registry.store.write_if_room(&profile.id, &note)?;
    if let Some((id, text)) = current {
        account.write_text_if_room(CurrentGame::KIND, &id, &text)?;
    }
    finish_adoption(registry, profile)
}

/// Moves what an account has begun to adopt, if anything.
pub fn finish_adoption(registry: &Registry, profile: &Profile) -> Result<(), StorageError> {
    let Some(note) = registry.store.read::<AdoptionV1>(&profile.id) else { return Ok(()) };
    // Without the note, the rest is offered again.
    if let Ok(AdoptionV1 { share, ids }) = note {
        let (guest, account) = (registry.store_of(None), registry.store_of(Some(profile)));
        for SinglePart { kind, id, taken, left } in single_parts(&guest, share.into()) {
            add(&account, kind, &id, &taken)?;
            match left {
                Some(left) => guest.write_text_if_room(kind, &id, &left)?,
                None => guest.remove(kind, &id),
            }
        }
        for id in &ids {
            game_kinds().try_for_each(|kind| hand_over(&guest, &account, kind, id, id))?;
        }
    }
    registry.store.remove(AdoptionV1::KIND, &profile.id);
    Ok(())
}

/// Adds a document, and gives the id that it has there.
fn add(account: &Store, kind: &str, id: &str, text: &str) -> Result<String, StorageError> {
    let merged = merge(account, kind, id, text);
    if let Some(text) = merged.text {
        account.write_text_if_room(kind, &merged.id, &text)?;
    }
    Ok(merged.id)
}

/// Moves a document, if there is one, and what is attached to it. It leaves last, so that if this is
/// cut off, the rest still finds where it went.
fn hand_over(
    guest: &Store,
    account: &Store,
    kind: &Kind,
    id: &str,
    place: &str,
) -> Result<(), StorageError> {
    let Some(text) = guest.text(kind.name, id) else { return Ok(()) };
    let place = add(account, kind.name, place, &text)?;
    for attached in KINDS.iter().filter(|other| other.attached_to.contains(&kind.name)) {
        hand_over(guest, account, attached, id, &place)?;
    }
    guest.remove(kind.name, id);
    Ok(())
}
