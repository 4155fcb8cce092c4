//! One remote game as this device holds it, and how it takes in what others say.

use chuhe_rules::Side;
use serde::{Deserialize, Serialize};

use super::invitation::{Charter, Invitation, Proposal, Role, Topic};
use super::keys::{SeatKey, Seed};
use super::statement::{Offer, Signed, Statement};
use super::story::Replay;
use super::view::View;
use crate::Millis;
use crate::outcome::{Cause, Outcome};
use crate::play::Seat;

/// What this device keeps about a game besides its view. None of it is sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub created: Millis,
    /// When the view last changed.
    pub updated: Millis,
    /// When this device began to count the present move's time.
    pub since: Option<Millis>,
    /// When this device saw the game end, and so stopped counting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<Millis>,
    /// Whether this seat's last statement is known to have left the device.
    pub sent: bool,
    /// Whether others may have heard of this key, so that it no longer yields the seat unasked.
    pub announced: bool,
    pub by_link: bool,
    /// Whether a move made here gave way to one from the seat's other device.
    pub overruled: bool,
    /// Whether the rematch has been set up.
    pub rematched: bool,
    /// The requests for the seat that the host has turned down, by their signatures' first bytes.
    pub refused: Vec<u32>,
    /// Whether a watcher has put away the notice that they are one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_watching: bool,
}

/// A game between two devices: one of them, or a watcher's.
#[derive(Clone)]
pub struct RemoteGame {
    pub(super) invitation: Invitation,
    pub(super) topic: Topic,
    pub(super) key: SeatKey,
    pub(super) view: View,
    /// The view's story, replayed.
    pub(super) replay: Replay,
    pub(super) notes: Notes,
    /// A watcher's request for the guest's seat: this device's own, or the last that the host heard.
    pub(super) knock: Option<Signed>,
    /// Whether the opponent has written in a later version of the protocol.
    pub(super) outdated: bool,
}

/// The id under which a game is stored.
pub(super) fn id_of(topic: &Topic) -> String {
    base16ct::lower::encode_string(&topic[..6])
}

impl RemoteGame {
    pub(super) fn blank(invitation: Invitation, key: SeatKey, now: Millis) -> RemoteGame {
        RemoteGame {
            topic: invitation.charter.topic(),
            replay: Replay::start(&invitation.charter),
            invitation,
            key,
            view: View::default(),
            notes: Notes { created: now, updated: now, ..Notes::default() },
            knock: None,
            outdated: false,
        }
    }

    /// A new game that waits for its guest. `seeds` become its secret and the host's key.
    pub fn host(
        proposal: &Proposal,
        name: &str,
        relays: &[String],
        seeds: [Seed; 2],
        now: Millis,
    ) -> RemoteGame {
        let (key, name) = (SeatKey::new(seeds[1]), Seat::person(name).name);
        let charter = Charter {
            secret: seeds[0],
            host: key.public,
            host_is_red: proposal.side == Side::Red,
            handicap: proposal.handicap,
            control: proposal.control,
        };
        let mut game = RemoteGame::blank(Invitation::new(charter, &name, relays), key, now);
        game.declare(Role::Host, Statement { name, ..Statement::default() }, now);
        game
    }

    /// Takes the guest's seat, until it turns out that somebody else has it.
    pub(super) fn join(
        invitation: Invitation,
        key: SeatKey,
        name: &str,
        now: Millis,
    ) -> RemoteGame {
        let (name, guest) = (Seat::person(name).name, Some(key.public));
        let mut game = RemoteGame::blank(invitation, key, now);
        game.declare(
            Role::Guest,
            Statement { seating: 1, guest, name, ..Statement::default() },
            now,
        );
        game
    }

    /// The id under which it is stored, the same on every device.
    pub fn id(&self) -> String {
        id_of(&self.topic)
    }

    pub(super) fn charter(&self) -> &Charter {
        &self.invitation.charter
    }

