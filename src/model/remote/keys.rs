//! The protocol's use of cryptography: derived keys, signatures and sealed boxes.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{Key, XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::Serialize;
use sha2::{Digest, Sha256};

/// 128 bits that nobody can guess.
pub type Seed = [u8; 16];
pub type Hash = [u8; 32];
/// A BIP-340 public key.
pub type PublicKey = [u8; 32];
/// A BIP-340 signature, in halves because serde stops at arrays of 32.
pub type Signature = [[u8; 32]; 2];

const NONCE_BYTES: usize = 24;

/// A value in the postcard format.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Only sequences of unknown length fail, and the protocol has none.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn hash(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// Bytes that follow from a secret, and tell nothing of it or of those for another purpose.
pub fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    // This fails only for more than 8,160 bytes.
    Hkdf::<Sha256>::new(Some(b"chuhe/1"), secret).expand(purpose, &mut bytes).ok();
    bytes
}

/// The key with which one seat signs.
#[derive(Clone)]
pub struct SeatKey {
    pub seed: Seed,
    pub public: PublicKey,
    signer: SigningKey,
}

impl SeatKey {
    pub fn new(seed: Seed) -> SeatKey {
        match SigningKey::from_slice(&derive::<32>(&seed, b"seat")) {
            Ok(signer) => {
                SeatKey { seed, public: signer.verifying_key().to_bytes().into(), signer }
            }
            // One number in 2^128 is no key.
            Err(_) => SeatKey::new(derive(&seed, b"retry")),
        }
    }

    pub fn sign(&self, hash: &Hash) -> Signature {
        let mut halves = Signature::default();
        if let Ok(signature) = self.signer.sign_prehash(hash) {
            halves.as_flattened_mut().copy_from_slice(&signature.to_bytes());
        }
        halves
    }

    /// Encrypts a text. The nonce is a keyed hash of it, so no two texts share one.
    pub fn seal(&self, key: &Hash, text: &[u8]) -> Vec<u8> {
        let nonce: [u8; NONCE_BYTES] = derive(&self.seed, &hash(text));
        let sealed = XChaCha20Poly1305::new(&Key::from(*key)).encrypt(&XNonce::from(nonce), text);
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }
}

/// Decrypts what [`SeatKey::seal`] gave.
pub fn unseal(key: &Hash, sealed: &[u8]) -> Option<Vec<u8>> {
    let (nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>()?;
    XChaCha20Poly1305::new(&Key::from(*key)).decrypt(&XNonce::from(*nonce), sealed).ok()
}

pub fn verify(key: &PublicKey, hash: &Hash, signature: &Signature) -> bool {
    let signature = schnorr::Signature::from_slice(signature.as_flattened());
    matches!((VerifyingKey::from_slice(key), signature),
        (Ok(key), Ok(signature)) if key.verify_prehash(hash, &signature).is_ok())
}
