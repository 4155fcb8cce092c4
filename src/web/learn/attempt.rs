//! The page of a puzzle, of a lesson's step or of a mistake to retry.

use chuhe_study::exercise::{
    Attempt, AttemptHint, AttemptNotice, Exercise, ExerciseEvent, LessonFault, MoveFault,
};
use leptos::prelude::*;

use super::layout::ExerciseLayout;
use super::runner::ExerciseRunner;
use super::{saving, wording};
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage};
use crate::{hint, words};

/// An attempt, and what its page says around the board.
pub struct AttemptPage {
    pub runner: ExerciseRunner<Attempt>,
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub badge: AnyView,
    /// Whether the first try changes the player's rating.
    pub is_rated: bool,
    /// The words at the beginning, on the way, when it is solved, and any correction.
    pub say: Box<dyn Fn(&Attempt) -> String + Send + Sync>,
    /// The label of the way on once it is solved.
    pub onward: Text,
    pub go_on: Callback<()>,
    /// A further action for the bar.
    pub action: AnyView,
    /// The address that the way back leads to.
    pub back: String,
}

pub(super) fn message(
    app: App,
    attempt: &Attempt,
    say: &dyn Fn(&Attempt) -> String,
    is_rated: bool,
    unsaved: Option<String>,
) -> StatusMessage {
    let notation = app.notation();
    let (game, position) = (attempt.game(), attempt.game().position());
    let (mood, text) = match attempt.notice() {
        _ if attempt.awaits_move() && attempt.shown_plies() < game.plies().len() => {
            (Mood::Note, Text::SeatLookingBack.get())
        }
        AttemptNotice::Begin | AttemptNotice::GoOn => (Mood::Note, say(attempt)),
        AttemptNotice::Solved => (Mood::Success, say(attempt)),
        AttemptNotice::Refused(refusal) => (Mood::Error, words::refusal(position, refusal)),
        AttemptNotice::Thinking => (Mood::Note, Text::SeatThinking.get()),
        AttemptNotice::EngineFailed => {
            (Mood::Error, words::engine_failure(Text::ExerciseEngineFailed).get())
        }
        AttemptNotice::Wrong(_, MoveFault::Lesson(LessonFault::Corrected)) => {
            (Mood::Warning, say(attempt))
        }
        AttemptNotice::Wrong(ply, fault) => {
            (Mood::Warning, wording::fault(attempt, ply, fault, notation))
        }
        AttemptNotice::Hint(AttemptHint::Idea(theme)) => {
            (Mood::Note, Text::ExerciseIdea.with(&[&wording::theme(theme)]))
        }
        AttemptNotice::Hint(AttemptHint::Piece(mv)) => {
            let piece = position.piece_at(mv.from).map(words::role).unwrap_or_default();
            let is_at_stake = is_rated && attempt.grade().is_none();
            let text = if is_at_stake { Text::ExerciseHintRated } else { Text::NoticeHintPiece };
            (Mood::Note, text.with(&[&piece]))
        }
        AttemptNotice::Hint(AttemptHint::Move(mv)) => {
            (Mood::Note, hint::in_words(position, mv).unwrap_or_default())
        }
    };
    let (mood, text) = match (unsaved, attempt.notice()) {
        (Some(warning), AttemptNotice::Solved) => (Mood::Error, warning),
        (Some(warning), _) if attempt.grade().is_some() => (Mood::Error, warning + " " + &text),
        _ => (mood, text),
    };
    StatusMessage {
        mood,
        text,
        last_move: words::last_move(&game.truncated(attempt.shown_plies()), notation),
    }
}

impl AttemptPage {
    pub fn view(self) -> AnyView {
        self.view_with(().into_any())
    }

    /// The page, with a caption under its message.
    pub fn view_with(self, caption: AnyView) -> AnyView {
        let AttemptPage { runner, title, subtitle, badge, go_on, .. } = self;
        let (app, attempt) = (App::get(), runner.state);
        let unsaved = saving::warning(app);
        let message = Memo::new(move |_| {
            message(app, &attempt.read(), &self.say, self.is_rated, unsaved.get())
        });
        let state = move || match attempt.read().notice() {
            AttemptNotice::Solved => "solved",
            AttemptNotice::Wrong(..) => "failed",
            _ => "open",
        };
        let answer = (move || match attempt.read().notice() {
            AttemptNotice::Solved => Button::primary(self.onward).on(move || go_on.run(())),
            AttemptNotice::Wrong(..) | AttemptNotice::EngineFailed => {
                Button::primary(Text::Retry).on(move || runner.dispatch(ExerciseEvent::Retry))
            }
            _ => ().into_any(),
        })
        .into_any();
        let answer = vec![answer, caption].into_any();
        let has_begun = move || attempt.read().game() != &attempt.read().task().game;
        let actions = vec![
            Button::action("arrow-left", Text::ExerciseBack)
                .on(move || navigation::replace(&self.back)),
            Button::action("lightbulb", Text::PlayHint)
                .when(move || attempt.read().awaits_move())
                .on(move || runner.dispatch(ExerciseEvent::Hint)),
            Button::action("rotate-ccw", Text::ExerciseRestart)
                .when(has_begun)
                .on(move || runner.dispatch(ExerciseEvent::Start)),
            self.action,
            Button::action("chevron-last", Text::ExerciseSkip)
                .when(move || state() != "solved")
                .on(move || go_on.run(())),
        ];
        let (emblem, state) =
            (attempt.read_untracked().task().emblem(), Memo::new(move |_| state()));
        ExerciseLayout { emblem, title, subtitle, badge, message, answer, actions, state }
            .view(runner)
    }
}
