//! What a game against the computer has earned: rating, a first win, and the next opponent.

use chuhe_game::{Match, Seat};
use chuhe_storage::results::{PlayRating, Results};
use chuhe_uci::Character;
use leptos::prelude::*;

use crate::app::App;
use crate::text::Text;
use crate::words;

#[derive(Default)]
pub struct Achievement {
    /// The rating that the game led to, if it counted.
    rating: Option<PlayRating>,
    /// The opponent, if it has never been beaten before.
    first_beaten: Option<Character>,
    /// Whom to play next, unless that is the same opponent.
    pub next_opponent: Option<Character>,
}

impl Achievement {
    pub fn after(game: &Match) -> Achievement {
        let Some(character) = game.seats.0.iter().find_map(Seat::character) else {
            return Achievement::default();
        };
        let results = App::get().read(Results::against_computer);
        let has_won = game.outcome().and_then(|it| it.winner()) == game.own_side();
        let is_first = results.beaten.get(&character) == Some(&game.created);
        let next = if has_won {
            character.next().unwrap_or(character)
        } else {
            results.even_match().min(character)
        };
        Achievement {
            rating: results.ratings.iter().copied().find(|rating| rating.game == game.created),
            first_beaten: is_first.then_some(character),
            next_opponent: (next != character).then_some(next),
        }
    }

    /// A first win, in words.
    pub fn feat(&self) -> Option<String> {
        Some(Text::ResultFirstWin.with(&[&words::character(self.first_beaten?)]))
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
