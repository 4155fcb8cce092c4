//! Accounts on the device. `docs/accounts.md` says what they protect, and what they do not.
//!
//! A random [`SealingKey`] seals each of an account's documents. The account itself is a name and two
//! sealed copies of that key: one opens with the password, the other with the recovery code.
//! Every backup holds those copies too, so a new password or code comes with a new key.

mod key;
mod lock;
mod registry;
mod rekey;
mod sealed;
mod sign_in;

pub use key::{RandomBytes, SealingKey};
pub use lock::{Lock, Salt, StretchedPassword, check_password, stretch};
pub use registry::{NameFolding, Registry};
pub use sign_in::Profile;

use crate::formats::account::AccountV2;
use crate::store::{Document, StorageError, Unreadable};

/// The shortest password, in characters.
pub const MIN_PASSWORD_CHARS: usize = 8;

/// An account's own document. Its id is its profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// As the player typed it.
    pub name: String,
    /// The key, under the password.
    pub password: Lock,
    /// The key, under the recovery code.
    pub recovery: Lock,
    /// Sealed by the key: those that the account has had, or has met in its backups.
    other_keys: Option<String>,
    /// Sealed by the key: the recovery code, until the player has kept it.
    code: Option<String>,
    /// The ids of other accounts whose backups were restored into this one, each followed by a space.
    merged: String,
    /// Whether some documents may still be sealed by one of the other keys.
    is_resealing: bool,
}

impl Account {
    /// Whether the backups of the account of that id have been restored into this one.
    pub(crate) fn has_merged(&self, id: &str) -> bool {
        self.merged.split_whitespace().any(|merged| merged == id)
    }
}

impl Document for Account {
    const KIND: &'static str = "account";
    type Format = AccountV2;

    fn to_format(&self) -> AccountV2 {
        let account = self.clone();
        AccountV2 {
            name: account.name,
            password: account.password.into(),
            recovery: account.recovery.into(),
            other_keys: account.other_keys,
            code: account.code,
            merged: account.merged,
            resealing: account.is_resealing,
        }
    }

    fn from_format(stored: AccountV2) -> Result<Account, Unreadable> {
        Ok(Account {
            name: stored.name,
            password: stored.password.into(),
            recovery: stored.recovery.into(),
            other_keys: stored.other_keys,
            code: stored.code,
            merged: stored.merged,
            is_resealing: stored.resealing,
        })
    }
}

/// Why a form was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountError {
    /// The name is empty.
    NoName,
    /// The name has more than [`chuhe_game::MAX_NAME_CHARS`] characters.
    LongName,
    /// Another account has the name, in some case or form.
    TakenName,
    /// No account has the name.
    UnknownName,
    /// The password has fewer than [`MIN_PASSWORD_CHARS`] characters.
    ShortPassword,
    /// The password was typed differently the second time.
    Mismatch,
    /// The password does not open the account.
    WrongPassword,
    /// Nor does the recovery code.
    WrongCode,
    /// The account's own document cannot be used.
    Unreadable(Unreadable),
    /// Storage takes no more.
    Storage(StorageError),
}

impl From<StorageError> for AccountError {
    fn from(error: StorageError) -> AccountError {
        AccountError::Storage(error)
    }
}
