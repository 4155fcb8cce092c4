//! A second writer and reader of the public hall's cards, made from `docs/hall.md` alone. It freezes
//! the format, and says what no honest page would.

use base16ct::lower as hex;
use base64ct::{Base64, Encoding};
use chuhe_game::Millis;
use chuhe_nostr::{Hash, Keypair, NostrEvent, PublicKey, derive, hash, seal, unseal};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const KIND: u32 = 36_465;
const SECRET: &[u8] = b"chuhe/hall/world";
pub const BLITZ: &str = "clock=increment,5,3";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Says {
    Nothing,
    Offer(u64, String),
    Take(u64, PublicKey),
    Seat(u64, PublicKey, Vec<u8>),
}

pub struct Forger {
    pub key: Keypair,
    pub work: u32,
    pub name: &'static str,
}

pub fn tag() -> String {
    hex::encode_string(&derive::<16>(SECRET, b"hall/cards"))
}

fn cipher_key(author: &PublicKey) -> Hash {
    derive(SECRET, &[b"hall/cards", &author[..]].concat())
}

pub fn has_work(author: &PublicKey, work: u32) -> bool {
    let digest = hash(&[&author[..], &work.to_le_bytes()].concat());
    digest[0] == 0 && digest[1] < 4
}

pub fn content(author: &PublicKey, work: u32, at: Millis, name: &str, says: &Says) -> String {
    let message = postcard::to_allocvec(&(work, at, name, says)).unwrap();
    Base64::encode_string(&[&[1], &seal(&cipher_key(author), author, &message)[..]].concat())
}

/// The name and the word in an event of the public hall.
pub fn read(event: &Value) -> (String, Says) {
    let author = hex::decode_vec(event["pubkey"].as_str().unwrap()).unwrap().try_into().unwrap();
    let bytes = Base64::decode_vec(event["content"].as_str().unwrap()).unwrap();
    let message = unseal(&cipher_key(&author), &bytes[1..]).unwrap();
    let (work, _, name, says): (u32, u64, String, Says) = postcard::from_bytes(&message).unwrap();
    assert!(has_work(&author, work));
    (name, says)
}

/// An event with the right id, and no signature.
pub fn unsigned(author: &PublicKey, date: u64, content: &str) -> Value {
    let (author, tags) = (hex::encode_string(author), json!([["d", tag()]]));
    let id = hex::encode_string(&hash(
        json!([0, author, date, KIND, tags, content]).to_string().as_bytes(),
    ));
    json!({"id": id, "pubkey": author, "created_at": date, "kind": KIND, "tags": tags, "content": content, "sig": "11".repeat(64)})
}

impl Forger {
    pub fn new(number: u8) -> Forger {
        let key = Keypair::from_secret(&[number; 32]).unwrap();
        let work = (0..).find(|&work| has_work(&key.public(), work)).unwrap();
        Forger { key, work, name: "" }
    }

    pub fn card(&self, at: Millis, says: &Says) -> Value {
        let content = content(&self.key.public(), self.work, at, self.name, says);
        json!(NostrEvent::sign(&self.key, KIND, &tag(), &content, at / 1000).unwrap())
    }

    pub fn offer(&self, at: Millis, terms: &str) -> Value {
        self.card(at, &Says::Offer(7, terms.into()))
    }

    pub fn seat(&self, at: Millis, guest: PublicKey, link: &str) -> Value {
        let key = derive(&self.key.shared_secret(&guest).unwrap(), b"hall/invitation");
        self.card(at, &Says::Seat(7, guest, seal(&key, b"nonce", link.as_bytes())))
    }
}
