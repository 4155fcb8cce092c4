//! What happens in a game that its player must not miss.

use chuhe_game::outcome::Outcome;

use super::{Closure, RemoteGame};
use crate::statement::Offer;
use crate::terms::Party;

/// Something that has happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameNews {
    /// It is the player's move.
    YourMove,
    /// It has ended so.
    Ended(Outcome),
    /// The opponent has called it off.
    CalledOff,
    /// The opponent asks this.
    Asked(Offer),
    /// A watcher asks for the guest's seat.
    SeatRequested,
    /// The player's claim has given way to a move, and the game goes on.
    Reopened,
}

/// News of a game, to be told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tidings {
    /// The game's id.
    pub id: String,
    /// What has happened.
    pub news: GameNews,
    /// Tells it from the last time that the same happened.
    pub serial: u32,
}

impl RemoteGame {
    /// The latest news, and a number other than 0 that stands for it.
    fn news(&self) -> Option<(GameNews, u32)> {
        let party = self.party().filter(|_| !self.notes.rematched)?;
        let (said, side) = (self.view.of(party), self.terms().side(party));
        let is_asked_for_seat = party == Party::Host && self.open_seat_request().is_some();
        let (news, kind, serial) = match (self.offer_of(party.other()), self.outcome()) {
            (Some(Offer::Rematch), _) => (GameNews::Asked(Offer::Rematch), 1, 0),
            // An ending under version 1 is long known.
            (_, Some(_)) if said.is_version_1 => return None,
            (_, Some(outcome)) => (GameNews::Ended(outcome), 2, outcome.result.points(side) as u32),
            _ if self.closure() == Some(Closure::CalledOff(!side)) => (GameNews::CalledOff, 3, 0),
            (Some(offer), _) => (GameNews::Asked(offer), 4 + offer as u32, self.replay.log.weight),
            _ if is_asked_for_seat => (GameNews::SeatRequested, 6, said.count),
            _ if self.notes.reopened => (GameNews::Reopened, 7, self.replay.log.weight),
            _ => return None,
        };
        Some((news, serial << 3 | kind))
    }

    /// The news that the player has not seen, if there is any.
    pub fn unseen_news(&self) -> Option<GameNews> {
        self.news().filter(|&(_, key)| key != self.notes.seen).map(|(news, _)| news)
    }

    /// The same, or else that it is the player's move.
    pub fn tidings(&self) -> Option<Tidings> {
        let news = self.unseen_news().or(self.awaits_player().then_some(GameNews::YourMove))?;
        // An ending stays the same news, whatever late move comes after it.
        let serial = if self.is_over() { 0 } else { self.replay.log.weight };
        Some(Tidings { id: self.id().to_owned(), news, serial })
    }

    pub(crate) fn note_seen(&mut self) {
        if let Some((_, key)) = self.news() {
            self.notes.seen = key;
        }
    }
}
