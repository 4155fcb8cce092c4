//! What the status line says on the analysis board, and the answer that it offers.

use chuhe_model::analysis::Event;
use chuhe_model::outcome::Cause;
use chuhe_model::store::Trouble;
use chuhe_records::Problem;
use chuhe_rules::Side;
use leptos::prelude::*;

use crate::app::App;
use crate::desk::{Desk, Saving, Study};
use crate::parts::{Button, Message, Mood, status_line};
use crate::sheets::{RecordSheet, Sheet};
use crate::text::Text;
use crate::words;

/// The mood, the words, and the label of the button beside them.
fn say(study: &Study) -> (Mood, String, Option<Text>) {
    let analysis = &study.analysis;
    let record = analysis.record();
    let problems = &record.problems;
    let grave = problems.iter().find(|problem| problem.is_grave());
    let game = match (analysis.game(), grave) {
        (Ok(game), _) => game,
        (Err(_), Some(cause @ (Problem::BadStart(_) | Problem::OtherGame(_)))) => {
            return (Mood::Error, words::problem(record, cause), None);
        }
        (Err(error), _) => {
            let why = Text::AnalysisImpossible.with(&[&words::ringed_error(error)]);
            return (Mood::Error, why, None);
        }
    };
    let is_at_start = analysis.plies() == 0;
    let is_told =
        |problem: &&Problem| is_at_start || (analysis.is_at_end() && record.is_stopped_by(problem));
    if let Some(refusal) = analysis.refusal() {
        (Mood::Error, words::refusal(game.position(), refusal), None)
    } else if analysis.preview().is_some() {
        (Mood::Unseen, Text::ReviewPreviewing.get(), None)
    } else if analysis.can_restore() {
        (Mood::Note, Text::AnalysisDeleted.get(), Some(Text::LibraryRestore))
    } else if let Some(Saving::Refused(trouble)) = study.saving {
        let text =
            if trouble == Trouble::Full { Text::AnalysisNoRoom } else { Text::StorageForbidden };
        (Mood::Error, text.get(), Some(Text::Export))
    } else if let Some(problem) = grave.filter(is_told) {
        (Mood::Error, words::problem(record, problem), None)
    } else if let Some(outcome) = analysis.outcome() {
        let is_loop = matches!(
            outcome.cause,
            Cause::PerpetualCheck | Cause::PerpetualChase | Cause::Repetition
        );
        (Mood::Result, words::outcome(outcome), is_loop.then_some(Text::AnalysisWhy))
    } else if let Some(repetition) = game.warning() {
        (Mood::Warning, words::warning(&repetition), None)
    } else if study.saving == Some(Saving::Added) {
        (Mood::Note, Text::AnalysisSaved.get(), None)
    } else if is_at_start && !problems.is_empty() {
        (Mood::Warning, Text::AnalysisFlaws.get(), Some(Text::AnalysisDetails))
    } else if !analysis.stray_soldiers().is_empty() {
        (Mood::Warning, Text::EditorStraySoldier.get(), None)
    } else if Side::ALL.iter().any(|&side| game.may_claim_draw(side)) {
        (Mood::Note, Text::NoticeDrawClaim.get(), None)
    } else {
        (Mood::Unseen, words::turn(game.position()), None)
    }
}

fn answer(app: App, desk: Desk, label: Text) {
    match label {
        Text::LibraryRestore => desk.dispatch(Event::Restore),
        Text::Export => RecordSheet::share(desk).open(app),
        Text::AnalysisDetails => RecordSheet::Details.open(app),
        _ => {
            if let Ok(game) = desk.study.read_untracked().analysis.game() {
                app.open(Sheet::Ruling(Box::new(game.clone())));
            }
        }
    }
}

pub fn status(app: App, desk: Desk) -> AnyView {
    let study = desk.study;
    let message = Memo::new(move |_| {
        let study = study.read();
        let (mood, text, _) = say(&study);
        let last_move = study.analysis.game().map(|game| words::last_move(game, app.notation()));
        Message { mood, text, last_move: last_move.unwrap_or_default() }
    });
    let label = Memo::new(move |_| say(&study.read()).2);
    let button =
        move || label.get().map(|label| Button::plain(label).on(move || answer(app, desk, label)));
    status_line(Memo::new(move |_| study.read().analysis.outcome()), message, button.into_any())
}
