//! Opening an account's backup, and finding the account that it goes to.
//!
//! A backup's password opens that backup and nothing else. An account that is on the device opens
//! only by its own locks, as they are now.

use chuhe_game::Millis;

use super::{Backup, BackupContents, BackupError};
use crate::account::{
    Account, AccountError, Profile, Registry, Salt, SealingKey, StretchedPassword,
};
use crate::result_book::ResultBook;
use crate::results;
use crate::saved_game::SavedGame;
use crate::store::Document;

/// The password that is still needed, with the name of its account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WantedPassword {
    /// The one that held when the backup was saved.
    OfBackup(String),
    /// The same, when the account here is open already and keeps its own.
    OfBackupAlone(String),
    /// The one that the account on this device has now.
    OfAccount(String),
    /// A new one, since only the recovery code was known, and the next login will not take that.
    New(String),
}

#[derive(Clone)]
enum Destination {
    /// The account comes with its backup.
    New,
    /// So it does, unless the backup's password also opens this one, which has its name.
    Namesake(String, Account),
    Closed(String, Account),
    Open(Profile),
}

/// An account's backup on its way in. Nothing is changed until [`LockedBackup::finish`].
#[derive(Clone)]
pub struct LockedBackup {
    backup: Backup,
    id: String,
    account: Account,
    /// The backup's key, once it is known.
    key: Option<SealingKey>,
    destination: Destination,
    signs_in: bool,
    /// Whether the secret that signs in was a recovery code.
    is_by_code: bool,
}

/// The key, and whether it took the recovery code.
fn open(
    account: &Account,
    typed: &str,
    stretched: &[StretchedPassword],
) -> Option<(SealingKey, bool)> {
    let by_password = stretched.iter().find_map(|password| account.password.open(password));
    by_password
        .map(|key| (key, false))
        .or_else(|| Some((account.recovery.open_by_code(typed)?, true)))
}

impl LockedBackup {
    /// Begins while `own` is signed in. The guest's backup is not locked.
    pub fn new(backup: &Backup, registry: &Registry, own: Option<Profile>) -> Option<LockedBackup> {
        let (id, account) = backup.account.clone()?;
        let mut here: Vec<_> =
            registry.all().into_iter().filter_map(|(id, it)| Some((id, it.ok()?))).collect();
        here.sort_by_key(|(other, _)| *other != id);
        let known = here.into_iter().find(|(other, it)| *other == id || it.has_merged(&id));
        let is_known = known.is_some();
        let destination = match (known.or_else(|| registry.find(&account.name).ok()), own) {
            // Also a player who has registered afresh under the same name wants the games there.
            (Some((id, account)), Some(own)) if own.id == id => {
                Destination::Open(Profile { account, ..own })
            }
            (Some((id, account)), _) if is_known => Destination::Closed(id, account),
            (Some((id, account)), _) => Destination::Namesake(id, account),
            (None, _) => Destination::New,
        };
        let (backup, signs_in) = (backup.clone(), !matches!(destination, Destination::Open(_)));
        let mut locked = LockedBackup {
            backup,
            id,
            account,
            key: None,
            destination,
            signs_in,
            is_by_code: false,
        };
        locked.try_known_keys();
        Some(locked)
    }

    /// An account keeps its former keys, so its older backups need no older password.
    fn try_known_keys(&mut self) {
        if let (None, Destination::Open(profile)) = (&self.key, &self.destination) {
            self.key = profile.keys().into_iter().find(|key| self.backup.open(Some(key)).is_ok());
        }
    }

    /// What to ask for, until all is open.
    pub fn wanted(&self) -> Option<WantedPassword> {
        match (&self.key, &self.destination) {
            (None, Destination::Open(_)) => {
                Some(WantedPassword::OfBackupAlone(self.account.name.clone()))
            }
            (None, _) => Some(WantedPassword::OfBackup(self.account.name.clone())),
            (_, Destination::Closed(_, here)) => Some(WantedPassword::OfAccount(here.name.clone())),
            _ if !self.is_by_code => None,
            (_, Destination::Open(here)) => Some(WantedPassword::New(here.account.name.clone())),
            _ => Some(WantedPassword::New(self.account.name.clone())),
        }
    }

    /// Whether it goes to another account than the one that is signed in.
    pub fn signs_in(&self) -> bool {
        self.signs_in
    }

    /// What a typed password is to be stretched with, for [`LockedBackup::try_secret`].
    pub fn salts(&self) -> Vec<Salt> {
        let mut salts = Vec::from_iter(self.key.is_none().then_some(self.account.password.salt));
        if let Destination::Closed(_, here) | Destination::Namesake(_, here) = &self.destination {
            salts.push(here.password.salt);
        }
        salts.dedup();
        salts
    }

    /// Tries a password or a recovery code on whatever is still closed. It is wrong if it opens nothing.
    pub fn try_secret(
        &mut self,
        typed: &str,
        stretched: &[StretchedPassword],
    ) -> Result<(), AccountError> {
        let key = open(&self.account, typed, stretched).filter(|_| self.key.is_none());
        let here = match &self.destination {
            Destination::Closed(id, here) => Some((id, here)),
            Destination::Namesake(id, here) if key.is_some() => Some((id, here)),
            _ => None,
        };
        let profile = here.and_then(|(id, here)| {
            let (key, is_by_code) = open(here, typed, stretched)?;
            Some((Profile { id: id.clone(), account: here.clone(), key }, is_by_code))
        });
        if key.is_none() && profile.is_none() {
            return Err(AccountError::WrongPassword);
        }
        if let Some((key, is_by_code)) = key {
            self.key = Some(key);
            if !matches!(self.destination, Destination::Open(_)) {
                self.is_by_code = is_by_code;
            }
        }
        if let Some((profile, is_by_code)) = profile {
            (self.destination, self.is_by_code) = (Destination::Open(profile), is_by_code);
        }
        self.try_known_keys();
        Ok(())
    }

    /// The documents, once nothing is wanted.
    pub fn contents(&self) -> Result<BackupContents, BackupError> {
        self.backup.open(self.key.as_ref())
    }

    /// The account that they go to, which is made if need be.
    pub fn finish(self, registry: &Registry) -> Result<Profile, AccountError> {
        let contents = self.contents().unwrap_or_default();
        let LockedBackup { id, account, key, destination, .. } = self;
        let (key, name) = (key.ok_or(AccountError::WrongPassword)?, account.name.clone());
        let profile = match destination {
            Destination::Closed(..) => Err(AccountError::WrongPassword),
            Destination::Open(profile) => registry.absorb(profile, &id, &key),
            Destination::New | Destination::Namesake(..) => {
                registry.admit(Profile { id, account, key })
            }
        }?;
        // Its games were played under the name that it had there.
        if !registry.is_same_name(&name, &profile.account.name)
            && let Some(last) = last_game(&contents)
        {
            results::keep_name(&registry.store_of(Some(&profile)), &name, last)?;
        }
        Ok(profile)
    }
}

/// When a backup's latest game was set up.
fn last_game(contents: &BackupContents) -> Option<Millis> {
    let created = |(kind, _, text): &(String, String, String)| match kind.as_str() {
        SavedGame::KIND => Some(SavedGame::from_text(text).ok()?.created),
        ResultBook::KIND => ResultBook::from_text(text).ok()?.results().map(|it| it.created).max(),
        _ => None,
    };
    contents.iter().filter_map(created).max()
}
