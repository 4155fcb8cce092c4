//! The sheet for a move's comment and mark.

use chuhe_records::Mark;
use chuhe_study::analysis::AnalysisEvent;
use leptos::prelude::*;

use super::menu::move_items;
use crate::analysis::AnalysisHandle;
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
        move |mark| handle.dispatch(AnalysisEvent::Mark(mark)),
    );
    let write = Callback::new(move |text| handle.dispatch(AnalysisEvent::Comment(text)));
    let mut body = Vec::from_iter(played.is_some().then(|| marks.bare_segments()));
    body.push(text_area(
        Text::AnalysisComment.get(),
        analysis.record().comment(node).into(),
        write,
    ));
    body.extend(played.is_some().then(|| menu(move_items(analysis))));
    body.push(Button::primary(Text::Done).closes());
    (played.unwrap_or_else(|| Text::AnalysisStart.get()), body.into_any())
}
