//! Sealing with XChaCha20-Poly1305.

use base64ct::{Base64, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};

/// Gives bytes that nobody can guess.
pub type RandomBytes = fn() -> [u8; 16];

const NONCE_BYTES: usize = 24;
const TAG_BYTES: usize = 16;

/// How many characters so many bytes come to when they are sealed.
pub(super) fn sealed_length(bytes: usize) -> usize {
    (NONCE_BYTES + bytes + TAG_BYTES).div_ceil(3) * 4
}

/// A secret of 256 bits.
#[derive(Clone, PartialEq, Eq)]
pub struct SealingKey(pub(super) [u8; 32]);

impl SealingKey {
    /// A new key.
    pub fn new(random: RandomBytes) -> SealingKey {
        let mut bytes = [0; 32];
        bytes.copy_from_slice([random(), random()].as_flattened());
        SealingKey(bytes)
    }

    /// The key of exactly 32 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<SealingKey> {
        bytes.try_into().ok().map(SealingKey)
    }

    pub(super) fn to_text(&self) -> String {
        Base64::encode_string(&self.0)
    }

    pub(super) fn from_text(text: &str) -> Option<SealingKey> {
        SealingKey::from_bytes(&Base64::decode_vec(text).ok()?)
    }

    /// Seals bytes, as Base64. They open only in the same `place`, so one document cannot be passed
    /// off as another.
    pub fn seal(&self, place: &str, bytes: &[u8], random: RandomBytes) -> String {
        let mut nonce = [0; NONCE_BYTES];
        nonce.copy_from_slice(&SealingKey::new(random).0[..NONCE_BYTES]);
        let payload = Payload { msg: bytes, aad: place.as_bytes() };
        let sealed = self
            .cipher()
            .encrypt(&XNonce::from(nonce), payload)
            .expect("only more than 256 GB cannot be sealed");
        Base64::encode_string(&[&nonce[..], &sealed].concat())
    }

    /// Opens what this key has sealed for that place.
    pub fn open(&self, place: &str, text: &str) -> Option<Vec<u8>> {
        let bytes = Base64::decode_vec(text).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload { msg: sealed, aad: place.as_bytes() };
        self.cipher().decrypt(&XNonce::from(*nonce), payload).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.0.into())
    }
}
