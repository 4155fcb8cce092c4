//! What the play page says of a remote game: under the board, and under each name.

use chuhe_model::Named;
use chuhe_model::play::{Notice, Play, Table};
use chuhe_model::remote::{Act, Delivery, LinkKind, Offer, Phrase, Place, Reach, Standing};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::{Remote, RemoteSheet};
use crate::parts::{Button, Mood};
use crate::route;
use crate::text::Text;
use crate::words;

/// A message shows this much of a name.
const NAME_CHARS: usize = 10;

/// The buttons beside a message.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    None,
    Invite,
    Name,
    Respond,
    Rematch,
    Admit,
    Claim,
    Reseat,
    AskForSeat,
    AskOrWatch,
    PlayByLink,
    SendLink,
}

pub(super) fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Hello => Text::PhraseHello,
        Phrase::GoodMove => Text::PhraseGoodMove,
        Phrase::Thinking => Text::PhraseThinking,
        Phrase::YourMove => Text::PhraseYourMove,
        Phrase::Later => Text::PhraseLater,
        Phrase::GoodGame => Text::PhraseGoodGame,
    }
    .get()
}

type Said = Option<(Mood, String, Answer)>;

/// Players by link do not wait for the relays to fail once more.
fn goes_by_link(standing: &Standing) -> bool {
    standing.by_link && !matches!(standing.reach, Reach::Since(_))
}

