//! A player's wins, draws and losses, and their rating.

use chuhe_game::{Millis, Player};
use chuhe_rules::{BySide, Side};
use chuhe_uci::{LEVELS, Level};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::formats::{PlayedResult, ResultBook};
use crate::saved_game::SavedGame;
use crate::store::{Document, StorageError, Store};

/// A new player is taken for this level's equal, give or take the usual 350 points.
const FIRST_GUESS: usize = 3;
/// About how well the levels' own ratings are known.
const LEVEL_DEVIATION: f64 = 60.0;

/// Wins, draws and losses.
pub type WinDrawLoss = [usize; 3];

/// Whom the player met.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// The computer at that level.
    Computer(u8),
    /// A person, by name.
    Person(String),
}

/// A rating on the scale of the computer's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayRating {
    /// The estimate.
    pub points: i32,
    /// Its standard deviation.
    pub deviation: i32,
}

/// What one profile's finished games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// As Red, and as Black.
    pub by_side: BySide<WinDrawLoss>,
    /// The computer's levels first, then people.
    pub by_rival: Vec<(Rival, WinDrawLoss)>,
    /// The rating after each game that counted, oldest first.
    pub ratings: Vec<PlayRating>,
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
    pub fn read(store: &Store, name: Option<&str>, is_same: SameName) -> Results {
        let mut book: ResultBook = store.single_or_default();
        stored_results(store).for_each(|result| book.enter(result));
        let mut games: Vec<_> = book.results().collect();
        games.sort_by_key(|game| (game.ended, game.created));
        let mut results = Results::default();
        let mut rating = Glicko2Rating {
            rating: LEVELS[FIRST_GUESS - 1].rating().into(),
            ..Glicko2Rating::new()
        };
        for game in games {
            let Some(side) = own_side(game, &book, name, is_same) else { continue };
            let column =
                game.result.winner().map_or(1, |winner| if winner == side { 0 } else { 2 });
            let seat = game.seats[!side].clone();
            let rival = match seat.player {
                Player::Computer(level) => Rival::Computer(level),
                _ => Rival::Person(seat.name),
            };
            if let Rival::Computer(level) = rival
                && let Some(level) = Level::new(level).filter(|_| game.is_rated)
            {
                let level = Glicko2Rating {
                    rating: level.rating().into(),
                    deviation: LEVEL_DEVIATION,
                    ..Glicko2Rating::new()
                };
                let outcome = [Outcomes::WIN, Outcomes::DRAW, Outcomes::LOSS][column];
                rating = glicko2(&rating, &level, &outcome, &Glicko2Config::new()).0;
                results.ratings.push(PlayRating {
                    points: rating.rating.round() as i32,
                    deviation: rating.deviation.round() as i32,
                });
            }
            results.by_side[side][column] += 1;
            results.tally_of(rival)[column] += 1;
        }
        results
    }

    fn tally_of(&mut self, rival: Rival) -> &mut WinDrawLoss {
        let at =
            self.by_rival.binary_search_by(|(other, _)| other.cmp(&rival)).unwrap_or_else(|at| {
                self.by_rival.insert(at, (rival, WinDrawLoss::default()));
                at
            });
        &mut self.by_rival[at].1
    }

    /// The level that would make the most even game.
    pub fn suggested_level(&self) -> u8 {
        let Some(rating) = self.ratings.last() else {
            // Games with help give no rating, but a level that wins them is hard enough.
            let winning = self.by_rival.iter().find_map(|(rival, [wins, _, losses])| match rival {
                Rival::Computer(level) if losses > wins => Some(*level),
                _ => None,
            });
            return winning.unwrap_or(u8::MAX).min(FIRST_GUESS as u8);
        };
        let gap = |level: &&Level| rating.points.abs_diff(level.rating().into());
        LEVELS.iter().min_by_key(gap).map_or(1, |level| level.number)
    }
}
