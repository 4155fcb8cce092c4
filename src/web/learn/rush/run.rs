//! A run in progress: one puzzle after another, under a clock.

use chuhe_storage::practice::change_practice;
use chuhe_storage::progress;
use chuhe_study::exercise::{Attempt, AttemptNotice, AttemptReport, Exercise, Grade};
use chuhe_study::puzzles::Puzzle;
use chuhe_study::rush::{RUSH_MISSES, RushRun, rush_task};
use leptos::prelude::*;

use super::{RESULT, best_or_time};
use crate::app::App;
use crate::browser::{self, navigation, now};
use crate::learn::attempt::message;
use crate::learn::layout::ExerciseLayout;
use crate::learn::runner::ExerciseRunner;
use crate::learn::saving;
use crate::learn::solve::aim;
use crate::play::{SHORT_OF_TIME, clock_time};
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::{Button, fresh, icon};

/// How often the clock is read, and how long a mate and a miss stay on the board, in milliseconds.
const TICK: u32 = 200;
const AFTER_MATE: u32 = 450;
const AFTER_MISS: u32 = 1100;

/// A handle on the run that the page shows.
#[derive(Clone, Copy)]
struct RushTable {
    app: App,
    run: RwSignal<RushRun>,
    /// The place of the puzzle on the board, which stays for a moment after its answer.
    shown: RwSignal<usize>,
    time: RwSignal<u64>,
    /// Whether an earlier run's result can be looked at until this one starts.
    has_last: bool,
}

impl RushTable {
    fn change(self, change: impl FnOnce(&mut RushRun)) {
        self.run.update(change);
        self.time.set(now());
        let run = self.run.read_untracked();
        self.app.write(|store| change_practice(store, |practice| practice.rush.note(&run)));
    }

    /// Notes how the puzzle on the board went, and shows what follows after that pause.
    fn answer(self, puzzle: &Puzzle, is_solved: bool, pause: u32) {
        let (place, mut counts) = (self.shown.get_untracked(), false);
        self.change(|run| counts = run.answer(place, is_solved, now()));
        if !counts {
            return;
        }
        if !is_solved {
            self.app.write(|store| progress::keep_unrated(store, puzzle, now()));
        }
        browser::after(pause, move || match self.run.try_with_untracked(|it| it.is_over(now())) {
            Some(true) => navigation::replace(RESULT),
            Some(false) => self.shown.set(place + 1),
            None => {}
        });
    }

    fn has_started(self) -> bool {
        self.run.read().span.is_some()
    }

    fn scoreboard(self) -> AnyView {
        let left = Memo::new(move |_| self.run.read().time_left(self.time.get()));
        let class = move || match (self.has_started(), left.get() < SHORT_OF_TIME) {
            (true, true) => "clock running short",
            (true, false) => "clock running",
            (false, _) => "clock",
        };
        let misses = move || self.run.read().missed().count();
        let crosses: Vec<_> = (0..RUSH_MISSES).map(|_| icon("x")).collect();
        view! {
            <span class="misses" role="img" data-misses=move || misses().to_string()
                aria-label=move || Text::RushMisses.with_number(misses())>{crosses}</span>
            <b class="rush-score" data-score=move || self.run.read().score().to_string()>
                {icon("check")}{move || self.run.read().score().to_string()}
            </b>
            <span class=class role="timer"><b>{move || clock_time(left.get())}</b></span>
        }
        .into_any()
    }

    fn actions(self, puzzle: Puzzle) -> Vec<AnyView> {
        let has_started = Memo::new(move |_| self.has_started());
        let end = move || {
            if self.has_last && !has_started.get() {
                return Button::action("flag", Text::RushLast).on(|| navigation::replace(RESULT));
            }
            Button::action("flag", Text::RushStop)
                .when(move || has_started.get())
                .on(move || self.change(|run| run.stop(now())))
        };
        vec![
            Button::action("arrow-left", Text::ExerciseBack).on(|| navigation::replace("#/learn")),
            end.into_any(),
            Button::action("chevron-last", Text::ExerciseSkip)
                .when(move || self.run.read().answers.len() == self.shown.get())
                .on(move || self.answer(&puzzle, false, 0)),
        ]
    }

    fn puzzle_view(self, puzzle: Puzzle) -> AnyView {
        let (graded, task) = (puzzle.clone(), aim(&puzzle));
        let on_report = Callback::new(move |report| match report {
            AttemptReport::Graded(Grade::Solved) => self.answer(&graded, true, AFTER_MATE),
            AttemptReport::Graded(_) => self.answer(&graded, false, AFTER_MISS),
            _ => {}
        });
        let runner = ExerciseRunner::start(Attempt::new(rush_task(&puzzle)), on_report);
        let (attempt, unsaved) = (runner.state, saving::warning(self.app));
        effect(move || {
            if !attempt.read().game().plies().is_empty() && !untrack(|| self.has_started()) {
                self.change(|run| run.start(now()));
            }
        });
        let say = move |attempt: &Attempt| match attempt.notice() {
            AttemptNotice::Solved => Text::PuzzleSolved.get(),
            AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
            _ if self.has_started() => task.clone(),
            _ => Text::RushRules.with(&[&task]),
        };
        let state = Memo::new(move |_| match attempt.read().grade() {
            None => "open",
            Some(Grade::Solved) => "solved",
            Some(_) => "failed",
        });
        let emblem = attempt.read_untracked().task().emblem();
        let layout = ExerciseLayout {
            emblem,
            title: Text::RushTitle.get(),
            subtitle: best_or_time(self.run.read_untracked().to_beat),
            badge: self.scoreboard(),
            message: Memo::new(move |_| {
                message(self.app, &attempt.read(), &say, false, unsaved.get())
            }),
            answer: ().into_any(),
            actions: self.actions(puzzle),
            state,
        };
        layout.view(runner)
    }
}

pub fn page(run: RushRun, has_last: bool) -> AnyView {
    let (shown, time) = (RwSignal::new(run.answers.len()), RwSignal::new(now()));
    let table = RushTable { app: App::get(), run: RwSignal::new(run), shown, time, has_last };
    browser::every(TICK, move || time.set(now()));
    let is_time_up = Memo::new(move |_| table.run.read().time_left(time.get()) == 0);
    effect(move || {
        if is_time_up.get() {
            navigation::replace(RESULT);
        }
    });
    (move || {
        let place = shown.get();
        let puzzle = table.run.read_untracked().puzzle(place)?;
        Some(fresh(untrack(|| table.puzzle_view(puzzle))))
    })
    .into_any()
}