/// A name that leaves room for the message and its buttons.
fn short(name: String) -> String {
    match name.char_indices().nth(NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

fn to_watcher(table: &Table, standing: &Standing) -> Said {
    let text = match (standing.place, standing.claimant) {
        _ if table.outcome.is_some() => return None,
        (_, Some(side)) => {
            let text = Text::RemoteClaimWatched.with(&[&words::seat(&table.seats, side)]);
            return Some((Mood::Warning, text, Answer::None));
        }
        _ if standing.reach == Reach::None => {
            return Some((Mood::Note, Text::RemoteNoRelayWatching.get(), Answer::AskForSeat));
        }
        (Place::Asking, _) => return Some((Mood::Note, Text::RemoteAsking.get(), Answer::None)),
        _ if standing.keeps_watching => return None,
        (Place::Beaten, _) => Text::RemoteBeaten,
        (Place::Replaced, _) => Text::RemoteReplaced,
        _ => Text::RemoteWatching,
    };
    Some((Mood::Note, text.get(), Answer::AskOrWatch))
}

/// Whether the friend will hear that the game is over only by a link.
pub(super) fn owes_last_link(standing: &Standing) -> bool {
    let is_cut_off = standing.reach == Reach::None || goes_by_link(standing);
    !standing.sent && is_cut_off && standing.asked.is_none()
}

fn after_the_game(table: &Table, standing: &Standing, friend: &str) -> Said {
    Some(match (standing.asked, standing.offered) {
        (_, Some(_)) if owes_last_link(standing) => {
            (Mood::Note, Text::RemoteOfferedRematch.get(), Answer::SendLink)
        }
        _ if owes_last_link(standing) => {
            (Mood::Result, words::outcome(table.outcome?), Answer::SendLink)
        }
        (Some(_), _) => (Mood::Note, Text::RemoteAskedRematch.with(&[friend]), Answer::Rematch),
        (_, Some(_)) => (Mood::Note, Text::RemoteOfferedRematch.get(), Answer::None),
        _ => return None,
    })
}

fn to_player(table: &Table, standing: &Standing, friend: &str) -> Said {
    let note = |text: Text, answer| Some((Mood::Note, text.with(&[friend]), answer));
    let warning = |text: Text, answer| Some((Mood::Warning, text.with(&[friend]), answer));
    let is_cut_off = standing.reach == Reach::None;
    let has_news = !standing.sent && (!table.awaits_player() || standing.offered.is_some());
    match (standing.asked, standing.offered) {
        _ if standing.outdated => warning(Text::RemoteOutdated, Answer::None),
        (Some(Offer::TimeClaim), _) => warning(Text::RemoteAskedTime, Answer::Admit),
        (Some(Offer::Draw), _) => note(Text::RemoteAskedDraw, Answer::Respond),
        (Some(_), _) => note(Text::RemoteAskedTakeback, Answer::Respond),
        _ if standing.asker.is_some() => {
            let name = standing.asker.clone().filter(|name| !name.is_empty());
            let name = name.map_or_else(|| Text::RemoteSomebody.get(), short);
            Some((Mood::Note, Text::RemoteAskedSeat.with(&[&name]), Answer::Reseat))
        }
        _ if standing.overruled => warning(Text::RemoteOverruled, Answer::None),
        _ if standing.place == Place::Inviting && standing.delivery.is_none() && is_cut_off => {
            warning(Text::RemoteNoRelayInviting, Answer::Invite)
        }
        (_, None) if standing.place == Place::Inviting && !is_cut_off => {
            note(Text::RemotePrivacy, Answer::Invite)
        }
        _ if goes_by_link(standing) && has_news => note(Text::RemoteByLink, Answer::SendLink),
        _ if !standing.by_link && is_cut_off => warning(Text::RemoteNoRelay, Answer::PlayByLink),
        (_, Some(Offer::TimeClaim)) => warning(Text::RemoteOfferedTime, Answer::None),
        _ if standing.grace == Some(0) => warning(Text::RemoteOverdue, Answer::Claim),
        _ if standing.grace.is_some() => {
            let text = Text::RemoteGrace.with(&[friend, &standing.grace?.to_string()]);
            Some((Mood::Warning, text, Answer::None))
        }
        (_, Some(Offer::Draw)) => note(Text::RemoteOfferedDraw, Answer::None),
        (_, Some(_)) => note(Text::RemoteOfferedTakeback, Answer::None),
        _ if standing.refused == Some(Offer::Draw) => note(Text::RemoteRefusedDraw, Answer::None),
        _ if standing.refused.is_some() => note(Text::RemoteRefusedTakeback, Answer::None),
        _ if standing.delivery.is_none() && !is_cut_off => {
            let is_named = table.own_side().is_some_and(|own| !table.seats[own].name.is_empty());
            note(Text::RemotePrivacy, if is_named { Answer::None } else { Answer::Name })
        }
        _ => None,
    }
}

fn said(remote: Remote) -> Said {
    let (standing, play) = (remote.standing.get()?, remote.session.play.read());
    let table = play.table();
    let Some(own) = table.own_side() else {
        return to_watcher(table, &standing);
    };
    let friend = short(words::seat(&table.seats, !own));
    match table.outcome {
        Some(_) => after_the_game(table, &standing, &friend),
        None => to_player(table, &standing, &friend),
    }
}

/// The line on privacy gives way to any other.
pub fn say(is_taken: bool) -> Option<(Mood, String)> {
    let (mood, text, answer) = said(Remote::get())?;
    let gives_way = is_taken && answer != Answer::Invite && text == Text::RemotePrivacy.get();
    (!gives_way).then_some((mood, text))
}

/// The buttons that go with what [`say`] gives.
pub fn buttons() -> AnyView {
    let remote = Remote::get();
    let answer = Memo::new(move |_| said(remote).map_or(Answer::None, |said| said.2));
    let acts = move |button: Button, act: Act| button.on(move || remote.act(act.clone()));
    let opens =
        move |button: Button, sheet: RemoteSheet| button.on(move || remote.open(sheet.clone()));
    let buttons = move || match answer.get() {
        Answer::None => vec![],
        Answer::Invite => vec![opens(Button::primary(Text::RemoteInvite), RemoteSheet::Invitation)],
        Answer::Name => vec![opens(Button::plain(Text::RemoteMyName), RemoteSheet::Name)],
        Answer::Respond => vec![
            acts(Button::plain(Text::RemoteDecline), Act::Decline),
            acts(Button::primary(Text::RemoteAccept), Act::Accept),
        ],
        Answer::Rematch => vec![acts(Button::primary(Text::RemoteAccept), Act::Accept)],
        Answer::Admit => vec![acts(Button::plain(Text::RemoteAdmit), Act::Accept)],
        Answer::Claim => {
            vec![acts(Button::primary(Text::RemoteClaim), Act::Offer(Offer::TimeClaim))]
        }
        Answer::Reseat => vec![
            acts(Button::plain(Text::RemoteDecline), Act::Reseat(false)),
            acts(Button::primary(Text::RemoteSeatThem), Act::Reseat(true)),
        ],
        Answer::AskForSeat => {
            vec![opens(Button::plain(Text::RemoteMySeat), RemoteSheet::AskForSeat)]
        }
        Answer::AskOrWatch => vec![
            opens(Button::plain(Text::RemoteMySeat), RemoteSheet::AskForSeat),
            acts(Button::icon("x", Text::RemoteKeepWatching), Act::KeepWatching),
        ],
        Answer::PlayByLink => {
            vec![opens(Button::plain(Text::RemotePlayByLink), RemoteSheet::MoveLink)]
        }
        Answer::SendLink => {
            vec![opens(Button::primary(Text::RemoteSendLink), RemoteSheet::MoveLink)]
        }
    };
    buttons.into_any()
}

/// What a side has just said. Until the guest moves, the host tells them any handicap and clock.
fn speech(table: &Table, side: Side, standing: &Standing) -> Option<String> {
    let is_new_guest = !standing.is_host && standing.delivery.is_none() && table.outcome.is_none();
    let tells_terms = is_new_guest && table.own_side() == Some(!side);
    standing.phrases[side].map(phrase).or_else(|| words::terms(table).filter(|_| tells_terms))
}

/// What the friend asks, while a move to be confirmed has the status line and would answer it.
/// It goes on from their name, which stands above it.
fn hidden_offer(play: &Play, standing: &Standing) -> Option<String> {
    let text = match (play.notice()?, standing.asked?) {
        (Notice::Proposed(_), Offer::Draw) => Text::RemoteAskedDraw,
        (Notice::Proposed(_), Offer::Takeback) => Text::RemoteAskedTakeback,
        _ => return None,
    };
    Some(text.with(&[""]).trim().to_owned())
}

/// The line under a side's name.
pub fn remark(side: Side) -> AnyView {
    let remote = Remote::get();
    let line = Memo::new(move |_| {
        let (standing, play) = (remote.standing.get(), remote.session.play.read());
        let table = play.table();
        let is_own = table.seats[side].is_here();
        let unsigned = remote.unsigned.get_value().map(|_| Delivery::Waiting);
        let delivery = unsigned.or_else(|| standing.as_ref()?.delivery).filter(|_| is_own);
        let said = standing.as_ref().and_then(|standing| {
            let offer = hidden_offer(&play, standing).filter(|_| !is_own);
            offer.or_else(|| speech(table, side, standing))
        });
        // The longest state would leave a phrase no room, and "Your move" says as much.
        let told = delivery.filter(|&delivery| delivery != Delivery::Answered || said.is_none());
        let state = state(table, side, standing.as_ref(), told);
        (delivery, Some(state).filter(|_| is_own || said.is_none()), said)
    });
    let invitation = Memo::new(move |_| {
        let is_guests = !remote.session.play.read().table().seats[side].is_here();
        remote.look(|desk| {
            let game =
                desk.current().filter(|game| is_guests && game.place() == Place::Inviting)?;
            Some(route::url(&game.link(LinkKind::Join)))
        })
    });
    view! {
        <span data-delivery=move || line.read().0.map(Named::name) data-invite=move || invitation.get()>
            <span>{move || line.read().1.clone()}</span>
            <em class="speech" aria-live="polite">{move || line.read().2.clone()}</em>
        </span>
    }
    .into_any()
}

fn state(
    table: &Table,
    side: Side,
    standing: Option<&Standing>,
    delivery: Option<Delivery>,
) -> String {
    let (is_own, to_move) = (table.seats[side].is_here(), table.turn() == side);
    let is_by_link = standing.is_some_and(goes_by_link);
    let at_rest = || words::side_under_name(&table.seats, side, Text::RemoteSeatElsewhere);
    match (standing.map(|standing| standing.place), table.outcome, delivery) {
        (_, Some(outcome), _) if outcome.winner == Some(side) => Text::SeatWon,
        (_, Some(_), _) => return at_rest(),
        (Some(Place::Inviting), ..) if !is_own => Text::RemoteSeatEmpty,
        (Some(Place::Joining), ..) if !is_own && !is_by_link => Text::RemoteSeatAway,
        _ if to_move && table.game.position().in_check() => Text::SeatInCheck,
        (.., Some(Delivery::Answered)) if to_move => Text::RemoteAnswered,
        _ if to_move && is_own => Text::SeatYourMove,
        _ if to_move => Text::RemoteTheirMove,
        (.., Some(Delivery::Waiting)) if is_by_link => Text::RemoteWaitingByLink,
        (.., Some(Delivery::Waiting)) => Text::RemoteWaiting,
        (.., Some(Delivery::Sent)) => Text::RemoteSent,
        _ => return at_rest(),
    }
    .get()
}

/// The action that takes the hint's place.
pub fn action() -> AnyView {
    let remote = Remote::get();
    Button::action("message-circle", Text::RemoteSay)
        .when(move || remote.session.play.read().table().own_side().is_some())
        .on(move || remote.open(RemoteSheet::Say))
}
