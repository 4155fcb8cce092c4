//! A stage against the engine.

use chuhe_storage::practice::{change_practice, saved_practice};
use chuhe_storage::progress;
use chuhe_study::exercise::{Attempt, AttemptNotice, AttemptReport, Exercise, Grade};
use chuhe_study::stages::{Stage, StageList, StageWin};
use leptos::prelude::*;

use super::{chapter_address, chapter_title, stage_address, stars};
use crate::app::App;
use crate::browser::{navigation, now};
use crate::learn::attempt::AttemptPage;
use crate::learn::runner::ExerciseRunner;
use crate::learn::solve::aim;
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::Button;

/// What the win has earned, and how the other stars are to be had.
fn verdict(stage: &Stage, win: StageWin) -> String {
    let text = match (win.is_shortest, win.is_unaided) {
        (true, true) => Text::StageWonBest,
        (true, false) => Text::StageWonHelped,
        (false, true) => Text::StageWonSlowly,
        (false, false) => Text::StageWon,
    };
    text.with_number(stage.par())
}

/// Notes each help and each win, also after a restart. Gives the last win.
fn keep_score(
    app: App,
    stage: &'static Stage,
    attempt: RwSignal<Attempt>,
) -> RwSignal<Option<StageWin>> {
    let (notice, win) = (Memo::new(move |_| attempt.read().notice()), RwSignal::new(None));
    effect(move || match notice.get() {
        AttemptNotice::Hint(_) | AttemptNotice::Wrong(..) => {
            app.write(|store| change_practice(store, |it| it.stars.note_help(stage)));
        }
        AttemptNotice::Solved => {
            let plies = attempt.read_untracked().game().plies().len();
            let note = |store: &_| change_practice(store, |it| it.stars.note_win(stage, plies));
            win.set(Some(app.write(note)));
        }
        _ => {}
    });
    win
}

pub fn page(stages: &'static StageList, stage: &'static Stage) -> AnyView {
    let (app, chapter) = (App::get(), stages.chapter_of(stage));
    let on_report = Callback::new(move |report| {
        if report == AttemptReport::Graded(Grade::Missed) {
            app.write(|store| progress::keep_unrated(store, &stage.puzzle, now()));
        }
    });
    let runner = ExerciseRunner::start(Attempt::new(stage.task()), on_report);
    let win = keep_score(app, stage, runner.state);
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => win.get().map(|win| verdict(stage, win)).unwrap_or_default(),
        AttemptNotice::GoOn if attempt.game().plies().len() >= 2 * stage.par() => {
            Text::StageGoOnSlowly.get()
        }
        AttemptNotice::GoOn => Text::StageGoOn.get(),
        _ => aim(&stage.puzzle),
    });
    let best = Memo::new(move |_| {
        app.stored.track();
        app.read(saved_practice).stars.of(stage)
    });
    let (previous, next) = (stages.get(stage.number - 1), stages.get(stage.number + 1));
    let go = move |to: Option<&Stage>| {
        navigation::replace(&to.map_or(chapter_address(chapter), stage_address));
    };
    AttemptPage {
        runner,
        title: Text::StageNumber.with_number(stage.number),
        subtitle: chapter_title(chapter),
        badge: (move || stars(best.get())).into_any(),
        is_rated: false,
        say,
        onward: if next.is_some() { Text::StageNext } else { Text::Done },
        go_on: Callback::new(move |()| go(next)),
        action: Button::action("chevron-first", Text::StagePrevious)
            .when(move || previous.is_some())
            .on(move || go(previous)),
        back: chapter_address(chapter),
    }
    .view()
}
