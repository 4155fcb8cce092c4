//! A seat's key, and the sealing of a message into an event's content.

use base64ct::{Base64, Encoding};
use chuhe_nostr::{Hash, Keypair, PublicKey, seal, unseal};

use super::{VERSION, WireError, strip_version};
use crate::terms::Seed;

/// The key with which one seat signs.
#[derive(Clone)]
pub struct SeatKey {
    pub seed: Seed,
    pub pair: Keypair,
}

impl SeatKey {
    pub fn new(seed: Seed) -> SeatKey {
        SeatKey { seed, pair: Keypair::derived(&seed, b"seat") }
    }

    pub fn public(&self) -> PublicKey {
        self.pair.public()
    }

    /// A message as an event's content.
    pub fn seal_content(&self, cipher_key: &Hash, message: &[u8]) -> String {
        Base64::encode_string(&[&[VERSION], &seal(cipher_key, &self.seed, message)[..]].concat())
    }
}

/// The message in what [`SeatKey::seal_content`] gave.
pub fn open_content(cipher_key: &Hash, content: &str) -> Result<Vec<u8>, WireError> {
    let bytes = Base64::decode_vec(content).map_err(|_| WireError::Damaged)?;
    unseal(cipher_key, strip_version(&bytes)?).ok_or(WireError::Damaged)
}
