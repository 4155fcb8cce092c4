//! The layout of a board on which the player is set something to find.

use chuhe_game::outcome::Outcome;
use chuhe_rules::{BySide, Piece};
use chuhe_study::exercise::{Exercise, ExerciseEvent};
use leptos::prelude::*;

use super::runner::ExerciseRunner;
use crate::browser::focus;
use crate::ui::{StatusMessage, hidden_pools, main_board, move_list, piece_icon, status_line};

/// The parts of such a page.
pub struct ExerciseLayout {
    /// The player's general, or the piece that is taught.
    pub emblem: Piece,
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub badge: AnyView,
    pub message: Memo<StatusMessage>,
    /// Beside the message.
    pub answer: AnyView,
    pub actions: Vec<AnyView>,
    /// `open`, `solved` or `failed`.
    pub state: Memo<&'static str>,
}

/// So that Enter goes on from a solved or a failed task, and Tab from an open one to its board.
/// Whoever played there with the keys is taken back to it. Gives whether they did.
fn focus_way_on(state: &'static str, was_on_board: bool) -> bool {
    let target = match state {
        "open" if was_on_board => ".points [tabindex='0']",
        "open" => ".exercise h1",
        _ => ".strip .primary",
    };
    request_animation_frame(move || focus(target));
    document().active_element().is_some_and(|it| it.has_attribute("data-square"))
}

impl ExerciseLayout {
    /// The page, with the board and the moves of that exercise.
    pub fn view<E: Exercise + Send + Sync>(self, runner: ExerciseRunner<E>) -> AnyView {
        let (exercise, state) = (runner.state, self.state);
        let scene = Memo::new(move |_| exercise.read().scene());
        let bottom = Signal::stored(exercise.read_untracked().side());
        let game = Memo::new(move |_| exercise.read().game().clone());
        let shown = Memo::new(move |_| exercise.read().shown_plies());
        let outcome = Memo::new(move |_| {
            game.read().truncated(shown.get()).verdict().as_ref().map(Outcome::from)
        });
        let has_face_down = !exercise.read_untracked().game().start().face_down().is_empty();
        let pools = has_face_down.then(|| {
            let pools = Memo::new(move |_| {
                let game = game.read().truncated(shown.get());
                BySide::from_fn(|side| game.position().pool(side))
            });
            hidden_pools(pools, bottom)
        });
        let show = Callback::new(move |plies| runner.dispatch(ExerciseEvent::View(plies)));
        Effect::new(move |last: Option<bool>| focus_way_on(state.get(), last == Some(true)));
        view! {
            <main class="table exercise" data-puzzle=move || state.get()>
                <div class="seat far">
                    {piece_icon(self.emblem)}
                    <div class="nameplate"><h1 tabindex="-1">{self.title}</h1><span>{self.subtitle}</span></div>
                    {self.badge}
                </div>
                {main_board(scene, bottom, move |intent| runner.dispatch(ExerciseEvent::Board(intent)))}
                {pools}
                <div class="strip">
                    {status_line(outcome, self.message, self.answer)}
                    {move_list(().into_any(), game, shown, show)}
                </div>
                <div class="actions">{self.actions}</div>
            </main>
        }
        .into_any()
    }
}
