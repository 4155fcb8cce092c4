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

/// All bytes are in Base64, and are those of version 1 of the protocol.
#[derive(Serialize, Deserialize)]
pub struct RemoteV2 {
    terms: String,
    host_name: String,
    relays: Vec<String>,
    seed: String,
    view: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat_request: Option<String>,
    settled: bool,
    notes: NotesV1,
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

/// A document's own version says whether it is newer, so any bytes in it that cannot be read are damaged.
impl From<WireError> for Unreadable {
    fn from(_: WireError) -> Unreadable {
        Unreadable::Damaged
    }
}

fn bytes(text: String) -> Result<Vec<u8>, Unreadable> {
    Base64::decode_vec(&text).map_err(|_| Unreadable::Damaged)
}

impl StoredFormat for RemoteV1 {
    const VERSION: u32 = 1;
}

impl StoredFormat for RemoteV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<RemoteV2, Unreadable> {
        let RemoteV1 { seat, knock: seat_request, settled, notes } =
            RemoteV1::decode(version, json)?;
        let game = RemoteSnapshot::from_seat_link(&seat)?;
        Ok(RemoteV2 { seat_request, settled, notes, ..game.to_format() })
    }
}

impl Document for RemoteSnapshot {
    const KIND: &'static str = "remote";
    type Format = RemoteV2;

    fn to_format(&self) -> RemoteV2 {
        let notes = &self.notes;
        RemoteV2 {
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
        }
    }

    fn from_format(format: RemoteV2) -> Result<RemoteSnapshot, Unreadable> {
        let notes = format.notes;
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
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct RemoteSettingsV1 {
    name: String,
    relays: Option<Vec<String>>,
}

impl StoredFormat for RemoteSettingsV1 {
    const VERSION: u32 = 1;
}

impl Document for RemoteSettings {
    const KIND: &'static str = "remote-settings";
    type Format = RemoteSettingsV1;

    fn to_format(&self) -> RemoteSettingsV1 {
        RemoteSettingsV1 { name: self.name.clone(), relays: self.relays.clone() }
    }

    fn from_format(format: RemoteSettingsV1) -> Result<RemoteSettings, Unreadable> {
        Ok(RemoteSettings { name: format.name, relays: format.relays })
    }
}
