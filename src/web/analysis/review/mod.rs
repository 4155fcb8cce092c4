//! The review's panel: how far the review has got, and then what it has found.

mod graph;
mod line;
mod luck;
mod overview;
mod verdict;
mod words;
mod workers;

use chuhe_study::analysis::{AnalysisEvent, Panel};
use chuhe_study::review::{Findings, Review, ReviewState};
use leptos::prelude::*;

pub use luck::signed;
pub use words::{allowed, severity_name};
pub use workers::review_aside;

use super::engine::{download_percent, report_consulting};
use super::{AnalysisHandle, sheets};
use crate::app::Sheet;
use crate::text::Text;
use crate::ui::Button;
use crate::words::engine_failure;

/// The review, for views that are to be drawn again only when it changes, and not at each step.
#[derive(Clone, Copy)]
struct ShownReview {
    handle: AnalysisHandle,
    revision: Memo<u32>,
}

impl ShownReview {
    /// Looks at the review and at its findings, if there are moves to review.
    fn with<T>(self, look: impl FnOnce(&Review, &Findings) -> T) -> Option<T> {
        self.revision.get();
        self.handle.peek(|analysis| {
            Some(look(analysis.reviewer().review()?, analysis.reviewer().findings()))
        })
    }
}

fn progress(shown: ShownReview) -> AnyView {
    let done = shown.handle.part(|analysis| analysis.reviewer().progress());
    let coming = move || download_percent(shown.handle);
    let label = move || coming().map_or(Text::ReviewWorking, |_| Text::DownloadTitle).get();
    let done = move || coming().map_or_else(|| done.get().to_string(), |it| it.to_string());
    view! {
        <div class="review-note">
            <label>{label}<progress max="100" value=done></progress></label>
            {Button::plain(Text::Cancel).on(move || shown.handle.dispatch(AnalysisEvent::ClosePanel(Panel::Review)))}
        </div>
    }
    .into_any()
}

fn note(role: &'static str, text: Text, button: AnyView) -> AnyView {
    view! { <div class="review-note"><p role=role>{text.get()}</p>{button}</div> }.into_any()
}

/// The comment on the move shown, for a screen whose list of moves has no room for it. A tap opens all of it.
fn comment(handle: AnalysisHandle) -> AnyView {
    let comment = handle.part(|analysis| {
        (analysis.record().comment(analysis.node()).to_owned(), analysis.plies() == 0)
    });
    let element = NodeRef::<leptos::html::P>::new();
    let open = move |_| handle.app.open(Sheet::of(sheets::note_sheet));
    let paragraph = move || {
        let (text, is_opening) = comment.get();
        let class = if is_opening { "comment opening" } else { "comment" };
        if let Some(last) = element.get_untracked() {
            last.set_scroll_top(0);
        }
        (!text.is_empty()).then(
            || view! { <p node_ref=element class=class tabindex="0" on:click=open>{text}</p> },
        )
    };
    paragraph.into_any()
}

/// The verdict on the move shown, or else the game as a whole.
fn findings(shown: ShownReview) -> AnyView {
    let handle = shown.handle;
    let judged = handle.part(|analysis| {
        let graded =
            analysis.shown_slip().map(|it| it.ply).or(analysis.shown_praise().map(|it| it.ply));
        graded.or(analysis.shown_luck().map(|it| it.ply))
    });
    let is_previewing = handle.part(|analysis| analysis.preview().is_some());
    let verdict = move || {
        let ply = judged.get()?;
        let card = shown.with(|review, findings| verdict::card(handle, review, findings, ply));
        card?
    };
    view! {
        <div class="findings" class:judged=move || judged.get().is_some() class:previewing=is_previewing>
            {overview::overview(shown)}
            <div class="verdict" aria-live="polite">{verdict}</div>
        </div>
    }
    .into_any()
}

pub fn panel(handle: AnalysisHandle) -> AnyView {
    workers::review_on_board(handle);
    report_consulting(
        handle.part(|analysis| Some(analysis.reviewer().review()?.game().position().clone())),
    );
    let shown =
        ShownReview { handle, revision: handle.part(|analysis| analysis.reviewer().revision()) };
    let state = handle.part(|analysis| analysis.reviewer().state());
    let words = move || match state.get() {
        ReviewState::NoMoves => note("status", Text::ReviewNoMoves, ().into_any()),
        ReviewState::Searching => progress(shown),
        ReviewState::Failed => {
            let again = Button::plain(Text::Retry).on(move || handle.open_panel(Panel::Review));
            note("alert", engine_failure(Text::ExerciseEngineFailed), again)
        }
        ReviewState::Done => findings(shown),
    };
    view! {
        <div class="review" role="group" aria-label=Text::ReviewTitle.get()>{graph::graph(shown)}{words}{comment(handle)}</div>
    }
    .into_any()
}
