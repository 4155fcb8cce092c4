//! A private room: its members, their games, and the table of their results.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_game::Millis;
use chuhe_nostr::{PublicKey, derive};
use chuhe_remote::Seed;

use crate::names::HallName;
use crate::notes::HallId;

/// So many players have a place in a room's table.
pub const MAX_MEMBERS: usize = 100;
/// So many of each player's results are kept, the latest.
pub const MAX_RESULTS: usize = 200;
/// So many of each player's games can be watched, the latest.
pub const MAX_GAMES: usize = 8;

/// What a game came to for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Points {
    /// They lost.
    Loss = 0,
    /// It was drawn.
    Draw = 1,
    /// They won.
    Win = 2,
}

/// A player's word on how one of their games ended.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attestation {
    /// When, in seconds since 1970.
    pub date: u32,
    /// The remote game's id.
    pub game: String,
    /// How the opponent's key begins.
    pub opponent: [u8; 8],
    /// For the player who says so.
    pub points: Points,
}

/// A game that is under way, as its Red player tells the room of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomGame {
    /// The remote game's id.
    pub id: String,
    /// The code of its invitation, which lets others watch.
    pub code: String,
    /// Black's key.
    pub opponent: PublicKey,
    /// When to stop showing it, should both players leave without a word.
    pub until: Millis,
}

/// What one player has signed for the room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Member {
    /// Their key in this room.
    pub key: PublicKey,
    /// When they last changed it.
    pub at: Millis,
    /// Their name.
    pub name: String,
    /// Their results, in order.
    pub results: Vec<Attestation>,
    /// Their games that can be watched.
    pub games: Vec<RoomGame>,
}

impl Member {
    /// The later record, with the results of both. One that was signed stays, so a loss cannot be
    /// taken back.
    fn merged(&self, new: &Member) -> Member {
        let is_later = (new.at, &new.name, &new.games) >= (self.at, &self.name, &self.games);
        let by_game = new.results.iter().chain(&self.results).map(|result| (&result.game, result));
        let mut results: Vec<_> =
            by_game.collect::<BTreeMap<_, _>>().into_values().cloned().collect();
        results.sort();
        results.drain(..results.len().saturating_sub(MAX_RESULTS));
        Member { results, ..if is_later { new } else { self }.clone() }
    }
}

/// A player's line in the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// The player.
    pub name: HallName,
    /// How many games they lost, drew and won.
    pub counts: [usize; 3],
}

impl TableRow {
    /// Two for a win and one for a draw, as in xiangqi tournaments.
    pub fn points(&self) -> usize {
        2 * self.counts[Points::Win as usize] + self.counts[Points::Draw as usize]
    }
}

/// A hall behind a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// What its link carries, and its topics and cipher keys are made from.
    pub secret: Seed,
    /// Its name.
    pub name: String,
    /// Its relays.
    pub relays: Vec<String>,
    /// What this player's key in it is made from.
    pub seed: Seed,
    /// Those who have played in it, this player too.
    pub members: Vec<Member>,
    /// Whether this player's record has changed since a relay last showed it.
    pub has_news: bool,
}

pub fn key_prefix(key: &PublicKey) -> [u8; 8] {
    std::array::from_fn(|index| key[index])
}

impl Room {
    /// Its id, which tells nothing of its secret.
    pub fn id(&self) -> HallId {
        HallId::Room(base16ct::lower::encode_string(&derive::<6>(&self.secret, b"hall/id")))
    }

    pub(crate) fn member(&self, key: &PublicKey) -> Option<&Member> {
        self.members.iter().find(|member| member.key == *key)
    }

    pub(crate) fn name_of(&self, key: PublicKey) -> HallName {
        HallName::new(key, self.member(&key).map_or("", |member| &member.name))
    }

    /// Whether [`Room::merge`] would change anything.
    pub(crate) fn would_learn_from(&self, new: &Member) -> bool {
        match self.member(&new.key) {
            Some(held) => held.merged(new) != *held,
            None => self.members.len() < MAX_MEMBERS,
        }
    }

    /// Takes in what a member has signed, and gives whether it was news.
    pub(crate) fn merge(&mut self, new: Member) -> bool {
        let is_news = self.would_learn_from(&new);
        match self.members.iter_mut().find(|held| held.key == new.key) {
            Some(held) => *held = held.merged(&new),
            None if is_news => self.members.push(Member::default().merged(&new)),
            None => {}
        }
        is_news
    }

    /// The results on which both players agree, summed up, the best player first.
    pub fn table(&self) -> Vec<TableRow> {
        let said: BTreeMap<_, _> = (self.members.iter())
            .flat_map(|member| member.results.iter().map(move |result| (member, result)))
            .map(|(member, result)| ((key_prefix(&member.key), &result.game), result))
            .collect();
        let row = |member: &Member| {
            let (own, mut counts) = (key_prefix(&member.key), [0; 3]);
            for result in member.results.iter().filter(|result| result.opponent != own) {
                let is_agreed = said.get(&(result.opponent, &result.game)).is_some_and(|other| {
                    other.opponent == own && other.points as usize + result.points as usize == 2
                });
                counts[result.points as usize] += usize::from(is_agreed);
            }
            (counts != [0; 3]).then(|| TableRow { name: self.name_of(member.key), counts })
        };
        let mut rows: Vec<_> = self.members.iter().filter_map(row).collect();
        rows.sort_by_key(|row| (Reverse(row.points()), row.counts, row.name.key));
        rows
    }

    /// The games to watch, each with its Red player's key.
    pub(crate) fn games(&self, now: Millis) -> impl Iterator<Item = (PublicKey, &RoomGame)> {
        let is_over = |game: &RoomGame| {
            let results = self.member(&game.opponent).map_or(&[][..], |black| &black.results);
            results.iter().any(|result| result.game == game.id)
        };
        (self.members.iter())
            .flat_map(|member| member.games.iter().map(|game| (member.key, game)))
            .filter(move |(_, game)| now < game.until && !is_over(game))
    }
}
