//! What a player does in a remote game, and what the passing of time does.

use chuhe_rules::Move;

use super::game::RemoteGame;
use super::invitation::Role;
use super::statement::{Offer, Phrase, Resignation, Signed, Statement};
use super::story::{Ply, Replay, Step};
use super::view::View;
use crate::Millis;
use crate::play::{Seat, Table};

/// The host remembers this many refused requests for the seat.
const REFUSALS_KEPT: usize = 16;

/// Something that the player at this device does. One that is not open to them changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Make a move.
    Move(Move),
    /// Ask something of the opponent.
    Offer(Offer),
    /// Grant what the opponent asks.
    Accept,
    /// Refuse a draw or a takeback.
    Decline,
    /// Give up.
    Resign,
    /// Claim a draw by the move limit.
    ClaimDraw,
    /// Say a set phrase.
    Say(Phrase),
    /// Go by another name.
    Rename(String),
    /// From now on, offer a link after each move that no relay takes.
    PlayByLink,
    /// As a watcher of that name, ask the host for the guest's seat.
    AskForSeat(String),
    /// As a watcher, put away the notice that the seat is taken.
    KeepWatching,
    /// As the host, give the seat to the watcher who asks, or not.
    Reseat(bool),
}

fn fingerprint(knock: &Signed) -> u32 {
    let [a, b, c, d, ..] = knock.signature[0];
    u32::from_le_bytes([a, b, c, d])
}

impl RemoteGame {
    pub(super) fn act(&mut self, act: Act, now: Millis) -> Option<()> {
        self.mind_flag(now);
        self.notes.overruled = false;
        let Some(role) = self.role() else {
            match act {
                Act::AskForSeat(name) => self.ask_for_seat(&name),
                Act::KeepWatching => self.notes.keeps_watching = true,
                _ => {}
            }
            return None;
        };
        let (said, asked) = (self.restated(role), self.offer_of(role.other()));
        match act {
            Act::Move(mv) => self.step(role, self.timed(mv, now), now),
            Act::Offer(Offer::Draw) if asked == Some(Offer::Draw) => self.accept(role, now),
            Act::Offer(offer) => {
                self.may_offer(offer).then_some(())?;
                self.declare(role, Statement { offer: Some(offer), ..said }, now)
            }
            Act::Accept => self.accept(role, now),
            Act::Decline => {
                asked.filter(|asked| matches!(asked, Offer::Draw | Offer::Takeback))?;
                self.step(role, Step::Refuse, now)
            }
            Act::Resign => {
                self.outcome().is_none().then_some(())?;
                let signature = self.key.sign(&Resignation::hash(&self.topic, role));
                self.view.resignation = Some(Resignation { role, signature });
                self.notes.sent = false;
                self.note_change(now);
                Some(())
            }
            Act::ClaimDraw => self.step(role, Step::ClaimLimit, now),
            Act::Say(phrase) => {
                let phrase = Some((phrase, said.story.plies.len() as u32));
                (phrase != said.phrase).then_some(())?;
                self.declare(role, Statement { phrase, ..said }, now)
            }
            Act::Rename(name) => {
                let name = Some(Seat::person(&name).name).filter(|name| *name != said.name)?;
                self.declare(role, Statement { name, ..said }, now)
            }
            Act::PlayByLink => {
                (self.notes.by_link, self.notes.announced) = (true, true);
                Some(())
            }
            Act::AskForSeat(_) | Act::KeepWatching => None,
            Act::Reseat(granted) => self.reseat(granted, now),
        }
    }

    /// The table as that move will leave it, if the player may make it and the game then goes on.
    /// Nothing is signed or changed, so this is quick.
    pub fn table_after(&self, mv: Move, now: Millis) -> Option<Table> {
        let mut game = self.clone();
        game.replay.step(self.charter(), self.side()?, self.timed(mv, now))?;
        (game.notes.since, game.notes.updated) = (None, now);
        Some(game.table()).filter(|table| table.outcome.is_none())
    }

    fn timed(&self, mv: Move, now: Millis) -> Step {
        let tenths = self.elapsed(now).filter(|_| self.replay.is_timed()).unwrap_or(0) / 100;
        Step::Move(Ply { from: mv.from as u8, to: mv.to as u8, tenths: tenths as u32 })
    }

    /// Whether this device's player may ask that of the opponent now.
    pub(super) fn may_offer(&self, offer: Offer) -> bool {
        let (Some(role), Some(side)) = (self.role(), self.side()) else { return false };
        let is_open = match offer {
            Offer::Draw => true,
            Offer::Rematch => self.view.guest().is_some(),
            Offer::Takeback => self.replay.last_ply_of(side).is_some(),
            Offer::TimeClaim => self.replay.is_timed() && self.replay.table.turn() != side,
        };
        is_open
            && self.outcome().is_some() == (offer == Offer::Rematch)
            && self.offer_of(role) != Some(offer)
    }

