//! How a view's game has ended: by its log, by a resignation, or by one seat's claim.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_rules::GameResult;

use crate::replay::Replay;
use crate::statement::{LogEnding, SeatClaim, View};
use crate::terms::{GameTerms, Party};

/// A believed view, with the terms and the replay that go with it.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub view: &'a View,
    pub terms: &'a GameTerms,
    pub replay: &'a Replay,
}

impl Standing<'_> {
    /// That seat's claim, if it is one that the seat could make where it did.
    pub fn claim_of(self, party: Party) -> Option<SeatClaim> {
        let (said, replay) = (self.view.of(party), self.replay);
        let (plies, side) = (said.log.plies.len(), self.terms.side(party));
        let is_under_way = replay.log.end.is_none() && self.view.resignation.is_none();
        said.claim.filter(|claim| match claim {
            SeatClaim::Time => {
                replay.has_begun_by(plies)
                    && said.log.end.is_none()
                    && replay.log.plies.starts_with(&said.log.plies)
                    && replay.mover(plies).unwrap_or(replay.played.turn()) != side
            }
            SeatClaim::CallOff => is_under_way && !replay.has_begun_by(plies),
            SeatClaim::Vacate => {
                let has_played =
                    replay.last_ply_of(side).is_some() || replay.landed_ply().is_some();
                is_under_way && party == Party::Guest && !has_played
            }
        })
    }

    pub fn claims_time(self, party: Party) -> bool {
        self.claim_of(party) == Some(SeatClaim::Time)
    }

    /// Whether that seat claims a win on time, and the other denies it.
    pub fn is_contested(self, party: Party) -> bool {
        self.claims_time(party)
            && self.view.of(party.other()).contests == Some(self.view.of(party).log.weight)
    }

    /// Whether the game has gone on from where that seat claims it, other than by a fallen flag.
    pub fn is_answered(self, party: Party) -> bool {
        let log = &self.replay.log;
        log.plies != self.view.of(party).log.plies
            || log.end.is_some_and(|end| end != LogEnding::Flagged)
    }

    /// The seat whose claim on time decides the game for a viewer: the earliest that is the
    /// viewer's own, or is not contested.
    pub fn winning_claimant(self, viewer: Option<Party>) -> Option<Party> {
        let stands = |&party: &Party| {
            self.claims_time(party) && (viewer == Some(party) || !self.is_contested(party))
        };
        Party::ALL.into_iter().filter(stands).min_by_key(|&party| self.view.of(party).log.weight)
    }

    /// The seat that has called the game off, if one has.
    pub fn called_off_by(self) -> Option<Party> {
        Party::ALL.into_iter().find(|&party| self.claim_of(party) == Some(SeatClaim::CallOff))
    }

    /// The outcome as that seat sees it, or a watcher.
    pub fn outcome(self, viewer: Option<Party>) -> Option<Outcome> {
        let win = |party, cause| Outcome { result: GameResult::Win(self.terms.side(party)), cause };
        let claimed = self.winning_claimant(viewer).map(|party| win(party, Cause::Timeout));
        let ended = claimed.or(self.replay.played.outcome());
        let Some(resignation) = self.view.resignation else { return ended };
        let resigned = win(resignation.party.other(), Cause::Resignation);
        // A resignation that crosses the mate leaves it a mate.
        ended.filter(|ended| ended.result == resigned.result).or(Some(resigned))
    }

    /// Whether a claim on time stands, and the other seat has signed something against it.
    pub fn is_disputed(self) -> bool {
        Party::ALL.into_iter().any(|party| {
            let others = self.view.of(party.other()).result;
            self.claims_time(party)
                && (self.is_contested(party) || others.is_some())
                && others != self.view.of(party).result
        })
    }
}
