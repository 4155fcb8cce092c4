//! The `results` document.

use chuhe_game::{Player, Seat};
use chuhe_rules::{BySide, GameResult, Variant};
use serde::{Deserialize, Serialize};

use super::characters;
use crate::result_book::{PlayedResult, ResultBook};
use crate::store::{Document, StoredFormat, Unreadable};

/// In `players`, beside the numbers of the computer's characters. The first release passes over one
/// that it does not know and writes it back as it was, so new ones need no new version.
const HERE: i16 = 0;
const REMOTE: i16 = -1;

/// `created`, the milliseconds until it ended, the score, 1 if rated, the players, their names, and
/// a remote game's id.
#[derive(Serialize, Deserialize)]
struct ResultV1(u64, u64, String, u8, [i16; 2], [String; 2], String);

/// Version 1 is the same, less `jieqi`.
#[derive(Serialize, Deserialize)]
pub struct ResultsV2 {
    games: Vec<ResultV1>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    jieqi: Vec<ResultV1>,
    names: Vec<(u64, String)>,
}

impl StoredFormat for ResultsV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<ResultsV2, Unreadable> {
        if version == 1 { ResultsV2::decode(2, json) } else { Err(Unreadable::Damaged) }
    }

    fn version(&self) -> u32 {
        if self.jieqi.is_empty() { 1 } else { 2 }
    }
}

impl Document for ResultBook {
    const KIND: &'static str = "results";
    type Format = ResultsV2;

    fn to_format(&self) -> ResultsV2 {
        let player = |seat: &Seat| match seat.player {
            Player::Here => HERE,
            Player::Remote => REMOTE,
            Player::Computer(character) => characters::freeze(character).into(),
        };
        let freeze = |it: &PlayedResult| {
            ResultV1(
                it.created,
                // A clock that was set back makes this wrap, and reading wraps it back.
                it.ended.wrapping_sub(it.created),
                it.result.score().into(),
                it.is_rated.into(),
                it.seats.0.each_ref().map(player),
                it.seats.0.clone().map(|seat| seat.name),
                it.remote_id.clone().unwrap_or_default(),
            )
        };
        let names = self.former_names.iter().cloned().collect();
        let of = |variant| self.results().filter(|it| it.variant == variant).map(freeze).collect();
        ResultsV2 { games: of(Variant::Xiangqi), jieqi: of(Variant::Jieqi), names }
    }

    fn from_format(stored: ResultsV2) -> Result<ResultBook, Unreadable> {
        let mut book = ResultBook::default();
        book.former_names = stored.names.into_iter().collect();
        let xiangqi = stored.games.into_iter().map(|game| (Variant::Xiangqi, game));
        let games = xiangqi.chain(stored.jieqi.into_iter().map(|game| (Variant::Jieqi, game)));
        for (variant, ResultV1(created, lasted, score, rated, players, names, id)) in games {
            let player = |number: i16| match u8::try_from(number) {
                Ok(0) => Ok(Player::Here),
                Ok(number) => {
                    characters::thaw(number).map(Player::Computer).ok_or(Unreadable::Damaged)
                }
                Err(_) => Ok(Player::Remote),
            };
            let players = [player(players[0])?, player(players[1])?];
            book.enter(PlayedResult {
                created,
                ended: created.wrapping_add(lasted),
                remote_id: Some(id).filter(|id| !id.is_empty()),
                variant,
                seats: BySide::from_fn(|side| Seat {
                    player: players[side as usize],
                    name: names[side as usize].clone(),
                }),
                result: GameResult::from_score(&score).ok_or(Unreadable::Damaged)?,
                is_rated: rated != 0,
            });
        }
        Ok(book)
    }
}
