//! Sealing with XChaCha20-Poly1305.

use base64ct::{Base64, Encoding};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};

/// Gives bytes that nobody can guess.
pub type Random = fn() -> [u8; 16];

const NONCE_BYTES: usize = 24;

/// A secret of 256 bits.
#[derive(Clone, PartialEq, Eq)]
pub struct Key(pub(super) [u8; 32]);

impl Key {
    /// A new key.
    pub fn new(random: Random) -> Key {
        let mut bytes = [0; 32];
        bytes.copy_from_slice([random(), random()].as_flattened());
        Key(bytes)
    }

    /// The key of exactly 32 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Key> {
        bytes.try_into().ok().map(Key)
    }

    pub(super) fn to_text(&self) -> String {
        Base64::encode_string(&self.0)
    }

    pub(super) fn from_text(text: &str) -> Option<Key> {
        Key::from_bytes(&Base64::decode_vec(text).ok()?)
    }

    /// Seals bytes, as Base64. They open only in the same `place`, so one document cannot be passed
    /// off as another.
    pub fn seal(&self, place: &str, bytes: &[u8], random: Random) -> String {
        let mut nonce = [0; NONCE_BYTES];
        nonce.copy_from_slice(&Key::new(random).0[..NONCE_BYTES]);
        let payload = Payload { msg: bytes, aad: place.as_bytes() };
        // This fails only for more than 256 GB.
        let sealed = self.cipher().encrypt(&XNonce::from(nonce), payload).unwrap_or_default();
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
