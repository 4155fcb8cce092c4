//! What the page shows of a hall, and of the search.

use chuhe_game::Millis;
use chuhe_links::LinkKind;
use chuhe_nostr::{Reach, RelayHealth};

use super::Hall;
use crate::names::HallName;
use crate::notes::HallId;
use crate::room::RoomGame;
use crate::terms::OfferTerms;

/// A tap on a clock still chooses among them all.
const OFFERS_LISTED: usize = 50;

/// Whether the list of offers can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HallPresence {
    /// It is still being read.
    Connecting,
    /// An empty list means that nobody is waiting.
    Connected,
    /// No relay answers, or none takes messages.
    Unreachable,
}

/// Another player's offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedOffer {
    /// Whose it is.
    pub host: HallName,
    /// What it is for.
    pub terms: OfferTerms,
}

/// A game to watch in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// Red and Black.
    pub players: [HallName; 2],
    /// The address that opens it.
    pub link: String,
}

/// One hall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HallView {
    /// This player.
    pub own: HallName,
    /// Whether the offers can be believed.
    pub presence: HallPresence,
    /// The offers, those that have waited longest first.
    pub offers: Vec<ListedOffer>,
    /// A room's games to watch.
    pub games: Vec<ListedGame>,
}

/// How the search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchStatus {
    /// Where it is.
    pub hall: HallId,
    /// The terms of the offer that is up, or is being taken.
    pub terms: OfferTerms,
    /// The player with whom a game is being arranged.
    pub with: Option<HallName>,
    /// Whether a relay that can be heard has shown the player's card.
    pub is_up: bool,
}

impl Hall {
    /// A hall that is connected.
    pub fn view(&self, id: &HallId, now: Millis) -> Option<HallView> {
        let (venue, room) = (self.venue(id)?, self.notes.room(id));
        let presence = match self.pool.reach(&venue.cards.relays) {
            Reach::None => HallPresence::Unreachable,
            Reach::Since(_) if !venue.roster.is_checking() => HallPresence::Connected,
            Reach::Since(_) | Reach::Trying => HallPresence::Connecting,
        };
        // Offers that were heard before could not be taken now.
        let is_cut_off = presence == HallPresence::Unreachable;
        let mut offers = if is_cut_off { Vec::new() } else { self.open_offers(id, now) };
        offers.sort_by_key(|offer| offer.since);
        let offers = offers.iter().take(OFFERS_LISTED);
        let games = room.into_iter().flat_map(|room| {
            room.games(now).map(|(red, RoomGame { opponent, code, .. })| ListedGame {
                players: [red, *opponent].map(|key| room.name_of(key)),
                link: LinkKind::Join.address(code),
            })
        });
        Some(HallView {
            own: HallName::new(venue.keys.own(), if room.is_some() { &self.name } else { "" }),
            presence,
            offers: offers
                .map(|it| ListedOffer { host: venue.name_of(it.host), terms: it.terms })
                .collect(),
            games: games.collect(),
        })
    }

    /// How the search stands, if there is one.
    pub fn status(&self) -> Option<SearchStatus> {
        let search = self.search.as_ref()?;
        let venue = self.venue(&search.hall)?;
        let shows_card = |url: &String| {
            self.pool.health(url) == RelayHealth::Connected
                && self.pool.heard_at(url, &venue.cards).is_some()
                && (self.pool.holds_post_at(url, &venue.cards) || venue.is_renewal)
        };
        Some(SearchStatus {
            hall: search.hall.clone(),
            terms: search.terms,
            with: search.counterpart().map(|key| venue.name_of(key)),
            is_up: venue.cards.relays.iter().any(shows_card),
        })
    }
}
