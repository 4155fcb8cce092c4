//! What a player says in a hall.

use chuhe_game::Millis;
use chuhe_nostr::PublicKey;

use crate::terms::OfferTerms;

/// Tells one offer of a player's from their next, so that a late answer takes nothing.
pub type OfferId = u64;

/// A player's one message in a hall. Each replaces the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// When it was written, and later than its author's last.
    pub at: Millis,
    /// Empty in the public hall.
    pub name: String,
    pub says: CardWord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardWord {
    Nothing,
    Offer {
        offer: OfferId,
        terms: OfferTerms,
    },
    Take {
        offer: OfferId,
        host: PublicKey,
    },
    /// The invitation is sealed so that only the guest can open it.
    Seat {
        offer: OfferId,
        guest: PublicKey,
        invitation: Vec<u8>,
    },
}
