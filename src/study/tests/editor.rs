//! Setting up a position.

use chuhe_game::board::{Face, Highlight, Intent};
use chuhe_game::outcome::Cause;
use chuhe_rules::{Piece, Position, Role, SetupError, Side, Square};
use chuhe_study::editor::{Editor, EditorEvent, EditorNotice, EditorTool};
use chuhe_study::undo::UndoStep;

use crate::setup::{ended, mv};

const RED_CHARIOT: Piece = Piece::new(Side::Red, Role::Chariot);

fn cleared() -> Editor {
    let mut editor = Editor::new(Position::default().setup());
    editor.update(EditorEvent::Clear);
    editor
}

fn tap(editor: &mut Editor, squares: &[Square]) {
    squares.iter().for_each(|&square| editor.update(EditorEvent::Board(Intent::Tap(square))));
}

fn fen(editor: &Editor) -> String {
    editor.setup().to_string().replace(" - - 0 1", "")
}

#[test]
fn every_change_is_undone_and_made_again_until_another_position_is_opened() {
    let mut editor = Editor::default();
    let mut fens = vec![fen(&editor)];
    for event in [
        EditorEvent::Board(Intent::Drop(mv("a0a4"))),
        EditorEvent::Turn(Side::Black),
        EditorEvent::Mirror,
        EditorEvent::Clear,
        EditorEvent::Reset,
    ] {
        editor.update(event);
        editor.update(EditorEvent::Tray(EditorTool::Eraser));
        fens.push(fen(&editor));
    }
    editor.open(editor.setup().clone());
    for step in [UndoStep::Undo, UndoStep::Redo, UndoStep::Undo] {
        fens.reverse();
        for expected in &fens[1..] {
            editor.update(EditorEvent::Retrace(step));
            assert_eq!(fen(&editor), *expected);
        }
        assert!(!editor.can(step));
    }
    editor.update(EditorEvent::Clear);
    assert!(editor.can(UndoStep::Undo) && !editor.can(UndoStep::Redo));
    editor.open(Position::default().setup());
    assert!(!editor.can(UndoStep::Undo));
}

#[test]
fn a_cleared_board_is_a_possible_one() {
    assert_eq!(fen(&cleared()), "4k4/9/9/9/9/9/9/9/9/3K5 w");
}

#[test]
fn a_piece_stays_in_hand_until_the_last_of_its_kind_is_down() {
    let mut editor = cleared();
    editor.update(EditorEvent::Tray(EditorTool::Put(Face::Up(RED_CHARIOT))));
    tap(&mut editor, &[Square::A0, Square::A0, Square::B0]);
    assert_eq!(
        (editor.spare(RED_CHARIOT), editor.tool()),
        (1, Some(EditorTool::Put(Face::Up(RED_CHARIOT))))
    );
    tap(&mut editor, &[Square::C0, Square::C0, Square::I5]);
    assert_eq!((fen(&editor).as_str(), editor.tool()), ("4k4/9/9/9/8R/9/9/9/9/1R1K5 w", None));
}

#[test]
fn a_piece_is_removed_by_the_eraser_or_by_dragging_it_off() {
    let mut editor = Editor::new("4k4/9/9/9/9/9/9/9/9/RNCK5 w".parse().unwrap());
    tap(&mut editor, &[Square::A0]);
    editor.update(EditorEvent::Board(Intent::Cancel));
    assert_eq!(editor.spare(RED_CHARIOT), 1, "Escape only puts a piece down");
    editor.update(EditorEvent::Board(Intent::Lift(Square::A0)));
    editor.update(EditorEvent::Board(Intent::Cancel));
    tap(&mut editor, &[Square::B0]);
    editor.update(EditorEvent::Tray(EditorTool::Eraser));
    editor.update(EditorEvent::Tray(EditorTool::Eraser));
    tap(&mut editor, &[Square::C0]);
    assert_eq!(fen(&editor), "4k4/9/9/9/9/9/9/9/9/3K5 w");
}

#[test]
fn the_pieces_that_make_a_position_impossible_are_marked() {
    let blamed = |editor: &Editor| {
        let marks = editor.scene().highlights.into_iter();
        Vec::from_iter(
            marks.filter(|&(_, mark)| mark == Highlight::Culprit).map(|(square, _)| square),
        )
    };
    let mut editor = cleared();
    editor.update(EditorEvent::Board(Intent::Drop(mv("d0e0"))));
    assert_eq!(blamed(&editor), [Square::E0, Square::E9]);
    editor.update(EditorEvent::Board(Intent::Drop(mv("e0a0"))));
    assert_eq!(blamed(&editor), [Square::A0]);

    let mut editor = Editor::new("4k4/9/9/9/4R4/9/9/9/9/3K5 w".parse().unwrap());
    assert_eq!(blamed(&editor), [Square::E9]);
    editor.update(EditorEvent::Turn(Side::Black));
    assert_eq!(blamed(&editor), []);
}

#[test]
fn the_status_line_says_what_is_most_pressing() {
    let of = |fen: &str| Editor::new(fen.parse().unwrap());
    assert_eq!(cleared().notice(), EditorNotice::Hint, "a cleared board's draw is no news");
    let mate = ended(Some(Side::Red), Cause::Checkmate).unwrap();
    assert_eq!(of("3k5/9/9/9/9/3R5/9/9/9/4K4 b").notice(), EditorNotice::Ended(mate));
    assert_eq!(of("4k4/9/9/9/9/9/9/9/P8/3K5 w").notice(), EditorNotice::UnreachableSoldier);
    let facing = of("4k4/9/9/9/9/9/9/9/P8/4K4 w");
    assert_eq!(facing.notice(), EditorNotice::Impossible(SetupError::GeneralsFace));
}
