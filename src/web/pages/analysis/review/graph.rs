//! Red's winning chances from the first move to the last. A tap goes to that move.

use chuhe_model::analysis::Event;
use chuhe_model::review::{Review, Severity};
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::desk::Desk;
use crate::text::Text;

/// A finger this many pixels from a slip's dot means that slip.
const REACH: i32 = 10;
/// The drawing is 1000 units wide, with this much free at each end.
const MARGIN: usize = 15;
const SPAN: usize = 1000 - 2 * MARGIN;

fn length(review: &Review) -> usize {
    review.game().plies().len().max(1)
}

fn x(review: &Review, plies: usize) -> usize {
    MARGIN + SPAN * plies / length(review)
}

fn point(review: &Review, plies: usize) -> Option<String> {
    Some(format!("{} {}", x(review, plies), 1000 - (10.0 * review.red_chances(plies)?) as usize))
}

/// The curve, and the same closed along the middle line.
fn curve(review: &Review, is_closed: bool) -> String {
    let mut path = String::new();
    let known = (0..=length(review)).rev().map_while(|plies| point(review, plies));
    for point in known {
        path += if path.is_empty() { "M" } else { "L" };
        path += &point;
    }
    if is_closed && !path.is_empty() {
        path += &format!("V500H{}", MARGIN + SPAN);
    }
    path
}

fn dots(desk: Desk, review: &Review, severity: Severity) -> String {
    let slips = desk.slips.read();
    let slips = slips.iter().filter(|slip| slip.severity == severity);
    slips.filter_map(|slip| Some(format!("M{}h0.01", point(review, slip.ply + 1)?))).collect()
}

fn tapped(desk: Desk, event: &MouseEvent) -> Option<usize> {
    let width = event_target::<Element>(event).client_width();
    let review = desk.review.read_untracked();
    let review = review.as_ref()?;
    let distance =
        |&plies: &usize| (x(review, plies) as i32 * width / 1000 - event.offset_x()).abs();
    let slip = desk.slips.read_untracked().iter().map(|slip| slip.ply + 1).min_by_key(distance);
    slip.filter(|plies| distance(plies) <= REACH).or((0..=length(review)).min_by_key(distance))
}

fn path(desk: Desk, class: &'static str, draw: fn(Desk, &Review) -> String) -> AnyView {
    let data = move || desk.review.read().as_ref().map(|it| draw(desk, it)).unwrap_or_default();
    view! { <path class=class d=data/> }.into_any()
}

pub fn graph(desk: Desk) -> AnyView {
    let paths = vec![
        path(desk, "rule", |_, _| "M0 500H1000".into()),
        path(desk, "area", |_, review| curve(review, true)),
        path(desk, "curve", |_, review| curve(review, false)),
        path(desk, "cursor", |desk, review| {
            format!("M{} -99V1099", x(review, desk.study.read().analysis.plies()))
        }),
        path(desk, "dots inaccuracy", |desk, review| dots(desk, review, Severity::Inaccuracy)),
        path(desk, "dots mistake", |desk, review| dots(desk, review, Severity::Mistake)),
        path(desk, "dots blunder", |desk, review| dots(desk, review, Severity::Blunder)),
    ];
    let go = move |event: MouseEvent| {
        if let Some(plies) = tapped(desk, &event) {
            desk.dispatch(Event::MainLine(plies));
        }
    };
    view! {
        <div class="graph" role="img" aria-label=Text::ReviewGraph.get() on:click=go>
            <svg viewBox="0 -99 1000 1198" preserveAspectRatio="none">
                <linearGradient id="lead" gradientUnits="userSpaceOnUse" x2="0" y2="1000">
                    <stop class="red" offset=".5"/><stop class="black" offset=".5"/>
                </linearGradient>
                {paths}
            </svg>
        </div>
    }
    .into_any()
}
