//! The status line of the analysis board: its words, and the answer that it offers.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_rules::Position;
use chuhe_study::analysis::{Analysis, AnalysisEvent, AnalysisNotice, SaveNotice};
use leptos::prelude::*;

use super::{AnalysisHandle, sheets};
use crate::app::Sheet;
use crate::play::ruling_sheet;
use crate::text::Text;
use crate::ui::{Button, Mood, StatusMessage, status_line};
use crate::words;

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
        AnalysisNotice::Deleted => (Mood::Note, Text::AnalysisDeleted.get()),
        AnalysisNotice::Saving(SaveNotice::Added) => (Mood::Note, Text::AnalysisSaved.get()),
        AnalysisNotice::Saving(SaveNotice::NoRoom) => (Mood::Error, Text::AnalysisNoRoom.get()),
        AnalysisNotice::Saving(SaveNotice::Forbidden) => {
            (Mood::Error, Text::StorageForbidden.get())
        }
        AnalysisNotice::Ended(outcome) => (Mood::Result, words::outcome(*outcome)),
        AnalysisNotice::Repeating(repetition) => (Mood::Warning, words::warning(repetition)),
        AnalysisNotice::Flaws => (Mood::Warning, Text::AnalysisFlaws.get()),
        AnalysisNotice::UnreachableSoldier => (Mood::Warning, Text::EditorMisplacedSoldier.get()),
        AnalysisNotice::DrawClaim => (Mood::Note, Text::NoticeDrawClaim.get()),
        AnalysisNotice::Turn => (Mood::Unseen, of_position(&words::turn)),
    }
}

fn answer(handle: AnalysisHandle, notice: &AnalysisNotice) -> Option<AnyView> {
    Some(match notice {
        AnalysisNotice::Deleted => {
            Button::plain(Text::LibraryRestore).on(move || handle.dispatch(AnalysisEvent::Restore))
        }
        AnalysisNotice::Saving(SaveNotice::NoRoom | SaveNotice::Forbidden) => {
            Button::plain(Text::Export).on(move || sheets::open_export(handle))
        }
        AnalysisNotice::Ended(Outcome {
            cause: Cause::PerpetualCheck | Cause::PerpetualChase | Cause::Repetition,
            ..
        }) => Button::plain(Text::AnalysisWhy).on(move || {
            if let Ok(game) = handle.peek(|analysis| analysis.game().cloned()) {
                handle.app.open(Sheet::of(move || ruling_sheet(&game)));
            }
        }),
        AnalysisNotice::Flaws => {
            Button::plain(Text::AnalysisDetails).opens(Sheet::of(sheets::details_sheet))
        }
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
    let button = move || answer(handle, &notice.read());
    status_line(handle.part(Analysis::outcome), message, button.into_any())
}
