//! The review of the main line: runs the engine through it, and shows how far that has got.

mod findings;
mod graph;

use chuhe_model::analysis::Event;
use chuhe_model::openings::Explorer;
use chuhe_model::review::{Review, Slip};
use chuhe_uci::Info;
use leptos::prelude::*;

use super::engine::report_consulting;
use crate::app::App;
use crate::browser::engine::Engine;
use crate::browser::now;
use crate::desk::Desk;
use crate::openings::with_explorer;
use crate::parts::Button;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NoMoves,
    Searching,
    Failed,
    Done,
}

/// The engine at work on the desk's review. The worker lives as long as the panel.
#[derive(Clone, Copy)]
struct Reviewer {
    app: App,
    desk: Desk,
    engine: Engine,
    stage: RwSignal<Stage>,
}

impl Reviewer {
    fn go_on(self) {
        let question = self.desk.review.read_untracked().as_ref().and_then(Review::question);
        self.stage.set(if question.is_some() { Stage::Searching } else { Stage::Done });
        if let Some((plies, commands)) = question {
            self.engine.ask(&commands, Box::new(move |line| self.hear(plies, line)));
        }
    }

    fn hear(self, plies: usize, line: Option<Info>) {
        let Some(line) = line else { return self.stage.set(Stage::Failed) };
        if let Some(review) = &mut *self.desk.review.write() {
            review.hear(plies, line);
        }
        self.go_on();
        if self.stage.get_untracked() == Stage::Done {
            self.keep();
        }
    }

    /// The explorer may come after the review has ended, or been stored without it.
    fn trust(self, explorer: &Explorer) {
        if self.desk.review.write_untracked().as_mut().is_some_and(|it| it.trust(explorer)) {
            self.desk.review.notify();
            if self.stage.get_untracked() == Stage::Done {
                self.keep();
            }
        }
    }

    /// A review is kept with its game, so one from a link or a file enters the library.
    fn keep(self) {
        self.desk.shelve();
        let id = self.desk.study.read_untracked().keeper.id().map(str::to_owned);
        if let Some((id, review)) = id.zip(self.desk.review.get_untracked()) {
            self.app.write(|store| review.keep(store, &id, now()));
        }
    }

    fn progress(self) -> AnyView {
        let done = move || self.desk.review.read().as_ref().map_or(0, Review::progress).to_string();
        view! {
            <div class="review-note">
                <label>{Text::ReviewWorking.get()}<progress max="100" value=done></progress></label>
                {Button::plain(Text::Cancel).on(move || self.desk.shows_review.set(false))}
            </div>
        }
        .into_any()
    }
}

fn note(role: &'static str, text: Text, button: AnyView) -> AnyView {
    view! { <div class="review-note"><p role=role>{text.get()}</p>{button}</div> }.into_any()
}

/// What is wrong with the move that led to the place shown, while the review is.
pub fn shown_slip(desk: Desk) -> Memo<Option<Slip>> {
    Memo::new(move |_| {
        // The board draws its arrows.
        desk.touched.track();
        let analysis = &desk.study.read().analysis;
        let ply = analysis.plies().checked_sub(1)?;
        (desk.shows_review.get() && !analysis.is_in_variation()).then_some(())?;
        desk.slips.read().iter().find(|slip| slip.ply == ply).cloned()
    })
}

/// A line of the review's leaves the board with it, or nothing would say what the board shows.
pub fn end_preview_on_closing(desk: Desk) {
    Effect::new(move || {
        if !desk.shows_review.get() && desk.study.read_untracked().analysis.preview().is_some() {
            let node = desk.study.read_untracked().analysis.node();
            desk.dispatch(Event::Go(node));
        }
    });
}

pub fn panel(app: App, desk: Desk, slip: Memo<Option<Slip>>) -> AnyView {
    desk.find_twin();
    let stage = RwSignal::new(Stage::Searching);
    let reviewer = Reviewer { app, desk, engine: Engine::new(), stage };
    let edits = Memo::new(move |_| desk.study.read().analysis.edits());
    let game = Memo::new(move |_| {
        edits.get();
        desk.study.read_untracked().analysis.main_line().filter(|game| !game.plies().is_empty())
    });
    report_consulting(game);
    let explorer = StoredValue::<Explorer>::default();
    with_explorer(move |found| {
        if !explorer.is_disposed() {
            reviewer.trust(&found);
            explorer.set_value(found);
        }
    });
    Effect::new(move || {
        reviewer.engine.stop();
        let Some(mut review) = game.get().map(Review::new) else {
            desk.review.set(None);
            return stage.set(Stage::NoMoves);
        };
        if let Some(known) = &*desk.review.read_untracked() {
            review.learn_from(known);
        }
        review.trust(&explorer.read_value());
        desk.review.set(Some(review));
        reviewer.go_on();
    });
    let present = Memo::new(move |_| stage.get());
    let words = move || match present.get() {
        Stage::NoMoves => note("status", Text::ReviewNoMoves, ().into_any()),
        Stage::Searching => reviewer.progress(),
        Stage::Failed => {
            let again = Button::plain(Text::Retry).on(move || reviewer.go_on());
            note("alert", Text::ExerciseEngineFailed, again)
        }
        Stage::Done => findings::findings(app, desk, slip),
    };
    view! {
        <div class="review" role="group" aria-label=Text::ReviewTitle.get()>{graph::graph(desk)}{words}</div>
    }
    .into_any()
}
