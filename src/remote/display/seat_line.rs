//! The line under a player's name: how their seat is doing, and what they have just said.

use chuhe_game::handicap::Handicap;
use chuhe_game::play::{Play, PlayNotice};
use chuhe_game::{Match, MatchHold};
use chuhe_rules::{RuleSet, Side, Variant};

use crate::game::{Delivery, RemotePlace, RemoteStatus};
use crate::statement::{Offer, Phrase};

/// How a seat is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatState {
    /// It has won.
    Won,
    /// Nobody has taken it.
    Empty,
    /// Its host has not been heard from.
    Away,
    /// It is this device's and to move, but jieqi does not begin until both are there.
    Early,
    /// It is to move, and in check.
    InCheck,
    /// It is this device's, and to move.
    YourMove,
    /// The same, after the opponent's answer to its last move.
    Answered,
    /// It is another device's, and to move.
    TheirMove,
    /// Its move has not left this device.
    Waiting,
    /// Its move is to go by link.
    WaitingByLink,
    /// A relay has its move.
    Sent,
    /// There is nothing to say of it.
    AtRest,
}

/// What a seat says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speech {
    /// A set phrase.
    Phrase(Phrase),
    /// The variant, the rule set, the clock and the handicap, which the host tells a guest who has not moved yet.
    Terms,
    /// Its offer, while a move to be confirmed has the status line and would answer it.
    Offer(Offer),
}

/// The line under a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatLine {
    /// How far the last move has got, if the seat is this device's.
    pub delivery: Option<Delivery>,
    /// How the seat is doing, unless the opponent's words need the room.
    pub state: Option<SeatState>,
    /// What it says.
    pub speech: Option<Speech>,
}

impl SeatLine {
    /// The line of that side. A game whose keys are gone has no status.
    pub fn of(play: &Play, status: Option<&RemoteStatus>, side: Side) -> SeatLine {
        let is_own = play.current().seats[side].is_here();
        let delivery = status.and_then(|status| status.delivery).filter(|_| is_own);
        let speech = status.and_then(|status| speech(play, status, side));
        // The longest state would leave a phrase no room, and "Your move" says as much.
        let told = delivery.filter(|&delivery| delivery != Delivery::Answered || speech.is_none());
        let state = (is_own || speech.is_none()).then(|| state(play.current(), status, side, told));
        SeatLine { delivery, state, speech }
    }
}

fn speech(play: &Play, status: &RemoteStatus, side: Side) -> Option<Speech> {
    let shown = play.current();
    let is_opponent = shown.own_side() == Some(!side);
    if let Some(offer @ (Offer::Draw | Offer::Takeback)) = status.asked
        && is_opponent
        && matches!(play.notice(), Some(PlayNotice::Proposed(_)))
    {
        return Some(Speech::Offer(offer));
    }
    let is_new_guest = !status.is_host && status.delivery.is_none() && shown.outcome().is_none();
    let has_terms = shown.handicap() != Handicap::None
        || shown.clock.is_some()
        || shown.variant() != Variant::Xiangqi
        || shown.game().rules() != RuleSet::Wxf;
    let terms = (is_new_guest && is_opponent && has_terms).then_some(Speech::Terms);
    status.phrases[side].map(Speech::Phrase).or(terms)
}

fn state(
    shown: &Match,
    status: Option<&RemoteStatus>,
    side: Side,
    delivery: Option<Delivery>,
) -> SeatState {
    let (is_own, to_move) = (shown.seats[side].is_here(), shown.turn() == side);
    let is_by_link = status.is_some_and(RemoteStatus::goes_by_link);
    match (status.map(|status| status.place), shown.outcome(), delivery) {
        (_, Some(outcome), _) if outcome.winner() == Some(side) => SeatState::Won,
        (_, Some(_), _) => SeatState::AtRest,
        _ if status.is_some_and(|status| status.closure.is_some()) => SeatState::AtRest,
        (Some(RemotePlace::Inviting), ..) if !is_own => SeatState::Empty,
        (Some(RemotePlace::Joining), ..) if !is_own && !is_by_link => SeatState::Away,
        _ if to_move && is_own && shown.hold == Some(MatchHold::Start) => SeatState::Early,
        _ if to_move && shown.hold.is_none() && shown.game().position().in_check() => {
            SeatState::InCheck
        }
        (.., Some(Delivery::Answered)) if to_move => SeatState::Answered,
        _ if to_move && is_own => SeatState::YourMove,
        _ if to_move => SeatState::TheirMove,
        (.., Some(Delivery::Waiting)) if is_by_link => SeatState::WaitingByLink,
        (.., Some(Delivery::Waiting)) => SeatState::Waiting,
        (.., Some(Delivery::Sent)) => SeatState::Sent,
        _ => SeatState::AtRest,
    }
}
