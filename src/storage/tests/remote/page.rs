//! A phone's page, with its store.

use chuhe_game::{Match, Millis};
use chuhe_links::LinkKind;
use chuhe_nostr::SocketCommand;
use chuhe_remote::{ActionError, RemoteAction, RemoteEvent, RemoteGames, Seed};
pub use chuhe_storage::remote::FollowError;
use chuhe_storage::remote::StoredRemoteGames;
use chuhe_storage::store::Store;

use super::network::Network;
pub use crate::device::Device;

pub struct Page {
    pub stored: StoredRemoteGames,
    pub store: Store,
}

impl Page {
    pub fn open(device: &Device, now: Millis) -> Page {
        let store = device.tab();
        Page { stored: StoredRemoteGames::open(&store, now), store }
    }

    pub fn games(&self) -> &RemoteGames {
        &self.stored.games
    }

    pub fn games_mut(&mut self) -> &mut RemoteGames {
        &mut self.stored.games
    }

    pub fn show(&mut self, id: &str, now: Millis) {
        self.stored.show(id, &self.store, now).unwrap();
    }

    pub fn follow_link(
        &mut self,
        kind: LinkKind,
        code: &str,
        seed: Seed,
        now: Millis,
    ) -> Result<String, FollowError> {
        self.stored.follow_link(kind, code, seed, &self.store, now)
    }

    pub fn act(&mut self, action: RemoteAction, now: Millis) -> Result<(), ActionError> {
        self.stored.act(action, &self.store, now)
    }

    pub fn update(&mut self, event: RemoteEvent, now: Millis) -> Vec<SocketCommand> {
        self.stored.update(event, &self.store, now)
    }
}

impl Network {
    pub fn store(&self, phone: usize) -> &Store {
        &self.phones[phone].page.as_ref().unwrap().store
    }

    /// The open game as the phone's library has it.
    pub fn kept(&self, phone: usize) -> Match {
        self.store(phone).read(self.held(phone).id()).unwrap().unwrap()
    }

    /// Tells a tab that another has changed the store.
    pub fn follow_store(&mut self, phone: usize) {
        self.with_page(phone, |page, now| page.stored.follow_store(&page.store, now));
    }
}
