//! `#/editor`: setting up a position, to study it, play it or share it.

use chuhe_game::board::Face;
use chuhe_game::material::BY_VALUE;
use chuhe_links::{Query, game_link};
use chuhe_records::{NodeId, Record};
use chuhe_rules::{Piece, PositionError, Role, Side, Variant};
use chuhe_study::editor::{Editor, EditorEvent, EditorNotice, EditorTool};
use chuhe_study::undo::UndoStep;
use chuhe_study::viewpoint;
use leptos::prelude::*;

use crate::analysis::FileImport;
use crate::app::{App, Sheet};
use crate::browser::navigation;
use crate::reactive::{effect, pruned};
use crate::share::{Export, ExportedBoard};
use crate::text::Text;
use crate::ui::{
    Button, ChoiceField, Mood, StatusMessage, face_icon, fresh, icon, main_board, on_undo_keys,
    piece_icon, problem_page, status_line, toggle, undo_buttons,
};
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

/// It outlives the page, so that Back from the analysis board can still undo.
#[derive(Clone, Copy)]
struct LastEditor(RwSignal<Editor>);

fn tool(editor: RwSignal<Editor>, tool: EditorTool) -> AnyView {
    let (name, face) = match tool {
        EditorTool::Put(face) => (words::face(face), face_icon(face)),
        EditorTool::Eraser => (Text::EditorEraser.get(), icon("eraser")),
    };
    let spare = move || match tool {
        EditorTool::Put(Face::Up(piece)) => Some(editor.read().spare(piece).to_string()),
        _ => None,
    };
    let is_held = move || if editor.read().tool() == Some(tool) { "true" } else { "false" };
    view! {
        <button type="button" aria-label=name aria-pressed=is_held data-spare=spare
            on:click=move |_| editor.write().update(EditorEvent::Tray(tool))>{face}</button>
    }
    .into_any()
}

fn tray(editor: RwSignal<Editor>, is_jieqi: bool) -> AnyView {
    let row = |side| {
        let pieces = TRAY.map(|role| EditorTool::Put(Face::Up(Piece::new(side, role))));
        pieces.into_iter().chain(is_jieqi.then_some(EditorTool::Put(Face::Down(side))))
    };
    let tools = Side::ALL.into_iter().flat_map(row).chain([EditorTool::Eraser]);
    let tools = Vec::from_iter(tools.map(|each| tool(editor, each)));
    view! {
        <div class="tray" class:with-backs=is_jieqi role="group" aria-label=Text::EditorTray.get()>{tools}</div>
        {is_jieqi.then(|| pools(editor))}
    }
    .into_any()
}

/// What is still hidden. A tap counts a piece as captured.
fn pools(editor: RwSignal<Editor>) -> AnyView {
    let kind = move |piece: Piece| {
        let count = move || {
            editor.read().setup().jieqi.unwrap_or_default().pools[piece.side].count(piece.role)
        };
        view! {
            <button type="button" aria-label=move || format!("{} ×{}", words::piece(piece), count())
                data-count=move || count().to_string()
                on:click=move |_| editor.write().update(EditorEvent::Pool(piece))>{piece_icon(piece)}</button>
        }
        .into_any()
    };
    let pieces = Side::ALL.into_iter().flat_map(|side| BY_VALUE.map(|role| Piece::new(side, role)));
    let kinds = Vec::from_iter(pieces.map(kind));
    view! { <div class="pool-tray" role="group" aria-label=words::still_hidden()>{kinds}</div> }
        .into_any()
}

fn say(notice: EditorNotice, variant: Variant) -> (Mood, String) {
    match notice {
        EditorNotice::Impossible(error) => (Mood::Error, words::ringed_error(error)),
        EditorNotice::UnreachableSoldier => (Mood::Warning, Text::EditorMisplacedSoldier.get()),
        EditorNotice::Ended(outcome) => (Mood::Result, words::outcome_in(variant, outcome)),
        EditorNotice::StrayFaceDown => (Mood::Warning, Text::EditorStray.get()),
        EditorNotice::Hint if variant == Variant::Jieqi => {
            (Mood::Note, Text::EditorJieqiHint.get())
        }
        EditorNotice::Hint => (Mood::Note, Text::EditorHint.get()),
    }
}

