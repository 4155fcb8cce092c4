//! The game as a whole: its key moments, a line on each phase, and each side's accuracy.

use chuhe_rules::{Side, Variant};
use chuhe_study::analysis::{Analysis, AnalysisEvent};
use chuhe_study::chances::Severity;
use chuhe_study::openings::Opening;
use chuhe_study::review::{Findings, GamePhase, PhaseCourse, PhaseStory, Review};
use leptos::prelude::*;

use super::ShownReview;
use super::luck::{luck_name, signed};
use super::verdict::retry_button;
use super::words::{played_move, severity_class, severity_name};
use crate::analysis::{AnalysisHandle, opening_names};
use crate::text::Text;
use crate::ui::Button;
use crate::words;

fn heading(class: &'static str, text: String) -> AnyView {
    view! { <th class=class>{text}</th> }.into_any()
}

fn cell(text: String) -> AnyView {
    view! { <td>{text}</td> }.into_any()
}

fn accuracy(review: &Review, findings: &Findings) -> AnyView {
    let (slips, has_luck) = (&findings.slips, review.game().variant() == Variant::Jieqi);
    let mut rows = vec![vec![cell(String::new()), heading("", Text::ReviewAccuracy.get())]];
    rows[0].extend(has_luck.then(|| heading("luck", Text::LuckTitle.get())));
    rows[0].extend(Severity::ALL.map(|it| heading(severity_class(it), severity_name(it))));
    for side in Side::ALL {
        let accuracy = review.accuracy(side).map_or("–".into(), |percent| format!("{percent}%"));
        let mut row = vec![heading("", words::side(side)), cell(accuracy)];
        row.extend(has_luck.then(|| cell(signed(findings.total_luck(side)))));
        for severity in Severity::ALL {
            let own = slips.iter().filter(|slip| slip.side == side && slip.severity == severity);
            row.push(cell(own.count().to_string()));
        }
        rows.push(row);
    }
    let rows: Vec<_> = rows.into_iter().map(|row| view! { <tr>{row}</tr> }.into_any()).collect();
    view! { <table class="accuracy"><tbody>{rows}</tbody></table> }.into_any()
}

fn moment(
    handle: AnalysisHandle,
    review: &Review,
    findings: &Findings,
    ply: usize,
) -> Option<AnyView> {
    let faulted = findings.slip(ply).map(|it| (severity_class(it.severity), it.severity.mark()));
    let graded = faulted.or(findings.praise(ply).map(|it| ("good", it.merit.mark())));
    let graded = graded.map(|(class, mark)| (class, mark.symbol().to_owned()));
    let (class, word) =
        graded.or_else(|| Some(("luck", luck_name(findings.notable_luck(ply)?))))?;
    let label = format!("{} {word}", played_move(review, ply));
    Some(
        Button::new(class, None, label)
            .on(move || handle.dispatch(AnalysisEvent::MainLine(ply + 1))),
    )
}

fn course(review: &Review, course: PhaseCourse) -> String {
    let turn = |text: Text, side, ply| text.with(&[&words::side(side), &played_move(review, ply)]);
    match course {
        PhaseCourse::Level => Text::PhaseLevel.get(),
        PhaseCourse::Swung => Text::PhaseSwung.get(),
        PhaseCourse::Kept(side) => Text::PhaseKept.with(&[&words::side(side)]),
        PhaseCourse::Took(side, ply) => turn(Text::PhaseTook, side, ply),
        PhaseCourse::Lost(side, ply) => turn(Text::PhaseLost, side, ply),
    }
}

fn phase(
    review: &Review,
    findings: &Findings,
    story: PhaseStory,
    opening: Option<&str>,
) -> AnyView {
    let mut sentences = Vec::new();
    if story.phase == GamePhase::Opening {
        sentences.extend(opening.map(|name| Text::PhaseNamed.with(&[name])));
        let novelty = findings.novelty.map(|ply| played_move(review, ply));
        sentences.extend(novelty.map(|mv| Text::PhaseNovelty.with(&[&mv])));
    }
    sentences.push(course(review, story.course));
    let name = [Text::PhaseOpening, Text::PhaseMiddle, Text::PhaseEnding][story.phase as usize];
    view! { <li><b>{name.get()}</b>{sentences.join(&Text::ReviewSpace.get())}</li> }.into_any()
}

pub fn overview(shown: ShownReview) -> AnyView {
    let (handle, names) = (shown.handle, opening_names());
    let moments = move || {
        shown.with(|review, findings| {
            let plies = handle.peek(Analysis::key_moments).into_iter();
            let mut items =
                Vec::from_iter(plies.filter_map(|ply| moment(handle, review, findings, ply)));
            if findings.slips.is_empty() {
                items.push(view! { <span>{Text::ReviewClean.get()}</span> }.into_any());
            }
            items
        })
    };
    let phases = move || {
        shown.with(|review, findings| {
            let names = names.read();
            let opening = names.of_moves(&Opening::deciding_moves(review.game()));
            let line = |&story| phase(review, findings, story, opening.map(|it| it.name.as_str()));
            Vec::from_iter(findings.phases.iter().map(line))
        })
    };
    view! {
        <div class="overview" tabindex="0">
            <div class="moments" role="group" aria-label=Text::ReviewMoments.get()>{moments}{retry_button(handle)}</div>
            <ul class="phases">{phases}</ul>
            {move || shown.with(accuracy)}
        </div>
    }
    .into_any()
}