    /// This device's seat, unless it watches.
    pub(super) fn role(&self) -> Option<Role> {
        if self.key.public == self.charter().host {
            return Some(Role::Host);
        }
        (self.view.guest() == Some(self.key.public)).then_some(Role::Guest)
    }

    /// The side that this device plays, unless it watches.
    pub fn side(&self) -> Option<Side> {
        self.role().map(|role| self.charter().side(role))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let ended = self.replay.table.outcome;
        let Some(resignation) = self.view.resignation else { return ended };
        let winner = Some(!self.charter().side(resignation.role));
        // A resignation that crosses the mate leaves it a mate.
        ended
            .filter(|ended| ended.winner == winner)
            .or(Some(Outcome { winner, cause: Cause::Resignation }))
    }

    /// What that seat is asking of the other.
    pub(super) fn offer_of(&self, role: Role) -> Option<Offer> {
        let said = self.view.of(role);
        said.offer.filter(|&offer| match offer {
            Offer::Rematch => self.outcome().is_some(),
            _ => self.outcome().is_none() && said.story == self.replay.story,
        })
    }

    /// What the seat would say now if it had nothing to add.
    pub(super) fn restated(&self, role: Role) -> Statement {
        let (story, offer) = (self.replay.story.clone(), self.offer_of(role));
        let seating = self.view.seating().max(role as u32);
        let guest = if role == Role::Guest { Some(self.key.public) } else { self.view.guest() };
        Statement { seating, guest, story, offer, ..self.view.of(role).clone() }
    }

    pub(super) fn sign(&self, role: Role, mut statement: Statement) -> Signed {
        statement.count = statement.count.saturating_add(1);
        Signed { signature: self.key.sign(&statement.hash(&self.topic, role)), statement }
    }

    /// Signs a statement and puts it in the view, unless the opponent would not believe it.
    pub(super) fn declare(&mut self, role: Role, statement: Statement, now: Millis) -> Option<()> {
        let mut view = self.view.clone();
        view.seats[role as usize] = Some(self.sign(role, statement));
        let replay = view.replay(self.charter(), &self.replay)?;
        self.adopt(view, replay, now);
        Some(())
    }

    /// Goes on from a view that was made here, and so has yet to be sent.
    pub(super) fn adopt(&mut self, view: View, replay: Replay, now: Millis) {
        self.view = view;
        self.advance(replay);
        self.notes.sent = false;
        self.note_change(now);
    }

    pub(super) fn note_change(&mut self, now: Millis) {
        self.notes.updated = now;
        self.notes.ended = self.outcome().and(self.notes.ended.or(Some(now)));
    }

    fn advance(&mut self, replay: Replay) {
        if replay.story.plies != self.replay.story.plies {
            self.notes.since = None;
        }
        self.replay = replay;
    }

    /// Takes in a view from anywhere. Gives false if a signature does not hold.
    pub(super) fn receive(&mut self, view: &View, now: Millis) -> bool {
        if !view.is_signed(self.charter(), &self.topic, &self.view) {
            return false;
        }
        if view.is_knock() {
            if self.role() == Some(Role::Host) {
                // Relays keep old requests, and those must not hide a new one.
                let last =
                    std::mem::replace(&mut self.knock, view.seats[Role::Guest as usize].clone());
                if self.open_knock().is_none() {
                    self.knock = last;
                }
            }
        } else if !self.keeps_seat_against(view) {
            self.absorb(view, now);
        }
        true
    }

    /// A guest who has been heard does not give way to a rival until the host has chosen, and a
    /// host cannot take a finished game from its guest.
    fn keeps_seat_against(&self, view: &View) -> bool {
        let is_rival = view.guest().is_some_and(|guest| guest != self.key.public);
        let stands = match view.seating() {
            0 => self.notes.announced,
            _ => self.outcome().is_some() && self.view.seating() > 0,
        };
        self.role() == Some(Role::Guest) && is_rival && stands
    }

