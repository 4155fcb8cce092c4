//! The `hall` document. All its keys and secrets are in Base64.

use base64ct::{Base64, Encoding};
use chuhe_hall::{Attestation, HallId, HallNotes, Member, MetGame, Points, Room, RoomGame};
use serde::{Deserialize, Serialize};

use crate::store::{Document, StoredFormat, Unreadable};

frozen_enum! {
    PointsV1 for Points {
        Loss = "0",
        Draw = "1",
        Win = "2",
    }
}

#[derive(Serialize, Deserialize)]
pub struct HallV1 {
    seed: Option<String>,
    knows_privacy: bool,
    blocked: Vec<String>,
    rooms: Vec<RoomV1>,
    games: Vec<MetGameV1>,
}

#[derive(Serialize, Deserialize)]
struct RoomV1 {
    secret: String,
    name: String,
    relays: Vec<String>,
    seed: String,
    members: Vec<MemberV1>,
    has_news: bool,
}

#[derive(Serialize, Deserialize)]
struct MemberV1 {
    key: String,
    at: u64,
    name: String,
    /// The date, the game's id, the start of the opponent's key, and the points.
    results: Vec<(u32, String, String, PointsV1)>,
    /// The game's id, its invitation's code, the opponent's key, and when to stop showing it.
    games: Vec<(String, String, String, u64)>,
}

#[derive(Serialize, Deserialize)]
struct MetGameV1 {
    id: String,
    rematch: String,
    /// Empty for the public hall.
    room: String,
    opponent: String,
    since: u64,
    over: bool,
}

fn text(bytes: &[u8]) -> String {
    Base64::encode_string(bytes)
}

fn bytes<const N: usize>(text: &str) -> Option<[u8; N]> {
    Base64::decode_vec(text).ok()?.try_into().ok()
}

fn all<A, B>(items: Vec<A>, thaw: impl Fn(A) -> Option<B>) -> Option<Vec<B>> {
    items.into_iter().map(thaw).collect()
}

impl MemberV1 {
    fn freeze(Member { key, at, name, results, games }: &Member) -> MemberV1 {
        let result =
            |it: &Attestation| (it.date, it.game.clone(), text(&it.opponent), it.points.into());
        let game = |it: &RoomGame| (it.id.clone(), it.code.clone(), text(&it.opponent), it.until);
        MemberV1 {
            key: text(key),
            at: *at,
            name: name.clone(),
            results: results.iter().map(result).collect(),
            games: games.iter().map(game).collect(),
        }
    }

    fn thaw(self) -> Option<Member> {
        Some(Member {
            key: bytes(&self.key)?,
            at: self.at,
            name: self.name,
            results: all(self.results, |(date, game, opponent, points)| {
                Some(Attestation { date, game, opponent: bytes(&opponent)?, points: points.into() })
            })?,
            games: all(self.games, |(id, code, opponent, until)| {
                Some(RoomGame { id, code, opponent: bytes(&opponent)?, until })
            })?,
        })
    }
}

impl RoomV1 {
    fn freeze(room: &Room) -> RoomV1 {
        RoomV1 {
            secret: text(&room.secret),
            name: room.name.clone(),
            relays: room.relays.clone(),
            seed: text(&room.seed),
            members: room.members.iter().map(MemberV1::freeze).collect(),
            has_news: room.has_news,
        }
    }

    fn thaw(self) -> Option<Room> {
        Some(Room {
            secret: bytes(&self.secret)?,
            name: self.name,
            relays: self.relays,
            seed: bytes(&self.seed)?,
            members: all(self.members, MemberV1::thaw)?,
            has_news: self.has_news,
        })
    }
}

impl MetGameV1 {
    fn freeze(game: &MetGame) -> MetGameV1 {
        MetGameV1 {
            id: game.id.clone(),
            rematch: game.rematch.clone(),
            room: game.hall.path().to_owned(),
            opponent: text(&game.opponent),
            since: game.since,
            over: game.is_over,
        }
    }

    fn thaw(self) -> Option<MetGame> {
        let MetGameV1 { id, rematch, room, opponent, since, over: is_over } = self;
        let (hall, opponent) = (HallId::from_path(&room), bytes(&opponent)?);
        Some(MetGame { id, rematch, hall, opponent, since, is_over })
    }
}

impl HallV1 {
    fn thaw(self) -> Option<HallNotes> {
        Some(HallNotes {
            seed: match self.seed {
                Some(seed) => Some(bytes(&seed)?),
                None => None,
            },
            knows_privacy: self.knows_privacy,
            blocked: all(self.blocked, |key| bytes(&key))?,
            rooms: all(self.rooms, RoomV1::thaw)?,
            games: all(self.games, MetGameV1::thaw)?,
        })
    }
}

impl StoredFormat for HallV1 {
    const VERSION: u32 = 1;
}

impl Document for HallNotes {
    const KIND: &'static str = "hall";
    type Format = HallV1;

    fn to_format(&self) -> HallV1 {
        HallV1 {
            seed: self.seed.map(|seed| text(&seed)),
            knows_privacy: self.knows_privacy,
            blocked: self.blocked.iter().map(|key| text(key)).collect(),
            rooms: self.rooms.iter().map(RoomV1::freeze).collect(),
            games: self.games.iter().map(MetGameV1::freeze).collect(),
        }
    }

    fn from_format(format: HallV1) -> Result<HallNotes, Unreadable> {
        format.thaw().ok_or(Unreadable::Damaged)
    }
}
