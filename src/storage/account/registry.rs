//! The accounts of this device. Each change to one is a single write, so it is made wholly or not
//! at all.

use std::rc::Rc;

use chuhe_game::MAX_NAME_CHARS;

use super::{
    Account, AccountError, Lock, Profile, RandomBytes, RecoveryCode, SealingKey, StretchedPassword,
};
use crate::store::{Backend, DEVICE, Document, Store, Unreadable, new_id};

/// Gives the same text for names that differ only in case or Unicode form.
pub type NameFolding = fn(&str) -> String;

/// The accounts in one device's storage.
pub struct Registry {
    device: Rc<dyn Backend>,
    store: Store,
    fold: NameFolding,
    random: RandomBytes,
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

    /// Makes an account.
    pub fn register(
        &self,
        name: &str,
        password: &StretchedPassword,
    ) -> Result<(Profile, RecoveryCode), AccountError> {
        let random = self.random;
        let (key, code) = (SealingKey::new(random), RecoveryCode::new(random));
        let account = Account {
            name: self.check_name(name, None)?,
            password: Lock::new(&key, password, random),
            recovery: code.lock(&key, random),
        };
        let id = new_id(u128::from_le_bytes(random()) as u64);
        self.store.write_if_room(&id, &account)?;
        Ok((Profile { id, account, key }, code))
    }

    /// Takes in an account from a backup. One that is here already keeps its name and password, and
    /// one whose name is taken gets a number.
    pub fn admit(&self, mut profile: Profile) -> Result<Profile, AccountError> {
        match self.store.read(&profile.id) {
            Some(Ok(account)) => return Ok(Profile { account, ..profile }),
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

    /// The account that a backup's documents go to while `own` is open. A player who has registered
    /// afresh under the same name wants the games there.
    pub fn destination(
        &self,
        backup: Profile,
        own: Option<Profile>,
    ) -> Result<Profile, AccountError> {
        let own = own.filter(|own| self.is_same_name(&own.account.name, &backup.account.name));
        own.map_or_else(|| self.admit(backup), Ok)
    }

    /// Changes an account as it now stands in storage.
    fn change(&self, id: &str, change: &dyn Fn(&mut Account)) -> Result<Account, AccountError> {
        let mut account = self
            .store
            .read(id)
            .ok_or(AccountError::UnknownName)?
            .map_err(AccountError::Unreadable)?;
        change(&mut account);
        let store = Store::new(self.device.clone(), DEVICE);
        store.write_urgently(id, &account);
        store.error().map_or(Ok(account), |error| Err(error.into()))
    }

    /// Gives an account another name.
    pub fn rename(&self, profile: &Profile, name: &str) -> Result<Account, AccountError> {
        let name = self.check_name(name, Some(&profile.id))?;
        self.change(&profile.id, &|account| account.name = name.clone())
    }

    /// Gives an account another password. Its key stays, so no other document is touched.
    pub fn set_password(
        &self,
        profile: &Profile,
        password: &StretchedPassword,
    ) -> Result<Account, AccountError> {
        let lock = Lock::new(&profile.key, password, self.random);
        self.change(&profile.id, &|account| account.password = lock.clone())
    }

    /// Gives an account another recovery code, in place of the old one.
    pub fn renew_code(&self, profile: &Profile) -> Result<RecoveryCode, AccountError> {
        let code = RecoveryCode::new(self.random);
        let lock = code.lock(&profile.key, self.random);
        self.change(&profile.id, &|account| account.recovery = lock.clone()).map(|_| code)
    }

    /// Removes an account and all that it has. The account goes last, so that if this is cut off,
    /// nothing is left that nobody can delete.
    pub fn delete(&self, id: &str) {
        let own = Store::new(self.device.clone(), id);
        for (kind, id) in own.contents() {
            own.remove(&kind, &id);
        }
        self.store.remove(Account::KIND, id);
    }
}
