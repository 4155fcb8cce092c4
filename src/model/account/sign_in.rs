//! Who is signed in.
//!
//! One document says so for the whole device, so blanking it logs every tab out. It holds the
//! account's key: in the clear for a player who stays signed in, else sealed by a secret that only
//! the tab has, and that ends with the tab.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::sealed::Sealed;
use super::{Account, Key, Random};
use crate::store::{Backend, DEVICE, Document, GUEST, Store, Trouble, prefix};

const ID: &str = "1";
const TAB_SECRET: &str = "chuhe/device/tab-secret/1";

#[derive(Serialize, Deserialize)]
struct SignIn {
    profile: String,
    key: String,
}

impl Document for SignIn {
    const KIND: &'static str = "sign-in";
    const VERSION: u32 = 1;
}

impl SignIn {
    /// Every one is as long as the longest, so there is always room for it in place of the last.
    fn new(profile: &str, key: &str) -> SignIn {
        SignIn { profile: format!("{profile:10}"), key: format!("{key:96}") }
    }
}

/// An account that has been opened.
#[derive(Clone, PartialEq, Eq)]
pub struct Profile {
    /// Its part of every storage key.
    pub id: String,
    /// What is stored of it in the clear.
    pub account: Account,
    /// What seals the rest.
    pub key: Key,
}

impl Profile {
    /// Who is signed in, for a tab with that storage of its own. `None` is the guest.
    pub fn signed_in(device: &Rc<dyn Backend>, tab: &dyn Backend) -> Option<Profile> {
        let store = Store::new(device.clone(), DEVICE);
        let SignIn { profile, key } = store.read(ID)?.ok()?;
        let key = key.trim_end();
        let key = Key::from_text(key).or_else(|| {
            Key::from_bytes(&Key::from_text(&tab.get(TAB_SECRET)?)?.open(&profile, key)?)
        })?;
        Some(Profile { account: store.read(&profile)?.ok()?, id: profile, key })
    }

    /// Signs in: for good, or for as long as the tab with that storage lasts.
    pub fn sign_in(
        &self,
        device: &Rc<dyn Backend>,
        only_in: Option<&dyn Backend>,
        random: Random,
    ) -> Result<(), Trouble> {
        let mut key = self.key.to_text();
        if let Some(tab) = only_in {
            let secret = Key::new(random);
            tab.set(TAB_SECRET, &secret.to_text())?;
            key = secret.seal(&self.id, &self.key.0, random);
        }
        // Full storage must not shut a player out of the very games that they could delete.
        let store = Store::new(device.clone(), DEVICE);
        store.write_urgently(ID, &SignIn::new(&self.id, &key));
        store.trouble().map_or(Ok(()), Err)
    }

    /// Logs every tab out.
    pub fn sign_out(device: &Rc<dyn Backend>, tab: &dyn Backend) {
        let store = Store::new(device.clone(), DEVICE);
        // The key goes even if the blank cannot be written.
        store.remove(SignIn::KIND, ID);
        store.write(ID, &SignIn::new("", ""));
        tab.remove(TAB_SECRET);
    }

    /// The documents of an account, or of the guest.
    pub fn store(profile: Option<&Profile>, device: &Rc<dyn Backend>, random: Random) -> Store {
        let Some(Profile { id, key, .. }) = profile else {
            return Store::new(device.clone(), GUEST);
        };
        let sealed = Sealed { plain: device.clone(), prefix: prefix(id), key: key.clone(), random };
        Store::new(Rc::new(sealed), id)
    }
}
