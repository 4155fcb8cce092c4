//! Accounts on the device. `docs/accounts.md` says what they protect, and what they do not.
//!
//! A random [`SealingKey`] seals each of an account's documents. The account itself is a name and two
//! sealed copies of that key: one opens with the password, the other with the recovery code.

mod key;
mod lock;
mod registry;
mod sealed;
mod sign_in;

pub use key::{RandomBytes, SealingKey};
pub use lock::{Lock, RecoveryCode, Salt, StretchedPassword, check_password, stretch};
pub use registry::{NameFolding, Registry};
pub use sign_in::Profile;

use crate::formats::account::AccountV1;
use crate::store::{Document, StorageError, Unreadable};

/// The shortest password, in characters.
pub const MIN_PASSWORD_CHARS: usize = 8;

/// All that is stored of an account in the clear. Its id is its profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// As the player typed it.
    pub name: String,
    /// The key, under the password.
    pub password: Lock,
    /// The key, under the recovery code.
    pub recovery: Lock,
}

impl Document for Account {
    const KIND: &'static str = "account";
    type Format = AccountV1;

    fn to_format(&self) -> AccountV1 {
        let Account { name, password, recovery } = self.clone();
        AccountV1 { name, password: password.into(), recovery: recovery.into() }
    }

    fn from_format(
        AccountV1 { name, password, recovery }: AccountV1,
    ) -> Result<Account, Unreadable> {
        Ok(Account { name, password: password.into(), recovery: recovery.into() })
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
