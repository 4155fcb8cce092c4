//! The list of games that are under way, and the count of those that wait for the player.

use std::cmp::Reverse;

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

impl RemoteGame {
    /// What the list says of it.
    pub fn listed_state(&self) -> ListedState {
        match self.side() {
            None => ListedState::Watching,
            _ if self.awaits_player() => ListedState::YourMove,
            _ if self.place() == RemotePlace::Inviting => ListedState::Invited,
            _ if self.claimant().is_some() => ListedState::Claimed,
            _ => ListedState::TheirMove,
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
    pub fn list(&self) -> Vec<&RemoteGame> {
        let mut games: Vec<_> = self.iter().filter(|game| game.outcome().is_none()).collect();
        games.sort_by_key(|game| Reverse((game.awaits_player(), game.notes.updated)));
        games
    }

    /// How many games wait for the player's move.
    pub fn waiting(&self) -> WaitingGames {
        let all = self.iter().filter(|game| game.awaits_player()).count();
        let is_here = self.current().is_some_and(RemoteGame::awaits_player);
        WaitingGames { all, elsewhere: all - usize::from(is_here) }
    }
}
