//! What the status line says during a game, and the answers that it offers.

use chuhe_game::board::{Face, Intent};
use chuhe_game::play::{
    CoachWarning, PendingMove, Play, PlayEvent, PlayHint, PlayNotice, SearchPurpose,
};
use chuhe_records::Notation;
use chuhe_storage::current_game::Fork;
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::export;
use super::session::{HintWording, Session, SessionNotice};
use crate::app::{App, Sheet};
use crate::browser::navigation;
use crate::reactive::{BoxedMemo, live, memo};
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage, status_line};
use crate::words;

/// The buttons beside a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Confirm,
    ConfirmForfeit,
    TakeBack,
    Why,
    Claim,
    Resume,
    Retry,
    Export,
    Library,
}

/// How it is shown, the words, and what may be answered.
pub type GameMessage = (Mood, String, Option<Answers>);

fn of_notice(
    play: &Play,
    notice: PlayNotice,
    notation: Notation,
    wording: Option<HintWording>,
) -> GameMessage {
    let position = play.current().game().position();
    let note = |text: String| (Mood::Note, text, None);
    let role_at =
        |square| Face::at(&position.setup(), square).map(words::face_role).unwrap_or_default();
    match notice {
        PlayNotice::Refused(refusal) => (Mood::Error, words::refusal(position, refusal), None),
        PlayNotice::HeadStartBroken => (Mood::Error, Text::NoticeHeadStartBroken.get(), None),
        PlayNotice::HeadStart(1) => note(Text::NoticeHeadStartLast.get()),
        PlayNotice::HeadStart(left) => note(Text::NoticeHeadStart.with_number(left)),
        PlayNotice::Proposed(PendingMove { forfeit: Some(judged), .. }) => {
            (Mood::Warning, words::forfeit(&judged), Some(Answers::ConfirmForfeit))
        }
        PlayNotice::Proposed(PendingMove { mv, .. }) => (
            Mood::Note,
            Text::NoticeProposed.with(&[&notation.write(position, mv)]),
            Some(Answers::Confirm),
        ),
        PlayNotice::Warning(repetition) => {
            let why = words::has_labels(&repetition).then_some(Answers::Why);
            (Mood::Warning, words::warning(position, &repetition), why)
        }
        PlayNotice::Nearing(run) => (Mood::Warning, words::run_count(run), None),
        PlayNotice::DrawClaim => {
            (Mood::Note, words::draw_claim(play.current().game().rules()), Some(Answers::Claim))
        }
        PlayNotice::Paused => (Mood::Note, Text::NoticePaused.get(), Some(Answers::Resume)),
        PlayNotice::Asking(SearchPurpose::DrawOffer) => note(Text::NoticeDrawOffered.get()),
        PlayNotice::Asking(_) => note(Text::NoticeHintComing.get()),
        PlayNotice::Hint(PlayHint::Piece(mv)) => {
            note(Text::NoticeHintPiece.with(&[&role_at(mv.from)]))
        }
        PlayNotice::Hint(PlayHint::Move(mv)) => {
            let in_words = wording.and_then(|word| word(position, mv));
            note(
                in_words
                    .unwrap_or_else(|| Text::NoticeHintMove.with(&[&notation.write(position, mv)])),
            )
        }
        PlayNotice::Coach(CoachWarning { reply, mates }) => {
            let text = if mates { Text::CoachMates } else { Text::CoachHangs };
            (Mood::Warning, text.with(&[&role_at(reply.to)]), Some(Answers::TakeBack))
        }
        PlayNotice::ShuffledBack => note(words::shuffled_back()),
        PlayNotice::TookUnseen => note(words::took_unseen()),
        PlayNotice::DrawDeclined => note(Text::NoticeDrawDeclined.get()),
        PlayNotice::EngineFailed => (
            Mood::Error,
            words::engine_failure(Text::NoticeEngineFailed).get(),
            Some(Answers::Retry),
        ),
    }
}

