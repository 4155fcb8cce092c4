//! What a review has found: each side's accuracy, and the verdict on the move shown.

use chuhe_rules::{Move, Side};
use chuhe_study::analysis::{AnalysisEvent, Preview};
use chuhe_study::chances::Severity;
use chuhe_study::line::write_line;
use chuhe_study::review::{Review, Slip};
use leptos::prelude::*;

use super::ShownReview;
use super::words::{harm, severity_name};
use crate::analysis::AnalysisHandle;
use crate::text::Text;
use crate::ui::tapped_number;
use crate::words;

const CLASSES: [&str; 3] = ["inaccuracy", "mistake", "blunder"];

fn heading(class: &'static str, text: String) -> AnyView {
    view! { <th class=class>{text}</th> }.into_any()
}

fn cell(text: String) -> AnyView {
    view! { <td>{text}</td> }.into_any()
}

fn accuracy(review: &Review, slips: &[Slip]) -> AnyView {
    let mut rows = vec![vec![cell(String::new()), heading("", Text::ReviewAccuracy.get())]];
    rows[0].extend(Severity::ALL.map(|it| heading(CLASSES[it as usize], severity_name(it))));
    for side in Side::ALL {
        let accuracy = review.accuracy(side).map_or("–".into(), |percent| format!("{percent}%"));
        let mut row = vec![heading("", words::side(side)), cell(accuracy)];
        for severity in Severity::ALL {
            let own = slips.iter().filter(|slip| slip.side == side && slip.severity == severity);
            row.push(cell(own.count().to_string()));
        }
        rows.push(row);
    }
    let rows: Vec<_> = rows.into_iter().map(|row| view! { <tr>{row}</tr> }.into_any()).collect();
    view! { <table class="accuracy"><tbody>{rows}</tbody></table> }.into_any()
}

/// A line is longer than its row.
fn scroll_to_shown() {
    let Ok(Some(button)) = document().query_selector(".verdict [aria-current]") else { return };
    let Some(row) = button.parent_element() else { return };
    let (mv, frame) = (button.get_bounding_client_rect(), row.get_bounding_client_rect());
    // The row fades at its end, so there is a move's width to spare on each side.
    let before = (mv.left() - mv.width() - frame.left()).min(0.0);
    let beyond = (mv.right() + mv.width() - frame.right()).max(0.0);
    row.scroll_by_with_x_and_y(before + beyond, 0.0);
}

/// Moves that follow the game's first `from` plies. A tap shows any of them on the board.
fn line(
    handle: AnalysisHandle,
    review: &Review,
    label: Text,
    from: usize,
    moves: Vec<Move>,
) -> AnyView {
    let mut position = review.game().truncated(from).position().clone();
    let own = moves.clone();
    let shown = Memo::new(move |_| {
        let is_own = |preview: &&Preview| preview.from == from && preview.moves == own;
        handle.with(|analysis| analysis.preview().filter(is_own).map(|preview| preview.shown))
    });
    Effect::new(move || {
        if shown.get().is_some() {
            request_animation_frame(scroll_to_shown);
        }
    });
    let mut buttons = Vec::new();
    for (index, &mv) in moves.iter().enumerate() {
        let is_shown = move || (shown.get() == Some(index + 1)).then_some("step");
        let side = if position.turn() == Side::Red { "red" } else { "black" };
        let text = handle.app.notation().write(&position, mv);
        // Tab stops at a line once, and the arrow keys go on through it.
        let tab_stop = if index == 0 { "0" } else { "-1" };
        buttons.push(view! { <button type="button" class=side tabindex=tab_stop data-index=index.to_string() aria-current=is_shown>{text}</button> }.into_any());
        position.play_unchecked(mv);
    }
    let show = move |event: web_sys::MouseEvent| {
        if let Some(index) = tapped_number(&event, "data-index") {
            handle.dispatch(AnalysisEvent::Preview(Preview {
                from,
                moves: moves.clone(),
                shown: index + 1,
            }));
        }
    };
    let class = if label == Text::ReviewBetter { "line better" } else { "line refutation" };
    view! { <div class=class on:click=show><b>{label.get()}</b><span>{buttons}</span></div> }
        .into_any()
}

fn verdict(handle: AnalysisHandle, review: &Review, slip: Slip) -> Option<AnyView> {
    let played = review.game().plies().get(slip.ply)?.mv;
    let before = review.game().truncated(slip.ply);
    let mv = write_line(before.position(), &[played], handle.app.notation(), true);
    let name = format!("{mv}{} {}", slip.severity.mark().symbol(), severity_name(slip.severity));
    let mut parts = vec![
        view! { <p><b class=CLASSES[slip.severity as usize]>{name}</b>{harm(&slip)}</p> }
            .into_any(),
        line(handle, review, Text::ReviewBetter, slip.ply, slip.better),
    ];
    if !slip.refutation.is_empty() {
        parts.push(line(handle, review, Text::ReviewRefutation, slip.ply + 1, slip.refutation));
    }
    Some(parts.into_any())
}

pub fn findings(shown: ShownReview) -> AnyView {
    let slip = shown.handle.part(|analysis| analysis.shown_slip().cloned());
    let table = move || shown.with(accuracy);
    let verdict = move || {
        let slip = slip.get()?;
        shown.with(|review, _| verdict(shown.handle, review, slip))?
    };
    let hint = move || {
        shown.with(|_, slips| {
            if slips.is_empty() { Text::ReviewClean } else { Text::ReviewHint }.get()
        })
    };
    view! {
        <div class="findings">{table}<div class="verdict" aria-live="polite" data-hint=hint>{verdict}</div></div>
    }
    .into_any()
}
