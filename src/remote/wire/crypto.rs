//! Derived keys, and the sealing of a message into an event's content.

use base64ct::{Base64, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{Key, XChaCha20Poly1305, XNonce};
use chuhe_nostr::{Hash, Keypair, PublicKey, hash};
use hkdf::Hkdf;
use sha2::Sha256;

use super::{VERSION, WireError, strip_version};
use crate::terms::Seed;

const NONCE_BYTES: usize = 24;

/// Bytes that follow from a secret, and tell nothing of it or of those for another purpose.
pub(super) fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    let source = Hkdf::<Sha256>::new(Some(b"chuhe/1"), secret);
    source.expand(purpose, &mut bytes).expect("HKDF gives up to 8,160 bytes");
    bytes
}

/// The key with which one seat signs.
#[derive(Clone)]
pub struct SeatKey {
    pub seed: Seed,
    pub pair: Keypair,
}

impl SeatKey {
    pub fn new(seed: Seed) -> SeatKey {
        match Keypair::from_secret(&derive(&seed, b"seat")) {
            Some(pair) => SeatKey { seed, pair },
            None => SeatKey::new(derive(&seed, b"retry")),
        }
    }

    pub fn public(&self) -> PublicKey {
        self.pair.public()
    }

    /// A message as an event's content. The nonce is a keyed hash of it, so no two share one.
    pub fn seal_content(&self, cipher_key: &Hash, message: &[u8]) -> String {
        let nonce: [u8; NONCE_BYTES] = derive(&self.seed, &hash(message));
        let sealed = XChaCha20Poly1305::new(&Key::from(*cipher_key))
            .encrypt(&XNonce::from(nonce), message)
            .expect("the cipher takes up to 256 GB");
        Base64::encode_string(&[&[VERSION], &nonce[..], &sealed].concat())
    }
}

/// The message in what [`SeatKey::seal_content`] gave.
pub fn open_content(cipher_key: &Hash, content: &str) -> Result<Vec<u8>, WireError> {
    let bytes = Base64::decode_vec(content).map_err(|_| WireError::Damaged)?;
    let (nonce, sealed) =
        strip_version(&bytes)?.split_first_chunk::<NONCE_BYTES>().ok_or(WireError::Damaged)?;
    XChaCha20Poly1305::new(&Key::from(*cipher_key))
        .decrypt(&XNonce::from(*nonce), sealed)
        .map_err(|_| WireError::Damaged)
}