fn say(
    play: &Play,
    saving: Option<SessionNotice>,
    error: Option<StorageError>,
    notation: Notation,
    wording: Option<HintWording>,
) -> GameMessage {
    let current = play.current();
    let at_end = !play.is_looking_back();
    // That moves are not saved matters more than a pause, which the clocks show.
    let notice = play.notice().filter(|notice| error.is_none() || *notice != PlayNotice::Paused);
    match (notice, current.outcome().filter(|_| at_end), saving, error) {
        (Some(urgent), ..) => of_notice(play, urgent, notation, wording),
        (_, Some(outcome), _, None) => {
            (Mood::Result, words::outcome_in(current.variant(), outcome), None)
        }
        (_, Some(outcome), _, Some(error)) => (
            Mood::Error,
            words::outcome_in(current.variant(), outcome) + " " + &words::storage_error(error),
            Some(Answers::Export),
        ),
        (.., Some(error)) => (Mood::Error, words::storage_error(error), Some(Answers::Export)),
        (_, _, Some(SessionNotice::Forked(Fork::OtherTab)), _) => {
            (Mood::Note, Text::NoticeForked.get(), Some(Answers::Library))
        }
        (_, _, Some(SessionNotice::Forked(Fork::ResultStands)), _) => {
            (Mood::Note, Text::NoticeResultStands.get(), None)
        }
        (_, _, Some(SessionNotice::Unreadable(why)), _) => (
            Mood::Error,
            Text::NoticeUnreadable.with(&[&words::unreadable(why)]),
            Some(Answers::Library),
        ),
        // The position is still the one before the move, and would name the wrong side.
        _ if at_end && current.landed().is_some() => (Mood::Unseen, String::new(), None),
        _ => (Mood::Unseen, words::turn(play.shown_game().position()), None),
    }
}

impl Answers {
    /// The buttons.
    pub fn view(self) -> AnyView {
        let session = Session::get();
        let send =
            |button: Button, event: PlayEvent| button.on(move || session.dispatch(event.clone()));
        let cancel = PlayEvent::Board(Intent::Cancel);
        match self {
            Answers::Confirm => vec![
                send(Button::plain(Text::Cancel), cancel),
                send(Button::primary(Text::PlayConfirm), PlayEvent::Confirm),
            ],
            Answers::ConfirmForfeit => vec![
                send(Button::plain(Text::PlayAnyway), PlayEvent::Confirm),
                send(Button::primary(Text::Cancel), cancel),
            ],
            Answers::TakeBack => vec![
                send(Button::plain(Text::PlayAnyway), PlayEvent::Confirm),
                send(Button::primary(Text::CoachTakeBack), PlayEvent::Undo),
            ],
            Answers::Why => vec![Button::plain(Text::LoopWhy).opens(Sheet::Warning)],
            Answers::Claim => vec![send(Button::primary(Text::PlayClaim), PlayEvent::ClaimDraw)],
            Answers::Resume => vec![send(Button::primary(Text::PlayResume), PlayEvent::Resume)],
            Answers::Retry => vec![send(Button::primary(Text::Retry), PlayEvent::RetryEngine)],
            Answers::Export => {
                vec![Button::plain(Text::Export).on(move || export::download(session))]
            }
            Answers::Library => {
                vec![Button::plain(Text::TabLibrary).on(|| navigation::go("#/library"))]
            }
        }
        .into_any()
    }
}

/// What the game has to say.
pub fn game_message() -> BoxedMemo<GameMessage> {
    let (app, session) = (App::get(), Session::get());
    // Every move is saved, but saving seldom changes the message.
    let storage = memo(move || {
        app.stored.track();
        (session.notice.get(), app.read(|store| store.error()))
    });
    memo(move || {
        let (saving, error) = storage.get();
        let wording = session.late_parts.get().map(|parts| parts.hint_wording);
        say(&session.play.read(), saving, error, app.notation(), wording)
    })
}

/// The status line of the game in progress, saying that, with those buttons beside it.
pub fn game_status(
    said: impl Fn() -> (Mood, String) + Send + Sync + 'static,
    buttons: AnyView,
) -> AnyView {
    let (app, play) = (App::get(), Session::get().play);
    let message = Memo::new(move |_| {
        let (mood, text) = said();
        let last_move = words::last_move(&play.read().shown_game(), app.notation());
        StatusMessage { mood, text, last_move }
    });
    status_line(Memo::new(move |_| play.read().current().outcome()), message, buttons)
}

/// The status line where the game alone speaks.
pub fn status() -> AnyView {
    let message = game_message();
    let answers = memo(move || message.get().2);
    let said = move || {
        let (mood, text, _) = message.get();
        (mood, text)
    };
    game_status(said, live(move || answers.get().map(Answers::view)))
}
