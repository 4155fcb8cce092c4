//! What a player does in a remote game.

use chuhe_game::{Millis, Seat, Step, StepError};
use chuhe_rules::Move;

use super::{Hearing, RemoteGame};
use crate::refusal::ActionError;
use crate::replay::LogStep;
use crate::statement::{Offer, Phrase, Resignation, SeatClaim, Statement};
use crate::terms::Party;
use crate::wire::resignation_hash;

/// Something that the player at this device does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteAction {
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
    /// Claim the win, once the opponent's time and the grace have run out.
    ClaimWin,
    /// End the game with no result, before both have moved.
    CallOff,
    /// As a guest who has not moved, hand the seat back.
    Vacate,
    /// Put away the offer of the seat link.
    NoteSeatLink,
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
    /// As the host, give the seat to the watcher who asks.
    GrantSeat,
    /// As the host, turn that watcher down.
    RefuseSeat,
}

/// What it means to ask a step of a remote game. One that needs both players is an offer.
impl TryFrom<Step> for RemoteAction {
    type Error = ActionError;

    fn try_from(step: Step) -> Result<RemoteAction, ActionError> {
        match step {
            Step::Move(mv) => Ok(RemoteAction::Move(mv)),
            Step::TakeBack(_) => Ok(RemoteAction::Offer(Offer::Takeback)),
            Step::AgreeDraw => Ok(RemoteAction::Offer(Offer::Draw)),
            Step::Resign(_) => Ok(RemoteAction::Resign),
            Step::ClaimDraw(_) => Ok(RemoteAction::ClaimDraw),
            Step::Reopen | Step::Flag | Step::Pause | Step::Resume => Err(ActionError::NotOpen),
        }
    }
}

impl RemoteGame {
    pub(crate) fn act(
        &mut self,
        action: RemoteAction,
        hearing: &Hearing,
        now: Millis,
    ) -> Result<(), ActionError> {
        self.answer_when_informed(hearing, now);
        self.admit_fallen_flag(now);
        self.barred_takeback = None;
        (self.notes.overruled, self.notes.reopened) = (false, false);
        let Some(party) = self.party() else { return self.act_as_watcher(action) };
        let asked = self.offer_of(party.other());
        match action {
            RemoteAction::Move(_) if self.lacks_commitment() => Err(ActionError::NotOpen),
            RemoteAction::Move(mv) => self.step(party, LogStep::Move(self.timed(mv, now)), now),
            RemoteAction::Offer(Offer::Draw) if asked == Some(Offer::Draw) => {
                self.accept(party, now)
            }
            RemoteAction::Offer(offer) => self.offer(party, offer, now),
            RemoteAction::Accept => self.accept(party, now),
            RemoteAction::Decline if matches!(asked, Some(Offer::Draw | Offer::Takeback)) => {
                self.step(party, LogStep::RefuseOffer, now)
            }
            RemoteAction::Decline => Err(ActionError::NothingAsked),
            RemoteAction::Resign => self.resign(party, now),
            RemoteAction::ClaimDraw => self.step(party, LogStep::ClaimLimit, now),
            RemoteAction::ClaimWin => self.claim(party, hearing, now),
            RemoteAction::CallOff => self.leave(party, SeatClaim::CallOff, now),
            RemoteAction::Vacate => self.leave(party, SeatClaim::Vacate, now),
            RemoteAction::NoteSeatLink => {
                self.notes.knows_seat_link = true;
                Ok(())
            }
            RemoteAction::Say(phrase) => self.amend(party, now, |said| {
                said.phrase = Some((phrase, said.log.plies.len() as u32))
            }),
            RemoteAction::Rename(_) if self.terms().is_anonymous => Err(ActionError::NotOpen),
            RemoteAction::Rename(name) => {
                self.amend(party, now, |said| said.name = Seat::person(&name).name)
            }
            RemoteAction::PlayByLink => {
                (self.notes.by_link, self.notes.announced) = (true, true);
                Ok(())
            }
            RemoteAction::AskForSeat(_) | RemoteAction::KeepWatching => Err(ActionError::NotOpen),
            RemoteAction::GrantSeat => self.grant_seat(now),
            RemoteAction::RefuseSeat => self.refuse_seat(now),
        }
    }

