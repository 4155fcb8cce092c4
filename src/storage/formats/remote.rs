//! The `remote` and `remote-settings` documents.

use base64ct::{Base64, Encoding};
pub use chuhe_remote::RemoteSettings;
use chuhe_remote::{DeviceNotes, RemoteSnapshot, WireError};
use serde::{Deserialize, Serialize};

use crate::store::{Document, StoredFormat, Unreadable};

/// A remote game with its seat's key.
pub type SavedRemote = RemoteSnapshot;

/// Version 1 held the game as its seat link.
#[derive(Serialize, Deserialize)]
struct RemoteV1 {
    /// The link's code.
    seat: String,
    /// The message in which this device asks for the guest's seat, in Base64.
    knock: Option<String>,
    settled: bool,
    notes: NotesV1,
}

/// All bytes are in Base64, and may be those of version 2 of the protocol. Version 2 of this format is
/// the same, less `more_notes`, and has only those of version 1.
#[derive(Serialize, Deserialize)]
pub struct RemoteV3 {
    terms: String,
    host_name: String,
    relays: Vec<String>,
    seed: String,
    view: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat_request: Option<String>,
    settled: bool,
    notes: NotesV1,
    #[serde(default)]
    more_notes: NotesV3,
}

#[derive(Default, Serialize, Deserialize)]
struct NotesV3 {
    not_before: u64,
    not_after: u64,
    skew: Option<i64>,
    due: u64,
    claimed: Option<u64>,
    witnesses: Vec<String>,
    met_on: Vec<String>,
    reopened: bool,
    knows_seat_link: bool,
    seen: u32,
    aliases: Option<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
struct NotesV1 {
    created: u64,
    updated: u64,
    since: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<u64>,
    sent: bool,
    announced: bool,
    by_link: bool,
    overruled: bool,
    rematched: bool,
    refused: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keeps_watching: bool,
}

/// A later release may add a term of a game without changing the document's version.
impl From<WireError> for Unreadable {
    fn from(error: WireError) -> Unreadable {
        match error {
            WireError::Damaged => Unreadable::Damaged,
            WireError::Newer => Unreadable::Newer,
        }
    }
}

fn bytes(text: String) -> Result<Vec<u8>, Unreadable> {
    Base64::decode_vec(&text).map_err(|_| Unreadable::Damaged)
}

impl StoredFormat for RemoteV1 {
    const VERSION: u32 = 1;
}

impl StoredFormat for RemoteV3 {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, json: &str) -> Result<RemoteV3, Unreadable> {
        if version == 2 {
            return RemoteV3::decode(3, json);
        }
        let RemoteV1 { seat, knock, settled, notes } = RemoteV1::decode(version, json)?;
        let (game, more_notes) =
            (RemoteSnapshot::from_seat_link(&seat)?.to_format(), NotesV3::default());
        Ok(RemoteV3 { seat_request: knock, settled, notes, more_notes, ..game })
    }
}

impl Document for RemoteSnapshot {
    const KIND: &'static str = "remote";
    type Format = RemoteV3;

    fn to_format(&self) -> RemoteV3 {
        let notes = &self.notes;
        RemoteV3 {
            terms: Base64::encode_string(&self.terms),
            host_name: self.host_name.clone(),
            relays: self.relays.clone(),
            seed: Base64::encode_string(&self.seed),
            view: Base64::encode_string(&self.view),
            seat_request: self.seat_request.as_deref().map(Base64::encode_string),
            settled: self.is_settled,
            notes: NotesV1 {
                created: notes.created,
                updated: notes.updated,
                since: notes.since,
                ended: notes.ended,
                sent: notes.sent,
                announced: notes.announced,
                by_link: notes.by_link,
                overruled: notes.overruled,
                rematched: notes.rematched,
                refused: notes.refused.clone(),
                keeps_watching: notes.keeps_watching,
            },
            more_notes: NotesV3 {
                not_before: notes.not_before,
                not_after: notes.not_after,
                skew: notes.skew,
                due: notes.due,
                claimed: notes.claimed,
                witnesses: notes.witnesses.clone(),
                met_on: notes.met_on.clone(),
                reopened: notes.reopened,
                knows_seat_link: notes.knows_seat_link,
                seen: notes.seen,
                aliases: notes.aliases.clone(),
            },
        }
    }

    fn from_format(format: RemoteV3) -> Result<RemoteSnapshot, Unreadable> {
        let (notes, more) = (format.notes, format.more_notes);
        Ok(RemoteSnapshot {
            terms: bytes(format.terms)?,
            host_name: format.host_name,
            relays: format.relays,
            seed: bytes(format.seed)?.try_into().map_err(|_| Unreadable::Damaged)?,
            view: bytes(format.view)?,
            seat_request: format.seat_request.map(bytes).transpose()?,
            is_settled: format.settled,
            notes: DeviceNotes {
                created: notes.created,
                updated: notes.updated,
                since: notes.since,
                ended: notes.ended,
                sent: notes.sent,
                announced: notes.announced,
                by_link: notes.by_link,
                overruled: notes.overruled,
                rematched: notes.rematched,
                refused: notes.refused,
                keeps_watching: notes.keeps_watching,
                not_before: more.not_before,
                not_after: more.not_after,
                skew: more.skew,
                due: more.due,
                claimed: more.claimed,
                witnesses: more.witnesses,
                met_on: more.met_on,
                reopened: more.reopened,
                knows_seat_link: more.knows_seat_link,
                seen: more.seen,
                aliases: more.aliases,
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct RemoteSettingsV1 {
    name: String,
    relays: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_asked_name: bool,
}

impl StoredFormat for RemoteSettingsV1 {
    const VERSION: u32 = 1;
}

impl Document for RemoteSettings {
    const KIND: &'static str = "remote-settings";
    type Format = RemoteSettingsV1;

    fn to_format(&self) -> RemoteSettingsV1 {
        let RemoteSettings { name, relays, was_asked_name } = self.clone();
        RemoteSettingsV1 { name, relays, was_asked_name }
    }

    fn from_format(format: RemoteSettingsV1) -> Result<RemoteSettings, Unreadable> {
        let RemoteSettingsV1 { name, relays, was_asked_name } = format;
        Ok(RemoteSettings { name, relays, was_asked_name })
    }
}