    pub(super) fn accept(&mut self, role: Role, now: Millis) -> Option<()> {
        match self.offer_of(role.other())? {
            Offer::Draw => self.step(role, Step::Agree, now),
            Offer::Takeback => self.step(role, Step::TakeBack, now),
            Offer::TimeClaim => self.step(role, Step::Flag, now),
            Offer::Rematch => self.act(Act::Offer(Offer::Rematch), now),
        }
    }

    fn step(&mut self, role: Role, step: Step, now: Millis) -> Option<()> {
        self.outcome().is_none().then_some(())?;
        let (mut replay, said) = (self.replay.clone(), self.restated(role));
        replay.step(self.charter(), self.charter().side(role), step)?;
        // As over the board, a draw may be offered before making one's move.
        let offer =
            said.offer.filter(|&offer| offer == Offer::Draw && matches!(step, Step::Move(_)));
        self.declare(role, Statement { story: replay.story, offer, ..said }, now)
    }

    fn next_seating(&self) -> u32 {
        self.view.seating().max(1).saturating_add(1)
    }

    fn ask_for_seat(&mut self, name: &str) {
        let statement = Statement {
            count: self.knock.as_ref().map_or(0, |knock| knock.statement.count),
            seating: self.next_seating(),
            guest: Some(self.key.public),
            name: Seat::person(name).name,
            story: self.replay.story.clone(),
            ..Statement::default()
        };
        self.knock = Some(self.sign(Role::Guest, statement));
        (self.notes.sent, self.notes.keeps_watching) = (false, false);
    }

    /// The request for the guest's seat that still fits the game and has not been refused.
    pub(super) fn open_knock(&self) -> Option<&Signed> {
        let knock = self.knock.as_ref().filter(|_| self.outcome().is_none())?;
        let (asked, story) = (&knock.statement, &self.replay.story);
        // The host may have moved meanwhile, but only the old guest's key vouches for more.
        let guest_plies = |replay: &Replay| replay.last_ply_of(self.charter().side(Role::Guest));
        let fits = story.plies.starts_with(&asked.story.plies)
            && guest_plies(&self.replay).is_none_or(|last| last < asked.story.plies.len());
        let is_next = asked.seating == self.next_seating();
        (fits && is_next && !self.notes.refused.contains(&fingerprint(knock))).then_some(knock)
    }

    fn reseat(&mut self, granted: bool, now: Millis) -> Option<()> {
        let knock = self.open_knock().filter(|_| self.role() == Some(Role::Host))?.clone();
        if self.notes.refused.len() == REFUSALS_KEPT {
            self.notes.refused.remove(0);
        }
        self.notes.refused.push(fingerprint(&knock));
        granted.then_some(())?;
        let Statement { seating, guest, .. } = knock.statement;
        let seated = Statement { seating, guest, offer: None, ..self.restated(Role::Host) };
        let view =
            View { seats: [Some(self.sign(Role::Host, seated)), Some(knock)], resignation: None };
        // Nor may the newcomer bring steps of their own.
        let replay = view
            .replay(self.charter(), &self.replay)
            .filter(|replay| replay.story == self.replay.story)?;
        self.adopt(view, replay, now);
        Some(())
    }

    /// How long the present move has taken, by this device's count.
    pub(super) fn elapsed(&self, now: Millis) -> Option<u64> {
        self.notes.since.map(|since| now.saturating_sub(since))
    }

    /// Starts counting the present move, and says whether anything changed. A player's own time
    /// runs from when the move is before their eyes, and the opponent's from when ours has left.
    pub(super) fn mind_clock(&mut self, in_view: bool, now: Millis) -> bool {
        let is_own_move = self.side().is_none_or(|side| side == self.replay.table.turn());
        let starts = self.notes.since.is_none()
            && self.replay.is_timed()
            && self.outcome().is_none()
            && if is_own_move { in_view } else { self.notes.sent };
        if starts {
            self.notes.since = Some(now);
        }
        self.mind_flag(now).is_some() || starts
    }

    /// Admits it if this seat's own time has run out. Nobody else can.
    fn mind_flag(&mut self, now: Millis) -> Option<()> {
        (self.elapsed(now)? >= self.replay.allowance()?).then_some(())?;
        self.step(self.role()?, Step::Flag, now)
    }
}
