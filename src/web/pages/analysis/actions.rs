//! The bar under the analysis board, and the keys that do the same.

use chuhe_model::analysis::Event;
use chuhe_model::review::Slip;
use leptos::html::Div;
use leptos::prelude::*;

use super::lift::press_on_lift;
use crate::app::App;
use crate::browser::every;
use crate::desk::Desk;
use crate::parts::{Button, on_keys};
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
    Button::action(icon, label).when(move || enabled(desk)).on(move || desk.touch(event.clone()))
}

/// The way to the review's next error, or to the one before. Both go round.
fn to_slip(desk: Desk, is_onward: bool) -> Option<Event> {
    let plies = desk.study.read_untracked().analysis.plies();
    let slips = desk.slips.read_untracked();
    let slip = match is_onward {
        true => slips.iter().find(|slip| slip.ply >= plies).or(slips.first()),
        false => slips.iter().rfind(|slip| slip.ply + 1 < plies).or(slips.last()),
    };
    slip.filter(|_| desk.shows_review.get_untracked()).map(|slip| Event::MainLine(slip.ply + 1))
}

fn event_of(desk: Desk, key: &str) -> Option<Event> {
    match key {
        "Home" => Some(Event::First),
        "End" => Some(Event::Last),
        "ArrowLeft" => Some(Event::Back),
        "ArrowRight" => Some(Event::Next),
        "ArrowUp" => to_slip(desk, false),
        "ArrowDown" => to_slip(desk, true),
        _ => None,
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
    on_keys(move |key| event_of(desk, key).map(|event| desk.dispatch(event)).is_some());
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
        true => Button::action("chevrons-right", Text::ReviewNext)
            .on(move || to_slip(desk, true).map_or((), |event| desk.dispatch(event))),
        false => sends(desk, "chevron-last", Text::MovesLast, Event::Last),
    };
    let bar = NodeRef::<Div>::new();
    Effect::new(move || bar.get().map_or((), |bar| press_on_lift(&bar)));
    view! {
        <div node_ref=bar class="actions">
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
