//! A record as a score sheet with diagrams, and the sheet that prints it.

use chuhe_game::board::{Highlight, Scene};
use chuhe_records::Record;
use chuhe_rules::Variant;
use chuhe_study::printout::{MAX_PRINTED_MOVES, PrintBlock, PrintedDiagram, printout};
use leptos::prelude::*;

use super::paper::{print_button, printed_board, unbroken};
use crate::app::{App, SheetContent};
use crate::text::Text;
use crate::ui::{Button, ChoiceField};
use crate::words;

/// After how many rounds with no diagram one is due.
const INTERVALS: &[Option<usize>] = &[Some(5), Some(10), Some(20), None];
/// Variations that lie deeper are not indented further.
const DEEPEST_INDENT: usize = 4;

fn figure(PrintedDiagram { setup, last_move, drawings }: PrintedDiagram) -> AnyView {
    let turn = Text::StatusTurn.with(&[&words::side(setup.turn)]);
    let mut scene = Scene::plain(setup);
    let caption = last_move.map_or(turn, |(mv, text)| {
        scene.highlights.extend([mv.from, mv.to].map(|at| (at, Highlight::LastMove)));
        Text::PrintAfter.with(&[&text])
    });
    let board = printed_board(scene, &drawings, caption.clone());
    view! { <figure>{board}<figcaption>{caption}</figcaption></figure> }.into_any()
}

fn block(block: PrintBlock) -> AnyView {
    match block {
        PrintBlock::Round(number, [red, black]) => {
            let red = if red.is_empty() { "…".into() } else { red };
            view! { <p class="round"><span>{format!("{number}.")}</span><span>{red}</span><span>{black}</span></p> }.into_any()
        }
        PrintBlock::Comment(text) => view! { <p class="remark">{text}</p> }.into_any(),
        PrintBlock::Variation(depth, text) => {
            let indent = format!("{}em", depth.min(DEEPEST_INDENT) + 1);
            view! { <p class="remark variation" style=("margin-left", indent)>{unbroken(&text)}</p> }
                .into_any()
        }
        PrintBlock::Diagram(diagram) => figure(*diagram),
    }
}

fn score_sheet(record: &Record, interval: Option<usize>) -> AnyView {
    let blocks = printout(record, App::get().notation(), interval).unwrap_or_default();
    let result = record.outcome.map(|result| words::result(Some(result)));
    let is_jieqi = record.variant() == Variant::Jieqi;
    let mut facts = words::facts(&record.headers).into_iter();
    let title = facts.next().unwrap_or_else(|| Text::PrintScoreSheet.get());
    let facts = facts.chain(is_jieqi.then(|| words::variant(Variant::Jieqi)));
    view! {
        <header><h1>{title}</h1><p>{Vec::from_iter(facts.chain(result.clone())).join(" · ")}</p></header>
        <div class="columns rounds" class:long-moves=is_jieqi>
            {Vec::from_iter(blocks.into_iter().map(block))}
            <p class="result">{result}</p>
        </div>
    }
    .into_any()
}

/// The sheet that prints a record.
pub fn score_sheet_options(record: Record) -> SheetContent {
    let title = Text::PrintScoreSheet.get();
    if record.move_count() > MAX_PRINTED_MOVES {
        let why = Text::PrintTooLong.with_number(MAX_PRINTED_MOVES);
        return (title, view! { <p role="alert">{why}</p> }.into_any());
    }
    let interval = RwSignal::new(INTERVALS[1]);
    let intervals = ChoiceField::of(
        Text::PrintDiagrams.get(),
        INTERVALS,
        |it| it.map_or(Text::PrintNoMore.get(), |rounds| Text::PrintEvery.with_number(rounds)),
        move || interval.get(),
        move |it| interval.set(it),
    );
    let print = print_button(Button::primary(Text::PrintPrint), move || {
        score_sheet(&record, interval.get_untracked())
    });
    (title, view! { <p>{Text::PrintNote.get()}</p> {intervals.menu()} {print} }.into_any())
}
