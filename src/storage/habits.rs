//! The kinds of error that the player makes most, by the reviews of their latest games.

use std::cmp::Reverse;

use chuhe_rules::{Game, Variant};
use chuhe_study::chances::Severity;
use chuhe_study::habit::Habit;
use chuhe_study::review::{Review, Slip};

use crate::open_record::stored_review;
use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

/// Older games say little of how the player plays now.
const GAMES_COUNTED: usize = 20;

/// How often the player has made one kind of error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitCount {
    /// The kind.
    pub habit: Habit,
    /// How often.
    pub count: usize,
    /// The latest one.
    pub slip: Slip,
    /// The id of its game.
    pub id: String,
    /// That game, up to and with the slip.
    pub game: Game,
}

/// The player's mistakes and blunders, by kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// How many reviewed games they come from.
    pub games: usize,
    /// The commonest first.
    pub counts: Vec<HabitCount>,
}

impl Habits {
    /// Counts the moves that were made on this device. An imported record is somebody else's game,
    /// and jieqi is left out, since all the practice that is offered is xiangqi's.
    pub fn read(store: &Store) -> Habits {
        let played = |id: String| Some((store.read::<SavedGame>(&id)?.ok()?, id));
        let mut played = Vec::from_iter(store.ids(Review::KIND).into_iter().filter_map(played));
        played.retain(|(game, _)| game.variant() == Variant::Xiangqi);
        played.sort_by_key(|(game, _)| Reverse(game.updated));
        let reviewed =
            |(game, id): (SavedGame, String)| Some((game, stored_review(store, &id)?, id));
        let mut habits = Habits::default();
        for (game, review, id) in played.into_iter().filter_map(reviewed).take(GAMES_COUNTED) {
            habits.games += 1;
            let counts = |slip: &Slip| game.is_own(slip) && slip.severity >= Severity::Mistake;
            for slip in review.slips().into_iter().rev().filter(counts) {
                let Some(habit) = Habit::of(&slip.harm) else { continue };
                match habits.counts.iter_mut().find(|known| known.habit == habit) {
                    Some(known) => known.count += 1,
                    None => {
                        let (id, game) = (id.clone(), review.game().truncated(slip.ply + 1));
                        habits.counts.push(HabitCount { habit, count: 1, slip, id, game });
                    }
                }
            }
        }
        habits.counts.sort_by_key(|it| Reverse(it.count));
        habits
    }
}
