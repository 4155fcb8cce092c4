//! The search for an opponent: offering, taking, and what follows from the others' cards.

use chuhe_game::Millis;
use chuhe_nostr::PublicKey;

use super::{Hall, HallCommand};
use crate::card::{CardWord, OfferId};
use crate::names::HallName;
use crate::notes::HallId;
use crate::terms::OfferTerms;
use crate::venue::Venue;

/// An offer that nobody takes is withdrawn after this long.
const OFFER_TIME: Millis = 30 * 60_000;
/// How long a taker waits to be seated. Either player may have to sit out a rate limit.
const ANSWER_WAIT: Millis = 35_000;
/// How long a host waits for its guest to come into the game.
const GUEST_WAIT: Millis = 45_000;
/// How long a guest waits there for its host. It is longer, so a host is not left alone in a game.
pub(super) const HOST_WAIT: Millis = 60_000;
/// While a game is being arranged, the relays are asked this often for a card that went astray.
const ASK_INTERVAL: Millis = 5_000;
/// Offers that were posted at once pair off after the first of these, and any left over after the second.
const PAIRING_WAITS: [Millis; 2] = [2_000, 15_000];
const UNANSWERED_FOR: Millis = 3 * 60_000;

/// The player's own offer, which stands until a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wish {
    /// Where.
    pub hall: HallId,
    /// For what.
    pub terms: OfferTerms,
    /// When it expires.
    pub until: Millis,
}

/// How a search or a try at an offer came to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HallNotice {
    /// Somebody else got that player's offer.
    Taken(HallName),
    /// That player withdrew, or did not answer.
    Gone(HallName),
    /// Nobody took the player's offer in time.
    Expired,
    /// The player has gone on in another tab.
    OtherTab,
}

pub(super) enum SearchStep {
    Offering,
    /// `is_tapped` unless it is two offers pairing off.
    Taking {
        host: PublicKey,
        offer: OfferId,
        is_tapped: bool,
    },
    Hosting {
        guest: PublicKey,
    },
    Joining {
        host: PublicKey,
        link: String,
    },
}

pub(super) struct OpponentSearch {
    pub hall: HallId,
    /// Without one, the search ends if the offer that was taken comes to nothing.
    pub wish: Option<Wish>,
    /// The id under which the wish was last offered.
    pub offer: OfferId,
    /// Those of the offer that is up, or is being taken.
    pub terms: OfferTerms,
    pub step: SearchStep,
    /// When this step began.
    pub since: Millis,
    /// The remote game, once it is set up.
    pub game: Option<String>,
}

impl OpponentSearch {
    pub fn counterpart(&self) -> Option<PublicKey> {
        match self.step {
            SearchStep::Offering => None,
            SearchStep::Hosting { guest } => Some(guest),
            SearchStep::Taking { host, .. } | SearchStep::Joining { host, .. } => Some(host),
        }
    }
}

/// Another player's offer that can be taken.
#[derive(Clone, Copy)]
pub(super) struct OpenOffer {
    pub host: PublicKey,
    id: OfferId,
    pub terms: OfferTerms,
    pub since: Millis,
}

enum SearchTurn {
    Take(OpenOffer),
    Go(SearchStep),
    Fail(Option<HallNotice>),
    End(HallNotice),
}

impl Hall {
    /// Takes a waiting offer on those terms in the open hall, or else posts one.
    pub fn seek(&mut self, terms: OfferTerms, now: Millis) {
        if let Some(hall) = self.visited.clone().filter(|_| !self.is_arranging()) {
            self.resume(Wish { hall, terms, until: now + OFFER_TIME }, now);
        }
    }

    /// The player's offer, if it should be [resumed](Hall::resume) after a reload.
    pub fn wish(&self) -> Option<&Wish> {
        self.search.as_ref().filter(|search| search.game.is_none())?.wish.as_ref()
    }

    /// Searches for what the player wished.
    pub fn resume(&mut self, wish: Wish, now: Millis) {
        if now >= wish.until || !self.begin_search(&wish.hall, wish.terms, Some(wish.clone()), now)
        {
            return;
        }
        let mut fitting = self.open_offers(&wish.hall, now);
        fitting.retain(|offer| offer.terms == wish.terms);
        // At random, so that players who tap at once do not all take the same.
        let choice = usize::from(u16::from_le_bytes(self.draw())) % fitting.len().max(1);
        match fitting.get(choice) {
            Some(&offer) => self.take_offer(offer, true, now),
            None => self.post_offer(now),
        }
    }

