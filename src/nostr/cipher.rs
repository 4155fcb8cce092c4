//! Derived keys, and the sealing of messages.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{Key, XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use sha2::Sha256;

use crate::keys::{Hash, hash};

const NONCE_BYTES: usize = 24;

/// Bytes that follow from a secret, and tell nothing of it or of those for another purpose.
pub fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    let source = Hkdf::<Sha256>::new(Some(b"chuhe/1"), secret);
    source.expand(purpose, &mut bytes).expect("HKDF gives up to 8,160 bytes");
    bytes
}

/// A nonce, and the message under XChaCha20-Poly1305. The nonce is a hash of the message, keyed by
/// the sender's secret, so no two messages share one.
pub fn seal(cipher_key: &Hash, sender_secret: &[u8], message: &[u8]) -> Vec<u8> {
    let nonce: [u8; NONCE_BYTES] = derive(sender_secret, &hash(message));
    let sealed = XChaCha20Poly1305::new(&Key::from(*cipher_key))
        .encrypt(&XNonce::from(nonce), message)
        .expect("the cipher takes up to 256 GB");
    [&nonce[..], &sealed].concat()
}

/// The message in what [`seal`] gave, unless the key is another or the bytes were altered.
pub fn unseal(cipher_key: &Hash, bytes: &[u8]) -> Option<Vec<u8>> {
    let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
    XChaCha20Poly1305::new(&Key::from(*cipher_key)).decrypt(&XNonce::from(*nonce), sealed).ok()
}
