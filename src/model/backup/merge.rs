//! Adds documents to a store so that nothing is lost, and doing it twice adds nothing more.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_records::{NodeId, Record};
use sha2::{Digest, Sha256};

use super::Contents;
use crate::keeper::{Current, Keeper, new_id};
use crate::puzzles::Progress;
use crate::remote::{Preferences, SavedRemote};
use crate::review::SavedReview;
use crate::saved::{SavedGame, SavedRecord, Title};
use crate::settings::Settings;
use crate::store::{Document, Store, Trouble, parse, wrap};

/// What a player has played or studied, as against preferences.
const WORKS: [&str; 3] = [SavedGame::KIND, SavedRecord::KIND, SavedRemote::KIND];
/// What is stored under a game's id, and belongs to that game.
const COMPANIONS: [&str; 3] = [SavedRecord::KIND, Title::KIND, SavedReview::KIND];

/// Whether the first game has every move of the second, and any result.
fn game_covers(one: &SavedGame, other: &SavedGame) -> bool {
    matches!((one.table(), other.table()), (Ok(one), Ok(other)) if one.continues(&other))
}

/// Whether the first record is the later one, and has every line, comment, mark and header of the second.
fn record_covers(one: &SavedRecord, other: &SavedRecord) -> bool {
    let (Ok(whole), Ok(part)) =
        (Record::from_compact(&one.record), Record::from_compact(&other.record))
    else {
        return false;
    };
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((in_whole, in_part)) = pairs.pop() {
        let lacks_mark = part.mark(in_part).is_some_and(|mark| whole.mark(in_whole) != Some(mark));
        if lacks_mark || !whole.comment(in_whole).contains(part.comment(in_part)) {
            return false;
        }
        for child in part.children(in_part) {
            let twin = whole.children(in_whole).find(|&twin| whole.mv(twin) == part.mv(child));
            let Some(twin) = twin else { return false };
            pairs.push((twin, child));
        }
    }
    whole.start() == part.start()
        && part.headers.iter().all(|(name, value)| whole.headers.tag(name) == Some(value))
        && (part.outcome.is_none() || part.outcome == whole.outcome)
        && (one.updated >= other.updated || one.record == other.record)
}

/// Whichever of two texts holds all of the other.
fn fuller<D: Document>(ours: &str, theirs: &str, covers: fn(&D, &D) -> bool) -> Option<String> {
    let (one, other) = (parse(ours).ok()?, parse(theirs).ok()?);
    let text = if covers(&one, &other) { ours } else { covers(&other, &one).then_some(theirs)? };
    Some(text.to_owned())
}

/// One text for two copies of a document, unless they have gone different ways.
fn unite(kind: &str, ours: &str, theirs: &str) -> Option<String> {
    match kind {
        _ if ours == theirs => Some(ours.to_owned()),
        Title::KIND | SavedReview::KIND => Some(ours.to_owned()),
        SavedGame::KIND => fuller(ours, theirs, game_covers),
        SavedRecord::KIND => fuller(ours, theirs, record_covers),
        SavedRemote::KIND => {
            Some(wrap(&parse::<SavedRemote>(ours).ok()?.merged(&parse(theirs).ok()?).ok()?))
        }
        Progress::KIND => Some(wrap(&parse::<Progress>(ours).ok()?.merged(&parse(theirs).ok()?))),
        _ => None,
    }
}

/// Adds a document. Gives the id that it has there, and whether anything changed.
fn merge(store: &Store, kind: &str, id: &str, text: &str) -> Result<(String, bool), Trouble> {
    let mut id = id.to_owned();
    loop {
        let ours = store.text(kind, &id);
        match ours.as_deref().map_or(Some(text.to_owned()), |ours| unite(kind, ours, text)) {
            united if united == ours => return Ok((id, false)),
            Some(united) => {
                return store.write_text_if_room(kind, &id, &united).map(|()| (id, true));
            }
            // Both are kept. The copy's id follows from the first, so it is found again next time.
            None => {
                id = new_id(
                    Sha256::digest(&id).iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
                )
            }
        }
    }
}