/// The editor, on the position that the query gives or else on the usual start.
pub fn page(query: &Query) -> AnyView {
    let app = App::get();
    let setup = match game_link::read_setup(query) {
        Ok(setup) => setup,
        Err(error) => {
            return problem_page(Text::LinkTitle, words::position_error(PositionError::Fen(error)));
        }
    };
    FileImport::get().take_drops();
    let LastEditor(editor) = app.lasting(|| LastEditor(pruned(RwSignal::default())));
    editor.write().open(setup);
    let send = move |event: EditorEvent| editor.write().update(event);
    let scene = Memo::new(move |_| editor.read().scene());
    let bottom = RwSignal::new(viewpoint::read(query));
    // The address holds the position and its side, so a reload keeps them.
    effect(move || {
        let address = game_link::editor_address(editor.read().setup());
        app.rename_page(&viewpoint::address(&address, bottom.get()));
    });

    let game = Memo::new(move |_| editor.read().game().ok());
    let outcome = Memo::new(move |_| editor.read().outcome());
    let message = Memo::new(move |_| {
        let (mood, text) = say(editor.read().notice(), editor.read().setup().variant());
        StatusMessage { mood, text, last_move: String::new() }
    });
    let (can, retrace) =
        (move |step| editor.read().can(step), move |step| send(EditorEvent::Retrace(step)));
    on_undo_keys(retrace);
    // Until the first change, the hint has the whole line.
    let has_history = Memo::new(move |_| can(UndoStep::Undo) || can(UndoStep::Redo));
    let undo = move || has_history.get().then(|| undo_buttons(Button::icon, can, retrace));
    let turn = ChoiceField::of(
        Text::EditorTurn.get(),
        &Side::ALL,
        |side| Text::EditorFirst.with(&[&words::side(side)]),
        move || editor.read().setup().turn,
        move |side| send(EditorEvent::Turn(side)),
    );
    let is_jieqi = Memo::new(move |_| editor.read().setup().variant() == Variant::Jieqi);
    let other_game = move || {
        send(EditorEvent::Variant(if is_jieqi.get_untracked() {
            Variant::Xiangqi
        } else {
            Variant::Jieqi
        }))
    };
    let share = move || {
        let scene = scene.get_untracked();
        let record = Record::new(scene.setup.clone());
        let games = game.get_untracked().map(|game| [game.clone(), game]);
        let (node, bottom) = (NodeId::ROOT, bottom.get_untracked());
        Export::of_board(
            ExportedBoard { record, node, scene, drawings: Vec::new(), bottom },
            games,
        )
        .open(app);
    };
    let analyse = move || {
        if let Some(game) = &*game.read_untracked() {
            navigation::go(&viewpoint::address(&game_link::address(game), bottom.get_untracked()));
        }
    };
    view! {
        <main class="study editor">
            <div class="heading">
                <h1 class="unseen">{Text::EditorTitle.get()}</h1>
                {turn.bare_segments()}
                {toggle("circle-question-mark", Text::VariantJieqi, is_jieqi.into(), other_game)}
                {Button::action("flip-horizontal-2", Text::AnalysisMirror).on(move || send(EditorEvent::Mirror))}
                {Button::action("arrow-up-down", Text::PlayFlip).on(move || bottom.set(!bottom.get_untracked()))}
            </div>
            {main_board(scene, bottom.into(), move |intent| send(EditorEvent::Board(intent)))}
            <div class="panel">
                {move || fresh(tray(editor, is_jieqi.get()))}
                {status_line(outcome, message, undo.into_any())}
            </div>
            <div class="actions">
                {Button::action("trash-2", Text::EditorClear).on(move || send(EditorEvent::Clear))}
                {Button::action("rotate-ccw", Text::EditorReset).on(move || send(EditorEvent::Reset))}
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
