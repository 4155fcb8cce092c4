//! The card on the move shown: its grade, the reason, and the ways to see it and to try again.

use chuhe_rules::Move;
use chuhe_study::analysis::{Analysis, AnalysisEvent, Preview};
use chuhe_study::review::{Findings, Luck, Praise, Review, Slip};
use leptos::prelude::*;

use super::line::line;
use super::luck::{luck_aside, luck_name, luck_reason};
use super::words::{
    played_move, praise_name, praise_reason, severity_class, severity_name, slip_reason,
};
use crate::analysis::AnalysisHandle;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::Button;

/// Leads to the slip that is shown, or else to the player's first, if there is one.
pub fn retry_button(handle: AnalysisHandle) -> AnyView {
    let ply = handle.part(|analysis| Some(analysis.slip_to_retry()?.ply));
    let button = move |ply: usize| {
        let go = move || navigation::go(&handle.address(&format!("retry/{}", ply + 1)));
        Button::primary(Text::ReviewRetry).on(go)
    };
    (move || ply.get().map(button)).into_any()
}

fn show_button(handle: AnalysisHandle, from: usize, moves: &[Move]) -> AnyView {
    let preview = Preview { from, moves: moves.to_vec(), shown: 1 };
    Button::plain(Text::ReviewShow)
        .on(move || handle.dispatch(AnalysisEvent::Demonstrate(preview.clone())))
}

/// What a card says of the move after so many plies.
struct VerdictCard {
    ply: usize,
    class: &'static str,
    grade: String,
    reason: String,
    /// What chance then added, where the grade is the move's own.
    luck: Option<String>,
    lines: Vec<AnyView>,
    buttons: Vec<AnyView>,
}

impl VerdictCard {
    fn view(self, handle: AnalysisHandle, review: &Review) -> AnyView {
        let moments = handle.peek(Analysis::key_moments);
        let place = moments.iter().position(|&ply| ply == self.ply).map(|place| {
            Text::ReviewMomentOf.with(&[&(place + 1).to_string(), &moments.len().to_string()])
        });
        view! {
            <div class="grade"><b class=self.class>{self.grade}</b><b>{played_move(review, self.ply)}</b><span>{place}</span></div>
            <p>{self.reason}{self.luck.map(|words| view! { {Text::ReviewSpace.get()}<span class="luck">{words}</span> })}</p>
            <div class="lines">{self.lines}</div>
            <div class="pair">{self.buttons}</div>
        }
        .into_any()
    }
}

fn of_slip(handle: AnalysisHandle, review: &Review, slip: &Slip) -> VerdictCard {
    let mut lines = vec![line(handle, review, Text::ReviewBetter, slip.ply, slip.better.clone())];
    if !slip.refutation.is_empty() {
        lines.push(line(
            handle,
            review,
            Text::ReviewRefutation,
            slip.ply + 1,
            slip.refutation.clone(),
        ));
    }
    let (from, proof) = slip.proof();
    VerdictCard {
        ply: slip.ply,
        class: severity_class(slip.severity),
        grade: format!("{} {}", slip.severity.mark().symbol(), severity_name(slip.severity)),
        reason: slip_reason(review, slip),
        luck: None,
        lines,
        buttons: vec![show_button(handle, from, proof), retry_button(handle)],
    }
}

fn of_praise(handle: AnalysisHandle, review: &Review, praise: &Praise) -> VerdictCard {
    let mut card = VerdictCard {
        ply: praise.ply,
        class: "good",
        grade: format!("{} {}", praise.merit.mark().symbol(), praise_name(praise.merit)),
        reason: praise_reason(review, praise),
        luck: None,
        lines: Vec::new(),
        buttons: Vec::new(),
    };
    if praise.sequel.len() > 1 {
        let from = praise.ply + 1;
        card.lines.push(line(handle, review, Text::ReviewSequel, from, praise.sequel.clone()));
        card.buttons.push(show_button(handle, from, &praise.sequel));
    }
    card
}

fn of_luck(luck: &Luck) -> VerdictCard {
    // Only bad luck needs the comfort.
    let comfort = (luck.swing() < 0).then(|| Text::LuckNoFault.get() + &Text::ReviewSpace.get());
    VerdictCard {
        ply: luck.ply,
        class: "luck",
        grade: luck_name(luck),
        reason: comfort.unwrap_or_default() + &luck_reason(luck),
        luck: None,
        lines: Vec::new(),
        buttons: Vec::new(),
    }
}

/// The card of the move after so many plies, if there is something to say of it.
pub fn card(
    handle: AnalysisHandle,
    review: &Review,
    findings: &Findings,
    ply: usize,
) -> Option<AnyView> {
    let luck = findings.notable_luck(ply);
    let slip = findings.slip(ply).map(|slip| of_slip(handle, review, slip));
    let card = match slip.or_else(|| Some(of_praise(handle, review, findings.praise(ply)?))) {
        Some(card) => VerdictCard { luck: luck.map(luck_aside), ..card },
        None => of_luck(luck?),
    };
    Some(card.view(handle, review))
}
