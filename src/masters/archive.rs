//! The pack in memory. It answers from the index alone, and better with each part of the moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_links::game_link::record_address;
use chuhe_records::{Header, Record};
use chuhe_rules::{BySide, Game, GameResult, Position, Side};

use crate::move_code::{self, END};
use crate::pack::{self, GameIndex, IndexedGame, Names, PART_GAMES};
use crate::position_search::{CodedGame, PositionMatch};
use crate::terms::Vocabulary;
use crate::{CountedName, GameRow, MastersAnswer, MastersOrder, MastersQuestion};

/// A game's headers, by their places in the index's lists.
pub(crate) struct GameHeaders {
    pub players: BySide<usize>,
    pub event: usize,
    pub date: u32,
    pub result: usize,
    pub lineage: usize,
}

impl GameHeaders {
    fn new((red, black, event, date, result, lineage): IndexedGame) -> GameHeaders {
        let (players, event) = (BySide([red as usize, black as usize]), event as usize);
        GameHeaders { players, event, date, result: result.into(), lineage: lineage.into() }
    }

    pub fn year(&self) -> u32 {
        self.date / 10_000
    }

    pub fn outcome(&self) -> Option<GameResult> {
        GameResult::ALL.get(self.result).copied()
    }

    /// The side that one of those players has.
    pub fn side_of(&self, players: &[usize]) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| players.contains(&self.players[side]))
    }

    /// As much of `1960.10.27` as is known.
    fn written_date(&self) -> String {
        let parts = [self.year(), self.date / 100 % 100, self.date % 100];
        let known = parts.into_iter().take_while(|&part| part > 0);
        known.map(|part| format!("{part:02}")).collect::<Vec<_>>().join(".")
    }
}

/// A collection of games, to search.
#[derive(Default)]
pub struct GameArchive {
    /// Without its games, which are in `games`.
    pub(crate) index: GameIndex,
    pub(crate) games: Vec<GameHeaders>,
    /// How many games each player has. Whoever is unknown has none.
    pub(crate) appearances: Vec<u32>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) language: usize,
    usual_start: Position,
    starts: BTreeMap<usize, Position>,
    parts: Vec<Option<Vec<CodedGame>>>,
}

impl GameArchive {
    /// Carries out an order, with the file that came with it.
    pub fn obey(&mut self, order: MastersOrder, file: &[u8]) -> MastersAnswer {
        let taken = match order {
            MastersOrder::TakeIndex => GameArchive::read(file).map(|archive| *self = archive),
            MastersOrder::TakePart(part) => self.take_part(part, file),
            MastersOrder::Ask(question, language) => {
                self.language = language;
                return self.answer(question).unwrap_or(MastersAnswer::Unknown);
            }
        };
        taken.map_or(MastersAnswer::Damaged, |()| MastersAnswer::Ready)
    }

    fn answer(&self, question: MastersQuestion) -> Option<MastersAnswer> {
        Some(match question {
            MastersQuestion::Search(search) => MastersAnswer::Found(self.search(&search)?),
            MastersQuestion::Game(place) => {
                self.games.get(place)?;
                MastersAnswer::Game(self.row(place, None, &[]))
            }
            MastersQuestion::Front(day) => MastersAnswer::Front(self.front(day)?),
            MastersQuestion::Player(name) => MastersAnswer::Player(self.player_figures(&name)?),
            MastersQuestion::Openings => MastersAnswer::Openings(self.all_openings()),
            MastersQuestion::Opening(code) => {
                let (opening, variations) = self.opening_figures(&code)?;
                MastersAnswer::Opening(opening, variations)
            }
        })
    }

    fn read(file: &[u8]) -> Option<GameArchive> {
        let mut index = GameIndex::read(file)?;
        let games =
            Vec::from_iter(std::mem::take(&mut index.games).into_iter().map(GameHeaders::new));
        let mut appearances = vec![0; index.players.len()];
        for player in games.iter().flat_map(|game| game.players.0).filter(|&player| player > 0) {
            appearances[player] += 1;
        }
        let starts = index.starts.iter().map(|(&at, fen)| Some((at as usize, fen.parse().ok()?)));
        Some(GameArchive {
            starts: starts.collect::<Option<_>>()?,
            parts: games.chunks(PART_GAMES).map(|_| None).collect(),
            vocabulary: Vocabulary::new(&index),
            index,
            games,
            appearances,
            ..GameArchive::default()
        })
    }

