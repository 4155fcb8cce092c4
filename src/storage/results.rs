//! A player's wins, draws and losses, and their rating, worked out from the stored games.

use chuhe_game::Player;
use chuhe_rules::{BySide, Side};
use chuhe_uci::{LEVELS, Level};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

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

/// The side that the profile's owner played. At one device only the name tells.
fn own_side(game: &SavedGame, is_own_name: &dyn Fn(&str) -> bool) -> Option<Side> {
    let seats = &game.seats;
    let is_own = |side: Side| {
        seats[side].is_here() && (!seats[!side].is_here() || is_own_name(&seats[side].name))
    };
    Side::ALL.into_iter().find(|&side| is_own(side) && !is_own(!side))
}

impl Results {
    /// Adds up a store's games.
    pub fn read(store: &Store, is_own_name: &dyn Fn(&str) -> bool) -> Results {
        let read = |id: &String| store.read::<SavedGame>(id)?.ok();
        let mut games: Vec<_> = store.ids(SavedGame::KIND).iter().filter_map(read).collect();
        games.sort_unstable_by_key(|game| (game.updated, game.created));
        let mut results = Results::default();
        let mut rating = Glicko2Rating {
            rating: LEVELS[FIRST_GUESS - 1].rating().into(),
            ..Glicko2Rating::new()
        };
        for game in games.iter().filter(|game| !game.is_blank()) {
            let (Some(outcome), Some(side)) = (game.outcome, own_side(game, is_own_name)) else {
                continue;
            };
            let column = outcome.winner().map_or(1, |winner| if winner == side { 0 } else { 2 });
            let seat = game.seats[!side].clone();
            let rival = match seat.player {
                Player::Computer(level) => Rival::Computer(level),
                _ => Rival::Person(seat.name),
            };
            if let Rival::Computer(level) = rival
                && let Some(level) = Level::new(level).filter(|_| game.is_rated())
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
