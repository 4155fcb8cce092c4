//! A phone's page, which stores its games as snapshots when it is told to.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use chuhe_game::Millis;
use chuhe_links::LinkKind;
use chuhe_nostr::SocketCommand;
pub use chuhe_remote::RemoteLinkError as FollowError;
use chuhe_remote::{
    ActionError, RemoteAction, RemoteCommand, RemoteEvent, RemoteGames, RemoteLink, RemoteSnapshot,
    Seed,
};

/// What outlasts the page, by id.
pub type Device = Rc<RefCell<BTreeMap<String, RemoteSnapshot>>>;

pub struct Page {
    games: RemoteGames,
    device: Device,
}

impl Page {
    pub fn open(device: &Device, now: Millis) -> Page {
        let mut games = RemoteGames::default();
        for saved in device.borrow().values() {
            games.load(saved.restore().unwrap(), now);
        }
        Page { games, device: device.clone() }
    }

    pub fn games(&self) -> &RemoteGames {
        &self.games
    }

    pub fn games_mut(&mut self) -> &mut RemoteGames {
        &mut self.games
    }

    pub fn show(&mut self, id: &str, _now: Millis) {
        self.games.show(id);
    }

    pub fn follow_link(
        &mut self,
        kind: LinkKind,
        code: &str,
        seed: Seed,
        now: Millis,
    ) -> Result<String, FollowError> {
        self.games.follow_link(RemoteLink::read(kind, code)?, seed, now)
    }

    pub fn act(&mut self, action: RemoteAction, now: Millis) -> Result<(), ActionError> {
        self.games.act(action, now)
    }

    pub fn update(&mut self, event: RemoteEvent, now: Millis) -> Vec<SocketCommand> {
        let mut socket_commands = Vec::new();
        for command in self.games.update(event, now) {
            match command {
                RemoteCommand::Save(id) => {
                    assert_eq!(socket_commands, [], "something was sent before it was stored");
                    let saved = self.games.get(&id).unwrap().snapshot();
                    self.device.borrow_mut().insert(id, saved);
                }
                RemoteCommand::Socket(command) => socket_commands.push(command),
            }
        }
        socket_commands
    }
}
