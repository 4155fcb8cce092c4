//! What the page shows of a remote game: its table, and how things stand around it.

use chuhe_rules::{BySide, Side};

use super::game::RemoteGame;
use super::invitation::Role;
use super::statement::{Offer, Phrase};
use crate::Millis;
use crate::named::named_enum;
use crate::outcome::Cause;
use crate::play::{Seat, Table};

/// How long an opponent whose time seems to be up is waited for, before a win can be claimed.
pub const GRACE: Millis = 60_000;

/// Where this device is in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The host, whose guest has not come.
    Inviting,
    /// A guest whom the host has yet to confirm.
    Joining,
    /// One of the two players.
    Seated,
    /// Came when the seat was taken.
    Watching,
    /// Joined at the same time as another, whom the host took.
    Beaten,
    /// Was the guest, until the host gave the seat to another device.
    Replaced,
    /// Has asked the host for the seat.
    Asking,
}

named_enum! {
    /// How far a move has got. The names are the page's `data-delivery`.
    Delivery {
        /// It has not left this device.
        Waiting = "waiting",
        /// A relay has it.
        Sent = "sent",
        /// The opponent has replied to it.
        Answered = "answered",
    }
}

/// Whether a game's messages can travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// No relay answers, or none takes messages.
    None,
    /// The first attempt is under way.
    Trying,
    /// A relay has been working since then.
    Since(std::cmp::Reverse<Millis>),
}

/// All about a remote game that its table does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Where this device is.
    pub place: Place,
    /// Whether this device set the game up.
    pub is_host: bool,
    /// Whether messages can travel.
    pub reach: Reach,
    /// Whether all that this seat has said has left the device.
    pub sent: bool,
    /// How far this seat's last move has got.
    pub delivery: Option<Delivery>,
    /// Whether the player wants a link after each move.
    pub by_link: bool,
    /// Whether a watcher has put away the notice that they are one.
    pub keeps_watching: bool,
    /// What this seat is asking of the opponent.
    pub offered: Option<Offer>,
    /// What the opponent is asking.
    pub asked: Option<Offer>,
    /// What the opponent has just refused.
    pub refused: Option<Offer>,
    /// The side that claims a win on time, which the other has not admitted.
    pub claimant: Option<Side>,
    /// When the opponent's time has run out by this device's count: the seconds of grace left.
    pub grace: Option<u64>,
    /// The name of a watcher who asks this host for the guest's seat.
    pub asker: Option<String>,
    /// What each side has just said.
    pub phrases: BySide<Option<Phrase>>,
    /// Whether a move made here gave way to one from the seat's other device.
    pub overruled: bool,
    /// Whether the opponent uses a later version of the protocol.
    pub outdated: bool,
}

impl RemoteGame {
    /// The game, for the play page and the library.
    pub fn table(&self) -> Table {
        let mut table = self.replay.table.clone();
        for role in Role::ALL {
            let said = self.view.of(role);
            let unheard = role == Role::Host && said.count == 0;
            let name = if unheard { &self.invitation.name } else { &said.name };
            let seat = if self.role() == Some(role) { Seat::person } else { Seat::remote };
            table.seats[self.charter().side(role)] = seat(name);
        }
        table.outcome = self.outcome();
        table.bottom = self.side().unwrap_or(Side::Red);
        (table.created, table.updated) = (self.notes.created, self.notes.updated);
        match (&mut table.clock, table.outcome, self.notes.since) {
            (Some(clock), None, Some(since)) => clock.resume(since),
            (Some(clock), Some(outcome), _) => {
                clock.resume(0);
                clock.pause(self.unfinished_move_time(outcome.cause).unwrap_or(0));
            }
            _ => {}
        }
        table
    }

    /// What the move that was never made had taken when the game ended, if that is known.
    fn unfinished_move_time(&self, cause: Cause) -> Option<u64> {
        let allowance = self.replay.allowance()?;
        if cause == Cause::Timeout {
            return Some(allowance);
        }
        // News that comes after the flag would have fallen does not say when the game ended.
        self.elapsed(self.notes.ended?).filter(|&taken| taken < allowance)
    }

    /// Whether the player at this device is to move, against somebody.
    pub fn awaits_player(&self) -> bool {
        self.outcome().is_none()
            && self.side() == Some(self.replay.table.turn())
            && self.view.guest().is_some()
    }

    /// Where this device is.
    pub fn place(&self) -> Place {
        match (self.role(), self.view.seating()) {
            (Some(Role::Host), 0) => Place::Inviting,
            (Some(Role::Guest), 0) => Place::Joining,
            (Some(_), _) => Place::Seated,
            (None, _) if self.open_knock().is_some() => Place::Asking,
            (None, _) if !self.notes.announced => Place::Watching,
            (None, ..=1) => Place::Beaten,
            (None, _) => Place::Replaced,
        }
    }

    /// The side that claims a win on time, which the other has not admitted.
    pub fn claimant(&self) -> Option<Side> {
        let claims = |&role: &Role| {
            self.offer_of(role) == Some(Offer::TimeClaim)
                && self.replay.is_timed()
                && self.charter().side(role) != self.replay.table.turn()
        };
        Role::ALL.into_iter().find(claims).map(|role| self.charter().side(role))
    }

    pub(super) fn standing(&self, reach: Reach, now: Millis) -> Standing {
        let (role, plies) = (self.role(), self.replay.story.plies.len());
        let phrase = |side: Side| {
            let role = Role::ALL[usize::from(self.charter().side(Role::Host) != side)];
            let (phrase, at) = self.view.of(role).phrase?;
            (plies.abs_diff(at as usize) < 2).then_some(phrase)
        };
        let claimant = self.claimant();
        let said = role.map(|role| self.view.of(role));
        let asker = self.open_knock().filter(|_| role == Some(Role::Host));
        Standing {
            place: self.place(),
            is_host: role == Some(Role::Host),
            reach,
            sent: self.notes.sent,
            delivery: self.delivery(),
            by_link: self.notes.by_link,
            keeps_watching: self.notes.keeps_watching,
            offered: role.and_then(|role| self.offer_of(role)),
            asked: role
                .and_then(|role| self.offer_of(role.other()))
                .filter(|&asked| asked != Offer::TimeClaim || claimant.is_some()),
            refused: said
                .filter(|said| self.replay.story.is_refusal_of(&said.story))
                .and_then(|said| said.offer),
            claimant,
            grace: self.grace(reach, now).map(|left| left.div_ceil(1000)),
            asker: asker.map(|knock| Seat::person(&knock.statement.name).name),
            phrases: BySide::from_fn(phrase),
            overruled: self.notes.overruled,
            outdated: self.outdated,
        }
    }

    fn delivery(&self) -> Option<Delivery> {
        let side = self.side()?;
        let last = self.replay.last_ply_of(side)?;
        Some(match (self.replay.mover(last + 1), self.notes.sent) {
            (Some(_), _) => Delivery::Answered,
            (None, true) => Delivery::Sent,
            (None, false) => Delivery::Waiting,
        })
    }

    /// The grace counts only while this device can hear, since the silence may be its own.
    pub(super) fn grace(&self, reach: Reach, now: Millis) -> Option<Millis> {
        let Reach::Since(connected) = reach else { return None };
        let flag = self.notes.since? + self.replay.allowance()?;
        (flag <= now && self.may_offer(Offer::TimeClaim))
            .then(|| (flag.max(connected.0) + GRACE).saturating_sub(now))
    }
}
