//! A player's wins, draws and losses, and their rating.

use std::collections::BTreeMap;

use chuhe_game::familiarity::Familiarity;
use chuhe_game::{Millis, Player};
use chuhe_rules::{BySide, Side, Variant};
use chuhe_uci::Character;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::experience::familiarity;
use crate::result_book::{PlayedResult, ResultBook};
use crate::saved_game::SavedGame;
use crate::store::{Document, StorageError, Store};

/// About how well the characters' own ratings are known.
const CHARACTER_DEVIATION: f64 = 60.0;
/// No run of losses takes a rating below this.
const LOWEST_RATING: f64 = 100.0;

/// Wins, draws and losses.
pub type WinDrawLoss = [usize; 3];

/// Whom the player met.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// The computer, as that character.
    Computer(Character),
    /// A person, by name.
    Person(String),
}

/// A rating on the scale of the computer's characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayRating {
    /// The estimate.
    pub points: i32,
    /// Its standard deviation.
    pub deviation: i32,
    /// When the game that led to it was created.
    pub game: Millis,
    /// How many points that game gained.
    pub change: i32,
}

/// What one profile's finished games of one variant add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Which game they are of. Each has its own rating.
    pub variant: Variant,
    /// As Red, and as Black.
    pub by_side: BySide<WinDrawLoss>,
    /// The computer's characters first, then people.
    pub by_rival: Vec<(Rival, WinDrawLoss)>,
    /// The rating after each game that counted, oldest first.
    pub ratings: Vec<PlayRating>,
    /// The characters that have lost a game which counted, each with when the first was set up.
    pub beaten: BTreeMap<Character, Millis>,
    /// The character whose equal the player said they were, on their first visit.
    first_opponent: Option<Character>,
}

/// The result of a stored game, if it has one that could be anybody's.
fn result_of(store: &Store, id: &str) -> Option<PlayedResult> {
    let game = store.read::<SavedGame>(id)?.ok().filter(|game| !game.is_blank())?;
    let seats = &game.seats.0;
    let is_nobodys = seats.iter().all(|seat| seat.is_here() && seat.name.is_empty());
    let is_remote = seats.iter().any(|seat| seat.player == Player::Remote);
    Some(PlayedResult {
        created: game.created,
        ended: game.updated,
        result: game.outcome.filter(|_| !is_nobodys)?.result,
        is_rated: game.is_rated(),
        remote_id: is_remote.then(|| id.to_owned()),
        variant: game.variant(),
        seats: game.seats,
    })
}

/// Enters games' results in the book, before the games are deleted. If there is no room, it is
/// written as soon as they have gone.
pub(crate) fn keep<'a>(store: &Store, ids: impl Iterator<Item = &'a str>) {
    let results: Vec<_> = ids.filter_map(|id| result_of(store, id)).collect();
    if !results.is_empty() {
        store.change_single(|book: &mut ResultBook| {
            results.into_iter().for_each(|it| book.enter(it))
        });
    }
}

/// Enters every rated result of the library, which nothing can change any more.
pub fn keep_rated(store: &Store) {
    let (id, stored) = store.single::<ResultBook>();
    let before = stored.unwrap_or_default();
    let mut book = before.clone();
    stored_results(store).filter(|result| result.is_rated).for_each(|result| book.enter(result));
    if book != before {
        // If there is no room, the games still have them.
        store.write_if_room(&id, &book).ok();
    }
}

/// Notes that the games up to now were played under that name.
pub(crate) fn keep_name(store: &Store, name: &str, now: Millis) -> Result<(), StorageError> {
    let (id, book) = store.single::<ResultBook>();
    let mut book = book.unwrap_or_default();
    book.former_names.insert((now, name.into()));
    store.write_if_room(&id, &book)
}

fn stored_results(store: &Store) -> impl Iterator<Item = PlayedResult> {
    store.ids(SavedGame::KIND).into_iter().filter_map(|id| result_of(store, &id))
}

/// Whether two names count as one.
pub type SameName<'a> = &'a dyn Fn(&str, &str) -> bool;

/// The side that the profile's owner played. At one device only the name tells: the one that they
/// had then, or else one that they have taken since.
fn own_side(
    game: &PlayedResult,
    book: &ResultBook,
    name: Option<&str>,
    is_same: SameName,
) -> Option<Side> {
    let only = |holds: &dyn Fn(Side) -> bool| {
        Side::ALL.into_iter().find(|&side| holds(side) && !holds(!side))
    };
    only(&|side| game.seats[side].is_here()).or_else(|| {
        let former = book.former_names.iter().filter(|(until, _)| game.created <= *until);
        let mut names = former.map(|(_, name)| name.as_str()).chain(name);
        names.find_map(|name| {
            only(&|side| game.seats[side].is_here() && is_same(name, &game.seats[side].name))
        })
    })
}

