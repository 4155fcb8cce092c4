//! The one thing that the line under the board says of a remote game, and how it can be answered.

use chuhe_game::Match;
use chuhe_game::outcome::Outcome;
use chuhe_game::play::{Play, PlayNotice};
use chuhe_nostr::Reach;
use chuhe_rules::Side;

use crate::game::{RemotePlace, RemoteStatus};
use crate::statement::Offer;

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
    /// The opponent's time seems to be up, and they have so many more seconds.
    Grace(u64),
    /// Those have passed too.
    Overdue,
    /// To a watcher: that side claims a win on time.
    ClaimWatched(Side),
    /// To a watcher: the seat was taken.
    Watching,
    /// To a watcher: another joined at the same time.
    Beaten,
    /// To a watcher: the host gave their seat to another device.
    Replaced,
    /// To a watcher: the host has yet to answer their request.
    Asking,
}

/// The buttons beside a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteReply {
    /// Show the invitation.
    Invite,
    /// Give a name.
    Name,
    /// Accept or decline the offer.
    AcceptOrDecline,
    /// Accept the rematch.
    AcceptRematch,
    /// Admit the loss on time.
    Admit,
    /// Claim the win on time.
    Claim,
    /// Seat the watcher who asks, or not.
    GrantOrRefuseSeat,
    /// Ask for the seat.
    AskForSeat,
    /// Ask for the seat, or put the notice away.
    AskOrKeepWatching,
    /// Start playing by link.
    PlayByLink,
    /// Send the link.
    SendLink,
}

impl RemoteStatus {
    /// The notice, if it has the line. It comes before any other message but the answer to a touch,
    /// except that the one on privacy gives way once the friend has come.
    pub fn notice(
        &self,
        play: &Play,
        has_other_message: bool,
    ) -> Option<(RemoteNotice, Option<RemoteReply>)> {
        if let Some(
            PlayNotice::Refused(_) | PlayNotice::Proposed(_) | PlayNotice::HeadStartBroken,
        ) = play.notice()
        {
            return None;
        }
        let shown = play.current();
        let (notice, reply) = match (shown.own_side(), shown.outcome()) {
            (None, Some(_)) => None,
            (None, None) => self.to_watcher(),
            (Some(_), Some(outcome)) => self.after_the_game(outcome),
            (Some(own), None) => self.to_player(shown, own),
        }?;
        let gives_way = notice == RemoteNotice::Privacy && reply != Some(RemoteReply::Invite);
        (!(gives_way && has_other_message)).then_some((notice, reply))
    }

    /// Whether the friend will hear that the game is over only by a link.
    pub fn owes_last_link(&self) -> bool {
        !self.sent && (self.reach == Reach::None || self.goes_by_link()) && self.asked.is_none()
    }

    /// Players by link do not wait for the relays to fail once more.
    pub(super) fn goes_by_link(&self) -> bool {
        self.by_link && !matches!(self.reach, Reach::Since(_))
    }

    fn to_watcher(&self) -> Option<(RemoteNotice, Option<RemoteReply>)> {
        let ask_or_watch = Some(RemoteReply::AskOrKeepWatching);
        Some(match (self.place, self.claimant) {
            (_, Some(side)) => (RemoteNotice::ClaimWatched(side), None),
            _ if self.reach == Reach::None => {
                (RemoteNotice::NoRelayWatching, Some(RemoteReply::AskForSeat))
            }
            (RemotePlace::Asking, _) => (RemoteNotice::Asking, None),
            _ if self.keeps_watching => return None,
            (RemotePlace::Beaten, _) => (RemoteNotice::Beaten, ask_or_watch),
            (RemotePlace::Replaced, _) => (RemoteNotice::Replaced, ask_or_watch),
            _ => (RemoteNotice::Watching, ask_or_watch),
        })
    }

    fn after_the_game(&self, outcome: Outcome) -> Option<(RemoteNotice, Option<RemoteReply>)> {
        let send_link = self.owes_last_link().then_some(RemoteReply::SendLink);
        match (self.asked, self.offered) {
            (Some(offer), _) => {
                Some((RemoteNotice::Asked(offer), Some(RemoteReply::AcceptRematch)))
            }
            (None, Some(offer)) => Some((RemoteNotice::Offered(offer), send_link)),
            (None, None) => send_link.map(|_| (RemoteNotice::ResultOwed(outcome), send_link)),
        }
    }

    fn to_player(&self, shown: &Match, own: Side) -> Option<(RemoteNotice, Option<RemoteReply>)> {
        use RemoteNotice as Notice;
        use RemoteReply as Reply;
        let (is_cut_off, is_inviting) =
            (self.reach == Reach::None, self.place == RemotePlace::Inviting);
        let has_news = !self.sent && (!shown.awaits_player() || self.offered.is_some());
        Some(match (self.asked, &self.asker, self.offered, self.grace, self.refused) {
            _ if self.outdated => (Notice::Outdated, None),
            (Some(Offer::TimeClaim), ..) => (Notice::Asked(Offer::TimeClaim), Some(Reply::Admit)),
            (Some(offer), ..) => (Notice::Asked(offer), Some(Reply::AcceptOrDecline)),
            (_, Some(name), ..) => {
                (Notice::SeatRequested(name.clone()), Some(Reply::GrantOrRefuseSeat))
            }
            _ if self.overruled => (Notice::Overruled, None),
            _ if is_inviting && self.delivery.is_none() && is_cut_off => {
                (Notice::NoRelayInviting, Some(Reply::Invite))
            }
            (_, _, None, ..) if is_inviting && !is_cut_off => {
                (Notice::Privacy, Some(Reply::Invite))
            }
            _ if self.goes_by_link() && has_news => (Notice::LinkOwed, Some(Reply::SendLink)),
            _ if !self.by_link && is_cut_off => (Notice::NoRelay, Some(Reply::PlayByLink)),
            (_, _, Some(Offer::TimeClaim), ..) => (Notice::Offered(Offer::TimeClaim), None),
            (.., Some(0), _) => (Notice::Overdue, Some(Reply::Claim)),
            (.., Some(seconds), _) => (Notice::Grace(seconds), None),
            (_, _, Some(offer), ..) => (Notice::Offered(offer), None),
            (.., Some(offer)) => (Notice::Refused(offer), None),
            _ if self.delivery.is_none() && !is_cut_off => {
                (Notice::Privacy, shown.seats[own].name.is_empty().then_some(Reply::Name))
            }
            _ => return None,
        })
    }
}
