//! The status line of a remote game: its notices in words, and the buttons beside them.

use chuhe_game::Match;
use chuhe_remote::{Closure, Offer, RemoteAction, RemoteNotice};
use chuhe_storage::store::Store;
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::sheets;
use crate::app::{Sheet, SheetContent};
use crate::play::{game_message, game_status};
use crate::text::Text;
use crate::ui::{Button, Mood};
use crate::words;

/// A message shows this much of a name, which leaves room for the rest and for its buttons.
const NAME_CHARS: usize = 10;

fn short(name: String) -> String {
    match name.char_indices().nth(NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

/// The opponent's name, cut to fit a message.
pub fn friend(shown: &Match) -> String {
    shown.own_side().map(|own| short(words::seat(&shown.seats, !own))).unwrap_or_default()
}

/// The words for what the opponent asks.
pub fn asked(offer: Offer) -> Text {
    match offer {
        Offer::Draw => Text::RemoteAskedDraw,
        Offer::Rematch => Text::RemoteAskedRematch,
        _ => Text::RemoteAskedTakeback,
    }
}

fn message(notice: RemoteNotice, shown: &Match) -> (Mood, String) {
    let friend = friend(shown);
    let note = |text: Text| (Mood::Note, text.with(&[&friend]));
    let warning = |text: Text| (Mood::Warning, text.with(&[&friend]));
    match notice {
        RemoteNotice::Asked(offer) => note(asked(offer)),
        RemoteNotice::Offered(Offer::Draw) => note(Text::RemoteOfferedDraw),
        RemoteNotice::Offered(Offer::Rematch) | RemoteNotice::RematchOwed => {
            note(Text::RemoteOfferedRematch)
        }
        RemoteNotice::Offered(_) => note(Text::RemoteOfferedTakeback),
        RemoteNotice::Refused(Offer::Draw) => note(Text::RemoteRefusedDraw),
        RemoteNotice::Refused(_) => note(Text::RemoteRefusedTakeback),
        RemoteNotice::SeatRequested(name) => {
            let name = if name.is_empty() { Text::RemoteSomebody.get() } else { short(name) };
            (Mood::Note, Text::RemoteAskedSeat.with(&[&name]))
        }
        RemoteNotice::Outdated => warning(Text::RemoteOutdated),
        RemoteNotice::Overruled => warning(Text::RemoteOverruled),
        RemoteNotice::Privacy | RemoteNotice::PrivacyInviting => note(Text::RemotePrivacy),
        RemoteNotice::PrivacyUnnamed => {
            (Mood::Note, Text::RemoteAskName.with(&[&Text::RemotePrivacy.get()]))
        }
        RemoteNotice::SeatAtRisk => note(Text::RemoteSeatAtRisk),
        RemoteNotice::AwaitsUpdate => note(Text::RemoteAwaitsUpdate),
        RemoteNotice::AwaitsReveal => note(Text::RemoteAwaitsReveal),
        RemoteNotice::TakebackBarred => warning(Text::RemoteTakebackBarred),
        RemoteNotice::JieqiTerms => note(Text::RemoteJieqiTerms),
        RemoteNotice::NoRelay => warning(Text::RemoteNoRelay),
        RemoteNotice::NoRelayInviting => warning(Text::RemoteNoRelayInviting),
        RemoteNotice::NoRelayWatching => note(Text::RemoteNoRelayWatching),
        RemoteNotice::LinkOwed => note(Text::RemoteByLink),
        RemoteNotice::ResultOwed(outcome) => {
            (Mood::Result, words::outcome_in(shown.variant(), outcome))
        }
        RemoteNotice::Grace(seconds) => {
            (Mood::Warning, Text::RemoteGrace.with(&[&friend, &seconds.to_string()]))
        }
        RemoteNotice::Overdue => warning(Text::RemoteOverdue),
        RemoteNotice::Abandoned => warning(Text::RemoteAbandoned),
        RemoteNotice::Contested => warning(Text::RemoteContested),
        RemoteNotice::Disputed(outcome) => {
            (Mood::Warning, Text::RemoteDisputed.with(&[&words::headline(outcome)]))
        }
        RemoteNotice::Reopened => warning(Text::RemoteReopened),
        RemoteNotice::Closed(closure) | RemoteNotice::ClosureOwed(closure) => match closure {
            Closure::CalledOff(_) => note(Text::RemoteCalledOff),
            Closure::Vacated => note(Text::RemoteVacated),
        },
        RemoteNotice::Declined => note(Text::RemoteDeclined),
        RemoteNotice::Watching => note(Text::RemoteWatching),
        RemoteNotice::Beaten => note(Text::RemoteBeaten),
        RemoteNotice::Replaced => note(Text::RemoteReplaced),
        RemoteNotice::Asking => note(Text::RemoteAsking),
    }
}

fn claim(remote: Remote, label: Text) -> AnyView {
    view! {
        <button type="button" class="button primary" data-action="claim"
            on:click=move |_| remote.act(RemoteAction::ClaimWin)>{label.get()}</button>
    }
    .into_any()
}

fn buttons(remote: Remote, notice: &RemoteNotice) -> AnyView {
    let acts = |button: Button, action: RemoteAction| button.on(move || remote.act(action.clone()));
    let opens = |button: Button, sheet: fn() -> SheetContent| button.opens(Sheet::of(sheet));
    let accept = || acts(Button::primary(Text::RemoteAccept), RemoteAction::Accept);
    let ask_for_seat = || opens(Button::plain(Text::RemoteMySeat), sheets::ask_for_seat);
    match notice {
        RemoteNotice::Asked(Offer::Draw | Offer::Takeback) => {
            vec![acts(Button::plain(Text::RemoteDecline), RemoteAction::Decline), accept()]
        }
        RemoteNotice::Asked(Offer::Rematch) => vec![accept()],
        RemoteNotice::Overdue => vec![claim(remote, Text::RemoteClaim)],
        RemoteNotice::Abandoned => vec![claim(remote, Text::RemoteCloseGame)],
        RemoteNotice::SeatAtRisk => vec![
            opens(Button::plain(Text::RemoteSeatKeep), sheets::seat_link),
            acts(Button::icon("x", Text::RemoteNotNow), RemoteAction::NoteSeatLink),
        ],
        RemoteNotice::Declined => vec![
            opens(Button::plain(Text::RemoteAskAgain), sheets::ask_for_seat),
            acts(Button::icon("x", Text::RemoteKeepWatching), RemoteAction::KeepWatching),
        ],
        RemoteNotice::SeatRequested(_) => vec![
            acts(Button::plain(Text::RemoteDecline), RemoteAction::RefuseSeat),
            acts(Button::primary(Text::RemoteSeatThem), RemoteAction::GrantSeat),
        ],
        RemoteNotice::PrivacyInviting | RemoteNotice::NoRelayInviting => {
            vec![opens(Button::primary(Text::RemoteInvite), sheets::invitation)]
        }
        RemoteNotice::PrivacyUnnamed => {
            vec![opens(Button::plain(Text::RemoteMyName), sheets::name)]
        }
        RemoteNotice::NoRelayWatching => vec![ask_for_seat()],
        RemoteNotice::Watching | RemoteNotice::Beaten | RemoteNotice::Replaced => vec![
            ask_for_seat(),
            acts(Button::icon("x", Text::RemoteKeepWatching), RemoteAction::KeepWatching),
        ],
        RemoteNotice::NoRelay => {
            vec![opens(Button::plain(Text::RemotePlayByLink), sheets::move_link)]
        }
        RemoteNotice::LinkOwed
        | RemoteNotice::ResultOwed(_)
        | RemoteNotice::RematchOwed
        | RemoteNotice::ClosureOwed(_) => {
            vec![opens(Button::primary(Text::RemoteSendLink), sheets::move_link)]
        }
        _ => Vec::new(),
    }
    .into_any()
}

/// The line, which says whatever the game itself has to say unless there is a notice.
pub fn status(remote: Remote) -> AnyView {
    let (play, usual) = (remote.session.play, game_message());
    let notice = Memo::new(move |_| {
        let has_other_message = usual.get().0 != Mood::Unseen;
        let notice = remote.status.read().as_ref()?.notice(&play.read(), has_other_message)?;
        (notice.is_urgent() || remote.app.read(Store::error).is_none()).then_some(notice)
    });
    let said = move || match notice.get() {
        Some(notice) => message(notice, play.read().current()),
        None => {
            let (mood, text, _) = usual.get();
            (mood, text)
        }
    };
    let usual_answers = Memo::new(move |_| usual.get().2);
    let buttons = move || match notice.get() {
        Some(notice) => Some(buttons(remote, &notice)),
        None => usual_answers.get().map(|answers| answers.view()),
    };
    game_status(said, buttons.into_any())
}
