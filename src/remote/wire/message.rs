//! Statements as bytes: what their signatures cover, and the message that carries a whole view.

use chuhe_nostr::{Hash, PublicKey, Signature, hash};
use serde::{Deserialize, Serialize};

use super::terms::EncodedTerms;
use super::{WireError, encode, wire_enum};
use crate::statement::{
    LogEnding, MoveLog, Offer, Phrase, Resignation, SignedStatement, Statement, TimedMove, View,
};
use crate::terms::Party;

// Each variant is sent as its place in these lists.
wire_enum!(#[derive(Serialize, Deserialize)] WireParty for Party: Host, Guest);
wire_enum!(#[derive(Serialize, Deserialize)] WireEnding for LogEnding: Ruled, Agreed, Limit, Flagged);
wire_enum!(#[derive(Serialize, Deserialize)] WireOffer for Offer: Draw, Takeback, TimeClaim, Rematch);
wire_enum! {
    #[derive(Serialize, Deserialize)]
    WirePhrase for Phrase: Hello, GoodMove, Thinking, YourMove, Later, GoodGame
}

/// In halves, because serde stops at arrays of 32.
type WireSignature = [[u8; 32]; 2];
type WireSigned = (WireStatement, WireSignature);

#[derive(Serialize, Deserialize)]
struct WireStatement {
    count: u32,
    seating: u32,
    guest: Option<[u8; 32]>,
    name: String,
    weight: u32,
    /// From, to, and tenths of a second.
    plies: Vec<(u8, u8, u32)>,
    end: Option<WireEnding>,
    offer: Option<WireOffer>,
    phrase: Option<(WirePhrase, u32)>,
}

#[derive(Serialize, Deserialize)]
struct WireMessage {
    /// For each statement, how many first plies it leaves out.
    shared: [u32; 2],
    /// A statement with a seating but no guest has the guest that is shared.
    seats: [Option<WireSigned>; 2],
    resignation: Option<(WireParty, WireSignature)>,
}

impl From<&Statement> for WireStatement {
    fn from(said: &Statement) -> WireStatement {
        WireStatement {
            count: said.count,
            seating: said.seating,
            guest: said.guest,
            name: said.name.clone(),
            weight: said.log.weight,
            plies: said.log.plies.iter().map(|ply| (ply.from, ply.to, ply.tenths)).collect(),
            end: said.log.end.map(Into::into),
            offer: said.offer.map(Into::into),
            phrase: said.phrase.map(|(phrase, plies)| (phrase.into(), plies)),
        }
    }
}

impl From<WireStatement> for Statement {
    fn from(wire: WireStatement) -> Statement {
        let plies = wire.plies.into_iter().map(|(from, to, tenths)| TimedMove { from, to, tenths });
        Statement {
            count: wire.count,
            seating: wire.seating,
            guest: wire.guest,
            name: wire.name,
            log: MoveLog {
                weight: wire.weight,
                plies: plies.collect(),
                end: wire.end.map(Into::into),
            },
            offer: wire.offer.map(Into::into),
            phrase: wire.phrase.map(|(phrase, plies)| (phrase.into(), plies)),
        }
    }
}

fn halves(signature: &Signature) -> WireSignature {
    let mut halves = WireSignature::default();
    halves.as_flattened_mut().copy_from_slice(signature);
    halves
}

fn whole(halves: &WireSignature) -> Signature {
    std::array::from_fn(|index| halves.as_flattened()[index])
}

/// What a statement's signature covers: the game and the seat too, so that it is good for no other.
pub fn statement_hash(terms: &EncodedTerms, party: Party, statement: &Statement) -> Hash {
    let said = encode(&(WireParty::from(party), WireStatement::from(statement)));
    hash(&[b"chuhe/1/statement", &terms.topic[..], &said].concat())
}

pub fn resignation_hash(terms: &EncodedTerms, party: Party) -> Hash {
    hash(&[b"chuhe/1/resignation", &terms.topic[..], &encode(&WireParty::from(party))].concat())
}

/// What the reader is taken to have already, and a statement therefore leaves out.
#[derive(Clone, Copy, Default)]
pub struct SharedPart<'a> {
    pub plies: &'a [TimedMove],
    pub guest: Option<PublicKey>,
}

impl<'a> From<&'a Statement> for SharedPart<'a> {
    fn from(said: &'a Statement) -> SharedPart<'a> {
        SharedPart { plies: &said.log.plies, guest: said.guest }
    }
}

/// The first statement leaves out what it shares with `known`, and the second with the first.
pub fn write_message<'a>(view: &'a View, mut known: SharedPart<'a>) -> Vec<u8> {
    let resignation = view.resignation.map(|given| (given.party.into(), halves(&given.signature)));
    let mut message = WireMessage { shared: [0; 2], seats: [None, None], resignation };
    for (index, signed) in view.seats.iter().enumerate() {
        let Some(signed) = signed else { continue };
        let (said, signature) = (&signed.statement, halves(&signed.signature));
        let mut wire = WireStatement::from(said);
        let same = said.log.plies.iter().zip(known.plies).take_while(|(a, b)| a == b).count();
        wire.plies.drain(..same);
        wire.guest = said.guest.filter(|_| said.guest != known.guest);
        (message.shared[index], message.seats[index]) = (same as u32, Some((wire, signature)));
        known = said.into();
    }
    encode(&message)
}

/// Reads a message, which may be followed by padding. Its signatures are yet to be checked.
pub fn read_message(bytes: &[u8], known: SharedPart<'_>) -> Result<View, WireError> {
    let WireMessage { shared, seats: [host, guest], resignation } = postcard::from_bytes(bytes)?;
    let complete = |(wire, signature): WireSigned, shared: u32, known: SharedPart<'_>| {
        let (mut said, first) = (Statement::from(wire), known.plies.get(..shared as usize));
        said.log.plies = [first.ok_or(WireError::Damaged)?, &said.log.plies].concat();
        said.guest = said.guest.or(known.guest.filter(|_| said.seating > 0));
        Ok::<_, WireError>(SignedStatement { statement: said, signature: whole(&signature) })
    };
    let host = host.map(|wire| complete(wire, shared[0], known)).transpose()?;
    let known = host.as_ref().map_or(known, |host| (&host.statement).into());
    let guest = guest.map(|wire| complete(wire, shared[1], known)).transpose()?;
    let resignation = resignation.map(|(party, signature)| Resignation {
        party: party.into(),
        signature: whole(&signature),
    });
    Ok(View { seats: [host, guest], resignation })
}
