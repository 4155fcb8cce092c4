//! The files of the pack: an index of every game's headers, and the moves in several parts.
//!
//! Each is a zlib stream, so its size does not depend on the host. The pack is built with the site
//! and named by its content, so the format has no versions.

use std::collections::BTreeMap;

use chuhe_rules::{Move, Position};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde::{Deserialize, Serialize};

use crate::move_code::{self, END};

/// The name of the file that holds a [`GameIndex`].
pub const INDEX_FILE: &str = "index.bin";
/// How many games' moves one file holds. The index and one such file give the first results.
pub const PART_GAMES: usize = 2000;

/// A name in English, simplified and traditional Chinese, and Vietnamese; or one for them all.
pub type Names = Vec<String>;

/// Everything about the games but their moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameIndex {
    /// The newest first.
    pub games: Vec<IndexedGame>,
    /// The first has an empty name, and stands for whoever is unknown.
    pub players: Vec<Names>,
    /// Other spellings of players' names, each with its player.
    pub spellings: Vec<(String, u32)>,
    /// The first is empty.
    pub events: Vec<Names>,
    /// In the order of their codes.
    pub openings: Vec<IndexedOpening>,
    /// Each is the openings that a game has, from the most general to its own.
    pub lineages: Vec<Vec<u16>>,
    /// The FEN of each game that does not start as usual, by the game's place.
    pub starts: BTreeMap<u32, String>,
    /// The keys of those to be credited, such as `ccpd`.
    pub sources: Vec<String>,
}

/// Red, Black, the event, the date as `YYYYMMDD` with zeros for what is unknown, the result's place
/// in `GameResult::ALL` or else 3, and the lineage.
pub type IndexedGame = (u32, u32, u32, u32, u8, u16);

/// A named opening that some game has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IndexedOpening {
    /// Its code.
    pub code: String,
    /// Its name.
    pub names: Names,
    /// What is most played in it, in ICCS with commas.
    pub main_line: String,
}

/// The name of the file with that part of the moves.
pub fn part_file(part: usize) -> String {
    format!("moves{part:03}.bin")
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}

pub(crate) fn inflate(file: &[u8]) -> Option<Vec<u8>> {
    decompress_to_vec_zlib(file).ok()
}

impl GameIndex {
    /// Its file.
    pub fn write(&self) -> Vec<u8> {
        deflate(&serde_json::to_vec(self).unwrap_or_default())
    }

    /// Reads its file, unless that is damaged.
    pub(crate) fn read(file: &[u8]) -> Option<GameIndex> {
        let index: GameIndex = serde_json::from_slice(&inflate(file)?).ok()?;
        let is_player = |player: u32| (player as usize) < index.players.len();
        let is_whole = |&(red, black, event, _, _, lineage): &IndexedGame| {
            is_player(red.max(black))
                && (event as usize) < index.events.len()
                && usize::from(lineage) < index.lineages.len()
        };
        let is_sound = index.games.iter().all(is_whole)
            && index.spellings.iter().all(|&(_, player)| is_player(player))
            && index.lineages.iter().flatten().all(|&at| usize::from(at) < index.openings.len());
        is_sound.then_some(index)
    }
}

/// The file of up to [`PART_GAMES`] games, each a start and its moves, unless a move is illegal.
pub fn write_part<'a>(games: impl IntoIterator<Item = (Position, &'a [Move])>) -> Option<Vec<u8>> {
    let mut codes = Vec::new();
    for (mut position, moves) in games {
        for &mv in moves {
            codes.push(move_code::encode(&position, mv).filter(|_| position.is_legal(mv))?);
            position.play_unchecked(mv);
        }
        codes.push(END);
    }
    Some(deflate(&codes))
}
