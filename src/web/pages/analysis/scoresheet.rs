//! The moves in two columns, with their comments and the variations that leave them.

use chuhe_model::analysis::{Event, Row, RowKind};
use chuhe_records::NodeId;
use chuhe_rules::Side;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::App;
use crate::browser::resizes;
use crate::desk::Desk;
use crate::parts::tapped_number;
use crate::sheets::RecordSheet;
use crate::text::Text;

fn row(index: usize, row: &Row) -> AnyView {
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

/// Marks the move shown, and scrolls to it and its comment. It touches two rows however many there are.
fn mark_shown(list: &HtmlElement, index: Option<usize>) {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        old.remove_attribute("aria-current").ok();
    }
    let found =
        index.and_then(|index| list.query_selector(&format!("[data-index='{index}']")).ok()?);
    let Some(row) = found.map(JsCast::unchecked_into::<HtmlElement>) else {
        return list.set_scroll_top(0);
    };
    row.set_attribute("aria-current", "step").ok();
    let comment = row.next_element_sibling().filter(|next| next.tag_name() == "P");
    let height = row.offset_height() + comment.map_or(0, |comment| comment.client_height());
    list.set_scroll_top(row.offset_top() - (list.client_height() - height).max(0) / 2);
}

pub fn scoresheet(app: App, desk: Desk) -> AnyView {
    let study = desk.study;
    let which = Memo::new(move |_| (study.read().analysis.scoresheet(), app.notation()));
    let rows = Memo::new(move |_| {
        let (_, notation) = which.get();
        let mut rows = study.read_untracked().analysis.rows(notation);
        if desk.shows_review.get() {
            let slips = desk.slips.read();
            for row in rows.iter_mut().filter(|row| matches!(row.kind, RowKind::Main(_))) {
                let slip = slips.iter().find(|slip| slip.ply == row.ply);
                row.mark = row.mark.or(slip.map(|slip| slip.severity.mark()));
            }
        }
        rows
    });
    let list = NodeRef::<Div>::new();
    let resized = resizes();
    Effect::new(move || {
        let node = study.read().analysis.node();
        let index = rows.read().iter().position(|row| row.node == node && node != NodeId::ROOT);
        // The other panels take their room from this one.
        desk.shows_engine.track();
        desk.shows_explorer.track();
        desk.shows_review.track();
        resized.track();
        if let Some(list) = list.get() {
            request_animation_frame(move || mark_shown(&list, index));
        }
    });
    let tap = move |event: web_sys::MouseEvent| {
        let node = tapped_number(&event, "data-index")
            .and_then(|index| Some(rows.read_untracked().get(index)?.node));
        match node {
            Some(node) if node == study.read_untracked().analysis.node() => {
                RecordSheet::Note.open(app)
            }
            Some(node) => desk.dispatch(Event::Go(node)),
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
