//! Every kind of document that a profile has. The library, backups, adoption and deletion all go by
//! this list, so a new kind needs its format and a line here.

use chuhe_game::Match;
use chuhe_game::settings::Settings;
use chuhe_hall::HallNotes;
use chuhe_records::Record;
use chuhe_study::books::Bookmarks;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::review::Review;
use chuhe_study::sets::Homework;

use crate::formats::{
    CurrentGame, Filing, FolderNames, LastBackup, RemoteSettings, SavedRecord, SavedRemote, Title,
};
use crate::result_book::ResultBook;
use crate::saved_game::SavedGame;
use crate::store::{Document, Store, StoredFormat, Unreadable};

/// One kind of document.
pub struct Kind {
    /// Its part of a key.
    pub name: &'static str,
    /// Whether a text has this kind's format, once upgraded.
    pub check: fn(&str) -> Result<(), Unreadable>,
    /// What becomes of one that arrives from a backup or from the guest.
    pub merge: Merge,
    /// What it is to the player.
    pub content: Content,
    /// The kinds under whose ids it may be stored. It then follows that document to another id.
    pub attached_to: &'static [&'static str],
}

/// How two copies of a document become one.
pub enum Merge {
    /// This gives one text for ours and theirs. Where it gives none, both are kept.
    Unite(fn(&str, &str) -> Option<String>),
    /// The one that is here stays.
    KeepOurs,
    /// A profile has only one. This gives its id, and its text once it has taken in one that can be read.
    Single(fn(&Store, &str) -> Option<(String, String)>),
}

/// What a document is to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// A game or a record. An account adopts it, and counts it.
    Game,
    /// Something else that the player has done. It is adopted too, and is deleted with any game or
    /// record that it is attached to.
    Extra,
    /// How a profile is set up. It stays with the guest.
    Preference,
}

const GAME: &str = SavedGame::KIND;
const RECORD: &str = SavedRecord::KIND;

/// A kind comes after those that it is attached to.
pub const KINDS: &[Kind] = &[
    kind::<Match>(Content::Game, Merge::Unite(|a, b| fuller(a, b, Match::continues)), &[]),
    kind::<SavedRecord>(Content::Game, Merge::Unite(|a, b| fuller(a, b, record_covers)), &[GAME]),
    kind::<SavedRemote>(Content::Game, Merge::Unite(unite_remote), &[]),
    kind::<Title>(Content::Extra, Merge::KeepOurs, &[GAME]),
    kind::<Filing>(Content::Extra, Merge::KeepOurs, &[GAME, RECORD]),
    kind::<Review>(Content::Extra, Merge::KeepOurs, &[GAME, RECORD]),
    kind::<LearningProgress>(
        Content::Extra,
        Merge::Single(|a, b| unite(a, b, LearningProgress::merged)),
        &[],
    ),
    kind::<Practice>(Content::Extra, Merge::Single(|a, b| unite(a, b, Practice::merged)), &[]),
    kind::<Homework>(Content::Extra, Merge::Single(|a, b| unite(a, b, Homework::merged)), &[]),
    kind::<ResultBook>(Content::Extra, Merge::Single(|a, b| unite(a, b, ResultBook::merged)), &[]),
    kind::<HallNotes>(Content::Extra, Merge::Single(|a, b| unite(a, b, HallNotes::merged)), &[]),
    kind::<FolderNames>(
        Content::Extra,
        Merge::Single(|a, b| unite(a, b, FolderNames::merged)),
        &[],
    ),
    kind::<Bookmarks>(Content::Extra, Merge::Single(|a, b| unite(a, b, Bookmarks::merged)), &[]),
    preference::<Settings>(),
    preference::<RemoteSettings>(),
    preference::<CurrentGame>(),
    kind::<LastBackup>(Content::Preference, Merge::KeepOurs, &[]),
];

const fn kind<D: Document>(content: Content, merge: Merge, attached_to: &'static [&str]) -> Kind {
    let check = |text: &str| D::Format::unwrap(text).map(drop);
    Kind { name: D::KIND, check, merge, content, attached_to }
}

/// The one that arrives replaces the one that is here.
const fn preference<D: Document>() -> Kind {
    let place = |store: &Store, text: &str| {
        Some((store.single::<D>().0, D::from_text(text).ok()?.to_text()))
    };
    kind::<D>(Content::Preference, Merge::Single(place), &[])
}

/// Whichever of two texts holds all of the other.
fn fuller<D: Document>(ours: &str, theirs: &str, covers: fn(&D, &D) -> bool) -> Option<String> {
    let (one, other) = (D::from_text(ours).ok()?, D::from_text(theirs).ok()?);
    let text = if covers(&one, &other) { ours } else { covers(&other, &one).then_some(theirs)? };
    Some(text.to_owned())
}

fn unite_remote(ours: &str, theirs: &str) -> Option<String> {
    let held = SavedRemote::from_text(ours).ok()?;
    let merged = held.merged(&SavedRemote::from_text(theirs).ok()?).ok()?;
    // Ours may be in an earlier version, and must not seem to have changed for that alone.
    Some(if merged == held { ours.to_owned() } else { merged.to_text() })
}

fn unite<D: Document + Default>(
    store: &Store,
    theirs: &str,
    merged: fn(&D, &D) -> D,
) -> Option<(String, String)> {
    let (id, ours) = store.single::<D>();
    Some((id, merged(&ours.unwrap_or_default(), &D::from_text(theirs).ok()?).to_text()))
}

/// Whether the first record is the later one, and has every line, comment, mark and header of the second.
fn record_covers(one: &SavedRecord, other: &SavedRecord) -> bool {
    let (Ok(whole), Ok(part)) =
        (Record::from_compact(&one.record), Record::from_compact(&other.record))
    else {
        return false;
    };
    whole.covers(&part) && (one.updated >= other.updated || one.record == other.record)
}
