//! `#/editor`: setting up a position, to study it, play it or share it.

use chuhe_model::editor::{Editor, Event, Tool};
use chuhe_model::link;
use chuhe_records::Record;
use chuhe_rules::{Game, Piece, Position, PositionError, Role, Setup, Side};
use leptos::prelude::*;

use crate::app::App;
use crate::board::{Board, piece_icon};
use crate::opener::Opener;
use crate::parts::{Button, Choice, Message, Mood, icon, problem_page, status_line};
use crate::route::{self, Query};
use crate::sheets::{Export, RecordSheet, Sheet};
use crate::text::Text;
use crate::words;

/// As they stand on the back rank, from the edge inwards.
const TRAY: [Role; 7] = [
    Role::Chariot,
    Role::Horse,
    Role::Elephant,
    Role::Advisor,
    Role::General,
    Role::Cannon,
    Role::Soldier,
];

/// The address that opens the editor on those pieces.
pub fn address(setup: &Setup) -> String {
    format!("#/editor?{}", link::fen_query(setup))
}

fn tool(editor: RwSignal<Editor>, tool: Tool) -> AnyView {
    let (name, face) = match tool {
        Tool::Piece(piece) => (words::piece(piece), piece_icon(piece)),
        Tool::Eraser => (Text::EditorEraser.get(), icon("eraser")),
    };
    let spare = move || match tool {
        Tool::Piece(piece) => Some(editor.read().spare(piece).to_string()),
        Tool::Eraser => None,
    };
    let is_held = move || if editor.read().tool() == Some(tool) { "true" } else { "false" };
    view! {
        <button type="button" aria-label=name aria-pressed=is_held data-spare=spare
            on:click=move |_| editor.write().update(Event::Tray(tool))>{face}</button>
    }
    .into_any()
}

fn say(editor: &Editor) -> (Mood, String) {
    let setup = editor.setup();
    match (setup.validate(), setup.stray_soldiers().first()) {
        _ if editor.can_undo() => (Mood::Note, Text::EditorReplaced.get()),
        (Err(error), _) => (Mood::Error, words::ringed_error(error)),
        (_, Some(_)) => (Mood::Warning, Text::EditorStraySoldier.get()),
        (Ok(position), _) => match Game::new(position.clone()).verdict() {
            // A board that has just been cleared is a draw, but that is no news.
            Some(verdict) if position.has_attackers() => {
                (Mood::Result, words::outcome((&verdict).into()))
            }
            _ => (Mood::Note, Text::EditorHint.get()),
        },
    }
}

pub fn page(query: &Query) -> AnyView {
    let app = App::get();
    let setup = match query.get("fen").map_or(Ok(Position::default().setup()), |fen| fen.parse()) {
        Ok(setup) => setup,
        Err(error) => {
            return problem_page(Text::LinkTitle, words::position_error(PositionError::Fen(error)));
        }
    };
    Opener::get().take_drops();
    let editor = RwSignal::new(Editor::new(setup));
    let send = move |event: Event| editor.write().update(event);
    let (scene, turned) = (Memo::new(move |_| editor.read().scene()), RwSignal::new(false));
    let bottom = Signal::derive(move || if turned.get() { Side::Black } else { Side::Red });
    // The address holds the position, so a reload keeps it.
    Effect::new(move || route::rename(app, &address(editor.read().setup())));

    let game = Memo::new(move |_| editor.read().setup().validate().ok().map(Game::new));
    let outcome = Memo::new(move |_| game.read().as_ref()?.verdict().as_ref().map(Into::into));
    let message = Memo::new(move |_| {
        let (mood, text) = say(&editor.read());
        Message { mood, text, last_move: String::new() }
    });
    let can_undo = Memo::new(move |_| editor.read().can_undo());
    let undo = move || {
        can_undo.get().then(|| Button::plain(Text::LibraryRestore).on(move || send(Event::Undo)))
    };
    let turn = Choice::of(
        Text::EditorTurn.get(),
        &Side::ALL,
        |side| Text::EditorFirst.with(&[&words::side(side)]),
        move || editor.read().setup().turn,
        move |side| send(Event::Turn(side)),
    );
    let pieces =
        Side::ALL.iter().flat_map(|&side| TRAY.map(|role| Tool::Piece(Piece::new(side, role))));
    let tray: Vec<_> = pieces.chain([Tool::Eraser]).map(|each| tool(editor, each)).collect();
    let share = move || {
        let scene = scene.get_untracked();
        let record = Record::new(scene.setup.clone());
        let games = game.get_untracked().map(|game| [game.clone(), game]);
        RecordSheet::Export(Box::new(Export::of_board(
            &record,
            scene,
            bottom.get_untracked(),
            games,
        )))
        .open(app);
    };
    let analyse = move || {
        if let Some(game) = &*game.read_untracked() {
            route::go(&route::of_game(game));
        }
    };
    view! {
        <main class="study editor">
            <div class="heading">
                <h1 class="unseen">{Text::EditorTitle.get()}</h1>
                {turn.bare_segments()}
                {Button::action("flip-horizontal-2", Text::AnalysisMirror).on(move || send(Event::Mirror))}
                {Button::action("arrow-up-down", Text::PlayFlip).on(move || turned.set(!turned.get_untracked()))}
            </div>
            {Board::new(scene, bottom).main(move |intent| send(Event::Board(intent)))}
            <div class="panel">
                <div class="tray" role="group" aria-label=Text::EditorTray.get()>{tray}</div>
                {status_line(outcome, message, undo.into_any())}
            </div>
            <div class="actions">
                {Button::action("trash-2", Text::EditorClear).on(move || send(Event::Clear))}
                {Button::action("rotate-ccw", Text::EditorReset).on(move || send(Event::Reset))}
                {Button::action("share-2", Text::Share).on(share)}
                {Button::action("search", Text::EditorAnalyse).when(move || game.read().is_some()).on(analyse)}
                {Button::action("play", Text::EditorPlay)
                    .when(move || game.read().is_some() && outcome.read().is_none())
                    .on(move || app.open(Sheet::NewGame(game.get_untracked().map(Box::new))))}
            </div>
        </main>
    }
    .into_any()
}
