//! Statements as bytes: what their signatures cover, and the message that carries a whole view.

use chuhe_nostr::{Hash, PublicKey, Signature, hash};
use chuhe_rules::{GameResult, Side};
use serde::{Deserialize, Serialize};

use super::draws::WireDraws;
use super::invitation::EncodedTerms;
use super::{WireError, encode, wire_enum};
use crate::statement::{
    LogEnding, MoveLog, Offer, Phrase, Resignation, SeatClaim, SignedStatement, Statement,
    TimedMove, TurnMark, View,
};
use crate::terms::Party;

// Each variant is sent as its place in these lists.
wire_enum!(#[derive(Serialize, Deserialize)] WireParty for Party: Host, Guest);
wire_enum!(#[derive(Serialize, Deserialize)] WireEnding for LogEnding: Ruled, Agreed, Limit, Flagged);
wire_enum!(#[derive(Serialize, Deserialize)] WireOffer for Offer: Draw, Takeback, TimeClaim, Rematch);
wire_enum!(#[derive(Serialize, Deserialize)] WireClaim for SeatClaim: Time, CallOff, Vacate);
wire_enum! {
    #[derive(Serialize, Deserialize)]
    WirePhrase for Phrase: Hello, GoodMove, Thinking, YourMove, Later, GoodGame
}

/// More than a message can have left out at its end.
const TAIL_ZEROS: usize = 32;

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

#[derive(Serialize, Deserialize)]
enum WireResult {
    Red,
    Draw,
    Black,
}

/// What version 2 adds to a statement.
#[derive(Serialize, Deserialize)]
struct WireAdditions {
    claim: Option<WireClaim>,
    contests: Option<u32>,
    result: Option<WireResult>,
    declined: Option<u32>,
}

/// What version 2 adds to a message. The zeros at its end are left out, which keeps links short.
#[derive(Default, Serialize, Deserialize)]
struct WireTail {
    additions: [Option<WireAdditions>; 2],
    /// Plies, when it was written, age and skew.
    mark: Option<(u32, u64, u64, Option<i64>)>,
    draws: [Option<WireDraws>; 2],
}

impl WireAdditions {
    fn of(said: &Statement) -> Option<WireAdditions> {
        let result = said.result.map(|result| match result {
            GameResult::Win(Side::Red) => WireResult::Red,
            GameResult::Draw => WireResult::Draw,
            GameResult::Win(Side::Black) => WireResult::Black,
        });
        let Statement { contests, declined, .. } = *said;
        let claim = said.claim.map(Into::into);
        (!said.is_version_1).then_some(WireAdditions { claim, contests, result, declined })
    }

    fn add_to(self, said: Statement) -> Statement {
        let result = self.result.map(|result| match result {
            WireResult::Red => GameResult::Win(Side::Red),
            WireResult::Draw => GameResult::Draw,
            WireResult::Black => GameResult::Win(Side::Black),
        });
        let (claim, contests, declined) =
            (self.claim.map(Into::into), self.contests, self.declined);
        Statement { claim, contests, result, declined, is_version_1: false, ..said }
    }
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
                reveals: Vec::new(),
                end: wire.end.map(Into::into),
            },
            offer: wire.offer.map(Into::into),
            phrase: wire.phrase.map(|(phrase, plies)| (phrase.into(), plies)),
            is_version_1: true,
            ..Statement::default()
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
    hash(&match WireAdditions::of(statement) {
        None => [b"chuhe/1/statement", &terms.topic[..], &said].concat(),
        Some(added) => {
            let draws = WireDraws::of(statement).map(|draws| encode(&draws)).unwrap_or_default();
            [b"chuhe/2/statement", &terms.topic[..], &said, &encode(&added), &draws].concat()
        }
    })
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

pub fn write_message<'a>(view: &'a View, known: SharedPart<'a>) -> Vec<u8> {
    write_marked(view, known, None)
}

/// The first statement leaves out what it shares with `known`, and the second with the first.
pub fn write_marked<'a>(
    view: &'a View,
    mut known: SharedPart<'a>,
    mark: Option<TurnMark>,
) -> Vec<u8> {
    let mark = mark.map(|mark| (mark.plies, mark.written, mark.age, mark.skew));
    let mut tail = WireTail { mark, ..WireTail::default() };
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
        tail.additions[index] = WireAdditions::of(said);
        tail.draws[index] = WireDraws::of(said);
        known = said.into();
    }
    let mut tail = encode(&tail);
    while tail.pop_if(|byte| *byte == 0).is_some() {}
    [encode(&message), tail].concat()
}

pub fn read_message(bytes: &[u8], known: SharedPart<'_>) -> Result<View, WireError> {
    read_marked(bytes, known).map(|(view, _)| view)
}

/// Reads a message, which may be followed by padding. Its signatures are yet to be checked.
pub fn read_marked(
    bytes: &[u8],
    known: SharedPart<'_>,
) -> Result<(View, Option<TurnMark>), WireError> {
    let (WireMessage { shared, seats, resignation }, rest) = postcard::take_from_bytes(bytes)?;
    let tail: WireTail = postcard::from_bytes(&[rest, &[0; TAIL_ZEROS]].concat())?;
    let mut view = View::default();
    let extras = tail.additions.into_iter().zip(tail.draws);
    for (index, (signed, (added, draws))) in seats.into_iter().zip(extras).enumerate() {
        let Some((wire, signature)) = signed else { continue };
        let known = view.seats[0].as_ref().map_or(known, |host| (&host.statement).into());
        let (mut said, first) = (Statement::from(wire), known.plies.get(..shared[index] as usize));
        said.log.plies = [first.ok_or(WireError::Damaged)?, &said.log.plies].concat();
        said.guest = said.guest.or(known.guest.filter(|_| said.seating > 0));
        let mut statement = if let Some(added) = added { added.add_to(said) } else { said };
        draws.map_or(Ok(()), |draws| draws.add_to(&mut statement))?;
        view.seats[index] = Some(SignedStatement { statement, signature: whole(&signature) });
    }
    view.resignation = resignation.map(|(party, signature)| Resignation {
        party: party.into(),
        signature: whole(&signature),
    });
    let mark = tail.mark.map(|(plies, written, age, skew)| TurnMark { plies, written, age, skew });
    Ok((view, mark))
}
