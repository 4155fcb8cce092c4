//! Runs any exercise: carries out its commands, and draws its board and its moves.

use chuhe_game::outcome::Outcome;
use chuhe_study::exercise::{Exercise, ExerciseCommand, ExerciseEvent};
use leptos::prelude::*;

use crate::analysis::with_explorer;
use crate::app::App;
use crate::browser::{self, engine::EngineWorker};
use crate::ui::{StatusMessage, main_board, move_list, status_line};

/// A handle on the exercise that a page shows.
pub struct ExerciseRunner<E: Exercise<Report: 'static> + 'static> {
    pub state: RwSignal<E>,
    app: App,
    engine: EngineWorker,
    on_report: Callback<E::Report>,
}

impl<E: Exercise> Clone for ExerciseRunner<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E: Exercise> Copy for ExerciseRunner<E> {}

impl<E: Exercise + Send + Sync> ExerciseRunner<E> {
    pub fn start(exercise: E, on_report: Callback<E::Report>) -> Self {
        let (state, engine) = (RwSignal::new(exercise), EngineWorker::new());
        let runner = ExerciseRunner { state, app: App::get(), engine, on_report };
        runner.dispatch(ExerciseEvent::Start);
        runner
    }

    /// For a position from a real game, which may be in the opening.
    pub fn trust_masters(self) {
        with_explorer(move |explorer| self.dispatch(ExerciseEvent::Explorer(explorer)));
    }

    pub fn dispatch(self, event: ExerciseEvent) {
        // A pause may end after the page has gone.
        let commands = self.state.try_update(|exercise| exercise.update(event));
        for command in commands.unwrap_or_default() {
            match command {
                ExerciseCommand::Search(ticket, commands) => {
                    let answer = move |line| self.dispatch(ExerciseEvent::Answer(ticket, line));
                    self.engine.ask(&commands, Box::new(answer));
                }
                ExerciseCommand::Pause(ticket, millis) => {
                    browser::after(millis, move || self.dispatch(ExerciseEvent::Resume(ticket)));
                }
                ExerciseCommand::Sound(sound) => self.app.sound(sound),
                ExerciseCommand::Report(report) => self.on_report.run(report),
            }
        }
    }

    pub fn board(self) -> AnyView {
        let scene = Memo::new(move |_| self.state.read().scene());
        let bottom = Signal::stored(self.state.read_untracked().side());
        main_board(scene, bottom, move |intent| self.dispatch(ExerciseEvent::Board(intent)))
    }

    /// The status line, with `buttons` beside its message, and the moves.
    pub fn strip(self, message: Memo<StatusMessage>, buttons: AnyView) -> Vec<AnyView> {
        let game = Memo::new(move |_| self.state.read().game().clone());
        let shown = Memo::new(move |_| self.state.read().shown_plies());
        let outcome = Memo::new(move |_| {
            game.read().truncated(shown.get()).verdict().as_ref().map(Outcome::from)
        });
        let show = Callback::new(move |plies| self.dispatch(ExerciseEvent::View(plies)));
        vec![status_line(outcome, message, buttons), move_list(().into_any(), game, shown, show)]
    }
}
