//! `#/`: the game in progress.

mod message;
mod seat;

use chuhe_model::lessons::Experience;
use chuhe_model::play::{Event, Table};
use chuhe_model::rescue;
use chuhe_rules::BySide;
use leptos::prelude::*;

use crate::app::App;
use crate::board::Board;
use crate::browser::{share, wake_lock};
use crate::parts::{Button, move_list};
use crate::session::Session;
use crate::sheets::Sheet;
use crate::text::Text;
use crate::words;

/// A game as PGN, with its players named as the page names them.
pub fn pgn(table: &Table) -> String {
    rescue::pgn(table, &BySide::from_fn(|side| words::seat(&table.seats, side)))
}

/// Offers the game in progress as a file.
pub fn export(session: Session) {
    share::download(
        &format!("chuhe-{}.pgn", session.id()),
        &pgn(session.play.read_untracked().table()),
    );
}

pub fn page() -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let play = session.play;
    let scene = Memo::new(move |_| {
        session.touched.track();
        play.read().scene()
    });
    let game = Memo::new(move |_| play.read().table().game.clone());
    // A memo would be stale between a touch and its paint, and a step back would count from that.
    let shown = Signal::derive(move || play.read().shown_plies());
    let bottom = Memo::new(move |_| play.read().table().bottom);
    let facing = Memo::new(move |_| {
        app.settings.read().face_to_face && play.read().table().is_at_one_device()
    });
    let far_turn = move || {
        facing.get()
            && play.read().table().awaits_player()
            && play.read().table().turn() != bottom.get()
    };

    let under_way = Memo::new(move |_| {
        let play = play.read();
        play.table().outcome.is_none()
            && !play.table().is_paused()
            && !play.table().game.plies().is_empty()
    });
    Effect::new(move || {
        if under_way.get() {
            wake_lock::hold();
        }
    });

    let untouched = Memo::new(move |_| {
        let play = play.read();
        play.table().game.plies().is_empty() && play.table().terms() == Default::default()
    });
    let experience = app.read(Experience::of);
    let is_newcomer = experience == Experience::Newcomer;
    let computer = match experience {
        Experience::Learner => "#/new?opponent=computer&level=1",
        Experience::Newcomer | Experience::Player => "#/new?opponent=computer",
    };
    let invitation = move || {
        untouched.get().then(|| {
            view! {
                <div class="offer">
                    <a class="button" href=computer>
                        {crate::parts::icon("bot")}{Text::PlayComputer.get()}
                    </a>
                    {is_newcomer.then(|| view! { <a href="#/lessons/chariot">{Text::LearnOffer.get()}</a> }.into_any())}
                </div>
            }
            .into_any()
        })
    };
    let board = Board { scene, bottom: bottom.into(), facing: facing.into() };
    let class = move || match (facing.get(), far_turn()) {
        (false, _) => "table",
        (true, false) => "table facing",
        (true, true) => "table facing far-turn",
    };
    view! {
        <main class=class>
            <h1 class="unseen">{Text::TabPlay.get()}</h1>
            {move || seat::seat(session, !bottom.get(), "seat far")}
            {board.main(move |intent| session.dispatch(Event::Board(intent)))}
            {move || seat::seat(session, bottom.get(), "seat near")}
            <div class="strip">
                {message::status(app, session)}
                {invitation}
                {move_list(head_start(app, session), game, shown, Callback::new(move |plies| session.dispatch(Event::View(plies))))}
            </div>
            {actions(app, session)}
        </main>
    }
    .into_any()
}

fn head_start(app: App, session: Session) -> AnyView {
    let line = move || {
        let moves = session.play.read().table().write_head_start(app.notation());
        let text = Text::MovesHeadStart.with(&[&moves.join(" ")]);
        (!moves.is_empty()).then(|| view! { <p>{text}</p> }.into_any())
    };
    line.into_any()
}

fn actions(app: App, session: Session) -> AnyView {
    let play = session.play;
    let is_over = Memo::new(move |_| play.read().table().outcome.is_some());
    let second = move || {
        if is_over.get() {
            Button::action("flag", Text::PlayResult).on(move || app.open(Sheet::Result))
        } else if let Some(remote) = session.remote() {
            (remote.action)()
        } else {
            Button::action("lightbulb", Text::PlayHint)
                .when(move || play.read().can_hint())
                .on(move || session.dispatch(Event::Hint))
        }
    };
    view! {
        <div class="actions">
            {Button::action("undo-2", Text::PlayUndo)
                .when(move || play.read().can_undo())
                .on(move || session.dispatch(Event::Undo))}
            {second}
            {Button::action("arrow-up-down", Text::PlayFlip).on(move || session.dispatch(Event::Flip))}
            {Button::action("plus", Text::PlayNew).on(move || app.open(Sheet::NewGame(None)))}
            {Button::action("ellipsis", Text::PlayMore).on(move || app.open(Sheet::Menu))}
        </div>
    }
    .into_any()
}
