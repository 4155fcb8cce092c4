//! Jieqi with no dealer: a piece is drawn from the pool by both seats' links for its ply.
//!
//! The mover's link goes with the move, which lands face down. The other seat's link answers it,
//! and that answer is a step of the log. So neither knows the piece before the move is signed, and
//! the mover learns it only once the move can no longer be replaced.

use chuhe_nostr::Hash;
use chuhe_rules::{Reveal, Variant};

use crate::replay::Replay;
use crate::statement::{ChainWord, View};
use crate::terms::Party;
use crate::wire::{Chain, EncodedTerms, lots};

impl View {
    /// Whether each statement has a chain in jieqi and none in xiangqi, and neither seat has
    /// exchanged the chain that the other has pinned.
    pub fn has_sound_chains(&self, terms: &EncodedTerms) -> bool {
        Party::ALL.into_iter().all(|party| {
            let Some(signed) = &self.seats[party as usize] else { return true };
            let (own, others) = (signed.statement.chain, self.of(party.other()).chain);
            let pinned = others.and_then(|others| others.pinned);
            own.is_some() == (terms.variant == Variant::Jieqi)
                && pinned.is_none_or(|pinned| own.is_some_and(|own| own.commitment == pinned))
        })
    }

    /// That seat's link for the move that has landed. It counts only if the seat had pinned the
    /// opponent's chain, which could otherwise be chosen to suit it.
    pub fn link_of(&self, party: Party, terms: &EncodedTerms, replay: &Replay) -> Option<Hash> {
        let word = self.of(party).chain.filter(|word: &ChainWord| word.pinned.is_some())?;
        Chain::of(terms, party).given(word, replay.landed_ply()?)
    }

    /// What the move that has landed turns over, once both seats have given their links.
    pub fn draw(&self, terms: &EncodedTerms, replay: &Replay) -> Option<Reveal> {
        let [host, guest] = Party::ALL.map(|party| self.link_of(party, terms, replay));
        Some(replay.played.reveal_by(replay.played.landed()?, lots([host?, guest?])))
    }
}
