//! The bar under the analysis board, and the keys that do the same.

use chuhe_study::analysis::{Analysis, AnalysisEvent, RecordEdit};
use chuhe_study::review::Slip;
use chuhe_study::undo::UndoStep;
use leptos::prelude::*;

use super::drawing::Teaching;
use super::{AnalysisHandle, sheets};
use crate::app::Sheet;
use crate::browser::every;
use crate::reactive::effect;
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

/// The keys that walk the line, here and on a projector.
pub fn walking_key(key: &str) -> Option<AnalysisEvent> {
    match key {
        "Home" => Some(AnalysisEvent::First),
        "End" => Some(AnalysisEvent::Last),
        "ArrowLeft" => Some(AnalysisEvent::Back),
        "ArrowRight" => Some(AnalysisEvent::Next),
        _ => None,
    }
}

fn event_of(handle: AnalysisHandle, key: &str) -> Option<AnalysisEvent> {
    match key {
        "ArrowUp" => to_slip(handle, Analysis::previous_slip),
        "ArrowDown" => to_slip(handle, Analysis::next_slip),
        _ => walking_key(key),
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
    effect(move || {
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
    let has_moments = handle.part(|analysis| analysis.next_key_moment().is_some());
    let first = move || match has_moments.get() {
        true => sends(handle, "chevron-first", Text::ReviewSummary, AnalysisEvent::First),
        false => sends(handle, "chevron-first", Text::MovesFirst, AnalysisEvent::First),
    };
    let next = move || match is_autoplaying.get() {
        true => sends(handle, "pause", Text::AnalysisPause, AnalysisEvent::Autoplay(false)),
        false => sends(handle, "chevron-right", Text::AnalysisNext, AnalysisEvent::Next),
    };
    let last = move || match has_moments.get() {
        true => Button::new("action one-line", Some("chevrons-right"), Text::ReviewNext.get()).on(
            move || {
                if let Some(ply) = handle.peek(Analysis::next_key_moment) {
                    handle.dispatch(AnalysisEvent::MainLine(ply + 1));
                }
            },
        ),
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
