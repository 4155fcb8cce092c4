//! Giving an account a new key, which no earlier backup, password or recovery code leads to.
//!
//! One write changes the locks, and leaves the old key sealed by the new. From then on only the new
//! password opens the account, and it opens all of it, whichever key a document is under. The
//! documents are then sealed anew one by one, and the next start goes on if that is cut off.

use super::lock::RecoveryCode;
use super::sealed::SealedBackend;
use super::{
    Account, AccountError, Lock, Profile, RandomBytes, Registry, SealingKey, StretchedPassword,
};
use crate::formats::account::AccountV1;
use crate::store::Backend;

const KEYS_PLACE: &str = "other-keys";
const CODE_PLACE: &str = "code";

impl Account {
    /// An account with that key, and with a new recovery code.
    pub(super) fn locking(
        name: String,
        key: &SealingKey,
        password: &StretchedPassword,
        random: RandomBytes,
    ) -> Account {
        let code = RecoveryCode::new(random);
        Account {
            name,
            password: Lock::new(key, password, random),
            recovery: code.lock(key, random),
            other_keys: None,
            code: Some(key.seal(CODE_PLACE, code.to_string().as_bytes(), random)),
            merged: String::new(),
            is_resealing: false,
        }
    }

    /// Its other keys, unless `key` is no longer its own.
    pub(super) fn other_keys(&self, key: &SealingKey) -> Option<Vec<SealingKey>> {
        let Some(sealed) = &self.other_keys else { return Some(Vec::new()) };
        key.open(KEYS_PLACE, sealed)?.chunks(32).map(SealingKey::from_bytes).collect()
    }

    /// Adds `more` to the other keys, which `key` opens, and seals them all by `new_key`.
    fn keys_with(
        &self,
        key: &SealingKey,
        more: &SealingKey,
        new_key: &SealingKey,
        random: RandomBytes,
    ) -> String {
        let mut keys = self.other_keys(key).unwrap_or_default();
        keys.retain(|known| known != more);
        let bytes: Vec<u8> = [more].into_iter().chain(&keys).flat_map(|key| key.0).collect();
        new_key.seal(KEYS_PLACE, &bytes, random)
    }
}

impl Profile {
    /// Its key, and then those that open its older backups.
    pub(crate) fn keys(&self) -> Vec<SealingKey> {
        let mut keys = self.account.other_keys(&self.key).unwrap_or_default();
        keys.insert(0, self.key.clone());
        keys
    }
}

impl Registry {
    /// Gives an account a new key under that password, which may be the present one, and a new
    /// recovery code. Then signs in, as [`Profile::sign_in`] does.
    pub fn rekey(
        &self,
        profile: &Profile,
        password: &StretchedPassword,
        only_in: Option<&dyn Backend>,
    ) -> Result<Profile, AccountError> {
        let (key, random) = (SealingKey::new(self.random), self.random);
        let changed = self.change(profile, &|account| {
            *account = Account {
                other_keys: Some(account.keys_with(&profile.key, &profile.key, &key, random)),
                merged: account.merged.clone(),
                is_resealing: true,
                ..Account::locking(account.name.clone(), &key, password, random)
            };
        })?;
        let profile = Profile { key, ..changed };
        // The password has changed whatever follows. At worst the player logs in again.
        profile.sign_in(&self.device, only_in, random).ok();
        Ok(self.finish_resealing(profile))
    }

    /// Whether it is still as version 1 stored it, which kept the key through a change of password
    /// or code. Only the player knows whether there was one, and a new key would void the recovery
    /// code that they have put away, so they are asked.
    pub fn may_have_old_key(&self, profile: &Profile) -> bool {
        matches!(self.store.read::<AccountV1>(&profile.id), Some(Ok(_)))
    }

    /// Takes the player's word that no backup has this key under a former password or code.
    pub fn keep_key(&self, profile: &Profile) {
        // If this cannot be stored, they are asked once more.
        self.change(profile, &|_| ()).ok();
    }

    /// Leaves no document under an old key, if some may be.
    pub fn finish_resealing(&self, profile: Profile) -> Profile {
        let backend = SealedBackend::new(&profile, self.device.clone(), self.random);
        if !profile.account.is_resealing || backend.reseal().is_err() {
            return profile;
        }
        self.change(&profile, &|account| account.is_resealing = false).unwrap_or(profile)
    }

    /// The recovery code, until [`Registry::forget_code`].
    pub fn new_code(&self, profile: &Profile) -> Option<String> {
        String::from_utf8(profile.key.open(CODE_PLACE, &self.current(profile).ok()?.code?)?).ok()
    }

    /// Stops showing the recovery code, which is then nowhere on the device.
    pub fn forget_code(&self, profile: &Profile) {
        if self.new_code(profile).is_some() {
            // It can only fail to shrink the document, and then the code is shown once more.
            self.change(profile, &|account| account.code = None).ok();
        }
    }

    /// Notes that backups of the account `id`, under that key, are restored into this one.
    pub(crate) fn absorb(
        &self,
        profile: Profile,
        id: &str,
        key: &SealingKey,
    ) -> Result<Profile, AccountError> {
        let is_known = id == profile.id || profile.account.has_merged(id);
        if is_known && profile.keys().contains(key) {
            return Ok(profile);
        }
        let changed = self.change(&profile, &|account| {
            account.other_keys =
                Some(account.keys_with(&profile.key, key, &profile.key, self.random));
            // If the account was once damaged and came back from an older backup, this key opens the rest.
            account.is_resealing |= id == profile.id;
            if !is_known {
                account.merged = format!("{}{id} ", account.merged);
            }
        })?;
        Ok(self.finish_resealing(changed))
    }
}
