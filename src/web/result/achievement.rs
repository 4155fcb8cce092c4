//! What a game against the computer has earned: rating, a first win, and the next opponent.

use chuhe_game::{Match, Seat};
use chuhe_storage::results::{PlayRating, Results, Rival};
use leptos::prelude::*;

use crate::app::App;
use crate::text::Text;
use crate::words;

#[derive(Default)]
pub struct Achievement {
    /// The rating that the game led to, if it counted.
    rating: Option<PlayRating>,
    /// The opponent, if it has never been beaten before.
    first_beaten: Option<u8>,
    /// Whom to play next, unless that is the same opponent.
    pub next_opponent: Option<u8>,
}

impl Achievement {
    pub fn after(game: &Match) -> Achievement {
        let Some(level) = game.seats.0.iter().find_map(Seat::level) else {
            return Achievement::default();
        };
        // Names matter only to games between people.
        let results = App::get().read(|store| Results::read(store, None, &|_, _| false));
        let has_won = game.outcome().and_then(|it| it.winner()) == game.own_side();
        let is_first = results
            .by_rival
            .iter()
            .any(|(rival, [wins, ..])| *rival == Rival::Computer(level) && *wins == 1);
        let next = if has_won { (level + 1).min(10) } else { results.suggested_level().min(level) };
        Achievement {
            rating: results.ratings.iter().copied().find(|rating| rating.game == game.created),
            first_beaten: (has_won && is_first).then_some(level),
            next_opponent: (next != level).then_some(next),
        }
    }

    /// A first win, in words.
    pub fn feat(&self) -> Option<String> {
        Some(Text::ResultFirstWin.with(&[&words::level(self.first_beaten?)]))
    }

    /// The rating, over its change.
    pub fn rating(&self) -> Option<AnyView> {
        let PlayRating { points, change, .. } = self.rating?;
        let (class, sign) = if change < 0 { ("loss", '−') } else { ("gain", '+') };
        let rating = view! {
            <p class="rating-change">
                <span class="unseen">{Text::RatingTitle.get()}" "</span>
                <b>{points.to_string()}</b>" "
                <span class=class>{format!("{sign}{}", change.abs())}</span>
            </p>
        };
        Some(rating.into_any())
    }
}
