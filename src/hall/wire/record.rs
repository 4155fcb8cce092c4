//! A member's record as an event's content.

use base16ct::lower as hex;
use chuhe_links::LinkKind;
use chuhe_nostr::{Post, PublicKey};
use chuhe_remote::RemoteLink;
use serde::{Deserialize, Serialize};

use super::{HallKeys, HallTopic, encode};
use crate::names::tidy_name;
use crate::room::{Attestation, MAX_GAMES, MAX_RESULTS, Member, Points, RoomGame};

/// An invitation with eight long relays' URLs is shorter.
const MAX_CODE_BYTES: usize = 1_400;

#[derive(Serialize, Deserialize)]
struct WireRecord {
    at: u64,
    name: String,
    /// The date, the game's id, the start of the opponent's key, and the points.
    results: Vec<(u32, [u8; 6], [u8; 8], u8)>,
    /// The invitation's code, the opponent's key, and when to stop showing it.
    games: Vec<(String, [u8; 32], u64)>,
}

pub fn write_record(keys: &HallKeys, member: &Member) -> Post {
    let result = |Attestation { date, game, opponent, points }: &Attestation| {
        Some((*date, hex::decode_vec(game).ok()?.try_into().ok()?, *opponent, *points as u8))
    };
    let record = WireRecord {
        at: member.at,
        name: member.name.clone(),
        results: member.results.iter().filter_map(result).collect(),
        games: member.games.iter().map(|it| (it.code.clone(), it.opponent, it.until)).collect(),
    };
    keys.post(HallTopic::Records, &encode(&record))
}

/// The record in an event whose signature is yet to be checked.
pub fn read_record(keys: &HallKeys, author: &PublicKey, content: &str) -> Option<Member> {
    let message = keys.open(HallTopic::Records, author, content)?;
    let WireRecord { at, name, results, games } = postcard::from_bytes(&message).ok()?;
    let result = |(date, game, opponent, points): (u32, [u8; 6], _, u8)| {
        let points = *[Points::Loss, Points::Draw, Points::Win].get(usize::from(points))?;
        Some(Attestation { date, game: hex::encode_string(&game), opponent, points })
    };
    let game = |(code, opponent, until): (String, _, _)| {
        let code = Some(code).filter(|code| code.len() <= MAX_CODE_BYTES)?;
        let id = RemoteLink::read(LinkKind::Join, &code).ok()?.game_id().to_owned();
        Some(RoomGame { id, code, opponent, until })
    };
    Some(Member {
        key: *author,
        at,
        name: tidy_name(&name),
        results: results.into_iter().take(MAX_RESULTS).filter_map(result).collect(),
        games: games.into_iter().take(MAX_GAMES).filter_map(game).collect(),
    })
}
