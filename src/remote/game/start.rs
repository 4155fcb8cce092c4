//! How a game comes to a device: set up here, joined, or as a rematch.

use chuhe_game::{Match, Millis, Seat, Terms};
use chuhe_nostr::SigningError;
use chuhe_rules::Side;

use super::{DeviceNotes, RemoteGame};
use crate::replay::Replay;
use crate::statement::{Offer, Statement, View};
use crate::terms::{GameTerms, Party, Seed};
use crate::wire::{EncodedTerms, Invitation, SeatKey};

/// Where two players meet for a game, and how they know each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Introduction {
    /// The game's relays.
    pub relays: Vec<String>,
    /// Between strangers, what the player and the opponent are called. No name is then sent or shown.
    pub aliases: Option<[String; 2]>,
}

/// The name that a player signs under those terms.
fn signed_name(terms: &GameTerms, name: &str) -> String {
    if terms.is_anonymous { String::new() } else { Seat::person(name).name }
}

impl RemoteGame {
    pub(super) fn blank(invitation: Invitation, key: SeatKey, now: Millis) -> RemoteGame {
        RemoteGame {
            replay: Replay::start(&invitation.terms),
            invitation,
            key,
            view: View::default(),
            notes: DeviceNotes { created: now, updated: now, ..DeviceNotes::default() },
            seat_request: None,
            outdated: false,
            is_vouched_for: false,
            barred_takeback: None,
            handover: None,
            present: now,
            own_relays: Vec::new(),
        }
    }

    /// A game with no moves, in which that seat has made its first statement.
    fn opened(mut self, party: Party, first: Statement) -> Result<RemoteGame, SigningError> {
        let chain = self.new_chain(party, first.seating);
        self.view.seats[party as usize] = Some(self.sign(party, Statement { chain, ..first })?);
        Ok(self)
    }

    /// A new game that waits for its guest. It starts from the last position of any game in the
    /// terms. `seeds` become its secret and the host's key.
    pub(crate) fn host(
        terms: &Terms,
        name: &str,
        Introduction { relays, aliases }: Introduction,
        [secret, seed]: [Seed; 2],
        now: Millis,
    ) -> Result<RemoteGame, SigningError> {
        let (key, set_up) = (SeatKey::new(seed), Match::new(terms.clone(), now));
        let (handicap, variant, game) = (set_up.handicap(), set_up.variant(), set_up.game());
        let usual = Match::new(Terms { handicap, variant, ..Terms::default() }, now);
        let terms = EncodedTerms::new(GameTerms {
            secret,
            host: key.public(),
            host_side: if terms.seats[Side::Red].is_here() { Side::Red } else { Side::Black },
            handicap,
            control: terms.control,
            rules: game.rules(),
            variant,
            start: Some(game.position()).filter(|&start| start != usual.game().start()).cloned(),
            is_anonymous: aliases.is_some(),
        });
        let name = signed_name(&terms, name);
        let mut game = RemoteGame::blank(Invitation::new(terms, &name, &relays), key, now);
        game.notes.aliases = aliases;
        game.opened(Party::Host, Statement { name, ..Statement::default() })
    }

    /// Takes the guest's seat, until it turns out that somebody else has it.
    pub(crate) fn join(
        invitation: Invitation,
        seed: Seed,
        name: &str,
        now: Millis,
    ) -> Result<RemoteGame, SigningError> {
        let (key, name) = (SeatKey::new(seed), signed_name(&invitation.terms, name));
        let first = Statement { seating: 1, guest: Some(key.public()), name, ..Default::default() };
        RemoteGame::blank(invitation, key, now).opened(Party::Guest, first)
    }

    /// The rematch as this seat would begin it, once it has asked for one.
    pub(crate) fn rematch(&self, now: Millis) -> Option<Result<RemoteGame, SigningError>> {
        let party = self.party().filter(|&party| self.offer_of(party) == Some(Offer::Rematch))?;
        let (terms, host) = (self.terms().rematch(), &self.view.of(Party::Host).name);
        let invitation = Invitation::new(terms, host, &self.invitation.relays);
        let mut game = RemoteGame::blank(invitation, self.key.clone(), now);
        let DeviceNotes { by_link, skew, met_on, aliases, knows_seat_link, .. } =
            self.notes.clone();
        game.notes = DeviceNotes { by_link, skew, met_on, aliases, knows_seat_link, ..game.notes };
        game.notes.announced = true;
        let (name, guest) = (self.view.of(party).name.clone(), self.view.guest());
        Some(game.opened(party, Statement { seating: 1, guest, name, ..Statement::default() }))
    }
}
