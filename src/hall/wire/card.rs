//! A card as an event's content.

use chuhe_nostr::{Post, PublicKey};
use serde::{Deserialize, Serialize};

use super::{HallKeys, HallTopic, encode};
use crate::card::{Card, CardWord};
use crate::names::tidy_name;
use crate::terms::OfferTerms;

/// Longer contents are dropped unread. A seat with eight long relays' URLs has about 1,600 bytes.
const MAX_CARD_BYTES: usize = 2_048;

#[derive(Serialize, Deserialize)]
struct WireCard {
    work: u32,
    at: u64,
    name: String,
    says: WireWord,
}

#[derive(Serialize, Deserialize)]
enum WireWord {
    Nothing,
    Offer(u64, String),
    Take(u64, [u8; 32]),
    Seat(u64, [u8; 32], Vec<u8>),
}

pub fn write_card(keys: &HallKeys, card: &Card) -> Post {
    let says = match card.says.clone() {
        CardWord::Nothing => WireWord::Nothing,
        CardWord::Offer { offer, terms } => WireWord::Offer(offer, terms.write()),
        CardWord::Take { offer, host } => WireWord::Take(offer, host),
        CardWord::Seat { offer, guest, invitation } => WireWord::Seat(offer, guest, invitation),
    };
    let name = name_in(keys, &card.name);
    keys.post(HallTopic::Cards, &encode(&WireCard { work: keys.work(), at: card.at, name, says }))
}

/// The card in an event whose signature is yet to be checked. An offer that this version could not
/// play says nothing.
pub fn read_card(keys: &HallKeys, author: &PublicKey, content: &str) -> Option<Card> {
    let content = Some(content).filter(|content| content.len() <= MAX_CARD_BYTES)?;
    let message = keys.open(HallTopic::Cards, author, content)?;
    let WireCard { work, at, name, says } = postcard::from_bytes(&message).ok()?;
    let says = match says {
        WireWord::Nothing => CardWord::Nothing,
        WireWord::Offer(offer, terms) => OfferTerms::read(&terms)
            .map_or(CardWord::Nothing, |terms| CardWord::Offer { offer, terms }),
        WireWord::Take(offer, host) => CardWord::Take { offer, host },
        WireWord::Seat(offer, guest, invitation) => CardWord::Seat { offer, guest, invitation },
    };
    keys.accepts_work(author, work).then(|| Card { at, name: name_in(keys, &name), says })
}

/// No name enters or leaves the public hall.
fn name_in(keys: &HallKeys, name: &str) -> String {
    if keys.is_public() { String::new() } else { tidy_name(name) }
}
