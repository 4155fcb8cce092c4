//! The board of a puzzle or a lesson: runs an attempt's commands, and says how it stands.

use chuhe_model::attempt::{Attempt, Command, Event, Hint, Notice, Task};
use chuhe_model::puzzles::Grade;
use leptos::prelude::*;

use super::stage::{PAUSE, Stage};
use crate::app::App;
use crate::board::Board;
use crate::browser;
use crate::browser::engine::Engine;
use crate::openings::with_explorer;
use crate::parts::{Button, Message, Mood, move_list, status_line};
use crate::text::Text;
use crate::{route, words};

/// A handle on the attempt that a page shows.
#[derive(Clone, Copy)]
pub struct Exercise {
    pub attempt: RwSignal<Attempt>,
    app: App,
    engine: Engine,
    record: Callback<Grade>,
}

/// What a page says around the board.
pub struct Frame {
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub badge: AnyView,
    /// Whether the first try changes the player's rating.
    pub is_rated: bool,
    /// The words at the beginning, on the way, and when it is solved.
    pub say: Box<dyn Fn(&Attempt) -> String + Send + Sync>,
    /// The label of the way on once it is solved.
    pub onward: Text,
    pub go_on: Callback<()>,
    /// A further action for the bar.
    pub action: AnyView,
    /// The address that the way back leads to.
    pub back: String,
}

impl Exercise {
    pub fn start(task: Task, record: Callback<Grade>) -> Exercise {
        let attempt = RwSignal::new(Attempt::new(task));
        let exercise = Exercise { attempt, app: App::get(), engine: Engine::new(), record };
        exercise.dispatch(Event::Start);
        exercise
    }

    /// For a position from a player's game, which may be in the opening.
    pub fn trust_masters(self) {
        with_explorer(move |explorer| {
            self.attempt.try_update_untracked(|attempt| attempt.trust(explorer));
        });
    }

    fn dispatch(self, event: Event) {
        // A pause may end after the page has gone.
        let commands = self.attempt.try_update(|attempt| attempt.update(event));
        for command in commands.unwrap_or_default() {
            match command {
                Command::Search(ticket, commands) => {
                    let answer = move |line| self.dispatch(Event::Answer(ticket, line));
                    self.engine.ask(&commands, Box::new(answer));
                }
                Command::Pause(ticket) => {
                    browser::after(PAUSE, move || self.dispatch(Event::Resume(ticket)));
                }
                Command::Sound(heard) => self.app.sound(heard),
                Command::Record(grade) => self.record.run(grade),
            }
        }
    }

    fn message(self, say: &dyn Fn(&Attempt) -> String, is_rated: bool) -> Message {
        let (attempt, notation) = (self.attempt.read(), self.app.notation());
        let (game, position) = (attempt.game(), attempt.game().position());
        let (mood, text) = match attempt.notice() {
            _ if attempt.awaits_move() && attempt.shown_plies() < game.plies().len() => {
                (Mood::Note, Text::SeatLookingBack.get())
            }
            Notice::Begin | Notice::GoOn => (Mood::Note, say(&attempt)),
            Notice::Solved => match self.app.read(|store| store.trouble()) {
                Some(trouble) => (Mood::Error, words::trouble(trouble)),
                None => (Mood::Success, say(&attempt)),
            },
            Notice::Refused(refusal) => (Mood::Error, words::refusal(position, refusal)),
            Notice::Thinking => (Mood::Note, Text::SeatThinking.get()),
            Notice::EngineFailed => (Mood::Error, Text::ExerciseEngineFailed.get()),
            Notice::Wrong(ply, fault) => {
                (Mood::Warning, words::fault(&attempt, ply, fault, notation))
            }
            Notice::Hint(Hint::Idea(theme)) => {
                (Mood::Note, Text::ExerciseIdea.with(&[&words::theme(theme)]))
            }
            Notice::Hint(Hint::Piece(mv)) => {
                let piece = position.piece_at(mv.from).map(words::role).unwrap_or_default();
                let is_at_stake = is_rated && attempt.grade().is_none();
                let text =
                    if is_at_stake { Text::ExerciseHintRated } else { Text::NoticeHintPiece };
                (Mood::Note, text.with(&[&piece]))
            }
            Notice::Hint(Hint::Move(mv)) => {
                (Mood::Note, Text::NoticeHintMove.with(&[&notation.write(position, mv)]))
            }
        };
        Message {
            mood,
            text,
            last_move: words::last_move(&game.truncated(attempt.shown_plies()), notation),
        }
    }

    pub fn view(
        self,
        Frame { title, subtitle, badge, is_rated, say, onward, go_on, action, back }: Frame,
    ) -> AnyView {
        let attempt = self.attempt;
        let solver = attempt.read_untracked().solver();
        let scene = Memo::new(move |_| attempt.read().scene());
        let game = Memo::new(move |_| attempt.read().game().clone());
        let shown = Memo::new(move |_| attempt.read().shown_plies());
        let outcome = Memo::new(move |_| {
            game.read().truncated(shown.get()).verdict().as_ref().map(Into::into)
        });
        let message = Memo::new(move |_| self.message(&say, is_rated));
        let state = move || match attempt.read().notice() {
            Notice::Solved => "solved",
            Notice::Wrong(..) => "failed",
            _ => "open",
        };
        let answer = move || match attempt.read().notice() {
            Notice::Solved => Button::primary(onward).on(move || go_on.run(())),
            Notice::Wrong(..) | Notice::EngineFailed => {
                Button::primary(Text::Retry).on(move || self.dispatch(Event::Retry))
            }
            _ => ().into_any(),
        };
        let has_begun = move || attempt.read().game() != &attempt.read().task().game;
        let board = Board::new(scene, Signal::stored(solver))
            .main(move |intent| self.dispatch(Event::Board(intent)));
        let strip = vec![
            status_line(outcome, message, answer.into_any()),
            move_list(
                ().into_any(),
                game,
                shown.into(),
                Callback::new(move |plies| self.dispatch(Event::View(plies))),
            ),
        ];
        let actions = vec![
            Button::action("arrow-left", Text::ExerciseBack).on(move || route::replace(&back)),
            Button::action("lightbulb", Text::PlayHint)
                .when(move || attempt.read().awaits_move())
                .on(move || self.dispatch(Event::Hint)),
            Button::action("rotate-ccw", Text::ExerciseRestart)
                .when(has_begun)
                .on(move || self.dispatch(Event::Start)),
            action,
            Button::action("chevron-last", Text::ExerciseSkip)
                .when(move || state() != "solved")
                .on(move || go_on.run(())),
        ];
        let (emblem, state) =
            (attempt.read_untracked().task().emblem(), Memo::new(move |_| state()));
        Stage { emblem, title, subtitle, badge, board, strip, actions, state }.view()
    }
}