/// Puts the text in place of the only document of its kind, if it can be read.
fn replace<D: Document>(store: &Store, text: &str) -> Option<Result<(), Trouble>> {
    Some(store.write_if_room(&store.single::<D>().0, &parse::<D>(text).ok()?))
}

fn is_blank_game(kind: &str, text: &str) -> bool {
    kind == SavedGame::KIND && parse::<SavedGame>(text).is_ok_and(|game| game.is_blank())
}

/// Whether `#/` opens a game that the player would miss.
fn has_game_in_progress(store: &Store) -> bool {
    let Some(Current { game }) = store.single().1 else { return false };
    matches!(Keeper::open(store, &game), Some(Ok((_, table))) if !table.game.plies().is_empty())
        || store.text(SavedRemote::KIND, &game).is_some()
}

/// Adds a backup's documents, and takes on its preferences. Gives how many games and records were
/// new or went further. If storage fills up, what was added stays, and the rest can follow later.
pub fn restore(store: &Store, contents: &Contents) -> Result<usize, Trouble> {
    let keeps_current = has_game_in_progress(store);
    let mut added = BTreeSet::new();
    let mut game_ids = BTreeMap::new();
    let is_game = |(kind, ..): &&(String, String, String)| kind == SavedGame::KIND;
    for (kind, id, text) in
        contents.iter().filter(is_game).chain(contents.iter().filter(|each| !is_game(each)))
    {
        let replaced = match kind.as_str() {
            Settings::KIND => replace::<Settings>(store, text),
            Preferences::KIND => replace::<Preferences>(store, text),
            Current::KIND if keeps_current => Some(Ok(())),
            Current::KIND => replace::<Current>(store, text),
            _ => None,
        };
        if let Some(written) = replaced {
            written?;
            continue;
        }
        // A game's notes and name follow it, if it has had to take another id.
        let place = game_ids.get(id).filter(|_| COMPANIONS.contains(&kind.as_str())).unwrap_or(id);
        let (place, changed) = merge(store, kind, place, text)?;
        if kind == SavedGame::KIND {
            game_ids.insert(id, place);
        }
        if changed && WORKS.contains(&kind.as_str()) && !is_blank_game(kind, text) {
            added.insert(id);
        }
    }
    Ok(added.len())
}

/// How many games and records of the guest's an account could adopt.
pub fn adoptable(guest: &Store) -> usize {
    let is_work = |(kind, id): &(String, String)| {
        WORKS.contains(&kind.as_str())
            && guest.text(kind, id).is_some_and(|text| !is_blank_game(kind, &text))
    };
    let ids = guest.contents().into_iter().filter(is_work).map(|(_, id)| id);
    ids.collect::<BTreeSet<_>>().len()
}

/// Moves the guest's games, records and progress to an account. Each leaves the guest only once the account
/// has it, so this can be cut off anywhere and begun again.
pub fn adopt(guest: &Store, account: &Store) -> Result<(), Trouble> {
    if let Some(current) = guest.single::<Current>().1.filter(|_| !has_game_in_progress(account)) {
        account.write_if_room(&account.single::<Current>().0, &current)?;
    }
    let take = |kind: &str, id: &str, place: &str| {
        let Some(text) = guest.text(kind, id) else { return Ok(()) };
        merge(account, kind, place, &text).map(|_| guest.remove(kind, id))
    };
    for id in guest.ids(SavedGame::KIND) {
        let Some(text) = guest.text(SavedGame::KIND, &id) else { continue };
        let (place, _) = merge(account, SavedGame::KIND, &id, &text)?;
        for kind in COMPANIONS {
            take(kind, &id, &place)?;
        }
        guest.remove(SavedGame::KIND, &id);
    }
    for kind in WORKS.into_iter().chain([Progress::KIND, SavedReview::KIND]) {
        for id in guest.ids(kind) {
            take(kind, &id, &id)?;
        }
    }
    Ok(())
}
