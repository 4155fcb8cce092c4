//! The line under each name in a remote game.

use chuhe_game::Match;
use chuhe_links::LinkKind;
use chuhe_remote::{Phrase, RemotePlace, SeatLine, SeatState, Speech};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::status::asked;
use crate::browser::navigation;
use crate::text::Text;
use crate::words;

pub fn phrase(phrase: Phrase) -> String {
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

fn speech(speech: Speech, shown: &Match) -> Option<String> {
    // An offer goes on from the friend's name, which stands above it.
    let after_name = |text: Text| Some(text.with(&[""]).trim().to_owned());
    match speech {
        Speech::Phrase(said) => Some(phrase(said)),
        Speech::Terms => words::terms(shown),
        Speech::Offer(offer) => after_name(asked(offer)),
    }
}

fn state(state: SeatState, shown: &Match, side: Side) -> String {
    match state {
        SeatState::Won => Text::SeatWon,
        SeatState::Empty => Text::RemoteSeatEmpty,
        SeatState::Away => Text::RemoteSeatAway,
        SeatState::Early => Text::RemoteJieqiEarly,
        SeatState::InCheck => Text::SeatInCheck,
        SeatState::YourMove => Text::SeatYourMove,
        SeatState::Answered => Text::RemoteAnswered,
        SeatState::TheirMove => Text::RemoteTheirMove,
        SeatState::Waiting => Text::RemoteWaiting,
        SeatState::WaitingByLink => Text::RemoteWaitingByLink,
        SeatState::Sent => Text::RemoteSent,
        SeatState::AtRest => {
            return words::side_under_name(&shown.seats, side, Text::RemoteSeatElsewhere);
        }
    }
    .get()
}

pub fn remark(remote: Remote, side: Side) -> AnyView {
    let play = remote.session.play;
    let line = Memo::new(move |_| SeatLine::of(&play.read(), remote.status.read().as_ref(), side));
    let delivery = move || line.get().delivery.map(<&str>::from);
    let state = move || line.get().state.map(|it| state(it, play.read().current(), side));
    let speech = move || line.get().speech.and_then(|it| speech(it, play.read().current()));
    let invitation = Memo::new(move |_| {
        remote.with(|games| {
            let game = games.current().filter(|game| game.place() == RemotePlace::Inviting)?;
            (game.side() != Some(side)).then(|| navigation::url(&game.link(LinkKind::Join)))
        })
    });
    view! {
        <span class="with-speech" data-delivery=delivery data-invite=invitation>
            <span>{state}</span>
            <em class="speech" aria-live="polite">{speech}</em>
        </span>
    }
    .into_any()
}
