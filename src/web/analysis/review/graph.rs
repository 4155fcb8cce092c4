//! Red's winning chances from the first move to the last. A tap goes to that move.

use chuhe_rules::Side;
use chuhe_study::analysis::{Analysis, AnalysisEvent};
use chuhe_study::chances::Severity;
use chuhe_study::review::{Findings, Luck, Review};
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::ShownReview;
use crate::text::Text;

/// A finger this many pixels from a slip's dot or a bar of luck means that move.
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
    // While the workers search, the curve has gaps, which it bridges.
    let known = Vec::from_iter((0..=length(review)).filter(|&it| review.line(it).is_some()));
    let points = Vec::from_iter(known.iter().filter_map(|&plies| point(review, plies)));
    match known.first() {
        None => String::new(),
        Some(&first) if is_closed => format!("M{}V500H{}", points.join("L"), x(review, first)),
        Some(_) => format!("M{}", points.join("L")),
    }
}

fn dots(review: &Review, plies: impl Iterator<Item = usize>) -> String {
    plies.filter_map(|ply| Some(format!("M{}h0.01", point(review, ply + 1)?))).collect()
}

fn slip_dots(review: &Review, findings: &Findings, severity: Severity) -> String {
    dots(review, findings.slips.iter().filter(|it| it.severity == severity).map(|it| it.ply))
}

/// A bar for each stroke of luck, from where the chances would be on average to where they are.
fn luck_bars(review: &Review, findings: &Findings) -> String {
    let bar = |luck: &Luck| {
        let for_red = if luck.side == Side::Red { luck.swing() } else { -luck.swing() };
        let average = (review.red_chances(luck.ply + 1)? - f64::from(for_red)).clamp(0.0, 100.0);
        Some(format!("M{}V{}", point(review, luck.ply + 1)?, 1000 - (10.0 * average) as usize))
    };
    findings.lucks.iter().filter(|luck| luck.is_notable()).filter_map(bar).collect()
}

fn tapped(review: &Review, findings: &Findings, event: &MouseEvent) -> Option<usize> {
    let width = event_target::<Element>(event).client_width();
    let distance =
        |&plies: &usize| (x(review, plies) as i32 * width / 1000 - event.offset_x()).abs();
    let lucks = findings.lucks.iter().filter(|luck| luck.is_notable()).map(|luck| luck.ply + 1);
    let marked = findings.slips.iter().map(|slip| slip.ply + 1).chain(lucks).min_by_key(distance);
    marked.filter(|plies| distance(plies) <= REACH).or((0..=length(review)).min_by_key(distance))
}

pub fn graph(shown: ShownReview) -> AnyView {
    let path = |class: &'static str, draw: fn(&Review, &Findings) -> String| {
        view! { <path class=class d=move || shown.with(draw).unwrap_or_default()/> }.into_any()
    };
    let plies = shown.handle.part(Analysis::plies);
    let cursor = move || {
        let plies = plies.get();
        shown.with(|review, _| format!("M{} -99V1099", x(review, plies))).unwrap_or_default()
    };
    let paths = vec![
        path("rule", |_, _| "M0 500H1000".into()),
        path("area", |review, _| curve(review, true)),
        path("curve", |review, _| curve(review, false)),
        view! { <path class="cursor" d=cursor/> }.into_any(),
        path("luck", luck_bars),
        path("dots good", |review, found| dots(review, found.praises.iter().map(|it| it.ply))),
        path("dots inaccuracy", |review, found| slip_dots(review, found, Severity::Inaccuracy)),
        path("dots mistake", |review, found| slip_dots(review, found, Severity::Mistake)),
        path("dots blunder", |review, found| slip_dots(review, found, Severity::Blunder)),
    ];
    let go = move |event: MouseEvent| {
        if let Some(Some(plies)) =
            untrack(|| shown.with(|review, found| tapped(review, found, &event)))
        {
            shown.handle.dispatch(AnalysisEvent::MainLine(plies));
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
