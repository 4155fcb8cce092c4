//! The player's name and relays.

use crate::game::RemoteGame;

/// What a player has chosen for all remote games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RemoteSettings {
    /// The name that opponents see.
    pub name: String,
    /// The player's own list of relays, in place of the site's.
    pub relays: Option<Vec<String>>,
    /// Whether the player has been asked for a name, and so is not asked again.
    pub was_asked_name: bool,
}

impl RemoteSettings {
    /// The relays of a game: its invitation's, and the player's own.
    pub fn relays_of(&self, game: &RemoteGame) -> Vec<String> {
        let mut urls = game.invitation.relays.clone();
        for url in self.relays.iter().flatten() {
            if !urls.contains(url) {
                urls.push(url.clone());
            }
        }
        urls
    }
}
