//! `#/analysis`: a record from a link, a file or the library, to study and to change.

use chuhe_links::Query;
use chuhe_records::Record;
use chuhe_study::analysis::{Analysis, AnalysisEvent, EngineLines, Panel};
use leptos::prelude::*;

use super::drawing::{self, Teaching};
use super::{
    AnalysisHandle, BookFrame, FileImport, actions, bookmark, engine, explorer, heading, projector,
    reveals, review, scoresheet, status, with_opened_file, with_record,
};
use crate::play::foresee;
use crate::ui::fresh;

/// The analysis board, on the record that the query names.
pub fn page(query: &Query) -> AnyView {
    if query.get("file").is_none() {
        return framed_page(query, None);
    }
    let query = query.clone();
    with_opened_file(move || framed_page(&query, None))
}

/// The same on a page of a book, which that name tells from every other.
pub fn book_page(name: &str, record: &Record, frame: BookFrame) -> AnyView {
    let query = AnalysisHandle::get().open.write_untracked().set_book_page(name, record);
    framed_page(&query, Some(frame))
}

fn framed_page(query: &Query, book: Option<BookFrame>) -> AnyView {
    let bookmark = bookmark::find(query);
    with_record(query, &|handle| {
        if let Some(plies) = bookmark {
            handle.dispatch(AnalysisEvent::MainLine(plies));
        }
        bookmark::come_back(handle);
        if let Some(panel) = handle.peek(Analysis::first_panel) {
            handle.open_panel(panel);
        }
        board_and_panels(handle, book.clone())
    })
}

/// `#/review`: the same page from the first move, with the review under way.
pub fn review_page(query: &Query) -> AnyView {
    with_record(query, &|handle| {
        handle.app.rename_page(&query.address("analysis"));
        handle.dispatch(AnalysisEvent::First);
        handle.open_panel(Panel::Review);
        board_and_panels(handle, None)
    })
}

fn while_open(
    handle: AnalysisHandle,
    panel: Panel,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let is_open = handle.shows(panel);
    (move || is_open.get().then(|| untrack(&view))).into_any()
}

fn board_and_panels(handle: AnalysisHandle, book: Option<BookFrame>) -> AnyView {
    handle.book.set_value(book);
    FileImport::get().take_drops();
    bookmark::follow(handle);
    foresee(handle.part(|analysis| analysis.game().cloned().unwrap_or_default()));
    let Teaching { is_drawing, is_projecting, .. } = Teaching::get();
    is_drawing.set(false);
    is_projecting.set(false);
    (move || {
        let view = if is_projecting.get() { projector::projector } else { study };
        fresh(untrack(|| view(handle)))
    })
    .into_any()
}

fn study(handle: AnalysisHandle) -> AnyView {
    let lines = RwSignal::new(EngineLines::default());
    let scene = Memo::new(move |_| handle.with(|analysis| analysis.scene(&lines.read())));
    let bottom = handle.part(|analysis| analysis.bottom);
    view! {
        <main class="study">
            {drawing::palette_or(handle, heading::heading)}
            {engine::gauge(handle, lines, bottom)}
            {drawing::board(handle, scene)}
            <div class="panel">
                {handle.book.get_value().map(|book| book.row.run(()))}
                {reveals::pools_or_question(handle)}
                {while_open(handle, Panel::Engine, move || engine::panel(handle, lines))}
                {scoresheet::scoresheet(handle)}
                {while_open(handle, Panel::Explorer, move || explorer::panel(handle))}
                {while_open(handle, Panel::Review, move || review::panel(handle))}
                {status::status(handle)}
            </div>
            {actions::bar(handle)}
        </main>
    }
    .into_any()
}
