//! The status line of the analysis board: its words, and the answer that it offers.

use chuhe_rules::Position;
use chuhe_study::analysis::{Analysis, AnalysisEvent, AnalysisNotice, SaveNotice};
use chuhe_study::undo::UndoStep;
use leptos::prelude::*;

use super::{AnalysisHandle, FileImport, sheets};
use crate::app::Sheet;
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage, status_line};
use crate::words;

fn saving(notice: SaveNotice) -> String {
    match notice {
        SaveNotice::Added => Text::AnalysisSaved,
        SaveNotice::NoRoom => Text::AnalysisNoRoom,
        SaveNotice::Forbidden => Text::StorageForbidden,
        SaveNotice::ReviewNotSaved => Text::ReviewNotSaved,
    }
    .get()
}

/// Says that what is typed is not being saved, for a sheet that covers the status line.
pub fn unsaved_warning(handle: AnalysisHandle) -> AnyView {
    let failure = handle.part(|analysis| analysis.save_notice.filter(|it| it.is_record_unsaved()));
    (move || failure.get().map(|it| view! { <p class="complaint" role="alert">{saving(it)}</p> }))
        .into_any()
}

fn say(analysis: &Analysis, notice: &AnalysisNotice) -> (Mood, String) {
    let of_position = |word: &dyn Fn(&Position) -> String| {
        analysis.game().map(|game| word(game.position())).unwrap_or_default()
    };
    match notice {
        AnalysisNotice::Impossible(error) => {
            (Mood::Error, Text::AnalysisImpossible.with(&[&words::ringed_error(*error)]))
        }
        AnalysisNotice::Problem(problem) => {
            (Mood::Error, words::problem(analysis.record(), problem))
        }
        AnalysisNotice::Refused(refused) => {
            (Mood::Error, of_position(&|position| words::refusal(position, *refused)))
        }
        AnalysisNotice::Previewing => (Mood::Unseen, Text::ReviewPreviewing.get()),
        AnalysisNotice::Followed => (Mood::Note, Text::RevealFollowed.get()),
        AnalysisNotice::Deleted => (Mood::Note, Text::AnalysisDeleted.get()),
        AnalysisNotice::Retraced(UndoStep::Undo) => (Mood::Note, Text::AnalysisUndone.get()),
        AnalysisNotice::Retraced(UndoStep::Redo) => (Mood::Note, Text::AnalysisRedone.get()),
        AnalysisNotice::Unlocked => (Mood::Note, Text::AnalysisUnlocked.get()),
        AnalysisNotice::Saving(SaveNotice::Added) => (Mood::Note, saving(SaveNotice::Added)),
        AnalysisNotice::Saving(failure) => (Mood::Error, saving(*failure)),
        AnalysisNotice::Ended(outcome) => {
            (Mood::Result, words::outcome_in(analysis.variant(), *outcome))
        }
        AnalysisNotice::Repeating(repetition) => {
            (Mood::Warning, of_position(&|position| words::warning(position, repetition)))
        }
        AnalysisNotice::Overrun(run) => {
            (Mood::Warning, Text::AnalysisOverrun.with(&[&words::overrun(*run)]))
        }
        AnalysisNotice::Nearing(run) => (Mood::Warning, words::run_count(*run)),
        AnalysisNotice::Repeated => (Mood::Note, Text::AnalysisRepeated.get()),
        AnalysisNotice::Flaws => (Mood::Warning, Text::AnalysisFlaws.get()),
        AnalysisNotice::UnreachableSoldier => (Mood::Warning, Text::EditorMisplacedSoldier.get()),
        AnalysisNotice::DrawClaim => {
            (Mood::Note, words::draw_claim(analysis.record().headers.rules()))
        }
        AnalysisNotice::Turn => (Mood::Unseen, of_position(&words::turn)),
    }
}

fn answer(
    handle: AnalysisHandle,
    notice: &AnalysisNotice,
    has_loop: Memo<bool>,
) -> Option<AnyView> {
    Some(match notice {
        AnalysisNotice::Deleted => {
            Button::plain(Text::LibraryRestore).on(move || handle.retrace(UndoStep::Undo))
        }
        AnalysisNotice::Followed => {
            Button::plain(Text::RevealOther).on(move || handle.dispatch(AnalysisEvent::ChooseAgain))
        }
        AnalysisNotice::Retraced(_) => handle.undo_buttons(Button::icon).into_any(),
        AnalysisNotice::Saving(SaveNotice::NoRoom | SaveNotice::Forbidden) => {
            Button::plain(Text::Export).on(move || sheets::open_export(handle))
        }
        AnalysisNotice::Ended(_)
        | AnalysisNotice::Repeating(_)
        | AnalysisNotice::Overrun(_)
        | AnalysisNotice::Nearing(_)
        | AnalysisNotice::Repeated
            if has_loop.get() =>
        {
            let is_silent = *notice == AnalysisNotice::Repeated;
            Button::plain(if is_silent { Text::CompareOpen } else { Text::LoopWhy })
                .opens(Sheet::of(sheets::rulings_sheet))
        }
        AnalysisNotice::Flaws => {
            Button::plain(Text::AnalysisDetails).opens(Sheet::of(sheets::details_sheet))
        }
        AnalysisNotice::Problem(_) => return FileImport::get().edit_button(),
        _ => return None,
    })
}

pub fn status(handle: AnalysisHandle) -> AnyView {
    let notice = handle.part(Analysis::notice);
    let message = Memo::new(move |_| {
        handle.with(|analysis| {
            let (mood, text) = say(analysis, &notice.read());
            let last_move =
                analysis.game().map(|game| words::last_move(game, handle.app.notation()));
            StatusMessage { mood, text, last_move: last_move.unwrap_or_default() }
        })
    });
    // Undo and Redo keep their buttons, and so the focus, from one step to the next.
    let question = Memo::new(move |_| match notice.get() {
        AnalysisNotice::Retraced(_) => AnalysisNotice::Retraced(UndoStep::Undo),
        other => other,
    });
    let has_loop = handle.part(Analysis::has_loop);
    let button = move || answer(handle, &question.read(), has_loop);
    status_line(handle.part(Analysis::outcome), message, button.into_any())
}
