//! This seat's part in jieqi's draws: its commitment, and when it gives a link.

use chuhe_game::Millis;
use chuhe_rules::Variant;

use super::{Hearing, RemoteGame};
use crate::refusal::ActionError;
use crate::replay::{LogStep, Replay};
use crate::statement::{ChainWord, SignedStatement, Statement, View};
use crate::terms::Party;
use crate::wire::Chain;

impl RemoteGame {
    /// In jieqi, the commitment with which this device would come to that seat.
    pub(super) fn new_chain(&self, party: Party, seating: u32) -> Option<ChainWord> {
        (self.terms().variant == Variant::Jieqi).then(|| ChainWord {
            commitment: Chain::of(self.terms(), party).commitment(&self.key, seating),
            pinned: None,
            link: None,
        })
    }

    /// This seat's chain as it was last stated, with the opponent's pinned if that has come.
    pub(super) fn restated_chain(&self, party: Party, seating: u32) -> Option<ChainWord> {
        let own = self.view.of(party).chain.or_else(|| self.new_chain(party, seating))?;
        let others = self.view.of(party.other()).chain.map(|others| others.commitment);
        Some(ChainWord { pinned: own.pinned.or(others), ..own })
    }

    /// Whether play must wait for the opponent's commitment. Whoever committed after seeing a link
    /// could choose the piece.
    pub(super) fn lacks_commitment(&self) -> bool {
        let is_known = |party: Party| {
            self.view.of(party.other()).chain.is_some()
                || self.view.of(party).chain.is_some_and(|own| own.pinned.is_some())
        };
        self.terms().variant == Variant::Jieqi
            && self.party().is_some_and(|party| !is_known(party) || self.is_vacant())
    }

    /// The statement with this seat's link for the move that has landed in that replay, if one has.
    pub(super) fn with_link(
        &self,
        party: Party,
        mut said: Statement,
        replay: &Replay,
    ) -> Statement {
        if let (Some(word), Some(ply)) = (&mut said.chain, replay.landed_ply()) {
            let link = Chain::of(self.terms(), party).link(&self.key, said.seating, ply);
            word.link = link.map(|link| (ply, link));
        }
        said
    }

    /// Turns over the opponent's landed move, once a relay has been read to its end. This seat's
    /// other device may have answered another move, and the mover must not get to choose between
    /// the two. What cannot be signed now is tried again.
    pub(crate) fn answer_when_informed(&mut self, hearing: &Hearing, now: Millis) {
        let is_informed = hearing.latest.is_some() || !hearing.is_reading;
        let is_owed = is_informed
            && self.replay.landed_ply().is_some()
            && self.side() == Some(self.replay.played.turn())
            && !self.is_over();
        if let Some(party) = self.party().filter(|_| is_owed) {
            self.give_answer(party, now).ok();
        }
    }

    fn give_answer(&mut self, party: Party, now: Millis) -> Result<(), ActionError> {
        let said = self.with_link(party, self.restated(party), &self.replay);
        let mut view = self.view.clone();
        view.seats[party as usize] = Some(SignedStatement::draft(said.clone()));
        let reveal = view.draw(self.terms(), &self.replay).ok_or(ActionError::Unbelievable)?;
        let mut replay = self.replay.clone();
        replay.step(self.terms().side(party), LogStep::TurnOver(reveal))?;
        self.note_due(now);
        self.declare(party, Statement { log: replay.log, ..said }, now)
    }

    /// Whether that view would put this device back in a seat of jieqi that it has lost, and so have
    /// it play again with links that it has given.
    pub(super) fn is_recalled_by(&self, view: &View) -> bool {
        self.terms().variant == Variant::Jieqi
            && self.party().is_none()
            && view.guest() == Some(self.key.public())
            && self.view.seating() >= view.seating().max(1)
    }
}
