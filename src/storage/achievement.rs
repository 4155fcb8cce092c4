//! What a game against the computer has earned: rating, a first win, and the next opponent.

use chuhe_game::Match;
use chuhe_rules::Variant;
use chuhe_uci::Character;

use crate::results::{PlayRating, Results};
use crate::saved_game::SavedGame;
use crate::store::Store;

/// What the result of a game has to say beyond who won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Achievement {
    /// The rating that the game led to, if it counted.
    pub rating: Option<PlayRating>,
    /// The opponent, if it had never been beaten before.
    pub first_beaten: Option<Character>,
    /// Whom to play next, unless that is the same opponent.
    pub next_opponent: Option<Character>,
}

impl Achievement {
    /// That of a stored game. Only one against the computer that has ended has any.
    pub fn of(store: &Store, played: &Match) -> Achievement {
        let Some((opponent, result)) = played.character().zip(played.result()) else {
            return Achievement::default();
        };
        let results = Results::against_computer(store, played.variant());
        let has_won = result.winner() == played.own_side();
        let next = next_opponent(opponent, results.even_match(), has_won, played.variant());
        // A copy that went on after an undo was set up at the same time as the game that counted.
        let counted = SavedGame::from(played).is_rated().then_some(played.created);
        let is_first = counted.is_some() && results.beaten.get(&opponent).copied() == counted;
        Achievement {
            rating: results.ratings.into_iter().find(|rating| Some(rating.game) == counted),
            first_beaten: is_first.then_some(opponent),
            next_opponent: (next != opponent).then_some(next),
        }
    }
}

/// After a win somebody stronger, and else the even match if that is weaker. A win leads two steps
/// up at most: beating a weak opponent does not show that a rating far above it is true.
fn next_opponent(last: Character, even: Character, has_won: bool, variant: Variant) -> Character {
    let above = |character: Character| {
        Character::of_variant(variant)
            .iter()
            .copied()
            .find(|&it| it > character)
            .unwrap_or(character)
    };
    if has_won { even.clamp(above(last), above(above(last))) } else { even.min(last) }
}
