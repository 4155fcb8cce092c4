//! The accounts of this device.

use std::rc::Rc;

use chuhe_game::{MAX_NAME_CHARS, Millis};

use super::{Account, AccountError, Profile, RandomBytes, SealingKey, StretchedPassword};
use crate::formats::account::{AccountV1, AdoptionV1};
use crate::results;
use crate::store::{Backend, DEVICE, Document, Store, Unreadable, new_id};

/// Gives the same text for names that differ only in case or Unicode form.
pub type NameFolding = fn(&str) -> String;

/// The accounts in one device's storage.
pub struct Registry {
    pub(super) device: Rc<dyn Backend>,
    pub(crate) store: Store,
    fold: NameFolding,
    pub(super) random: RandomBytes,
}

fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Registry {
    /// The accounts in that storage.
    pub fn new(device: Rc<dyn Backend>, fold: NameFolding, random: RandomBytes) -> Registry {
        Registry { store: Store::new(device.clone(), DEVICE), device, fold, random }
    }

    /// Every account with its id.
    pub fn all(&self) -> Vec<(String, Result<Account, Unreadable>)> {
        let read = |id: String| self.store.read(&id).map(|account| (id, account));
        self.store.ids(Account::KIND).into_iter().filter_map(read).collect()
    }

    /// Whether two names count as one.
    pub fn is_same_name(&self, one: &str, other: &str) -> bool {
        tidy(&(self.fold)(one)) == tidy(&(self.fold)(other))
    }

    /// The account of that name, with its id.
    pub fn find(&self, name: &str) -> Result<(String, Account), AccountError> {
        let mut refusal = AccountError::UnknownName;
        for (id, account) in self.all() {
            match account {
                Ok(account) if self.is_same_name(&account.name, name) => return Ok((id, account)),
                Ok(_) => {}
                // It may be the one that is wanted.
                Err(why) => refusal = AccountError::Unreadable(why),
            }
        }
        Err(refusal)
    }

    /// The name as it would be stored, if it is free to the account `own`, or to a new one.
    pub fn check_name(&self, name: &str, own: Option<&str>) -> Result<String, AccountError> {
        let name = tidy(name);
        match self.find(&name) {
            _ if self.is_same_name(&name, "") => Err(AccountError::NoName),
            _ if name.chars().count() > MAX_NAME_CHARS => Err(AccountError::LongName),
            Ok((id, _)) if Some(id.as_str()) != own => Err(AccountError::TakenName),
            _ => Ok(name),
        }
    }

    /// The documents of an account, or of the guest.
    pub fn store_of(&self, profile: Option<&Profile>) -> Store {
        Profile::store(profile, &self.device, self.random)
    }

    /// Makes an account. [`Registry::new_code`] gives its recovery code.
    pub fn register(
        &self,
        name: &str,
        password: &StretchedPassword,
    ) -> Result<Profile, AccountError> {
        let key = SealingKey::new(self.random);
        let account = Account::locking(self.check_name(name, None)?, &key, password, self.random);
        let id = new_id(u128::from_le_bytes((self.random)()) as u64);
        self.store.write_if_room(&id, &account)?;
        Ok(Profile { id, account, key })
    }

    /// Takes in an account from a backup. One whose name is taken gets a number.
    pub(crate) fn admit(&self, mut profile: Profile) -> Result<Profile, AccountError> {
        match self.store.read::<Account>(&profile.id) {
            // Another tab has brought it meanwhile, perhaps with another password.
            Some(Ok(_)) => return Err(AccountError::TakenName),
            Some(Err(Unreadable::Newer)) => {
                return Err(AccountError::Unreadable(Unreadable::Newer));
            }
            // The backup's copy of a damaged account opens its documents again.
            Some(Err(Unreadable::Damaged)) | None => {}
        }
        let stem: String = profile.account.name.chars().take(MAX_NAME_CHARS - 4).collect();
        let mut number = 1;
        while self.check_name(&profile.account.name, None).is_err() {
            number += 1;
            profile.account.name = format!("{stem} {number}");
        }
        self.store.write_if_room(&profile.id, &profile.account)?;
        Ok(profile)
    }

    /// The account as it now stands in storage, unless its key has changed since it was opened.
    pub(super) fn current(&self, profile: &Profile) -> Result<Account, AccountError> {
        let stored = self.store.read::<Account>(&profile.id).ok_or(AccountError::UnknownName)?;
        let account = stored.map_err(AccountError::Unreadable)?;
        account.other_keys(&profile.key).ok_or(AccountError::WrongPassword)?;
        Ok(account)
    }

    /// Changes an account in a single write, which is made wholly or not at all.
    pub(super) fn change(
        &self,
        profile: &Profile,
        change: &dyn Fn(&mut Account),
    ) -> Result<Profile, AccountError> {
        let mut account = self.current(profile)?;
        change(&mut account);
        let store = Store::new(self.device.clone(), DEVICE);
        store.write_urgently(&profile.id, &account);
        store.error().map_or(Ok(Profile { account, ..profile.clone() }), |error| Err(error.into()))
    }

    /// Gives an account another name. The games that it played under the old one still count.
    pub fn rename(
        &self,
        profile: &Profile,
        name: &str,
        now: Millis,
    ) -> Result<Profile, AccountError> {
        let name = self.check_name(name, Some(&profile.id))?;
        results::keep_name(&self.store_of(Some(profile)), &self.current(profile)?.name, now)?;
        // It stays at version 1 until `may_have_old_key` has had its answer.
        if let Some(Ok(released)) = self.store.read::<AccountV1>(&profile.id) {
            self.store.write_if_room(&profile.id, &AccountV1 { name, ..released })?;
            return Ok(Profile { account: self.current(profile)?, ..profile.clone() });
        }
        self.change(profile, &|account| account.name = name.clone())
    }

    /// Removes an account and all that it has. The account goes last, so that if this is cut off,
    /// nothing is left that nobody can delete.
    pub fn delete(&self, id: &str) {
        let own = Store::new(self.device.clone(), id);
        for (kind, id) in own.contents() {
            own.remove(&kind, &id);
        }
        self.store.remove(AdoptionV1::KIND, id);
        self.store.remove(Account::KIND, id);
    }
}
