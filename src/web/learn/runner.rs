//! Runs any exercise: holds its one signal, and carries out its commands.

use chuhe_storage::practice::change_practice;
use chuhe_study::exercise::{Exercise, ExerciseCommand, ExerciseEvent};
use leptos::prelude::*;

use super::ending::fetch_guide;
use crate::analysis::with_explorer;
use crate::app::App;
use crate::browser::{self, engine::EngineWorker};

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
                ExerciseCommand::Guide(start) => {
                    fetch_guide(
                        *start,
                        Box::new(move |it| self.dispatch(ExerciseEvent::Guide(it))),
                    );
                }
                ExerciseCommand::Pause(ticket, millis) => {
                    browser::after(millis, move || self.dispatch(ExerciseEvent::Resume(ticket)));
                }
                ExerciseCommand::Sound(sound) => self.app.sound(sound),
                ExerciseCommand::Report(report) => {
                    self.on_report.run(report);
                    let today = browser::calendar().today();
                    self.app.write(|store| change_practice(store, |it| it.days.insert(today)));
                }
            }
        }
    }
}
