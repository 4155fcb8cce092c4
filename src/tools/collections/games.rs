//! Writes the pack of games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::hash::Hash;
use std::path::Path;

use anyhow::{Context, Result};
use chuhe_game::settings::Language;
use chuhe_links::game_link::MAX_LINK_PLIES;
use chuhe_masters::pack::{self, GameIndex, INDEX_FILE, IndexedOpening, PART_GAMES};
use chuhe_records::{Header, Record, Summary};
use chuhe_rules::{GameResult, Move, Position};
use chuhe_study::openings::OpeningNames;
use rayon::prelude::*;
use strum::VariantArray;

use super::events::event_names;
use super::main_lines::main_line;
use super::players::PlayerRegister;
use super::source;

const OPENINGS: &str = include_str!("../../../public/openings/names.tsv");

/// What the pack keeps of a record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PackedGame {
    players: [String; 2],
    event: String,
    date: u32,
    result: u8,
    source: Option<String>,
    /// Unless it is the usual start.
    fen: Option<String>,
    moves: Vec<Move>,
}

impl PackedGame {
    pub fn of(record: Record, place: &str) -> Option<PackedGame> {
        let moves: Vec<Move> = record.main_line().collect();
        if !(1..=MAX_LINK_PLIES).contains(&moves.len()) {
            eprintln!("{place} is left out: a game needs from 1 to {MAX_LINK_PLIES} moves");
            return None;
        }
        // PGN writes a question mark for what is unknown.
        let header = |header| record.headers.get(header).filter(|&text| text != "?");
        let result = GameResult::ALL.iter().position(|&result| Some(result) == record.outcome);
        Some(PackedGame {
            players: [Header::Red, Header::Black].map(|side| header(side).unwrap_or("").into()),
            event: header(Header::Event).or(header(Header::Title)).unwrap_or("").into(),
            date: header(Header::Date).map_or(0, source::date),
            result: result.unwrap_or(GameResult::ALL.len()) as u8,
            source: record.headers.tag("Source").map(str::to_owned),
            fen: (!record.has_usual_start()).then(|| record.start().to_string()),
            moves,
        })
    }

    /// The moves that name its opening.
    fn first_moves(&self) -> &[Move] {
        let count = if self.fen.is_none() { Summary::FIRST_PLIES } else { 0 };
        &self.moves[..count.min(self.moves.len())]
    }
}

/// The place of an item in a list that has each once.
fn place_in<T: Clone + Eq + Hash>(
    list: &mut Vec<T>,
    places: &mut HashMap<T, usize>,
    item: T,
) -> usize {
    *places.entry(item).or_insert_with_key(|item| {
        list.push(item.clone());
        list.len() - 1
    })
}

/// The openings that the games have, and each game's lineage as places among them.
fn openings(games: &[PackedGame]) -> Result<(Vec<IndexedOpening>, Vec<Vec<u16>>)> {
    let tables = Language::VARIANTS.iter().map(|&language| OpeningNames::read(OPENINGS, language));
    let tables: Vec<_> =
        tables.collect::<Option<_>>().context("the names of openings are damaged")?;
    let codes = |moves: &[Move]| {
        let mut codes: Vec<&str> = tables[0].lineage(moves).map(|it| it.code.as_str()).collect();
        // An opening may have several rows.
        codes.dedup();
        codes
    };
    let lineages: Vec<_> = games.par_iter().map(|game| codes(game.first_moves())).collect();
    let mut members: BTreeMap<&str, Vec<&PackedGame>> = BTreeMap::new();
    for (game, lineage) in games.iter().zip(&lineages) {
        lineage.iter().for_each(|code| members.entry(code).or_default().push(game));
    }
    let describe = |(&code, games): (&&str, &Vec<&PackedGame>)| {
        let rows = tables.iter().filter_map(|table| table.0.iter().find(|it| it.code == code));
        let first_move = rows.clone().next().and_then(|row| row.first_move());
        let turn = |game: &&PackedGame| {
            let is_mirrored = game.moves.first() != first_move.as_ref();
            Vec::from_iter(
                game.moves.iter().map(|&mv| if is_mirrored { mv.mirrored() } else { mv }),
            )
        };
        let turned: Vec<Vec<Move>> = games.iter().map(turn).collect();
        let line = main_line(turned.iter().map(Vec::as_slice).collect(), |line| {
            codes(line).contains(&code)
        });
        IndexedOpening {
            code: code.into(),
            names: rows.map(|row| row.name.clone()).collect(),
            main_line: line.iter().map(Move::to_string).collect::<Vec<_>>().join(","),
        }
    };
    let place = |code: &&str| members.range::<&str, _>(..code).count() as u16;
    let places = lineages.iter().map(|lineage| lineage.iter().map(place).collect()).collect();
    Ok((members.par_iter().map(describe).collect(), places))
}

fn index(games: &[PackedGame], mut players: PlayerRegister) -> Result<GameIndex> {
    let (openings, lineages) = openings(games)?;
    let sources: BTreeSet<_> = games.iter().filter_map(|game| game.source.clone()).collect();
    let mut index =
        GameIndex { openings, sources: Vec::from_iter(sources), ..GameIndex::default() };
    let (mut event_places, mut lineage_places) = (HashMap::new(), HashMap::new());
    // Whoever and whatever is unknown comes first.
    players.place("", &mut index);
    place_in(&mut index.events, &mut event_places, event_names(""));
    for ((game, lineage), place) in games.iter().zip(lineages).zip(0..) {
        let [red, black] = game.players.each_ref().map(|name| players.place(name, &mut index));
        let event = place_in(&mut index.events, &mut event_places, event_names(&game.event));
        let lineage = place_in(&mut index.lineages, &mut lineage_places, lineage);
        index.games.push((red, black, event as u32, game.date, game.result, lineage.try_into()?));
        index.starts.extend(game.fen.clone().map(|fen| (place, fen)));
    }
    Ok(index)
}

/// Writes the pack into `folder`. A game that is there twice with the same headers counts once.
pub fn write(mut games: Vec<PackedGame>, own_players: &Path, folder: &Path) -> Result<()> {
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(game.clone()));
    games.sort_by_key(|game| Reverse(game.date));
    let index = index(&games, PlayerRegister::new(own_players)?)?;
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    fs::write(folder.join(INDEX_FILE), index.write())?;
    let usual = Position::default();
    games.par_chunks(PART_GAMES).enumerate().try_for_each(|(part, games)| -> Result<()> {
        let start =
            |game: &PackedGame| game.fen.as_ref().map_or(Ok(usual.clone()), |fen| fen.parse());
        let starts = games.iter().map(start).collect::<Result<Vec<_>, _>>()?;
        let file = pack::write_part(starts.into_iter().zip(games.iter().map(|it| &it.moves[..])));
        Ok(fs::write(folder.join(pack::part_file(part)), file.context("a move is illegal")?)?)
    })?;
    eprintln!("Packed {} games of {} players", games.len(), index.players.len() - 1);
    Ok(())
}
