//! Setting up face-down pieces and their pools.

use chuhe_game::board::{Face, Intent};
use chuhe_rules::{Piece, Position, Role, Side, Square, Variant};
use chuhe_study::editor::{Editor, EditorEvent, EditorNotice, EditorTool};
use chuhe_study::undo::UndoStep;

use crate::setup::mv;

const RED_CHARIOT: Piece = Piece::new(Side::Red, Role::Chariot);

fn put(editor: &mut Editor, tool: EditorTool, square: Square) {
    if editor.tool() != Some(tool) {
        editor.update(EditorEvent::Tray(tool));
    }
    editor.update(EditorEvent::Board(Intent::Tap(square)));
}

fn fen(editor: &Editor) -> String {
    editor.setup().to_string().replace(" 0 1", "")
}

#[test]
fn one_usual_start_becomes_the_other() {
    let mut editor = Editor::default();
    editor.update(EditorEvent::Variant(Variant::Jieqi));
    assert_eq!(*editor.setup(), Variant::Jieqi.start().setup());
    assert_eq!(editor.spare(RED_CHARIOT), 2);
    editor.update(EditorEvent::Clear);
    assert_eq!(fen(&editor), "4k4/9/9/9/9/9/9/9/9/3K5 w R0r0");
    editor.update(EditorEvent::Reset);
    editor.update(EditorEvent::Variant(Variant::Xiangqi));
    assert_eq!(*editor.setup(), Position::default().setup());
}

#[test]
fn a_face_down_piece_lies_only_on_its_sides_points() {
    let mut editor = Editor::new("4k4/9/9/9/9/9/9/9/9/3K5 w R0r0".parse().unwrap());
    for stray in [Square::E4, Square::A9] {
        put(&mut editor, EditorTool::Put(Face::Down(Side::Red)), stray);
        assert_eq!(
            (editor.notice(), editor.can(UndoStep::Undo)),
            (EditorNotice::StrayFaceDown, false)
        );
    }
    put(&mut editor, EditorTool::Put(Face::Down(Side::Red)), Square::A0);
    editor.update(EditorEvent::Board(Intent::Drop(mv("a0a1"))));
    assert_eq!(editor.notice(), EditorNotice::StrayFaceDown);
    editor.update(EditorEvent::Board(Intent::Drop(mv("a0b2"))));
    assert_eq!(fen(&editor), "4k4/9/9/9/9/9/9/1X7/9/3K5 w R2A2C2P5N2B2");
    assert!(editor.game().unwrap().position().is_legal(mv("b2b9")));

    put(&mut editor, EditorTool::Put(Face::Up(RED_CHARIOT)), Square::B2);
    assert_eq!(fen(&editor), "4k4/9/9/9/9/9/9/1R7/9/3K5 w R0r0");
}

#[test]
fn a_pool_follows_the_board_and_keeps_out_what_was_captured() {
    let mut editor = Editor::new("x3k4/9/9/9/9/9/9/9/9/X2K5 w R2P1n1".parse().unwrap());
    let pools = |editor: &Editor| fen(editor).split(' ').nth(2).unwrap().to_owned();
    put(&mut editor, EditorTool::Put(Face::Up(RED_CHARIOT)), Square::C5);
    assert_eq!(pools(&editor), "R1P1n1");
    editor.update(EditorEvent::Pool(RED_CHARIOT));
    assert_eq!(pools(&editor), "P1n1");
    // The last piece of a pool cannot be spared, so its kind comes back instead.
    editor.update(EditorEvent::Pool(Piece::new(Side::Red, Role::Soldier)));
    assert_eq!(pools(&editor), "P5n1");
    put(&mut editor, EditorTool::Put(Face::Down(Side::Black)), Square::I9);
    assert_eq!(pools(&editor), "P5r2a2c2p5n2b2");
    assert!(editor.game().is_ok());
}