    /// Merges a view whose signatures hold, and says what this seat then has to say.
    pub(super) fn absorb(&mut self, view: &View, now: Millis) {
        let (before, role) = (self.view.clone(), self.role());
        let is_latecomer =
            role == Some(Role::Guest) && !self.notes.announced && before.seating() == 0;
        if is_latecomer && view.guest().is_some_and(|guest| guest != self.key.public) {
            let mut fresh = View::default();
            let Some(replay) = fresh.merge(view, self.charter(), &self.replay) else { return };
            self.view = fresh;
            self.advance(replay);
        } else if let Some(replay) = self.view.merge(view, &self.invitation.charter, &self.replay) {
            self.notes.overruled |= self.is_overruled_by(&replay);
            self.advance(replay);
        }
        if self.view == before {
            return;
        }
        self.note_change(now);
        // A guest who is not pinned yet drops out of the view if the host's opening changes.
        let Some(role) = self.role().or(role.filter(|_| self.view.guest().is_none())) else {
            return;
        };
        if role == Role::Guest && self.knock.take().is_some() {
            self.notes.announced = true;
        }
        let own = role as usize;
        self.notes.sent |= view.seats[own] == self.view.seats[own]
            && view.resignation == self.view.resignation
            || view.story().weight > before.story().weight && self.view.resignation.is_none();
        self.follow_up(role, before.of(role), now);
    }

    /// Whether that game has another move where this seat's stood.
    fn is_overruled_by(&self, replay: &Replay) -> bool {
        let mut pairs = self.replay.story.plies.iter().zip(&replay.story.plies);
        let fork = pairs.position(|(old, new)| old.mv() != new.mv());
        fork.is_some_and(|ply| self.side().is_some() && self.replay.mover(ply) == self.side())
    }

    /// Speaks only where the view calls for it, since relays dislike chatter: a move is its own
    /// acknowledgement of the last.
    fn follow_up(&mut self, role: Role, last: &Statement, now: Millis) {
        let (said, mut next) = (self.view.of(role), self.restated(role));
        let pins_guest = role == Role::Host && next.seating == 0 && next.guest.is_some();
        let seals_ending = next.story.end.is_some() && said.story != next.story;
        let was_outrun =
            last.count > said.count && last.guest.is_none_or(|key| Some(key) == next.guest);
        let must_speak = pins_guest || seals_ending || was_outrun || said.count == 0;
        if pins_guest {
            next.seating = 1;
        }
        if was_outrun {
            (next.count, next.name, next.phrase) = (last.count, last.name.clone(), last.phrase);
        }
        if must_speak {
            self.declare(role, next, now);
        }
        if Role::ALL.map(|role| self.offer_of(role)) == [Some(Offer::Draw); 2] {
            self.accept(role, now);
        }
    }

    /// The rematch, the first time that both are seen to want it.
    pub(super) fn agreed_rematch(&mut self, now: Millis) -> Option<RemoteGame> {
        let is_agreed = Role::ALL.map(|role| self.offer_of(role)) == [Some(Offer::Rematch); 2];
        let rematch = (is_agreed && !self.notes.rematched).then(|| self.rematch(now))??;
        self.notes.rematched = true;
        Some(rematch)
    }

    /// The rematch as this seat would begin it, once it has asked for one.
    pub(super) fn rematch(&self, now: Millis) -> Option<RemoteGame> {
        let role = self.role().filter(|&role| self.offer_of(role) == Some(Offer::Rematch))?;
        let (charter, host) = (self.charter().next(), &self.view.of(Role::Host).name);
        let invitation = Invitation::new(charter, host, &self.invitation.relays());
        let mut game = RemoteGame::blank(invitation, self.key.clone(), now);
        let (name, guest) = (self.view.of(role).name.clone(), self.view.guest());
        game.declare(role, Statement { seating: 1, guest, name, ..Statement::default() }, now);
        (game.notes.announced, game.notes.by_link) = (true, self.notes.by_link);
        Some(game)
    }
}
