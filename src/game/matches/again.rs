//! The game that follows a match.

use chuhe_rules::Side;
use chuhe_uci::Character;

use super::{Match, Seat, Terms};
use crate::Millis;
use crate::handicap::Handicap;

impl Match {
    /// Whether playing again exchanges the sides, as it does for named players on even terms.
    pub fn alternates(&self) -> bool {
        let terms = self.terms();
        self.is_at_one_device()
            && terms.seats[Side::Red] != terms.seats[Side::Black]
            && (terms.handicap, terms.from) == (Handicap::None, None)
    }

    /// The next game between the same players. `coin` settles a random side afresh. Those who
    /// exchange sides keep their ends of the board.
    #[must_use]
    pub fn again(&self, coin: bool, now: Millis) -> Match {
        let mut terms = self.terms();
        if self.has_random_side && terms.seats[Side::Red].is_here() != coin {
            terms.seats.0.reverse();
        }
        let mut next = Match { has_random_side: self.has_random_side, ..Match::new(terms, now) };
        if self.alternates() {
            next.seats.0.reverse();
            next.bottom = !self.bottom;
        }
        next
    }

    /// The next game against another character: a whole game on even terms, with the
    /// same side, clock and rule set.
    #[must_use]
    pub fn again_with(&self, character: Character, coin: bool, now: Millis) -> Match {
        let mut terms =
            Terms { handicap: Handicap::None, from: None, ..self.again(coin, now).terms() };
        for seat in terms.seats.0.iter_mut().filter(|seat| seat.is_computer()) {
            *seat = Seat::computer(character);
        }
        Match { has_random_side: self.has_random_side, ..Match::new(terms, now) }
    }
}
