//! The list of games that are under way, and the count of those that wait for the player.

use std::cmp::Reverse;

use chuhe_game::{Millis, Seat};
use chuhe_rules::BySide;

use crate::game::{RemoteGame, RemotePlace};
use crate::games::RemoteGames;

/// What a listed game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListedState {
    /// The player's move.
    YourMove,
    /// The opponent's.
    TheirMove,
    /// A guest.
    Invited,
    /// The answer to a claim on time.
    Claimed,
    /// Others play it.
    Watching,
}

/// One row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// The game's id.
    pub id: String,
    /// Who plays.
    pub seats: BySide<Seat>,
    /// What it is waiting for.
    pub state: ListedState,
    /// When it last changed.
    pub updated: Millis,
    /// The number of the move that is due, once play has begun.
    pub move_number: Option<u16>,
}

impl From<&RemoteGame> for ListedGame {
    fn from(game: &RemoteGame) -> ListedGame {
        let state = match game.side() {
            None => ListedState::Watching,
            _ if game.awaits_player() => ListedState::YourMove,
            _ if game.place() == RemotePlace::Inviting => ListedState::Invited,
            _ if game.claimant().is_some() => ListedState::Claimed,
            _ => ListedState::TheirMove,
        };
        let played = game.replay.played.game();
        ListedGame {
            id: game.id().to_owned(),
            seats: game.seats(),
            state,
            updated: game.notes.updated,
            move_number: played.plies().last().map(|_| played.position().move_number()),
        }
    }
}

/// How many games wait for the player's move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WaitingGames {
    /// All of them.
    pub all: usize,
    /// Those that are not the open game.
    pub elsewhere: usize,
}

impl RemoteGames {
    /// The games that have not ended: first those that wait for the player, and the latest first.
    pub fn list(&self) -> Vec<ListedGame> {
        let unfinished = self.iter().filter(|game| game.outcome().is_none());
        let mut rows: Vec<_> = unfinished.map(ListedGame::from).collect();
        rows.sort_by_key(|row| Reverse((row.state == ListedState::YourMove, row.updated)));
        rows
    }

    /// How many games wait for the player's move.
    pub fn waiting(&self) -> WaitingGames {
        let all = self.iter().filter(|game| game.awaits_player()).count();
        let is_here = self.current().is_some_and(RemoteGame::awaits_player);
        WaitingGames { all, elsewhere: all - usize::from(is_here) }
    }
}
