//! The one thing that the line under the board says of a remote game.

use chuhe_game::Match;
use chuhe_game::outcome::Outcome;
use chuhe_game::play::{Play, PlayNotice};
use chuhe_nostr::Reach;
use chuhe_rules::Variant;

use crate::game::{Closure, RemotePlace, RemoteStatus};
use crate::statement::Offer;

/// The seat link is offered, and jieqi's terms are told, until the game has this many plies.
const OPENING_PLIES: usize = 4;

/// What a player or a watcher is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteNotice {
    /// The opponent asks this.
    Asked(Offer),
    /// The player has asked this.
    Offered(Offer),
    /// The opponent has refused this.
    Refused(Offer),
    /// A watcher of that name, which may be empty, asks for the guest's seat.
    SeatRequested(String),
    /// The opponent uses a later version of the protocol.
    Outdated,
    /// A move made here gave way to one from the seat's other device.
    Overruled,
    /// What relays can see of the game.
    Privacy,
    /// The same, to a host who has yet to send the invitation.
    PrivacyInviting,
    /// The same, with the question of a name, to a player who has never given one.
    PrivacyUnnamed,
    /// This browser may clear the seat, so its link is worth keeping.
    SeatAtRisk,
    /// The opponent must update before they hear anything.
    AwaitsUpdate,
    /// The player's move of jieqi waits for the opponent's device to turn it over.
    AwaitsReveal,
    /// A move cannot be taken back across a reveal.
    TakebackBarred,
    /// How jieqi between two devices differs from jieqi at one.
    JieqiTerms,
    /// No relay can be reached.
    NoRelay,
    /// The same, before anybody has come or moved.
    NoRelayInviting,
    /// The same, to a watcher.
    NoRelayWatching,
    /// There is news that only a link can bring to the opponent.
    LinkOwed,
    /// The game has ended so, and only a link can tell the opponent.
    ResultOwed(Outcome),
    /// The player has asked for a rematch, and only a link can tell the opponent.
    RematchOwed,
    /// The opponent's time seems to be up, and they have so many more seconds.
    Grace(u64),
    /// Those have passed too.
    Overdue,
    /// The opponent has not moved for weeks, and the game can be closed.
    Abandoned,
    /// The opponent claims a win on time, this device knows better, and the game goes on.
    Contested,
    /// The game has ended so here, and the other device does not accept it.
    Disputed(Outcome),
    /// The player's claim gave way to a move that was in time.
    Reopened,
    /// The game is over with no result.
    Closed(Closure),
    /// The same, and only a link can tell the opponent.
    ClosureOwed(Closure),
    /// To a watcher: the seat was taken.
    Watching,
    /// To a watcher: another joined at the same time.
    Beaten,
    /// To a watcher: the host gave their seat to another device.
    Replaced,
    /// To a watcher: the host has yet to answer their request.
    Asking,
    /// To a watcher: the host has turned it down.
    Declined,
}

impl RemoteNotice {
    /// Whether the game may stall or be lost unless the player sees it, so that it comes even before
    /// a warning that nothing is being stored.
    pub fn is_urgent(&self) -> bool {
        use RemoteNotice::{Abandoned, Asked, Closed, ClosureOwed, LinkOwed, Overdue};
        use RemoteNotice::{RematchOwed, ResultOwed, SeatRequested};
        matches!(self, Asked(_) | SeatRequested(_) | Overdue | Abandoned | Closed(_))
            || matches!(self, LinkOwed | ResultOwed(_) | RematchOwed | ClosureOwed(_))
    }
}

impl RemoteStatus {
    /// The notice, if it has the line. It comes before any other message but the answer to a touch,
    /// except that the one on privacy gives way once the friend has come.
    pub fn notice(&self, play: &Play, has_other_message: bool) -> Option<RemoteNotice> {
        if let Some(
            PlayNotice::Refused(_) | PlayNotice::Proposed(_) | PlayNotice::HeadStartBroken,
        ) = play.notice()
        {
            return None;
        }
        let shown = play.current();
        let notice = match (self.closure, shown.own_side(), shown.outcome()) {
            (Some(closure), ..) if self.lacks_relay() => Some(RemoteNotice::ClosureOwed(closure)),
            (Some(closure), ..) => Some(RemoteNotice::Closed(closure)),
            (_, None, Some(outcome)) => self.is_disputed.then_some(RemoteNotice::Disputed(outcome)),
            (_, None, None) => self.to_watcher(),
            (_, Some(_), Some(outcome)) => self.after_the_game(outcome),
            (_, Some(_), None) => self.to_player(shown),
        }?;
        let gives_way = matches!(
            notice,
            RemoteNotice::Privacy
                | RemoteNotice::JieqiTerms
                | RemoteNotice::PrivacyUnnamed
                | RemoteNotice::SeatAtRisk
        );
        (!(gives_way && has_other_message)).then_some(notice)
    }

