//! A localStorage that several tabs can share, and that can fill up or be forbidden.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use chuhe_storage::store::{Backend, GUEST, StorageError, Store};

#[derive(Clone, Default)]
pub struct Device {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub quota: Rc<Cell<Option<usize>>>,
    pub forbidden: bool,
    /// After so many more writes the tab is gone, and nothing else reaches storage.
    pub writes_left: Rc<Cell<Option<usize>>>,
}

impl Device {
    /// A device that holds a JSON object's keys and values.
    pub fn holding(json: &str) -> Device {
        let items: BTreeMap<String, serde_json::Value> = serde_json::from_str(json).unwrap();
        let items = items.into_iter().map(|(key, value)| (key, value.to_string())).collect();
        Device { items: Rc::new(RefCell::new(items)), ..Device::default() }
    }

    /// The guest's store, as a new tab opens it.
    pub fn tab(&self) -> Store {
        Store::new(Rc::new(self.clone()), GUEST)
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn is_cut_off(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1)))
            == Some(0)
    }

    /// Another device that holds the same.
    pub fn copy(&self) -> Device {
        let items = Rc::new(self.items.as_ref().clone());
        Device { items, quota: Rc::new(self.quota.as_ref().clone()), ..Device::default() }
    }

    /// What is left of a copy for each write at which the power could fail during `work`. The last
    /// is the copy on which it never did.
    pub fn after_each_cut(&self, work: impl Fn(&Device)) -> Vec<Device> {
        let mut copies = Vec::new();
        loop {
            let copy = self.copy();
            copy.writes_left.set(Some(copies.len()));
            work(&copy);
            let is_whole = copy.writes_left.take() != Some(0);
            copies.push(copy);
            if is_whole {
                return copies;
            }
        }
    }

    /// Leaves no room for one more byte.
    pub fn fill(&self) {
        self.quota.set(Some(self.used()));
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.forbidden {
            return Err(StorageError::Forbidden);
        }
        if self.is_cut_off() {
            return Err(StorageError::Full);
        }
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self
            .quota
            .get()
            .is_some_and(|quota| self.used() - freed + key.len() + text.len() > quota)
        {
            return Err(StorageError::Full);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if !self.is_cut_off() {
            self.items.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
