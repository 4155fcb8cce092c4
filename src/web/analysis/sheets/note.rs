//! The sheet for a move's comment and mark.

use chuhe_records::Mark;
use chuhe_study::analysis::{AnalysisEvent, RecordEdit};
use leptos::prelude::*;

use super::menu::move_items;
use crate::analysis::AnalysisHandle;
use crate::analysis::status::unsaved_warning;
use crate::app::SheetContent;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, menu, text_area};

const MARKS: &[Option<Mark>] = &[
    None,
    Some(Mark::Brilliant),
    Some(Mark::Good),
    Some(Mark::Interesting),
    Some(Mark::Dubious),
    Some(Mark::Mistake),
    Some(Mark::Blunder),
];

/// The sheet of the move shown. The start has only a comment.
pub fn note_sheet() -> SheetContent {
    let handle = AnalysisHandle::get();
    let open = handle.open.read_untracked();
    let (analysis, node) = (open.analysis(), open.analysis().node());
    let mut before = analysis.game().cloned().unwrap_or_default();
    let played = before.undo().map(|ply| handle.app.notation().write(before.position(), ply.mv));
    let marks = ChoiceField::of(
        Text::AnalysisMark.get(),
        MARKS,
        |mark| mark.map_or(Text::AnalysisNoMark.get(), |mark| mark.symbol().into()),
        move || handle.with(|analysis| analysis.record().mark(analysis.node())),
        move |mark| handle.edit(RecordEdit::Mark(mark)),
    );
    let write = Callback::new(move |text| handle.edit(RecordEdit::Comment(text)));
    let mut body = Vec::from_iter(played.is_some().then(|| marks.bare_segments()));
    let field =
        text_area(Text::AnalysisComment.get(), analysis.record().comment(node).into(), write);
    let begin = move |_| handle.dispatch(AnalysisEvent::BeginTyping);
    body.extend([
        view! { <div on:focusin=begin>{field}</div> }.into_any(),
        unsaved_warning(handle),
    ]);
    body.extend(Some(move_items(analysis)).filter(|items| !items.is_empty()).map(menu));
    body.push(Button::primary(Text::Done).closes());
    (played.unwrap_or_else(|| Text::AnalysisStart.get()), body.into_any())
}
