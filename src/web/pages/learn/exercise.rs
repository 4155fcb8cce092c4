//! The board of a puzzle or a lesson: runs an attempt's commands, and says how it stands.

use std::cell::RefCell;
use std::rc::Rc;

use chuhe_model::attempt::{Attempt, Command, Event, Hint, Notice, Task};
use chuhe_model::puzzles::Grade;
use chuhe_rules::{Piece, Role};
use leptos::prelude::*;

use crate::app::App;
use crate::board::{Board, piece_icon};
use crate::browser::engine::{Engine, Heard};
use crate::browser::{self, sound};
use crate::parts::{Button, Message, Mood, move_list, status_line};
use crate::text::Text;
use crate::{route, words};

/// How long a move stays on the board before the reply, in milliseconds.
const PAUSE: i32 = 400;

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
    /// The words at the beginning, on the way, and when it is solved.
    pub say: Box<dyn Fn(&Attempt) -> String + Send + Sync>,
    /// The label of the way on once it is solved.
    pub onward: Text,
    pub go_on: Callback<()>,
    /// A further action for the bar.
    pub action: AnyView,
}

impl Exercise {
    pub fn start(task: Task, record: Callback<Grade>) -> Exercise {
        let attempt = RwSignal::new(Attempt::new(task));
        let exercise = Exercise { attempt, app: App::get(), engine: Engine::new(), record };
        exercise.dispatch(Event::Start);
        exercise
    }

    fn dispatch(self, event: Event) {
        // A pause may end after the page has gone.
        let commands = self.attempt.try_update(|attempt| attempt.update(event));
        for command in commands.unwrap_or_default() {
            match command {
                Command::Search(ticket, commands) => {
                    let last = RefCell::new(None);
                    let listener = move |heard: Heard| match heard {
                        Heard::Info(info) => *last.borrow_mut() = Some(info),
                        Heard::Best(_) => self.dispatch(Event::Answer(ticket, last.take())),
                        Heard::Failed => self.dispatch(Event::Answer(ticket, None)),
                    };
                    self.engine.search(&commands, Rc::new(listener));
                }
                Command::Pause(ticket) => {
                    browser::after(PAUSE, move || self.dispatch(Event::Resume(ticket)));
                }
                Command::Sound(heard) if self.app.settings.read_untracked().sound => {
                    sound::play(heard)
                }
                Command::Sound(_) => {}
                Command::Record(grade) => self.record.run(grade),
            }
        }
    }

    fn message(self, say: &dyn Fn(&Attempt) -> String) -> Message {
        let (attempt, notation) = (self.attempt.read(), self.app.notation());
        let (game, position) = (attempt.game(), attempt.game().position());
        let (mood, text) = match attempt.notice() {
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
                (Mood::Note, Text::NoticeHintPiece.with(&[&piece]))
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
        Frame { title, subtitle, badge, say, onward, go_on, action }: Frame,
    ) -> AnyView {
        let attempt = self.attempt;
        let solver = attempt.read_untracked().solver();
        let scene = Memo::new(move |_| attempt.read().scene());
        let game = Memo::new(move |_| attempt.read().game().clone());
        let shown = Memo::new(move |_| attempt.read().shown_plies());
        let outcome = Memo::new(move |_| {
            game.read().truncated(shown.get()).verdict().as_ref().map(Into::into)
        });
        let message = Memo::new(move |_| self.message(&say));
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
        view! {
            <main class="table exercise" data-puzzle=state>
                <div class="seat far">
                    {piece_icon(Piece::new(solver, Role::General))}
                    <div><h1>{title}</h1><span>{subtitle}</span></div>
                    {badge}
                </div>
                {Board::new(scene, Signal::stored(solver)).main(move |intent| self.dispatch(Event::Board(intent)))}
                <div class="strip">
                    {status_line(outcome, message, answer.into_any())}
                    {move_list(game, shown, Callback::new(move |plies| self.dispatch(Event::View(plies))))}
                </div>
                <div class="actions">
                    {Button::action("arrow-left", Text::ExerciseBack).on(|| route::go("#/learn"))}
                    {Button::action("lightbulb", Text::PlayHint)
                        .when(move || attempt.read().awaits_move())
                        .on(move || self.dispatch(Event::Hint))}
                    {Button::action("rotate-ccw", Text::ExerciseRestart)
                        .when(has_begun)
                        .on(move || self.dispatch(Event::Start))}
                    {action}
                    {Button::action("chevron-last", Text::ExerciseSkip)
                        .when(move || state() != "solved")
                        .on(move || go_on.run(()))}
                </div>
            </main>
        }
        .into_any()
    }
}
