//! The remote games together with the store. Tabs merge before they act or write, so a remote game
//! never forks.

mod library_entry;
mod tidy;

use std::collections::BTreeMap;

use chuhe_game::Millis;
use chuhe_links::LinkKind;
use chuhe_nostr::SocketCommand;
use chuhe_remote::{
    ActionError, RemoteAction, RemoteCommand, RemoteEvent, RemoteGames, RemoteLink,
    RemoteLinkError, RemoteSettings, Seed,
};

use crate::formats::SavedRemote;
use crate::store::{Backend, Document, DocumentSlot, Store, Unreadable};

/// Why a link was not followed. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowError {
    /// The link is at fault.
    Link(RemoteLinkError),
    /// This device's copy of its game cannot be read, and is left as it is.
    Stored(Unreadable),
}

/// One tab's remote games. Whatever changes is stored by the next [`StoredRemoteGames::update`].
pub struct StoredRemoteGames {
    /// The games. Whatever depends on storage is done through this type instead.
    pub games: RemoteGames,
    /// Where each game that has been read or written is stored, by id.
    slots: BTreeMap<String, DocumentSlot<SavedRemote>>,
}

impl StoredRemoteGames {
    /// Reads the games that are under way, and clears away those that are long over.
    pub fn open(store: &Store, now: Millis) -> StoredRemoteGames {
        tidy::remove_finished(store, now);
        let mut opened =
            StoredRemoteGames { games: RemoteGames::default(), slots: BTreeMap::new() };
        opened.follow_store(store, now);
        opened
    }

    /// Takes in what other tabs have stored or removed.
    pub fn follow_store(&mut self, store: &Store, now: Millis) {
        self.games.settings = store.single_or_default();
        let ids = store.ids(SavedRemote::KIND);
        for (id, _) in self.slots.extract_if(.., |id, _| !ids.contains(id)) {
            self.games.remove(&id);
        }
        for id in ids {
            let is_wanted = || matches!(store.read::<SavedRemote>(&id), Some(Ok(saved)) if saved.is_wanted(now));
            if self.slots.contains_key(&id) || is_wanted() {
                // The library tells of one that cannot be read.
                self.catch_up(&id, store, now).ok();
            }
        }
    }

    /// Changes the player's name or relays, and stores them.
    pub fn configure(&mut self, store: &Store, change: impl FnOnce(&mut RemoteSettings)) {
        self.games.settings = store.change_single(change);
    }

    /// Opens the remote game of that id, or none if there is no such game.
    pub fn show(&mut self, id: &str, store: &Store, now: Millis) -> Result<(), Unreadable> {
        let loaded = self.load(id, store, now);
        self.games.show(id);
        loaded
    }

    /// Follows a link, and gives the id of its game. `seed` makes a guest's key, if one is needed.
    pub fn follow_link(
        &mut self,
        kind: LinkKind,
        code: &str,
        seed: Seed,
        store: &Store,
        now: Millis,
    ) -> Result<String, FollowError> {
        let link = RemoteLink::read(kind, code).map_err(|error| FollowError::Link(error.into()))?;
        self.load(link.game_id(), store, now).map_err(FollowError::Stored)?;
        self.games.follow_link(link, seed, now).map_err(FollowError::Link)
    }

    /// Whether a link is an invitation that its host seems to be opening: it bears the player's own
    /// name, or another profile on this `device` has its game.
    pub fn may_be_own(&self, code: &str, store: &Store, device: &dyn Backend) -> bool {
        let Ok(RemoteLink::Join(invitation)) = RemoteLink::read(LinkKind::Join, code) else {
            return false;
        };
        let (id, name) = (&invitation.terms.id, self.games.settings.name.trim());
        let key_end = format!("/{}/{id}", SavedRemote::KIND);
        let is_on_device = || device.keys().iter().any(|key| key.ends_with(&key_end));
        !store.has::<SavedRemote>(id)
            && (!name.is_empty() && name == invitation.host_name || is_on_device())
    }

    /// Does something in the open game, as any other tab has left it.
    pub fn act(
        &mut self,
        action: RemoteAction,
        store: &Store,
        now: Millis,
    ) -> Result<(), ActionError> {
        let id = self.games.current().ok_or(ActionError::NoGame)?.id().to_owned();
        // Play goes on in memory if the stored copy has become unreadable.
        self.catch_up(&id, store, now).ok();
        self.games.act(action, now)
    }

    /// Forgets a game and its key.
    pub fn remove(&mut self, id: &str, store: &Store) {
        self.games.remove(id);
        self.slots.remove(id);
        store.remove(SavedRemote::KIND, id);
    }

    /// Applies an event, stores what has changed, and gives what is then to be done with sockets.
    pub fn update(&mut self, event: RemoteEvent, store: &Store, now: Millis) -> Vec<SocketCommand> {
        if event == RemoteEvent::Wake {
            self.follow_store(store, now);
        }
        let mut socket_commands = Vec::new();
        for command in self.games.update(event, now) {
            match command {
                RemoteCommand::Save(id) => self.save(&id, store, now),
                RemoteCommand::Socket(command) => socket_commands.push(command),
            }
        }
        self.slots.retain(|id, _| self.games.get(id).is_some());
        socket_commands
    }

    /// Reads a game, unless it is in memory.
    fn load(&mut self, id: &str, store: &Store, now: Millis) -> Result<(), Unreadable> {
        if self.games.get(id).is_some() { Ok(()) } else { self.catch_up(id, store, now) }
    }

    /// Takes in the stored copy of a game, if there is one that this tab has not seen.
    fn catch_up(&mut self, id: &str, store: &Store, now: Millis) -> Result<(), Unreadable> {
        if self.slots.get(id).is_none_or(|slot| slot.has_changed(store))
            && let Some((slot, saved)) = DocumentSlot::<SavedRemote>::open(store, id).transpose()?
        {
            let game = Some(saved.restore()?).filter(|game| game.id() == id);
            self.games.load(game.ok_or(Unreadable::Damaged)?, now);
            self.slots.insert(id.to_owned(), slot);
        }
        Ok(())
    }

    /// Stores a game, unless what is there now cannot be read, or says the same in any version.
    fn save(&mut self, id: &str, store: &Store, now: Millis) {
        let (Ok(()), Some(game)) = (self.catch_up(id, store, now), self.games.get(id)) else {
            return;
        };
        let (before, saved) = (store.read(id).and_then(Result::ok), game.snapshot());
        if before.as_ref() != Some(&saved) {
            let slot = self.slots.entry(id.to_owned()).or_insert_with(|| DocumentSlot::new(id));
            slot.write_urgently(store, &saved);
            library_entry::update(store, game, before);
        }
    }
}
