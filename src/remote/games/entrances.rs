//! The ways into a game: inviting, being introduced, and following a link.

use chuhe_game::{Millis, Terms};
use chuhe_nostr::SigningError;

use super::RemoteGames;
use crate::game::{Introduction, RemoteGame};
use crate::terms::{Party, Seed};
use crate::wire::{Invitation, RemoteLink, RemoteLinkError};

impl RemoteGames {
    /// Sets up a game for whoever the terms seat here, and gives its id. The site's relays serve
    /// unless the player has their own. `seeds` become the game's secret and the host's key.
    pub fn invite(
        &mut self,
        terms: &Terms,
        site_relays: &[String],
        seeds: [Seed; 2],
        now: Millis,
    ) -> Result<String, SigningError> {
        let relays = self.settings.relays.as_deref().unwrap_or(site_relays).to_vec();
        self.host_introduced(terms, Introduction { relays, aliases: None }, seeds, now)
    }

    /// Sets up a game for an opponent who was met elsewhere, and gives its id.
    pub fn host_introduced(
        &mut self,
        terms: &Terms,
        introduction: Introduction,
        seeds: [Seed; 2],
        now: Millis,
    ) -> Result<String, SigningError> {
        Ok(self.put(RemoteGame::host(terms, &self.settings.name, introduction, seeds, now)?, now))
    }

    /// Follows such an opponent's invitation, but not to its relays, and gives the game's id.
    pub fn join_introduced(
        &mut self,
        link: RemoteLink,
        Introduction { relays, aliases }: Introduction,
        seed: Seed,
        now: Millis,
    ) -> Result<String, RemoteLinkError> {
        let RemoteLink::Join(offered) = link else { return Err(RemoteLinkError::Misfit) };
        if offered.terms.is_anonymous != aliases.is_some() || self.get(&offered.terms.id).is_some()
        {
            return Err(RemoteLinkError::Misfit);
        }
        let invitation = Invitation::new(offered.terms, &offered.host_name, &relays);
        let mut game = RemoteGame::join(invitation, seed, &self.settings.name, now)?;
        game.notes.aliases = aliases;
        Ok(self.put(game, now))
    }

    /// Follows a link, and gives the id of its game. Any stored copy of that is to be loaded first.
    /// `seed` makes a guest's key, if one is needed.
    pub fn follow_link(
        &mut self,
        link: RemoteLink,
        seed: Seed,
        now: Millis,
    ) -> Result<String, RemoteLinkError> {
        let held = self.get(link.game_id()).cloned();
        let game = match (link, held) {
            (RemoteLink::Join(invitation), Some(mut held)) => {
                // The host may have added a relay, and sent the link again.
                if held.party() != Some(Party::Host) {
                    held.invitation.add_relays(&invitation.relays);
                }
                held
            }
            (RemoteLink::Join(invitation), None) => {
                RemoteGame::join(invitation, seed, &self.settings.name, now)?
            }
            (RemoteLink::Seat(invitation, seed, view, mark), held) => {
                let mut game = RemoteGame::take_seat(invitation, seed, &view, mark, now)?;
                held.iter().for_each(|held| game.merge_copy(held));
                game
            }
            (RemoteLink::Move(id, message), held) => {
                // Between players by link, the rematch's first link is what accepts it.
                let last = self.iter().find(|game| game.rematch_id() == id);
                let game = held.map(Ok).or_else(|| last?.rematch(now));
                game.ok_or(RemoteLinkError::UnknownGame)??.with_move(&message, now)?
            }
        };
        Ok(self.put(game, now))
    }
}
