//! Jieqi's hash chains as bytes. A seat has one link for each ply, and each link hashes to the one
//! before it. So a link tells nothing of later ones, and only one value can be the next.

use chuhe_nostr::{Hash, derive, hash};

use super::crypto::SeatKey;
use super::invitation::EncodedTerms;
use crate::statement::ChainWord;
use crate::terms::Party;

/// No game is longer: it has at most 30 captures, and 80 plies without one end it.
const LINKS: u32 = 31 * 80;

/// One seat's chain in one game.
#[derive(Clone, Copy)]
pub struct Chain {
    /// The topic and the role go into every hash, so no seat can pass another's chain off as its own.
    prefix: [u8; 17],
    party: Party,
}

impl Chain {
    pub fn of(terms: &EncodedTerms, party: Party) -> Chain {
        let mut prefix = [party as u8; 17];
        prefix[..16].copy_from_slice(&terms.topic);
        Chain { prefix, party }
    }

    fn back(self, link: Hash, steps: u32) -> Hash {
        let mut bytes = [&self.prefix[..], &link].concat();
        (0..steps).fold(link, |link, _| {
            bytes[self.prefix.len()..].copy_from_slice(&link);
            hash(&bytes)
        })
    }

    /// The link for that ply of the seat with that key. A guest who is seated again has a new chain.
    pub fn link(self, key: &SeatKey, seating: u32, ply: u32) -> Option<Hash> {
        let seating = if self.party == Party::Guest { seating } else { 0 };
        let purpose = [b"chain", &self.prefix[..], &seating.to_le_bytes()].concat();
        Some(self.back(derive(&key.seed, &purpose), (LINKS - 1).checked_sub(ply)?))
    }

    /// What binds that seat to all its links: the hash of the first.
    pub fn commitment(self, key: &SeatKey, seating: u32) -> Hash {
        self.back(self.link(key, seating, 0).unwrap_or_default(), 1)
    }

    /// The link for that ply, if the seat has given it or a later one, and has kept to its chain.
    pub fn given(self, word: ChainWord, ply: u32) -> Option<Hash> {
        let (latest, link) = word.link.filter(|&(latest, _)| latest < LINKS)?;
        let link = self.back(link, latest.checked_sub(ply)?);
        (self.back(link, ply + 1) == word.commitment).then_some(link)
    }
}

/// The numbers that draw the mover and what it captures, from the host's link and the guest's. The
/// move is no part of them, so that another move at the same ply would bring no other luck.
pub fn lots(links: [Hash; 2]) -> [u64; 2] {
    [&b"mover"[..], b"captured"]
        .map(|whose| u64::from_le_bytes(derive(links.as_flattened(), whose)))
}
