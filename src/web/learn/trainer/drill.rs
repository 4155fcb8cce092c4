//! One line of the trainer on the board.

use chuhe_links::game_link;
use chuhe_records::Notation;
use chuhe_rules::{Piece, Role};
use chuhe_storage::practice::change_practice;
use chuhe_storage::trainer::TrainedLines;
use chuhe_study::exercise::{Exercise, ExerciseEvent};
use chuhe_study::trainer::{Drill, DrillAim, DrillAnswer, DrillNotice, DrillSource};
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::LIST;
use crate::app::App;
use crate::browser::{calendar, navigation};
use crate::learn::{ExerciseLayout, ExerciseRunner, saving};
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage};
use crate::words;

fn message(drill: &Drill, notation: Notation) -> (Mood, String) {
    let position = drill.game().position();
    let write = |mv| notation.write(position, mv);
    let commented = |text: String| (text + " " + &drill.comment()).trim_end().to_owned();
    match drill.notice() {
        _ if drill.awaits_move() && drill.shown_plies() < drill.game().plies().len() => {
            (Mood::Note, Text::SeatLookingBack.get())
        }
        DrillNotice::Recall => {
            (Mood::Note, Text::TrainerRecall.with(&[&words::side(drill.side())]))
        }
        DrillNotice::Right => (Mood::Note, Text::TrainerRight.get()),
        DrillNotice::New(mv) => (Mood::Note, commented(Text::TrainerNew.with(&[&write(mv)]))),
        DrillNotice::Shown(mv) => (Mood::Note, commented(Text::TrainerShown.with(&[&write(mv)]))),
        DrillNotice::Wrong(played, right) => {
            (Mood::Warning, commented(Text::TrainerWrong.with(&[&write(played), &write(right)])))
        }
        DrillNotice::OtherLine(mv) => (Mood::Note, Text::TrainerOtherLine.with(&[&write(mv)])),
        DrillNotice::Refused(refusal) => (Mood::Error, words::refusal(position, refusal)),
        DrillNotice::Finished(0) if drill.aim() == DrillAim::Learn => {
            (Mood::Success, Text::TrainerSeen.get())
        }
        DrillNotice::Finished(0) => (Mood::Success, Text::TrainerKnown.get()),
        DrillNotice::Finished(misses) => (Mood::Note, Text::TrainerMissed.with_number(misses)),
    }
}

/// The way to the lesson or the record that the lines are from.
fn origin_button(lines: &TrainedLines) -> AnyView {
    let label = match lines.source {
        DrillSource::System(_) => Text::TrainerLesson,
        DrillSource::Stored(..) => Text::TrainerRecord,
    };
    let address = lines.origin.clone();
    Button::action("book-open", label).on(move || navigation::go(&address))
}

/// `has_more` says whether anything is left to learn or to review, and `go_on` leads to it.
pub fn page(
    lines: &TrainedLines,
    drill: Drill,
    has_more: impl Fn() -> bool + Send + Sync + 'static,
    go_on: Callback<()>,
) -> AnyView {
    let (app, side) = (App::get(), drill.side());
    let subtitle = match drill.aim() {
        DrillAim::Review => Text::TrainerAimReview,
        DrillAim::Learn => Text::TrainerAimLearn,
        DrillAim::Rehearse => Text::TrainerAimRehearse,
    };
    let on_report = Callback::new(move |DrillAnswer { item, is_right }| {
        app.write(|store| {
            change_practice(store, |it| it.recalls.note(&item, is_right, calendar()))
        });
    });
    let runner = ExerciseRunner::start(drill, on_report);
    let (drill, unsaved) = (runner.state, saving::warning(app));
    let message = Memo::new(move |_| {
        let (drill, notation) = (drill.read(), app.notation());
        let (mood, text) = match (unsaved.get(), message(&drill, notation)) {
            (Some(warning), (_, text)) => (Mood::Error, warning + " " + &text),
            (None, said) => said,
        };
        let shown = drill.game().truncated(drill.shown_plies());
        StatusMessage { mood, text, last_move: words::last_move(&shown, notation) }
    });
    let state = Memo::new(move |_| match drill.read().notice() {
        DrillNotice::Finished(_) => "solved",
        _ => "open",
    });
    let answer = move || {
        (state.get() == "solved").then(|| match untrack(&has_more) {
            true => Button::primary(Text::LessonGoOn).on(move || go_on.run(())),
            false => Button::primary(Text::Done).on(|| navigation::replace(LIST)),
        })
    };
    let headway = move || {
        let (played, all) = drill.read().headway();
        format!("{played} / {all}")
    };
    let analyse = move || {
        let address = game_link::address(drill.read_untracked().game()) + "&from=trainer";
        navigation::go(&viewpoint::address(&address, side));
    };
    ExerciseLayout {
        emblem: Piece::new(side, Role::General),
        title: words::title(&lines.headers),
        subtitle: subtitle.get(),
        badge: view! { <span class="badge">{headway}</span> }.into_any(),
        message,
        answer: answer.into_any(),
        actions: vec![
            Button::action("arrow-left", Text::ExerciseBack).on(|| navigation::replace(LIST)),
            Button::action("lightbulb", Text::GuessShow)
                .when(move || drill.read().awaits_move() && drill.read().shown_move().is_none())
                .on(move || runner.dispatch(ExerciseEvent::Hint)),
            Button::action("search", Text::AnalysisTitle).on(analyse),
            origin_button(lines),
        ],
        state,
    }
    .view(runner)
}
