//! The page of the game in progress.

use chuhe_game::play::PlayEvent;
use chuhe_rules::{Game, RuleSet, Side};
use leptos::prelude::*;

use super::offer::{friend, offer};
use super::session::{JieqiParts, Session};
use super::{seat, status};
use crate::app::{App, Sheet};
use crate::browser::{in_slices, wake_lock};
use crate::reactive::{effect, live, memo};
use crate::text::Text;
use crate::ui::{Button, move_list, shared_board};

/// The parts in which one kind of game's page differs from another's.
pub struct GamePage {
    /// The line under a side's name.
    pub remark: Callback<Side, AnyView>,
    /// The status line, and whatever else goes above the moves.
    pub status: AnyView,
    /// The second action under the thumb, until the result takes its place.
    pub action: ViewFn,
    /// The result, while it is open.
    pub result: AnyView,
}

/// The page of a game at this device.
pub fn page(result: AnyView) -> AnyView {
    let session = Session::get();
    let play = session.play;
    let remark = move |side| {
        let words =
            view! { <span>{live(move || seat::remark(&play.read(), side))}</span> }.into_any();
        if side == Side::Black { vec![words, friend(session)].into_any() } else { words }
    };
    let hint = move || {
        Button::action("lightbulb", Text::PlayHint)
            .when(move || play.read().current().allows_hint())
            .on(move || session.dispatch(PlayEvent::Hint))
    };
    let status = vec![status::status(), offer(session)].into_any();
    GamePage { remark: Callback::new(remark), status, action: hint.into(), result }.view()
}

impl GamePage {
    /// The whole page.
    pub fn view(self) -> AnyView {
        let (app, session) = (App::get(), Session::get());
        let GamePage { remark, status, action, result } = self;
        let play = session.play;
        let scene = Memo::new(move |_| play.read().scene());
        let game = Memo::new(move |_| play.read().current().game().clone());
        let shown = Memo::new(move |_| play.read().shown_plies());
        let bottom = memo(move || play.read().current().bottom);
        let facing = memo(move || {
            app.settings.read().face_to_face && play.read().current().is_at_one_device()
        });
        let class = move || match (facing.get(), play.read().current()) {
            (false, _) => "table",
            (true, it) if it.awaits_player() && it.turn() != it.bottom => "table facing far-turn",
            (true, _) => "table facing",
        };
        let is_jieqi = memo(move || session.is_jieqi());
        let jieqi = move || Some(is_jieqi.get().then(|| session.late_parts.get())??.jieqi);
        let part = move |build: fn(JieqiParts) -> AnyView| {
            live(move || jieqi().map(|parts| untrack(|| build(parts))))
        };
        let seat = move |side, class| {
            let jieqi = jieqi();
            untrack(|| seat::seat(session, side, class, remark.run(side), jieqi))
        };
        let touch = Callback::new(move |intent| session.dispatch(PlayEvent::Board(intent)));
        let show = Callback::new(move |plies| session.dispatch(PlayEvent::View(plies)));
        let (near, turned) =
            (Signal::derive(move || bottom.get()), Signal::derive(move || facing.get()));
        keep_screen_awake(session);
        foresee(game);
        view! {
            <main class=class>
                <h1 class="unseen">{Text::TabPlay.get()}</h1>
                {live(move || seat(!bottom.get(), "seat far"))}
                {shared_board(scene, near, turned, touch)}
                {result}
                {live(move || seat(bottom.get(), "seat near"))}
                {part(|parts| (parts.pools)())}
                <div class="strip">
                    {status}
                    {part(|parts| (parts.welcome)())}
                    {move_list(head_start(app, session), game, shown, show)}
                </div>
                {actions(session, action)}
            </main>
        }
        .into_any()
    }
}

/// Does the searches of the next ruling ahead of time, so that they hold up no tap.
pub fn foresee(game: Memo<Game>) {
    effect(move || {
        if game.read().rules() == RuleSet::Cxa {
            in_slices(Box::new(move || game.read_untracked().foresee()));
        }
    });
}

fn keep_screen_awake(session: Session) {
    let is_played = memo(move || {
        session.play.with(|play| play.current().is_under_way() && !play.current().is_paused())
    });
    effect(move || {
        if is_played.get() {
            wake_lock::hold();
        }
    });
}

fn head_start(app: App, session: Session) -> AnyView {
    let moves = memo(move || session.play.read().current().write_head_start(app.notation()));
    live(move || {
        let moves = moves.get();
        let text = Text::MovesHeadStart.with(&[&moves.join(" ")]);
        (!moves.is_empty()).then(|| view! { <p>{text}</p> }.into_any())
    })
}

fn actions(session: Session, action: ViewFn) -> AnyView {
    let play = session.play;
    let is_over = memo(move || play.read().current().outcome().is_some());
    let second = move || match is_over.get() {
        true => Button::action("flag", Text::PlayResult).opens(Sheet::Result),
        false => action.run(),
    };
    view! {
        <div class="actions">
            {Button::action("undo-2", Text::PlayUndo)
                .when(move || play.read().can_undo())
                .on(move || session.dispatch(PlayEvent::Undo))}
            {live(second)}
            {Button::action("arrow-up-down", Text::PlayFlip).on(move || session.dispatch(PlayEvent::Flip))}
            {Button::action("plus", Text::PlayNew).opens(Sheet::NewGame(None))}
            {Button::action("ellipsis", Text::PlayMore).opens(Sheet::GameMenu)}
        </div>
    }
    .into_any()
}
