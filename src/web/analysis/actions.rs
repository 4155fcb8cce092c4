//! The bar under the analysis board, and the keys that do the same.

use chuhe_study::analysis::{Analysis, AnalysisEvent, RecordEdit};
use chuhe_study::review::Slip;
use chuhe_study::undo::UndoStep;
use leptos::prelude::*;

use super::drawing::Teaching;
use super::{AnalysisHandle, sheets};
use crate::app::Sheet;
use crate::browser::{every, navigation};
use crate::text::Text;
use crate::ui::{Button, fresh, on_keys, on_undo_keys};

/// How long autoplay shows each position, in milliseconds.
const AUTOPLAY_TIME: u32 = 1300;

pub fn sends(
    handle: AnalysisHandle,
    icon: &'static str,
    label: Text,
    event: AnalysisEvent,
) -> AnyView {
    let is_enabled = handle.part(match event {
        AnalysisEvent::Next => Analysis::has_next,
        AnalysisEvent::Last => |analysis: &Analysis| !analysis.is_at_end(),
        AnalysisEvent::Autoplay(_) => |_: &Analysis| true,
        _ => |analysis: &Analysis| analysis.plies() > 0,
    });
    Button::action(icon, label)
        .when(move || is_enabled.get())
        .on(move || handle.dispatch(event.clone()))
}

fn to_slip(handle: AnalysisHandle, which: fn(&Analysis) -> Option<&Slip>) -> Option<AnalysisEvent> {
    handle.peek(|analysis| which(analysis).map(|slip| AnalysisEvent::MainLine(slip.ply + 1)))
}

fn event_of(handle: AnalysisHandle, key: &str) -> Option<AnalysisEvent> {
    match key {
        "Home" => Some(AnalysisEvent::First),
        "End" => Some(AnalysisEvent::Last),
        "ArrowLeft" => Some(AnalysisEvent::Back),
        "ArrowRight" => Some(AnalysisEvent::Next),
        "ArrowUp" => to_slip(handle, Analysis::previous_slip),
        "ArrowDown" => to_slip(handle, Analysis::next_slip),
        _ => None,
    }
}

fn retry(handle: AnalysisHandle) {
    if let Some(ply) = handle.peek(|analysis| Some(analysis.slip_to_retry()?.ply)) {
        navigation::go(&handle.address(&format!("retry/{}", ply + 1)));
    }
}

fn drawing_bar(handle: AnalysisHandle) -> AnyView {
    let can_undo = handle.part(|analysis| analysis.can(UndoStep::Undo));
    let can_clear = handle.part(|analysis| analysis.allows(&RecordEdit::ClearDrawings));
    let teaching = Teaching::get();
    view! {
        <div class="actions">
            {Button::action("undo-2", Text::LibraryRestore).when(move || can_undo.get()).on(move || handle.retrace(UndoStep::Undo))}
            {sends(handle, "chevron-left", Text::AnalysisBack, AnalysisEvent::Back)}
            {sends(handle, "chevron-right", Text::AnalysisNext, AnalysisEvent::Next)}
            {Button::action("eraser", Text::EditorClear).when(move || can_clear.get()).on(move || handle.edit(RecordEdit::ClearDrawings))}
            {Button::action("check", Text::Done).on(move || teaching.set_drawing(handle, false))}
        </div>
    }
    .into_any()
}

pub fn bar(handle: AnalysisHandle) -> AnyView {
    on_keys(move |key| event_of(handle, key).map(|event| handle.dispatch(event)).is_some());
    on_undo_keys(move |step| handle.retrace(step));
    let is_autoplaying = handle.part(Analysis::is_autoplaying);
    Effect::new(move || {
        if is_autoplaying.get() {
            every(AUTOPLAY_TIME, move || handle.dispatch(AnalysisEvent::Tick));
        }
    });
    let is_drawing = Teaching::get().is_drawing;
    (move || {
        let bar = if is_drawing.get() { drawing_bar } else { walking_bar };
        fresh(untrack(|| bar(handle)))
    })
    .into_any()
}

fn walking_bar(handle: AnalysisHandle) -> AnyView {
    let is_autoplaying = handle.part(Analysis::is_autoplaying);
    let has_slips = handle.part(|analysis| !analysis.slips().is_empty());
    let can_retry = handle.part(|analysis| analysis.slip_to_retry().is_some());
    let first = move || match has_slips.get() {
        true => Button::action("rotate-ccw", Text::ReviewRetry)
            .when(move || can_retry.get())
            .on(move || retry(handle)),
        false => sends(handle, "chevron-first", Text::MovesFirst, AnalysisEvent::First),
    };
    let next = move || match is_autoplaying.get() {
        true => sends(handle, "pause", Text::AnalysisPause, AnalysisEvent::Autoplay(false)),
        false => sends(handle, "chevron-right", Text::AnalysisNext, AnalysisEvent::Next),
    };
    let last = move || match has_slips.get() {
        true => Button::action("chevrons-right", Text::ReviewNext).on(move || {
            to_slip(handle, Analysis::next_slip).map_or((), |event| handle.dispatch(event))
        }),
        false => sends(handle, "chevron-last", Text::MovesLast, AnalysisEvent::Last),
    };
    view! {
        <div class="actions">
            {first}
            {sends(handle, "chevron-left", Text::AnalysisBack, AnalysisEvent::Back)}
            {next}
            {last}
            {Button::new("action wide-only", Some("share-2"), Text::Share.get()).on(move || sheets::open_export(handle))}
            {Button::action("ellipsis", Text::PlayMore).opens(Sheet::of(sheets::menu_sheet))}
        </div>
    }
    .into_any()
}
