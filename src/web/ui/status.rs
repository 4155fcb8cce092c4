//! The status line: the result, and the one message under the board.

use chuhe_game::outcome::Outcome;
use chuhe_rules::GameResult;
use leptos::prelude::*;

use super::button::icon;
use crate::reactive::{live, memo};

/// How a message is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Only to screen readers: the eye has it from the board.
    Unseen,
    Note,
    Warning,
    /// Something was refused or has failed.
    Error,
    Result,
    /// A puzzle is solved.
    Success,
}

/// What the status line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusMessage {
    pub mood: Mood,
    pub text: String,
    /// The last move, which screen readers hear first.
    pub last_move: String,
}

/// The line, with `buttons` beside the message.
pub fn status_line(
    outcome: Memo<Option<Outcome>>,
    message: Memo<StatusMessage>,
    buttons: AnyView,
) -> AnyView {
    let mood = memo(move || message.read().mood);
    let emblem = move || match mood.get() {
        Mood::Unseen => None,
        Mood::Note | Mood::Error => Some(icon("info")),
        Mood::Warning => Some(icon("triangle-alert")),
        Mood::Result => Some(icon("flag")),
        Mood::Success => Some(icon("check")),
    };
    let class = move || match mood.get() {
        Mood::Unseen => "status unseen",
        Mood::Note => "status",
        Mood::Warning | Mood::Error => "status warning",
        Mood::Result | Mood::Success => "status result",
    };
    view! {
        <div class=class>
            {live(emblem)}
            <p role="status" data-result=move || GameResult::score_of(outcome.get().map(|it| it.result))
                data-reason=move || outcome.get().map(|outcome| <&str>::from(outcome.cause))>
                <span class="unseen">{live(move || message.read().last_move.clone())}</span>
                <span role=move || (mood.get() == Mood::Error).then_some("alert")>
                    {live(move || message.read().text.clone())}
                </span>
            </p>
            {buttons}
        </div>
    }
    .into_any()
}