impl Results {
    /// Adds up the book of results and the library's games, for the account of that name or the guest.
    pub fn read(store: &Store, variant: Variant, name: Option<&str>, is_same: SameName) -> Results {
        let mut book: ResultBook = store.single_or_default();
        stored_results(store).for_each(|result| book.enter(result));
        let mut games: Vec<_> = book.results().filter(|game| game.variant == variant).collect();
        games.sort_by_key(|game| (game.ended, game.created));
        let first_opponent = familiarity(store).map(Familiarity::opponent);
        let mut results = Results { variant, first_opponent, ..Results::default() };
        let start = results.start().rating_in(variant);
        let mut rating = Glicko2Rating { rating: start.into(), ..Glicko2Rating::new() };
        for game in games {
            let Some(side) = own_side(game, &book, name, is_same) else { continue };
            let column =
                game.result.winner().map_or(1, |winner| if winner == side { 0 } else { 2 });
            let seat = game.seats[!side].clone();
            let rival = match seat.player {
                Player::Computer(character) => Rival::Computer(character),
                _ => Rival::Person(seat.name),
            };
            if let Rival::Computer(character) = rival
                && game.is_rated
            {
                if game.result.winner() == Some(side) {
                    results.beaten.entry(character).or_insert(game.created);
                }
                let theirs = Glicko2Rating {
                    rating: character.rating_in(variant).into(),
                    deviation: CHARACTER_DEVIATION,
                    ..Glicko2Rating::new()
                };
                let outcome = [Outcomes::WIN, Outcomes::DRAW, Outcomes::LOSS][column];
                let before = rating.rating.round() as i32;
                rating = glicko2(&rating, &theirs, &outcome, &Glicko2Config::new()).0;
                rating.rating = rating.rating.max(LOWEST_RATING);
                results.ratings.push(PlayRating {
                    points: rating.rating.round() as i32,
                    deviation: rating.deviation.round() as i32,
                    game: game.created,
                    change: rating.rating.round() as i32 - before,
                });
            }
            results.by_side[side][column] += 1;
            results.tally_of(rival)[column] += 1;
        }
        results
    }

    /// The same, but sure to be whole only for games against the computer, which need no names.
    pub fn against_computer(store: &Store, variant: Variant) -> Results {
        Results::read(store, variant, None, &str::eq)
    }

    fn tally_of(&mut self, rival: Rival) -> &mut WinDrawLoss {
        let at =
            self.by_rival.binary_search_by(|(other, _)| other.cmp(&rival)).unwrap_or_else(|at| {
                self.by_rival.insert(at, (rival, WinDrawLoss::default()));
                at
            });
        &mut self.by_rival[at].1
    }

    /// The character whose equal the player is taken for until a game has counted.
    fn start(&self) -> Character {
        self.first_opponent.unwrap_or(Character::USUAL).nearest_in(self.variant)
    }

    /// The characters whose tally, from the player's side, is so.
    fn characters(&self, holds: fn(WinDrawLoss) -> bool) -> impl Iterator<Item = Character> {
        self.by_rival.iter().filter_map(move |(rival, tally)| match rival {
            Rival::Computer(character) if holds(*tally) => Some(*character),
            _ => None,
        })
    }

    /// The character that would make the most even game.
    pub fn even_match(&self) -> Character {
        let Some(rating) = self.ratings.last() else {
            // Games with help give no rating, but they show who is easy and who is hard enough.
            let easy = self.characters(|[wins, _, losses]| wins > losses).max();
            let hard = self.characters(|[wins, _, losses]| losses > wins);
            let most = easy.into_iter().fold(self.start(), Ord::max);
            return hard.filter(|&hard| Some(hard) > easy).fold(most, Ord::min);
        };
        let gap = |it: &Character| rating.points.abs_diff(it.rating_in(self.variant).into());
        Character::of_variant(self.variant)
            .iter()
            .copied()
            .min_by_key(gap)
            .unwrap_or(Character::USUAL)
    }

    /// Whether the even match rests on anything that the player has said or played.
    pub fn knows_player(&self) -> bool {
        self.first_opponent.is_some() || self.characters(|_| true).next().is_some()
    }
}
