//! A second writer of the protocol, after `docs/remote-protocol.md`, that signs whatever it is told to.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use chuhe_links::LinkKind;
use chuhe_remote::RemoteGame;
use chuhe_rules::{Move, Piece, Position, Role, Side};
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

type Tail = ([Option<Additions>; 2], Option<Mark>, [Option<Draws>; 2]);

/// The links in a chain of jieqi.
const LINKS: u32 = 2480;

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
pub struct Draws {
    pub commitment: Key,
    pub pinned: Option<Key>,
    pub link: Option<(u32, Key)>,
    pub reveals: Vec<[u8; 2]>,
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
    #[serde(skip)]
    pub draws: Option<Draws>,
}

impl Statement {
    pub fn add(&mut self, mv: Move) {
        self.plies.push((mv.from as u8, mv.to as u8, 0));
        self.weight += 8;
    }

    pub fn draws(&mut self) -> &mut Draws {
        self.draws.as_mut().unwrap()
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
    /// What its chain is made from.
    pub seed: [u8; 16],
    role: usize,
    message: Message,
    pub version: u8,
    pub mark: Option<Mark>,
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

fn derive<const N: usize>(secret: &[u8], purpose: impl AsRef<[u8]>) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(b"chuhe/1"), secret).expand(purpose.as_ref(), &mut bytes).unwrap();
    bytes
}

/// What those links, the host's and the guest's, draw for that move, as letters.
pub fn letters_drawn(links: [Key; 2], position: &Position, mv: Move) -> [u8; 2] {
    use Role::{Advisor, Cannon, Chariot, Elephant, Horse, Soldier};
    let draw = |square, side: Side, purpose| {
        let kinds = [Chariot, Advisor, Cannon, Soldier, Horse, Elephant].into_iter();
        let copies = |role| vec![Piece::new(side, role); position.pool(side).count(role).into()];
        let bag: Vec<Piece> = kinds.flat_map(copies).collect();
        let lot = u64::from_le_bytes(derive(links.as_flattened(), purpose));
        let is_down = position.face_down().contains(square);
        if is_down { bag[(lot % bag.len() as u64) as usize].letter() as u8 } else { 0 }
    };
    [draw(mv.from, position.turn(), "mover"), draw(mv.to, !position.turn(), "captured")]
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
        let padded = [&rest[..rest.len() - 3], &[0; 32]].concat();
        let (mut message, (additions, _, draws)): (Message, Tail) =
            postcard::from_bytes(&padded).unwrap();
        for ((seat, added), draws) in message.seats.iter_mut().zip(additions).zip(draws) {
            if let Some((said, _)) = seat {
                (said.added, said.draws) = (added.unwrap(), draws);
            }
        }
        if let [Some((host, _)), Some((guest, _))] = &mut message.seats {
            guest.plies.splice(..0, host.plies[..message.shared[1] as usize].iter().copied());
            guest.guest = guest.guest.or(host.guest);
        }
        message.shared = [0; 2];
        let secret: Key = derive(&seed, "seat");
        let key = SigningKey::from_slice(&secret).unwrap();
        let role = usize::from(key.verifying_key().to_bytes()[..] != terms.1);
        Forger { terms, key, seed, role, message, version: 2, mark: None }
    }

    fn topic(&self) -> [u8; 16] {
        derive(&encode(&self.terms), "topic")
    }

    fn sign(&self, parts: &[&[u8]]) -> Signature {
        let bytes = self.key.sign_prehash(&Sha256::digest(parts.concat())).unwrap().to_bytes();
        [bytes[..32].try_into().unwrap(), bytes[32..].try_into().unwrap()]
    }

    /// The same seat, with the view that another device has.
    pub fn hearing(self, game: &RemoteGame) -> Forger {
        Forger { message: Forger::of(game).message, ..self }
    }

    fn hashed(&self, link: Key, times: u32) -> Key {
        let begun = Sha256::new().chain_update(self.topic()).chain_update([self.role as u8]);
        (0..times).fold(link, |link, _| begun.clone().chain_update(link).finalize().into())
    }

    /// Its link for that ply, as the host or the first guest.
    pub fn link(&self, ply: u32) -> Key {
        let (role, seating) = ([self.role as u8], (self.role as u32).to_le_bytes());
        let purpose = [b"chain", &self.topic()[..], &role, &seating].concat();
        self.hashed(derive(&self.seed, purpose), LINKS - 1 - ply)
    }

    /// Its own link and one of the opponent's, in the order in which they draw.
    pub fn paired(&self, own: Key, theirs: Key) -> [Key; 2] {
        if self.role == 0 { [own, theirs] } else { [theirs, own] }
    }

    /// Signs the game with that change, its commitment, and its link for the last ply.
    pub fn gives_link(self, change: impl FnOnce(&mut Statement)) -> Forger {
        let (chain, pinned) = (self.clone(), self.theirs().draws().commitment);
        self.says(|said| {
            change(said);
            let ply = said.plies.len() as u32 - 1;
            let (link, draws) = (chain.link(ply), said.draws());
            (draws.commitment, draws.pinned) = (chain.hashed(link, ply + 1), Some(pinned));
            draws.link = Some((ply, link));
        })
    }

    /// Answers the move that has landed, and says that it turns over those letters.
    pub fn turns_over(self, letters: [u8; 2]) -> Forger {
        self.gives_link(|said| {
            said.draws().reveals.push(letters);
            said.weight += 8;
        })
    }

    /// What the opponent's move, which has landed in that position, really turns over.
    pub fn truth(&self, position: &Position, mv: Move) -> [u8; 2] {
        let (ply, theirs) = self.theirs().draws().link.unwrap();
        letters_drawn(self.paired(self.link(ply), theirs), position, mv)
    }

    pub fn theirs(&self) -> Statement {
        self.message.seats[1 - self.role].clone().map(|seat| seat.0).unwrap_or_default()
    }

    fn rewrite(mut self, role: usize, change: impl FnOnce(&mut Statement)) -> Forger {
        let statements = self.message.seats.iter().flatten().map(|seat| &seat.0);
        let lead = statements.max_by_key(|said| said.weight).unwrap().clone();
        let own = self.message.seats[role].clone().map(|seat| seat.0).unwrap_or_default();
        let Statement { weight, plies, end, draws, .. } = lead;
        let mut said = Statement { count: own.count + 1, weight, plies, end, offer: None, ..own };
        if let (Some(own), Some(lead)) = (&mut said.draws, draws) {
            own.reveals = lead.reveals;
        }
        change(&mut said);
        let signed = encode(&(role as u8, &said, &said.added));
        let draws = said.draws.as_ref().map(encode).unwrap_or_default();
        let signature = self.sign(&[b"chuhe/2/statement", &self.topic(), &signed, &draws]);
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
        let draws = self.message.seats.each_ref().map(|seat| seat.as_ref()?.0.draws.as_ref());
        self.event_of(&encode(&(&self.message, added, self.mark, draws)), now)
    }

    /// A well-signed event around any bytes.
    pub fn event_of(&self, message: &[u8], now: u64) -> Value {
        let cipher_key: Key = derive(&encode(&self.terms), "cipher");
        let cipher = XChaCha20Poly1305::new(&cipher_key.into());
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
