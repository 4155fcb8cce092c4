//! A second writer of the protocol, after `docs/remote.md`, that signs whatever it is told to.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use chuhe_links::LinkKind;
use chuhe_remote::RemoteGame;
use chuhe_rules::Move;
use hkdf::Hkdf;
use k256::schnorr::SigningKey;
use k256::schnorr::signature::hazmat::PrehashSigner;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

type Key = [u8; 32];
type Signature = [Key; 2];
type GameTerms = ([u8; 16], Key, u8, Vec<(String, String)>);
/// The version, the terms, the host's name, the relays and the seed.
type SeatLinkStart = (u8, GameTerms, String, Vec<String>, [u8; 16]);
/// Plies, when it was written, age and skew.
type Mark = (u32, u64, u64, Option<i64>);

/// Values of a statement's `end`.
pub const RULED: u8 = 0;
pub const AGREED: u8 = 1;
pub const LIMIT: u8 = 2;
pub const FLAGGED: u8 = 3;
/// Values of its `claim`.
pub const ON_TIME: u8 = 0;
pub const CALL_OFF: u8 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Additions {
    pub claim: Option<u8>,
    pub contests: Option<u32>,
    pub result: Option<u8>,
    pub declined: Option<u32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Statement {
    pub count: u32,
    pub seating: u32,
    pub guest: Option<Key>,
    pub name: String,
    pub weight: u32,
    pub plies: Vec<(u8, u8, u32)>,
    pub end: Option<u8>,
    pub offer: Option<u8>,
    pub phrase: Option<(u8, u32)>,
    #[serde(skip)]
    pub added: Additions,
}

impl Statement {
    pub fn add(&mut self, mv: Move) {
        self.plies.push((mv.from as u8, mv.to as u8, 0));
        self.weight += 8;
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Message {
    shared: [u32; 2],
    seats: [Option<(Statement, Signature)>; 2],
    resignation: Option<(u8, Signature)>,
}

/// Holds a seat's key, and its view at one moment.
#[derive(Clone)]
pub struct Forger {
    terms: GameTerms,
    key: SigningKey,
    role: usize,
    message: Message,
    pub version: u8,
    pub mark: Option<Mark>,
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

fn derive<const N: usize>(secret: &[u8], purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(b"chuhe/1"), secret).expand(purpose.as_bytes(), &mut bytes).unwrap();
    bytes
}

fn hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}

impl Forger {
    pub fn of(game: &RemoteGame) -> Forger {
        let link = game.link(LinkKind::Seat);
        let bytes = Base64UrlUnpadded::decode_vec(LinkKind::find(&link).unwrap().1).unwrap();
        let ((_, terms, _, _, seed), rest): (SeatLinkStart, _) =
            postcard::take_from_bytes(&bytes).unwrap();
        let (mut message, additions): (Message, [Option<Additions>; 2]) =
            postcard::from_bytes(rest).unwrap();
        for (seat, added) in message.seats.iter_mut().zip(additions) {
            seat.iter_mut().for_each(|seat| seat.0.added = added.clone().unwrap());
        }
        if let [Some((host, _)), Some((guest, _))] = &mut message.seats {
            guest.plies.splice(..0, host.plies[..message.shared[1] as usize].iter().copied());
            guest.guest = guest.guest.or(host.guest);
        }
        message.shared = [0; 2];
        let key = SigningKey::from_slice(&derive::<32>(&seed, "seat")).unwrap();
        let role = usize::from(key.verifying_key().to_bytes()[..] != terms.1);
        Forger { terms, key, role, message, version: 2, mark: None }
    }

    fn topic(&self) -> [u8; 16] {
        derive(&encode(&self.terms), "topic")
    }

    fn sign(&self, parts: &[&[u8]]) -> Signature {
        let bytes = self.key.sign_prehash(&Sha256::digest(parts.concat())).unwrap().to_bytes();
        [bytes[..32].try_into().unwrap(), bytes[32..].try_into().unwrap()]
    }

    pub fn theirs(&self) -> Statement {
        self.message.seats[1 - self.role].clone().map(|seat| seat.0).unwrap_or_default()
    }

    fn rewrite(mut self, role: usize, change: impl FnOnce(&mut Statement)) -> Forger {
        let statements = self.message.seats.iter().flatten().map(|seat| &seat.0);
        let lead = statements.max_by_key(|said| said.weight).unwrap().clone();
        let own = self.message.seats[role].clone().map(|seat| seat.0).unwrap_or_default();
        let Statement { weight, plies, end, .. } = lead;
        let mut said = Statement { count: own.count + 1, weight, plies, end, offer: None, ..own };
        change(&mut said);
        let signed = encode(&(role as u8, &said, &said.added));
        let signature = self.sign(&[b"chuhe/2/statement", &self.topic(), &signed]);
        self.message.seats[role] = Some((said, signature));
        self
    }

    /// Signs the game as it stands, with that change.
    pub fn says(self, change: impl FnOnce(&mut Statement)) -> Forger {
        let role = self.role;
        self.rewrite(role, change)
    }

    /// The same in the opponent's name, though with its own key.
    pub fn misquotes(self, change: impl FnOnce(&mut Statement)) -> Forger {
        let role = 1 - self.role;
        self.rewrite(role, change)
    }

    /// Claims a win on time, whatever the clock says.
    pub fn claims(self) -> Forger {
        let is_red = self.terms.3.iter().any(|(name, _)| name == "host") == (self.role == 1);
        let result = Some(if is_red { 0 } else { 2 });
        self.says(|said| (said.added.claim, said.added.result) = (Some(ON_TIME), result))
    }

    pub fn resigns_for_opponent(mut self) -> Forger {
        let role = 1 - self.role as u8;
        self.message.resignation =
            Some((role, self.sign(&[b"chuhe/1/resignation", &self.topic(), &[role]])));
        self
    }

    pub fn event(&self, now: u64) -> Value {
        let added = self.message.seats.each_ref().map(|seat| seat.as_ref().map(|it| &it.0.added));
        self.event_of(&encode(&(&self.message, added, self.mark)), now)
    }

    /// A well-signed event around any bytes.
    pub fn event_of(&self, message: &[u8], now: u64) -> Value {
        let cipher = XChaCha20Poly1305::new(&derive::<32>(&encode(&self.terms), "cipher").into());
        let nonce: [u8; 24] = derive(message, "nonce");
        let sealed = cipher.encrypt(&XNonce::from(nonce), message).unwrap();
        let content = Base64::encode_string(&[&[self.version], &nonce[..], &sealed].concat());
        let (pubkey, tags) =
            (hex(&self.key.verifying_key().to_bytes()), json!([["d", hex(&self.topic())]]));
        let text = json!([0, pubkey, now / 1000, 36464, tags, content]).to_string();
        json!({
            "id": hex(&Sha256::digest(&text)), "pubkey": pubkey, "created_at": now / 1000, "kind": 36464,
            "tags": tags, "content": content, "sig": hex(self.sign(&[text.as_bytes()]).as_flattened()),
        })
    }
}
