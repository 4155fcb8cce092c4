//! When to believe a view, and how two views become one.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_nostr::verify;

use crate::refusal::ActionError;
use crate::replay::{LogStep, Replay};
use crate::statement::{LogEnding, Offer, Resignation, SignedStatement, View};
use crate::terms::Party;
use crate::wire::{EncodedTerms, resignation_hash, statement_hash};

impl View {
    /// Whether every signature holds. Those that are in `known` have been checked before.
    pub fn is_signed(&self, terms: &EncodedTerms, known: &View) -> bool {
        let holds = |party: Party, signed: &SignedStatement| {
            let said = &signed.statement;
            let signer = if party == Party::Host { Some(terms.host) } else { said.guest };
            said.name.chars().count() <= MAX_NAME_CHARS
                && said.guest.is_some() == (said.seating > 0)
                && signer.is_some_and(|key| {
                    verify(&key, &statement_hash(terms, party, said), &signed.signature)
                })
        };
        let is_meant = |Resignation { party, signature }| {
            let signer = if party == Party::Host { Some(terms.host) } else { self.guest() };
            signer.is_some_and(|key| verify(&key, &resignation_hash(terms, party), &signature))
        };
        Party::ALL.into_iter().all(|party| {
            let seat = &self.seats[party as usize];
            *seat == known.seats[party as usize]
                || seat.as_ref().is_none_or(|seat| holds(party, seat))
        }) && self.resignation.is_none_or(is_meant)
    }

    /// The game, if the two statements belong together and the one that is ahead follows from the
    /// other by steps that its own signer may take. `known` is any replay under the same terms.
    pub fn replay(&self, terms: &EncodedTerms, known: &Replay) -> Option<Replay> {
        let (host, guest) = (self.of(Party::Host), self.of(Party::Guest));
        let are_paired = (host.seating, host.guest) == (guest.seating, guest.guest)
            || matches!((host.seating, guest.seating), (0, 1) | (1, 0));
        if !are_paired || !self.has_sound_chains(terms) {
            return None;
        }
        let (base, goal) = (self.of(self.leader().other()), self.log());
        let side = terms.side(self.leader());
        let answers: &[Option<LogStep>] = match base.offer {
            Some(Offer::Draw) => &[None, Some(LogStep::RefuseOffer), Some(LogStep::AgreeDraw)],
            Some(Offer::Takeback) => {
                &[None, Some(LogStep::RefuseOffer), Some(LogStep::GrantTakeback)]
            }
            _ => &[None],
        };
        let replay_after = |answer: Option<LogStep>| -> Result<Replay, ActionError> {
            let mut replay = known.to(&base.log)?;
            // What was drawn earlier, both have signed. This draw is made again here.
            if goal.reveals.len() > replay.log.reveals.len() {
                let reveal = self.draw(terms, &replay).ok_or(ActionError::Unbelievable)?;
                replay.step(side, LogStep::TurnOver(reveal))?;
            }
            if let Some(answer) = answer {
                replay.step(side, answer)?;
            }
            for &ply in goal.plies.iter().skip(replay.log.plies.len()) {
                replay.step(side, LogStep::Move(ply))?;
            }
            match goal.end.filter(|_| replay.log.end.is_none()) {
                Some(LogEnding::Limit) => replay.step(side, LogStep::ClaimLimit)?,
                Some(LogEnding::Flagged) => replay.step(side, LogStep::AdmitFlag)?,
                _ => {}
            }
            Ok(replay)
        };
        let mut replays = answers.iter().flat_map(|&answer| replay_after(answer));
        replays.find(|replay| replay.log == *goal).filter(|replay| {
            // A move without its link could not be answered, and would run the wrong clock.
            let mover = terms.party(!replay.played.turn());
            replay.landed_ply().is_none() || self.link_of(mover, terms, replay).is_some()
        })
    }

    /// Its place in the order of views. A pin settles who the guest is, but not which of that
    /// guest's games stands, and an ending that both have signed is final.
    fn rank(&self, rival: &View) -> impl Ord {
        let seating = self.seating().max((self.guest() == rival.guest()).into());
        let log = self.log();
        let is_final = log.end.is_some() && self.of(self.leader().other()).log == *log;
        let newness = self.seats.each_ref().map(|signed| {
            signed.as_ref().map(|signed| (signed.statement.count, &signed.signature))
        });
        (seating, is_final, log.rank(), self.seating(), self.guest(), newness)
    }

    /// Takes the greatest believable pair from the two views, whose signatures hold. Gives the game
    /// if the pair is another than before.
    pub fn merge(&mut self, other: &View, terms: &EncodedTerms, known: &Replay) -> Option<Replay> {
        let (before, mut game) = (self.clone(), None);
        for (host, guest) in [(other, other), (other, &before), (&before, other)] {
            let seats = [host.seats[0].clone(), guest.seats[1].clone()];
            let pair = View { seats, resignation: None };
            if pair.rank(self) > self.rank(&pair)
                && let Some(replay) = pair.replay(terms, known)
            {
                (*self, game) = (pair, Some(replay));
            }
        }
        // A guest resigns only their own game. If both resigned, the host's stands.
        let resignation = |view: &View| {
            view.resignation
                .filter(|given| given.party == Party::Host || view.guest() == self.guest())
        };
        self.resignation = resignation(&before).into_iter().chain(resignation(other)).min();
        game
    }
}