    fn act_as_watcher(&mut self, action: RemoteAction) -> Result<(), ActionError> {
        match action {
            RemoteAction::AskForSeat(_)
                if self.terms().is_anonymous || self.replay.landed_ply().is_some() =>
            {
                return Err(ActionError::NotOpen);
            }
            RemoteAction::AskForSeat(name) => self.ask_for_seat(&name)?,
            RemoteAction::KeepWatching => self.notes.keeps_watching = true,
            _ => return Err(ActionError::NoSeat),
        }
        Ok(())
    }

    /// Whether this device's player may ask that of the opponent now.
    pub(super) fn may_offer(&self, offer: Offer) -> bool {
        let (Some(party), Some(side)) = (self.party(), self.side()) else { return false };
        let is_open = match offer {
            Offer::Draw => true,
            Offer::Rematch => self.view.guest().is_some(),
            Offer::Takeback => self.replay.last_ply_of(side).is_some(),
            Offer::TimeClaim => false,
        };
        is_open
            && self.closure().is_none()
            && self.outcome().is_some() == (offer == Offer::Rematch)
            && self.offer_of(party) != Some(offer)
    }

    fn offer(&mut self, party: Party, offer: Offer, now: Millis) -> Result<(), ActionError> {
        if !self.may_offer(offer) {
            return Err(ActionError::NotOpen);
        } else if offer == Offer::Takeback
            && self.replay.is_bound_by_reveal(self.terms().side(party))
        {
            self.barred_takeback = Some(now);
            return Err(ActionError::AcrossReveal);
        }
        self.amend(party, now, |said| said.offer = Some(offer))
    }

    pub(super) fn accept(&mut self, party: Party, now: Millis) -> Result<(), ActionError> {
        match self.offer_of(party.other()).ok_or(ActionError::NothingAsked)? {
            Offer::Draw => self.step(party, LogStep::AgreeDraw, now),
            Offer::Takeback => self.step(party, LogStep::GrantTakeback, now),
            Offer::TimeClaim => Err(ActionError::NothingAsked),
            Offer::Rematch => self.offer(party, Offer::Rematch, now),
        }
    }

    /// States the game as it stands, with a change that is no step.
    pub(super) fn amend(
        &mut self,
        party: Party,
        now: Millis,
        change: impl FnOnce(&mut Statement),
    ) -> Result<(), ActionError> {
        let before = self.restated(party);
        let mut said = before.clone();
        change(&mut said);
        if said == before { Err(ActionError::NotOpen) } else { self.declare(party, said, now) }
    }

    fn resign(&mut self, party: Party, now: Millis) -> Result<(), ActionError> {
        self.check_under_way()?;
        let signature = self.key.pair.sign(&resignation_hash(self.terms(), party))?;
        self.view.resignation = Some(Resignation { party, signature });
        self.declare(party, self.restated(party), now).inspect_err(|_| self.view.resignation = None)
    }

    pub(super) fn step(
        &mut self,
        party: Party,
        step: LogStep,
        now: Millis,
    ) -> Result<(), ActionError> {
        self.check_under_way()?;
        let (mut replay, said) = (self.replay.clone(), self.restated(party));
        replay.step(self.terms().side(party), step)?;
        self.note_due(now);
        // As over the board, a draw may be offered before making one's move.
        let offer =
            said.offer.filter(|&offer| offer == Offer::Draw && matches!(step, LogStep::Move(_)));
        let said = self.with_link(party, said, &replay);
        self.declare(party, Statement { log: replay.log, offer, ..said }, now)
    }

    /// The log does not know of a resignation or a claim.
    fn check_under_way(&self) -> Result<(), ActionError> {
        if self.is_over() { Err(StepError::GameOver.into()) } else { Ok(()) }
    }
}
