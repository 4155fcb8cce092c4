//! The list of games that are under way, and the count of those that wait for the player.

use std::cmp::Reverse;

use crate::game::{GameNews, RemoteGame, RemotePlace};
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
    /// The player's claim, since the opponent's time is up.
    Overdue,
    /// The player's eyes.
    News(GameNews),
    /// Others play it.
    Watching,
}

impl RemoteGame {
    /// What the list says of it.
    pub fn listed_state(&self) -> ListedState {
        match (self.side(), self.unseen_news()) {
            (None, _) => ListedState::Watching,
            (_, Some(news)) => ListedState::News(news),
            _ if self.awaits_player() => ListedState::YourMove,
            _ if self.place() == RemotePlace::Inviting => ListedState::Invited,
            _ if self.last_call().is_some_and(|call| call <= self.present) => ListedState::Overdue,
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
    /// Whether the open game has news that the player has not seen.
    pub has_news_here: bool,
    /// Whether another has.
    pub has_news_elsewhere: bool,
}

impl RemoteGames {
    /// The games that are not over, or whose end the player has yet to see: first those with news,
    /// then those that wait for the player, and the latest first.
    pub fn list(&self) -> Vec<&RemoteGame> {
        let has_news = |game: &RemoteGame| game.unseen_news().is_some();
        let mut games: Vec<_> = self.iter().filter(|it| !it.is_over() || has_news(it)).collect();
        games.sort_by_key(|it| Reverse((has_news(it), it.awaits_player(), it.notes.updated)));
        games
    }

    /// How many games wait for the player's move.
    pub fn waiting(&self) -> WaitingGames {
        let all = self.iter().filter(|game| game.awaits_player()).count();
        let is_here = self.current().is_some_and(RemoteGame::awaits_player);
        let with_news = self.iter().filter_map(RemoteGame::unseen_news).count();
        let has_news_here = self.current().and_then(RemoteGame::unseen_news).is_some();
        WaitingGames {
            all,
            elsewhere: all - usize::from(is_here),
            has_news_here,
            has_news_elsewhere: with_news > usize::from(has_news_here),
        }
    }
}
