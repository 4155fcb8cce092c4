//! The review's panel: runs the searches that the review asks for, and shows how far it has got.

mod findings;
mod graph;
mod words;

use chuhe_study::analysis::{AnalysisEvent, Panel};
use chuhe_study::review::{Review, ReviewState, Slip};
use leptos::prelude::*;

pub use words::severity_name;

use super::engine::report_consulting;
use super::{AnalysisHandle, sheets, with_explorer};
use crate::app::Sheet;
use crate::browser::engine::EngineWorker;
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
    /// Looks at the review and at its slips, if there are moves to review.
    fn with<T>(self, look: impl FnOnce(&Review, &[Slip]) -> T) -> Option<T> {
        self.revision.get();
        self.handle
            .peek(|analysis| Some(look(analysis.reviewer().review()?, analysis.reviewer().slips())))
    }
}

/// Keeps a worker on the search that is wanted. It lives as long as the panel.
fn run_searches(handle: AnalysisHandle) {
    let engine = EngineWorker::new();
    let wanted = handle.part(|analysis| analysis.reviewer().wanted_search());
    Effect::new(move || {
        match wanted.get().and_then(|_| handle.peek(|analysis| analysis.reviewer().question())) {
            Some((ticket, commands)) => {
                let answer = move |line| handle.dispatch(AnalysisEvent::Answer(ticket, line));
                engine.ask(&commands, Box::new(answer));
            }
            None => engine.stop(),
        }
    });
}

fn progress(shown: ShownReview) -> AnyView {
    let done = move || shown.with(|review, _| review.progress()).unwrap_or(0).to_string();
    view! {
        <div class="review-note">
            <label>{Text::ReviewWorking.get()}<progress max="100" value=done></progress></label>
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

pub fn panel(handle: AnalysisHandle) -> AnyView {
    run_searches(handle);
    with_explorer(move |explorer| handle.dispatch(AnalysisEvent::Explorer(explorer)));
    report_consulting(
        handle.part(|analysis| Some(analysis.reviewer().review()?.game().position().key())),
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
        ReviewState::Done => findings::findings(shown),
    };
    view! {
        <div class="review" role="group" aria-label=Text::ReviewTitle.get()>{graph::graph(shown)}{words}{comment(handle)}</div>
    }
    .into_any()
}
