//! The moves in two columns, with their comments and the variations that leave them.

use chuhe_records::NodeId;
use chuhe_rules::Side;
use chuhe_study::analysis::{Analysis, AnalysisEvent, Panel, RowKind, ScoresheetRow};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{AnalysisHandle, sheets};
use crate::app::Sheet;
use crate::browser::resizes;
use crate::reactive::effect;
use crate::text::Text;
use crate::ui::{mark_current, tapped_number};

fn row(index: usize, row: &ScoresheetRow) -> AnyView {
    let class = match row.kind {
        RowKind::Comment => return view! { <p>{row.text.clone()}</p> }.into_any(),
        RowKind::Branch => "branch",
        RowKind::Main(Side::Red) => "red",
        RowKind::Main(Side::Black) => "black",
        RowKind::Variation(Side::Red) => "red off-main",
        RowKind::Variation(Side::Black) => "black off-main",
    };
    // The arrow keys walk the moves, and Tab finds the variations.
    let tab_stop = if row.kind == RowKind::Branch { "0" } else { "-1" };
    view! {
        <button type="button" class=class tabindex=tab_stop data-index=index.to_string()
            data-number=row.number.map(|number| number.to_string()) data-mark=row.mark.map(|mark| mark.symbol())>
            {row.text.clone()}
        </button>
    }
    .into_any()
}

/// Scrolls to a move and its comment, or else to the start. Beside a review the list may be one row.
fn scroll_to(list: &HtmlElement, row: Option<HtmlElement>) {
    let Some(row) = row else { return list.scroll_to_with_x_and_y(0.0, 0.0) };
    list.set_scroll_left(row.offset_left() - (list.client_width() - row.offset_width()) / 2);
    let comment = row.next_element_sibling().filter(|next| next.tag_name() == "P");
    let height = row.offset_height() + comment.map_or(0, |comment| comment.client_height());
    list.set_scroll_top(row.offset_top() - (list.client_height() - height).max(0) / 2);
}

pub fn scoresheet(handle: AnalysisHandle) -> AnyView {
    let key = handle.part(Analysis::scoresheet_key);
    let notation = Memo::new(move |_| handle.app.notation());
    let rows = Memo::new(move |_| {
        let (_, notation) = (key.get(), notation.get());
        handle.peek(|analysis| analysis.rows(notation))
    });
    let list = NodeRef::<Div>::new();
    let resized = resizes();
    // The panels and the status line take their room from the list.
    let surroundings = handle.part(|analysis| {
        let panels = Panel::ALL.map(|it| analysis.shows(it));
        (analysis.node(), panels, analysis.notice())
    });
    effect(move || {
        let node = surroundings.read().0;
        let index = rows.read().iter().position(|row| row.node == node && node != NodeId::ROOT);
        resized.track();
        let Some(list) = list.get() else { return };
        // The mark follows the rows, which this same event may redraw. The scroll needs their
        // sizes, so it waits for the frame. That way the page is laid out only once.
        queue_microtask(move || {
            let selector = index.map(|index| format!("[data-index='{index}']"));
            let row = mark_current(&list, selector.as_deref()).map(JsCast::unchecked_into);
            request_animation_frame(move || scroll_to(&list, row));
        });
    });
    let tap = move |event: web_sys::MouseEvent| {
        let node = tapped_number(&event, "data-index")
            .and_then(|index| Some(rows.read_untracked().get(index)?.node));
        match node {
            Some(node) if node == handle.peek(Analysis::node) => {
                handle.app.open(Sheet::of(sheets::note_sheet))
            }
            Some(node) => handle.dispatch(AnalysisEvent::Go(node)),
            None => {}
        }
    };
    view! {
        <div node_ref=list class="scoresheet" role="group" tabindex="0" aria-label=Text::MovesLabel.get()
            data-hint=Text::AnalysisHint.get() on:click=tap>
            {move || rows.read().iter().enumerate().map(|(index, each)| row(index, each)).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}
