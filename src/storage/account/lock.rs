//! An account's key under a password or a recovery code.

use std::fmt;

use argon2::{Algorithm, Argon2, Params, Version};
use hkdf::Hkdf;
use sha2::Sha256;

use super::{AccountError, MIN_PASSWORD_CHARS, RandomBytes, SealingKey};
use crate::formats::account::LockV1;
use crate::store::new_id;

const PLACE: &str = "key";

/// Makes one password give a different key in every lock.
pub type Salt = [u8; 16];

/// What a password or a code comes to under a salt.
#[derive(Clone)]
pub struct StretchedPassword {
    /// The salt.
    pub salt: Salt,
    /// The result.
    pub key: SealingKey,
}

/// Argon2id at OWASP's parameters: 19 MiB, two passes, one lane. It is slow on purpose, so the
/// page leaves it to a worker. The parameters are part of the stored format.
pub fn stretch(password: &str, salt: &Salt) -> Option<[u8; 32]> {
    let params = Params::new(19 * 1024, 2, 1, None).ok()?;
    let mut key = [0; 32];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
        .hash_password_into(password.as_bytes(), salt, &mut key)
        .ok()?;
    Some(key)
}

/// Whether a new password, typed twice, will do.
pub fn check_password(password: &str, again: &str) -> Result<(), AccountError> {
    if password.chars().count() < MIN_PASSWORD_CHARS {
        return Err(AccountError::ShortPassword);
    }
    if password == again { Ok(()) } else { Err(AccountError::Mismatch) }
}

/// A key, sealed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// What the secret is stretched with.
    pub salt: Salt,
    key: String,
}

impl From<LockV1> for Lock {
    fn from(LockV1 { salt, key }: LockV1) -> Lock {
        Lock { salt, key }
    }
}

impl From<Lock> for LockV1 {
    fn from(Lock { salt, key }: Lock) -> LockV1 {
        LockV1 { salt, key }
    }
}

impl Lock {
    /// Locks a key under a secret.
    pub fn new(key: &SealingKey, secret: &StretchedPassword, random: RandomBytes) -> Lock {
        Lock { salt: secret.salt, key: secret.key.seal(PLACE, &key.0, random) }
    }

    /// The key, if this is its secret.
    pub fn open(&self, secret: &StretchedPassword) -> Option<SealingKey> {
        SealingKey::from_bytes(&secret.key.open(PLACE, &self.key)?)
    }

    /// The key, if this is its recovery code.
    pub fn open_by_code(&self, typed: &str) -> Option<SealingKey> {
        self.open(&RecoveryCode::read(typed).stretched(self.salt))
    }
}

/// Twenty characters of Crockford's Base32, or 100 random bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RecoveryCode(String);

impl RecoveryCode {
    /// A new code.
    pub fn new(random: RandomBytes) -> RecoveryCode {
        let bits = u128::from_le_bytes(random());
        RecoveryCode::read(&(new_id(bits as u64) + &new_id((bits >> 64) as u64)))
    }

    /// A code as it was copied by hand: in any case and grouping, with O for 0 and I or L for 1.
    fn read(typed: &str) -> RecoveryCode {
        let digit = |typed: char| match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        RecoveryCode(typed.chars().filter(char::is_ascii_alphanumeric).map(digit).collect())
    }

    /// Nobody can try 100 bits, so the code needs no slow hash.
    fn stretched(&self, salt: Salt) -> StretchedPassword {
        let (key, _) = Hkdf::<Sha256>::extract(Some(&salt), self.0.as_bytes());
        StretchedPassword { salt, key: SealingKey(key.into()) }
    }

    /// Locks a key under this code.
    pub fn lock(&self, key: &SealingKey, random: RandomBytes) -> Lock {
        Lock::new(key, &self.stretched(random()), random)
    }
}

impl fmt::Display for RecoveryCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, digit) in self.0.chars().enumerate() {
            write!(out, "{}{digit}", if index > 0 && index % 4 == 0 { "-" } else { "" })?;
        }
        Ok(())
    }
}
