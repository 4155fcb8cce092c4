//! Keys and signatures, as BIP-340 defines them.

use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{self, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

use crate::cipher::derive;

/// A SHA-256 hash.
pub type Hash = [u8; 32];
/// The key by which an author is known.
pub type PublicKey = [u8; 32];
/// A signature over a [`Hash`].
pub type Signature = [u8; 64];

/// No signature could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the message could not be signed")]
pub struct SigningError;

/// A secret key and its public one.
#[derive(Clone)]
pub struct Keypair {
    public: PublicKey,
    signer: SigningKey,
}

impl Keypair {
    /// The pair for that secret. One number in 2^128 is no key.
    pub fn from_secret(secret: &[u8; 32]) -> Option<Keypair> {
        let signer = SigningKey::from_slice(secret).ok()?;
        Some(Keypair { public: signer.verifying_key().to_bytes().into(), signer })
    }

    /// The pair that follows from a secret, for that purpose.
    pub fn derived(secret: &[u8], purpose: &[u8]) -> Keypair {
        Keypair::from_secret(&derive(secret, purpose))
            .unwrap_or_else(|| Keypair::derived(&derive::<16>(secret, b"retry"), purpose))
    }

    /// The public key.
    pub fn public(&self) -> PublicKey {
        self.public
    }

    /// A secret that only this key's owner and that one's can work out, by Diffie-Hellman. It is to
    /// be passed through [`derive()`] before use.
    pub fn shared_secret(&self, other: &PublicKey) -> Option<[u8; 32]> {
        let other = VerifyingKey::from_slice(other).ok()?;
        let shared = k256::ecdh::diffie_hellman(self.signer.as_nonzero_scalar(), other.as_affine());
        Some((*shared.raw_secret_bytes()).into())
    }

    /// Signs a hash. The same hash always gives the same signature.
    pub fn sign(&self, hash: &Hash) -> Result<Signature, SigningError> {
        Ok(self.signer.sign_prehash(hash).map_err(|_| SigningError)?.to_bytes())
    }
}

/// The SHA-256 of some bytes.
pub fn hash(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// Whether that key signed that hash.
pub fn verify(key: &PublicKey, hash: &Hash, signature: &Signature) -> bool {
    matches!((VerifyingKey::from_slice(key), schnorr::Signature::from_slice(signature)),
        (Ok(key), Ok(signature)) if key.verify_prehash(hash, &signature).is_ok())
}
