//! The bar under the analysis board, and the keys that do the same.

use chuhe_model::analysis::Event;
use chuhe_model::review::Slip;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::every;
use crate::desk::Desk;
use crate::parts::{Button, step_by_keys};
use crate::route;
use crate::sheets::RecordSheet;
use crate::text::Text;

const AUTOPLAY_TIME: i32 = 1300;

fn sends(desk: Desk, icon: &'static str, label: Text, event: Event) -> AnyView {
    let enabled = match event {
        Event::Next => |desk: Desk| desk.study.read().analysis.has_next(),
        Event::Last => |desk: Desk| !desk.study.read().analysis.is_at_end(),
        Event::Autoplay(_) => |_| true,
        _ => |desk: Desk| desk.study.read().analysis.plies() > 0,
    };
    Button::action(icon, label).when(move || enabled(desk)).on(move || desk.dispatch(event.clone()))
}

fn to_next_slip(desk: Desk) {
    let plies = desk.study.read_untracked().analysis.plies();
    let slips = desk.slips.get_untracked();
    if let Some(slip) = slips.iter().find(|slip| slip.ply >= plies).or(slips.first()) {
        desk.dispatch(Event::MainLine(slip.ply + 1));
    }
}

fn retry(desk: Desk) {
    let study = desk.study.read_untracked();
    if let Some(ply) =
        Slip::to_retry(&desk.slips.read_untracked(), study.analysis.plies(), study.bottom)
    {
        route::go(&study.query.address(&format!("retry/{}", ply + 1)));
    }
}

pub fn bar(app: App, desk: Desk) -> AnyView {
    let study = desk.study;
    let plies = Memo::new(move |_| study.read().analysis.plies());
    let step = move |to: usize| {
        desk.dispatch(match to {
            // A step back from the first ply is also to 0, and must not leave a preview at once.
            0 if plies.get_untracked() > 1 => Event::First,
            0 => Event::Back,
            usize::MAX => Event::Last,
            _ if to < plies.get_untracked() => Event::Back,
            _ => Event::Next,
        });
    };
    step_by_keys(plies, Callback::new(step));
    let is_autoplaying = Memo::new(move |_| study.read().analysis.is_autoplaying());
    Effect::new(move || {
        if is_autoplaying.get() {
            every(AUTOPLAY_TIME, move || desk.dispatch(Event::Tick));
        }
    });
    let has_slips = Memo::new(move |_| desk.shows_review.get() && !desk.slips.read().is_empty());
    let first = move || match has_slips.get() {
        true => Button::action("rotate-ccw", Text::ReviewRetry).on(move || retry(desk)),
        false => sends(desk, "chevron-first", Text::MovesFirst, Event::First),
    };
    let next = move || match is_autoplaying.get() {
        true => sends(desk, "pause", Text::AnalysisPause, Event::Autoplay(false)),
        false => sends(desk, "chevron-right", Text::AnalysisNext, Event::Next),
    };
    let last = move || match has_slips.get() {
        true => Button::action("chevrons-right", Text::ReviewNext).on(move || to_next_slip(desk)),
        false => sends(desk, "chevron-last", Text::MovesLast, Event::Last),
    };
    view! {
        <div class="actions">
            {first}
            {sends(desk, "chevron-left", Text::AnalysisBack, Event::Back)}
            {next}
            {last}
            {Button::new("action wide-only", Some("share-2"), Text::Share.get()).on(move || RecordSheet::share(desk).open(app))}
            {Button::action("ellipsis", Text::PlayMore).on(move || RecordSheet::Menu.open(app))}
        </div>
    }
    .into_any()
}
