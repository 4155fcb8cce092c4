//! Who is signed in.
//!
//! One document says so for the whole device, so blanking it logs every tab out. It holds the
//! account's key: in the clear for a player who stays signed in, else sealed by a secret that only
//! the tab has, and that ends with the tab.

use std::rc::Rc;

use super::sealed::SealedBackend;
use super::{Account, RandomBytes, SealingKey};
use crate::formats::account::{AdoptionV1, SignInV1};
use crate::store::{Backend, DEVICE, Document, GUEST, StorageError, Store};

const ID: &str = "1";
const TAB_SECRET: &str = "chuhe/device/tab-secret/1";

const SEALED_KEY_CHARS: usize = 96;

/// Every one is as long as the longest, so there is always room for it in place of the last.
fn padded(profile: &str, key: &str) -> SignInV1 {
    SignInV1 { profile: format!("{profile:10}"), key: format!("{key:SEALED_KEY_CHARS$}") }
}

/// An account that has been opened.
#[derive(Clone, PartialEq, Eq)]
pub struct Profile {
    /// Its part of every storage key.
    pub id: String,
    /// What is stored of it in the clear.
    pub account: Account,
    /// What seals the rest.
    pub key: SealingKey,
}

impl Profile {
    /// Whether [`Profile::signed_in`] could find anybody. This needs no cipher, so a guest's page
    /// can do without one.
    pub fn may_be_signed_in(device: &Rc<dyn Backend>, tab: &dyn Backend) -> bool {
        let sign_in = Store::new(device.clone(), DEVICE).read::<SignInV1>(ID);
        sign_in.and_then(Result::ok).is_some_and(|it| match it.key.trim_end().len() {
            0 => false,
            SEALED_KEY_CHARS => tab.get(TAB_SECRET).is_some(),
            _ => true,
        })
    }

    /// Who is signed in, for a tab with that storage of its own. `None` is the guest.
    pub fn signed_in(device: &Rc<dyn Backend>, tab: &dyn Backend) -> Option<Profile> {
        let store = Store::new(device.clone(), DEVICE);
        let SignInV1 { profile, key } = store.read(ID)?.ok()?;
        let key = key.trim_end();
        let key = SealingKey::from_text(key).or_else(|| {
            SealingKey::from_bytes(
                &SealingKey::from_text(&tab.get(TAB_SECRET)?)?.open(&profile, key)?,
            )
        })?;
        let account: Account = store.read(&profile)?.ok()?;
        // A change of password that was cut off may have left the old key here.
        account.other_keys(&key)?;
        Some(Profile { account, id: profile, key })
    }

    /// Whether whoever is signed in stays so after the tab is closed.
    pub fn stays_signed_in(device: &Rc<dyn Backend>) -> bool {
        let sign_in = Store::new(device.clone(), DEVICE).read::<SignInV1>(ID);
        matches!(sign_in, Some(Ok(it)) if SealingKey::from_text(it.key.trim_end()).is_some())
    }

    /// Whether a change of key or an adoption was cut off, and is still to be finished.
    pub fn has_unfinished_work(&self, device: &Rc<dyn Backend>) -> bool {
        self.account.is_resealing || Store::new(device.clone(), DEVICE).has::<AdoptionV1>(&self.id)
    }

    /// Signs in: for good, or for as long as the tab with that storage lasts.
    pub fn sign_in(
        &self,
        device: &Rc<dyn Backend>,
        only_in: Option<&dyn Backend>,
        random: RandomBytes,
    ) -> Result<(), StorageError> {
        let mut key = self.key.to_text();
        if let Some(tab) = only_in {
            let secret = SealingKey::new(random);
            tab.set(TAB_SECRET, &secret.to_text())?;
            key = secret.seal(&self.id, &self.key.0, random);
        }
        // Full storage must not shut a player out of the very games that they could delete.
        let store = Store::new(device.clone(), DEVICE);
        store.write_urgently(ID, &padded(&self.id, &key));
        store.error().map_or(Ok(()), Err)
    }

    /// Logs every tab out.
    pub fn sign_out(device: &Rc<dyn Backend>, tab: &dyn Backend) {
        let store = Store::new(device.clone(), DEVICE);
        // The key goes even if the blank cannot be written.
        store.remove(SignInV1::KIND, ID);
        store.write(ID, &padded("", ""));
        tab.remove(TAB_SECRET);
    }

    /// The documents of an account, or of the guest.
    pub fn store(
        profile: Option<&Profile>,
        device: &Rc<dyn Backend>,
        random: RandomBytes,
    ) -> Store {
        let Some(profile) = profile else { return Store::new(device.clone(), GUEST) };
        Store::new(Rc::new(SealedBackend::new(profile, device.clone(), random)), &profile.id)
    }
}