    /// Whether the friend will hear that the game is over only by a link.
    pub fn owes_last_link(&self) -> bool {
        self.lacks_relay()
            && self.asked.is_none()
            && (self.awaits_acknowledgement || self.offered.is_some())
    }

    /// Whether this seat has news for an opponent, which no relay is going to carry.
    fn lacks_relay(&self) -> bool {
        !self.notes.sent
            && (self.reach == Reach::None || self.goes_by_link())
            && matches!(self.place, RemotePlace::Joining | RemotePlace::Seated)
    }

    /// Players by link do not wait for the relays to fail once more.
    pub(super) fn goes_by_link(&self) -> bool {
        self.notes.by_link && !matches!(self.reach, Reach::Since(_))
    }

    fn to_watcher(&self) -> Option<RemoteNotice> {
        Some(match self.place {
            _ if self.reach == Reach::None => RemoteNotice::NoRelayWatching,
            RemotePlace::Asking => RemoteNotice::Asking,
            _ if self.notes.keeps_watching => return None,
            RemotePlace::Declined => RemoteNotice::Declined,
            RemotePlace::Beaten => RemoteNotice::Beaten,
            RemotePlace::Replaced => RemoteNotice::Replaced,
            _ => RemoteNotice::Watching,
        })
    }

    fn after_the_game(&self, outcome: Outcome) -> Option<RemoteNotice> {
        match (self.asked, self.offered, self.owes_last_link()) {
            (Some(offer), ..) => Some(RemoteNotice::Asked(offer)),
            (None, Some(_), true) => Some(RemoteNotice::RematchOwed),
            (None, None, true) => Some(RemoteNotice::ResultOwed(outcome)),
            (None, None, false) if self.is_disputed => Some(RemoteNotice::Disputed(outcome)),
            (None, offered, false) => offered.map(RemoteNotice::Offered),
        }
    }

    fn to_player(&self, shown: &Match) -> Option<RemoteNotice> {
        let (is_cut_off, is_inviting) =
            (self.reach == Reach::None, self.place == RemotePlace::Inviting);
        let has_moved = self.delivery.is_some();
        let is_opening = shown.game().plies().len() < OPENING_PLIES;
        let has_news = !self.notes.sent && (!shown.awaits_player() || self.offered.is_some());
        Some(match (self.asked, &self.asker, self.offered, self.grace, self.refused) {
            _ if self.outdated => RemoteNotice::Outdated,
            (Some(offer), ..) => RemoteNotice::Asked(offer),
            (_, Some(name), ..) => RemoteNotice::SeatRequested(name.clone()),
            _ if self.is_takeback_barred => RemoteNotice::TakebackBarred,
            _ if self.notes.overruled => RemoteNotice::Overruled,
            _ if self.notes.reopened => RemoteNotice::Reopened,
            _ if is_inviting && !has_moved && is_cut_off => RemoteNotice::NoRelayInviting,
            (_, _, None, ..) if is_inviting && !is_cut_off => RemoteNotice::PrivacyInviting,
            _ if self.goes_by_link() && has_news => RemoteNotice::LinkOwed,
            _ if !self.notes.by_link && is_cut_off => RemoteNotice::NoRelay,
            (.., Some(0), _) if self.is_abandoned => RemoteNotice::Abandoned,
            (.., Some(0), _) => RemoteNotice::Overdue,
            (.., Some(seconds), _) if !self.is_abandoned => RemoteNotice::Grace(seconds),
            _ if self.is_disputed => RemoteNotice::Contested,
            (_, _, Some(offer), ..) => RemoteNotice::Offered(offer),
            (.., Some(offer)) => RemoteNotice::Refused(offer),
            _ if self.awaits_update && !shown.awaits_player() => RemoteNotice::AwaitsUpdate,
            _ if self.awaits_reveal && shown.own_side() != Some(shown.turn()) => {
                RemoteNotice::AwaitsReveal
            }
            _ if self.is_seat_at_risk && is_opening => RemoteNotice::SeatAtRisk,
            _ if has_moved && is_opening && shown.variant() == Variant::Jieqi => {
                RemoteNotice::JieqiTerms
            }
            _ if has_moved || is_cut_off => return None,
            _ if self.wants_name => RemoteNotice::PrivacyUnnamed,
            _ => RemoteNotice::Privacy,
        })
    }
}
