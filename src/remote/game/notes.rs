//! What a device keeps about a game besides its view.

use chuhe_game::Millis;

/// What this device keeps about a game besides its view. None of it is signed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeviceNotes {
    /// When this device came to the game.
    pub created: Millis,
    /// When the view last changed.
    pub updated: Millis,
    /// When the present turn began, as well as this device can tell.
    pub since: Option<Millis>,
    /// It cannot have begun before this, and nor can any later turn.
    pub not_before: Millis,
    /// It had certainly begun by this.
    pub not_after: Millis,
    /// How far this device's clock is ahead of the opponent's, once anything has shown it.
    pub skew: Option<i64>,
    /// This seat's last step was in time if it reached a relay by then.
    pub due: Millis,
    /// When this device claimed a win on time.
    pub claimed: Option<Millis>,
    /// The relays that had then shown that they held no move.
    pub witnesses: Vec<String>,
    /// When this device saw the game end, and so stopped counting.
    pub ended: Option<Millis>,
    /// Whether this seat's last statement has reached a relay that the opponent uses.
    pub sent: bool,
    /// The relays outside the invitation on which the opponent has been heard.
    pub met_on: Vec<String>,
    /// Whether others may have heard of this key, so that it no longer yields the seat unasked.
    pub announced: bool,
    /// Whether the player wants a link after each move.
    pub by_link: bool,
    /// Whether a move made here gave way to one from the seat's other device.
    pub overruled: bool,
    /// Whether a claim made here gave way to a move that was in time.
    pub reopened: bool,
    /// Whether the rematch has been set up.
    pub rematched: bool,
    /// The requests for the seat that the host has answered, by their signatures' first bytes.
    pub refused: Vec<u32>,
    /// Whether a watcher has put away the notice that they are one.
    pub keeps_watching: bool,
    /// Whether the player has had the offer of the seat link.
    pub knows_seat_link: bool,
    /// Stands for the last news that the player has seen.
    pub seen: u32,
    /// What the player and the opponent are called in a game between strangers.
    pub aliases: Option<[String; 2]>,
}

/// A request for a rematch is listened for so long after a game has ended.
const LINGERING: Millis = 3_600_000;

impl DeviceNotes {
    /// Whether the game has ended so lately that the opponent may yet ask for another.
    pub fn is_lingering(&self, now: Millis) -> bool {
        !self.rematched && self.ended.is_some_and(|ended| now.abs_diff(ended) < LINGERING)
    }

    /// Takes in what another copy of the same seat has noted.
    pub(super) fn merge(&mut self, other: &DeviceNotes) {
        self.announced |= other.announced;
        self.rematched |= other.rematched;
        self.knows_seat_link |= other.knows_seat_link;
        self.skew = self.skew.or(other.skew);
        self.due = self.due.max(other.due);
        self.aliases = self.aliases.take().or_else(|| other.aliases.clone());
        if other.claimed > self.claimed {
            (self.claimed, self.witnesses) = (other.claimed, other.witnesses.clone());
        }
        other.met_on.iter().for_each(|url| self.note_meeting(url));
    }

    pub(crate) fn note_meeting(&mut self, url: &str) {
        if !self.met_on.iter().any(|known| known == url) {
            self.met_on.push(url.to_owned());
        }
    }
}