    /// Takes that player's offer in the open hall. The player's own offer there comes back if that fails.
    pub fn take(&mut self, host: PublicKey, now: Millis) {
        let Some(hall) = self.visited.clone().filter(|_| !self.is_arranging()) else { return };
        let offer = self.open_offers(&hall, now).into_iter().find(|offer| offer.host == host);
        let Some(offer) = offer else {
            self.notice = self.venue(&hall).map(|venue| HallNotice::Gone(venue.name_of(host)));
            return;
        };
        self.notice = None;
        let is_offering_here = self.search.as_ref().is_some_and(|search| search.hall == hall);
        if is_offering_here || self.begin_search(&hall, offer.terms, None, now) {
            self.take_offer(offer, true, now);
        }
    }

    /// Ends the search.
    pub fn withdraw(&mut self, now: Millis) {
        self.discard_game();
        self.say(CardWord::Nothing, now);
        self.search = None;
    }

    /// Whether the search has found somebody, so that no other can begin.
    fn is_arranging(&self) -> bool {
        self.search.as_ref().and_then(OpponentSearch::counterpart).is_some()
    }

    fn begin_search(
        &mut self,
        hall: &HallId,
        terms: OfferTerms,
        wish: Option<Wish>,
        now: Millis,
    ) -> bool {
        self.withdraw(now);
        (self.notice, self.last_searched) = (None, hall.clone());
        let (step, offer) = (SearchStep::Offering, 0);
        self.search = self.connect(hall).map(|venue| OpponentSearch {
            hall: venue.id.clone(),
            wish,
            offer,
            terms,
            step,
            since: now,
            game: None,
        });
        self.search.is_some()
    }

    /// In the order of their hosts' keys.
    pub(super) fn open_offers(&self, hall: &HallId, now: Millis) -> Vec<OpenOffer> {
        let cards = self.venue(hall).into_iter().flat_map(|venue| venue.roster.fresh(now));
        let offers = cards.filter_map(|(&host, seen)| match seen.card.says {
            CardWord::Offer { offer: id, terms } => {
                Some(OpenOffer { host, id, terms, since: seen.since })
            }
            _ => None,
        });
        let is_left_out = |offer: &OpenOffer| {
            self.notes.blocked.contains(&offer.host)
                || self.unanswered.contains_key(&(offer.host, offer.id))
        };
        offers.filter(|offer| !is_left_out(offer)).collect()
    }

    /// Replaces the player's card in the hall that is searched.
    pub(super) fn say(&mut self, says: CardWord, now: Millis) {
        let hall = self.search.as_ref().map(|search| &search.hall);
        if let Some(venue) = self.venues.iter_mut().find(|venue| Some(&venue.id) == hall) {
            venue.say(says, &self.name, now);
        }
    }

    fn go(&mut self, step: SearchStep, terms: OfferTerms, now: Millis) {
        if let Some(search) = &mut self.search {
            (search.step, search.terms, search.since) = (step, terms, now);
        }
    }

    /// Offers the wish under a new id. With no wish, the search is over.
    fn post_offer(&mut self, now: Millis) {
        let offer = OfferId::from_le_bytes(self.draw());
        match &mut self.search {
            Some(OpponentSearch { wish: Some(Wish { terms, .. }), offer: id, .. }) => {
                let terms = *terms;
                *id = offer;
                self.go(SearchStep::Offering, terms, now);
                self.say(CardWord::Offer { offer, terms }, now);
            }
            _ => self.withdraw(now),
        }
    }

    fn take_offer(
        &mut self,
        OpenOffer { host, id: offer, terms, .. }: OpenOffer,
        is_tapped: bool,
        now: Millis,
    ) {
        self.go(SearchStep::Taking { host, offer, is_tapped }, terms, now);
        self.say(CardWord::Take { offer, host }, now);
    }

    /// The game that was being arranged has come to nothing.
    pub(super) fn fail(&mut self, notice: Option<HallNotice>, now: Millis) {
        self.discard_game();
        self.notice = notice.or(self.notice.take());
        self.post_offer(now);
    }

    fn discard_game(&mut self) {
        if let Some(id) = self.search.as_mut().and_then(|search| search.game.take()) {
            self.discard(id);
        }
    }

    pub(super) fn discard(&mut self, id: String) {
        self.change_notes().games.retain(|game| game.id != id);
        self.commands.push(HallCommand::Discard(id));
    }