    fn take_part(&mut self, part: usize, file: &[u8]) -> Option<()> {
        let expected = self.games.chunks(PART_GAMES).nth(part)?.len();
        let codes = pack::inflate(file)?;
        let games = codes.strip_suffix(&[END])?.split(|&code| code == END).zip(part * PART_GAMES..);
        let checked = games.map(|(codes, place)| CodedGame::check(self.start(place), codes));
        let games = checked.collect::<Option<Vec<_>>>().filter(|games| games.len() == expected)?;
        self.parts[part] = Some(games);
        Some(())
    }

    pub(crate) fn has_all_moves(&self) -> bool {
        self.parts.iter().all(Option::is_some)
    }

    pub(crate) fn start(&self, place: usize) -> &Position {
        self.starts.get(&place).unwrap_or(&self.usual_start)
    }

    pub(crate) fn moves(&self, place: usize) -> Option<&CodedGame> {
        self.parts[place / PART_GAMES].as_ref()?.get(place % PART_GAMES)
    }

    pub(crate) fn name(&self, names: &Names) -> String {
        names.get(self.language).or(names.first()).cloned().unwrap_or_default()
    }

    pub(crate) fn counted_player(&self, player: usize, games: u32) -> CountedName {
        let name = self.name(&self.index.players[player]);
        CountedName { key: name.clone(), name, games }
    }

    pub(crate) fn counted_opening(&self, opening: usize, games: u32) -> CountedName {
        let opening = &self.index.openings[opening];
        CountedName { key: opening.code.clone(), name: self.name(&opening.names), games }
    }

    /// The places of a game's openings, from the most general to its own.
    pub(crate) fn openings_of(&self, game: &GameHeaders) -> impl Iterator<Item = usize> {
        self.index.lineages[game.lineage].iter().map(|&opening| opening.into())
    }

    /// Sorts first the games that are most worth seeing: won ones between players with many games.
    pub(crate) fn merit(&self, place: usize) -> impl Ord + use<> {
        let game = &self.games[place];
        let lesser = game.players.0.map(|player| self.appearances[player]).into_iter().min();
        let is_won = game.outcome().and_then(GameResult::winner).is_some();
        (Reverse((is_won, lesser)), place)
    }

    /// A game's row, which opens it where it reached a position, or else at its start. It is seen
    /// from the side of any of those players.
    pub(crate) fn row(
        &self,
        place: usize,
        at: Option<PositionMatch>,
        players: &[usize],
    ) -> GameRow {
        let game = &self.games[place];
        let opening = self.openings_of(game).last().map(|own| &self.index.openings[own].names);
        let mut row = GameRow {
            place,
            players: game.players.0.map(|player| self.name(&self.index.players[player])),
            result: game.result,
            year: game.year(),
            event: self.name(&self.index.events[game.event]),
            opening: opening.map(|names| self.name(names)).unwrap_or_default(),
            is_from_black: game.side_of(players) == Some(Side::Black),
            opened: None,
        };
        row.opened = self.opened(&row, at);
        row
    }

    fn opened(&self, row: &GameRow, at: Option<PositionMatch>) -> Option<(String, String)> {
        /// Games look most unlike each other in the middle.
        const PICTURED_PLIES: usize = 40;
        let (codes, headers) = (&self.moves(row.place)?.codes, &self.games[row.place]);
        let PositionMatch { plies, is_mirrored } =
            at.unwrap_or(PositionMatch { plies: 0, is_mirrored: false });
        let mut game = Game::new(self.start(row.place).clone());
        for &code in codes {
            game.play(move_code::decode(game.position(), code)?).ok()?;
        }
        let mut record = Record::from(&game);
        record.outcome = headers.outcome();
        record.headers.set(Header::Red, &row.players[0]);
        record.headers.set(Header::Black, &row.players[1]);
        record.headers.set(Header::Event, &row.event);
        record.headers.set(Header::Date, &headers.written_date());
        let mut address = record_address(&record, &game, &[]).ok()?;
        address += &format!("&ply={plies}&from=masters");
        address += if is_mirrored { "&mirror=1" } else { "" };
        address += if row.is_from_black { "&side=black" } else { "" };
        let pictured = game.truncated((plies as usize + PICTURED_PLIES).min(codes.len()));
        Some((address, pictured.position().to_string()))
    }
}
