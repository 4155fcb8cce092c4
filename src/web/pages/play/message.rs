//! What the status line says during a game, and the answers that it offers.

use chuhe_model::board::Intent;
use chuhe_model::play::{Event, Hint, Notice, Play, Proposal, Purpose};
use chuhe_model::store::Trouble;
use chuhe_records::Notation;
use leptos::prelude::*;

use crate::app::App;
use crate::parts::{Button, Message, Mood, status_line};
use crate::route;
use crate::session::{Report, Session};
use crate::text::Text;
use crate::words;

/// The buttons beside a message.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Confirm,
    ConfirmForfeit,
    Claim,
    Resume,
    Retry,
    Export,
    Library,
    /// Whatever the remote game offers.
    Remote,
}

type Said = (Mood, String, Option<Answer>);

fn notice(play: &Play, notice: Notice, notation: Notation) -> Said {
    let position = play.table().game.position();
    let note = |text: String| (Mood::Note, text, None);
    match notice {
        Notice::Refused(refusal) => (Mood::Error, words::refusal(position, refusal), None),
        Notice::HeadStartBroken => (Mood::Error, Text::NoticeHeadStartBroken.get(), None),
        Notice::HeadStart(1) => note(Text::NoticeHeadStartLast.get()),
        Notice::HeadStart(left) => note(Text::NoticeHeadStart.with_number(left)),
        Notice::Proposed(Proposal { forfeit: Some(judged), .. }) => {
            (Mood::Warning, words::forfeit(&judged), Some(Answer::ConfirmForfeit))
        }
        Notice::Proposed(Proposal { mv, .. }) => (
            Mood::Note,
            Text::NoticeProposed.with(&[&notation.write(position, mv)]),
            Some(Answer::Confirm),
        ),
        Notice::Warning(repetition) => (Mood::Warning, words::warning(&repetition), None),
        Notice::DrawClaim => (Mood::Note, Text::NoticeDrawClaim.get(), Some(Answer::Claim)),
        Notice::Paused => (Mood::Note, Text::NoticePaused.get(), Some(Answer::Resume)),
        Notice::Asking(Purpose::DrawOffer) => note(Text::NoticeDrawOffered.get()),
        Notice::Asking(_) => note(Text::NoticeHintComing.get()),
        Notice::Hint(Hint::Piece(mv)) => note(
            Text::NoticeHintPiece
                .with(&[&position.piece_at(mv.from).map(words::role).unwrap_or_default()]),
        ),
        Notice::Hint(Hint::Move(mv)) => {
            note(Text::NoticeHintMove.with(&[&notation.write(position, mv)]))
        }
        Notice::DrawDeclined => note(Text::NoticeDrawDeclined.get()),
        Notice::EngineFailed => (Mood::Error, Text::NoticeEngineFailed.get(), Some(Answer::Retry)),
    }
}

fn say(play: &Play, report: Option<Report>, trouble: Option<Trouble>, notation: Notation) -> Said {
    let table = play.table();
    let at_end = play.shown_plies() == table.game.plies().len();
    match (play.notice(), table.outcome.filter(|_| at_end), report, trouble) {
        (Some(urgent), ..) => notice(play, urgent, notation),
        (_, Some(outcome), _, None) => (Mood::Result, words::outcome(outcome), None),
        (_, Some(outcome), _, Some(trouble)) => (
            Mood::Error,
            words::outcome(outcome) + " " + &words::trouble(trouble),
            Some(Answer::Export),
        ),
        (.., Some(trouble)) => (Mood::Error, words::trouble(trouble), Some(Answer::Export)),
        (_, _, Some(Report::Forked), _) => {
            (Mood::Note, Text::NoticeForked.get(), Some(Answer::Library))
        }
        (_, _, Some(Report::ResultStands), _) => (Mood::Note, Text::NoticeResultStands.get(), None),
        (_, _, Some(Report::Unreadable(why)), _) => (
            Mood::Error,
            Text::NoticeUnreadable.with(&[&words::unreadable(why)]),
            Some(Answer::Library),
        ),
        _ => (Mood::Unseen, words::turn(play.shown_game().position()), None),
    }
}

fn buttons(session: Session, answer: Answer) -> AnyView {
    let send = |button: Button, event: Event| button.on(move || session.dispatch(event.clone()));
    let cancel = Event::Board(Intent::Cancel);
    match answer {
        Answer::Confirm => vec![
            send(Button::plain(Text::Cancel), cancel),
            send(Button::primary(Text::PlayConfirm), Event::Confirm),
        ],
        Answer::ConfirmForfeit => vec![
            send(Button::plain(Text::PlayAnyway), Event::Confirm),
            send(Button::primary(Text::Cancel), cancel),
        ],
        Answer::Claim => vec![send(Button::primary(Text::PlayClaim), Event::ClaimDraw)],
        Answer::Resume => vec![send(Button::primary(Text::PlayResume), Event::Resume)],
        Answer::Retry => vec![send(Button::primary(Text::Retry), Event::RetryEngine)],
        Answer::Export => vec![Button::plain(Text::Export).on(move || super::export(session))],
        Answer::Library => vec![Button::plain(Text::TabLibrary).on(|| route::go("#/library"))],
        Answer::Remote => session.remote().map(|remote| (remote.buttons)()).into_iter().collect(),
    }
    .into_any()
}

pub fn status(app: App, session: Session) -> AnyView {
    let play = session.play;
    // Every move is saved, but saving seldom changes the message.
    let storage = Memo::new(move |_| {
        app.stored.track();
        (session.report.get(), app.read(|store| store.trouble()))
    });
    let said = Memo::new(move |_| {
        let (report, trouble) = storage.get();
        let said = say(&play.read(), report, trouble, app.notation());
        // Only the answer to a touch comes before a friend's news.
        let is_touched = matches!(
            play.read().notice(),
            Some(Notice::Refused(_) | Notice::Proposed(_) | Notice::HeadStartBroken)
        );
        match session
            .remote()
            .filter(|_| !is_touched)
            .and_then(|remote| (remote.say)(said.0 != Mood::Unseen))
        {
            Some((mood, text)) => (mood, text, Some(Answer::Remote)),
            None => said,
        }
    });
    let message = Memo::new(move |_| {
        let (mood, text, _) = said.get();
        Message {
            mood,
            text,
            last_move: words::last_move(&play.read().shown_game(), app.notation()),
        }
    });
    let answer = Memo::new(move |_| said.read().2);
    let outcome = Memo::new(move |_| play.read().table().outcome);
    status_line(
        outcome,
        message,
        (move || answer.get().map(|answer| buttons(session, answer))).into_any(),
    )
}