    /// Does what follows from the others' cards and from the time.
    pub(super) fn advance_search(&mut self, now: Millis) {
        let Some(search) = &self.search else { return };
        let Some(index) = self.venues.iter().position(|venue| venue.id == search.hall) else {
            return self.withdraw(now);
        };
        let turn = self.next_turn(search, &self.venues[index], now);
        let (terms, counterpart) = (search.terms, search.counterpart());
        let cards = &mut self.venues[index].cards;
        cards.authors.truncate(1);
        cards.authors.extend(counterpart);
        if counterpart.is_some() && now.abs_diff(search.since.max(cards.ask_after)) >= ASK_INTERVAL
        {
            cards.ask_after = now;
        }
        match turn {
            Some(SearchTurn::Take(offer)) => self.take_offer(offer, false, now),
            Some(SearchTurn::Go(step @ SearchStep::Hosting { .. })) => {
                self.go(step, search.wish.as_ref().map_or(terms, |wish| wish.terms), now);
            }
            Some(SearchTurn::Go(step)) => self.go(step, terms, now),
            Some(SearchTurn::Fail(notice)) => {
                if let SearchStep::Taking { host, offer, .. } = search.step {
                    self.unanswered.insert((host, offer), now + UNANSWERED_FOR);
                }
                self.fail(notice, now);
            }
            Some(SearchTurn::End(HallNotice::OtherTab)) => {
                (self.search, self.notice) = (None, Some(HallNotice::OtherTab));
            }
            Some(SearchTurn::End(notice)) => {
                self.withdraw(now);
                self.notice = Some(notice);
            }
            None => {}
        }
    }

    fn next_turn(&self, search: &OpponentSearch, venue: &Venue, now: Millis) -> Option<SearchTurn> {
        let (own, waited) = (venue.keys.own(), now.abs_diff(search.since));
        let taking_own = CardWord::Take { offer: search.offer, host: own };
        let said_by = |key: &PublicKey| venue.roster.card(key).map(|card| &card.says);
        let gone = |key| Some(HallNotice::Gone(venue.name_of(key)));
        match search.step {
            _ if !venue.has_card() && search.game.is_none() => {
                Some(SearchTurn::End(HallNotice::OtherTab))
            }
            SearchStep::Offering if search.wish.as_ref().is_none_or(|wish| now >= wish.until) => {
                Some(SearchTurn::End(HallNotice::Expired))
            }
            SearchStep::Offering => {
                let mut takers = venue.roster.fresh(now).filter(|(key, seen)| {
                    seen.card.says == taking_own && !self.notes.blocked.contains(key)
                });
                match takers.next() {
                    Some((&guest, _)) => Some(SearchTurn::Go(SearchStep::Hosting { guest })),
                    None => self.partner(search, own, now).map(SearchTurn::Take),
                }
            }
            SearchStep::Taking { host, offer, is_tapped } => {
                let fail = |notice: Option<_>| Some(SearchTurn::Fail(notice.filter(|_| is_tapped)));
                match said_by(&host) {
                    Some(CardWord::Seat { offer: given, guest, invitation }) if *given == offer => {
                        let link = venue.keys.open_invitation(&host, invitation);
                        match link.filter(|_| *guest == own) {
                            Some(link) => Some(SearchTurn::Go(SearchStep::Joining { host, link })),
                            None => fail(Some(HallNotice::Taken(venue.name_of(host)))),
                        }
                    }
                    _ if waited >= ANSWER_WAIT => fail(gone(host)),
                    Some(CardWord::Offer { offer: open, .. }) if *open == offer => None,
                    // Each has taken the other's offer. The lower key's is played.
                    Some(says) if *says == taking_own && search.wish.is_some() => {
                        (own < host).then_some(SearchTurn::Go(SearchStep::Hosting { guest: host }))
                    }
                    _ => fail(gone(host)),
                }
            }
            SearchStep::Hosting { guest } => {
                let has_left = said_by(&guest) != Some(&taking_own) || waited >= GUEST_WAIT;
                has_left.then_some(SearchTurn::Fail(None))
            }
            SearchStep::Joining { host, .. } => {
                (waited >= HOST_WAIT).then(|| SearchTurn::Fail(gone(host)))
            }
        }
    }

    /// Players whose offers fit each other line up by key, and every second one takes the offer
    /// before theirs. So a crowd pairs off in one round, where all would otherwise take the same.
    fn partner(&self, search: &OpponentSearch, own: PublicKey, now: Millis) -> Option<OpenOffer> {
        let mut before = self.open_offers(&search.hall, now);
        before.retain(|offer| offer.terms == search.terms && offer.host < own);
        let offer = *before.last()?;
        let wait = PAIRING_WAITS[usize::from(before.len().is_multiple_of(2))];
        (now.abs_diff(search.since.max(offer.since)) >= wait).then_some(offer)
    }
}
