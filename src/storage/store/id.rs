//! The ids of documents.

use sha2::{Digest, Sha256};

const ID_DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 10;

/// An id for a new document, from random bits.
pub fn new_id(random: u64) -> String {
    let digit = |place: usize| char::from(ID_DIGITS[(random >> (5 * place)) as usize % 32]);
    (0..ID_LENGTH).map(digit).collect()
}

/// Whether [`new_id`] could have given it.
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|digit| ID_DIGITS.contains(&digit))
}

/// An id that follows from a text.
pub(crate) fn fingerprint(text: &str) -> String {
    new_id(Sha256::digest(text).iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
}
