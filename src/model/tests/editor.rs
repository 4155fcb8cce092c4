//! Setting up a position.

use chuhe_model::board::{Intent, Mark};
use chuhe_model::editor::{Editor, Event, Tool};
use chuhe_rules::{Piece, Position, Role, Side, Square};

use crate::sitting::mv;

const RED_CHARIOT: Piece = Piece::new(Side::Red, Role::Chariot);

fn cleared() -> Editor {
    let mut editor = Editor::new(Position::default().setup());
    editor.update(Event::Clear);
    editor
}

fn tap(editor: &mut Editor, squares: &[Square]) {
    squares.iter().for_each(|&square| editor.update(Event::Board(Intent::Tap(square))));
}

fn fen(editor: &Editor) -> String {
    editor.setup().to_string().replace(" - - 0 1", "")
}

#[test]
fn a_position_that_was_cleared_or_reset_comes_back_until_the_next_change() {
    let mut editor = cleared();
    assert!(!editor.can_undo(), "Reset brings back the usual start");
    editor.update(Event::Tray(Tool::Piece(RED_CHARIOT)));
    tap(&mut editor, &[Square::A4]);
    editor.update(Event::Turn(Side::Black));
    let own = fen(&editor);
    for events in [&[Event::Clear][..], &[Event::Reset, Event::Clear, Event::Tray(Tool::Eraser)]] {
        events.iter().for_each(|&event| editor.update(event));
        editor.update(Event::Undo);
        assert_eq!((fen(&editor), editor.can_undo()), (own.clone(), false));
    }
    editor.update(Event::Clear);
    tap(&mut editor, &[Square::D0, Square::D1]);
    assert!(!editor.can_undo());
}

#[test]
fn a_cleared_board_is_a_possible_one() {
    assert_eq!(fen(&cleared()), "4k4/9/9/9/9/9/9/9/9/3K5 w");
}

#[test]
fn a_piece_stays_in_hand_until_the_last_of_its_kind_is_down() {
    let mut editor = cleared();
    editor.update(Event::Tray(Tool::Piece(RED_CHARIOT)));
    tap(&mut editor, &[Square::A0, Square::A0, Square::B0]);
    assert_eq!((editor.spare(RED_CHARIOT), editor.tool()), (1, Some(Tool::Piece(RED_CHARIOT))));
    tap(&mut editor, &[Square::C0, Square::C0, Square::I5]);
    assert_eq!((fen(&editor).as_str(), editor.tool()), ("4k4/9/9/9/8R/9/9/9/9/1R1K5 w", None));
}

#[test]
fn a_piece_is_removed_by_the_eraser_or_by_dragging_it_off() {
    let mut editor = Editor::new("4k4/9/9/9/9/9/9/9/9/RNCK5 w".parse().unwrap());
    tap(&mut editor, &[Square::A0]);
    editor.update(Event::Board(Intent::Cancel));
    assert_eq!(editor.spare(RED_CHARIOT), 1, "Escape only puts a piece down");
    editor.update(Event::Board(Intent::Lift(Square::A0)));
    editor.update(Event::Board(Intent::Cancel));
    tap(&mut editor, &[Square::B0]);
    editor.update(Event::Tray(Tool::Eraser));
    editor.update(Event::Tray(Tool::Eraser));
    tap(&mut editor, &[Square::C0]);
    assert_eq!(fen(&editor), "4k4/9/9/9/9/9/9/9/9/3K5 w");
}

#[test]
fn the_pieces_that_make_a_position_impossible_are_marked() {
    let blamed = |editor: &Editor| {
        let marks = editor.scene().marks.into_iter();
        Vec::from_iter(marks.filter(|&(_, mark)| mark == Mark::Culprit).map(|(square, _)| square))
    };
    let mut editor = cleared();
    editor.update(Event::Board(Intent::Drop(mv("d0e0"))));
    assert_eq!(blamed(&editor), [Square::E0, Square::E9]);
    editor.update(Event::Board(Intent::Drop(mv("e0a0"))));
    assert_eq!(blamed(&editor), [Square::A0]);

    let mut editor = Editor::new("4k4/9/9/9/4R4/9/9/9/9/3K5 w".parse().unwrap());
    assert_eq!(blamed(&editor), [Square::E9]);
    editor.update(Event::Turn(Side::Black));
    assert_eq!(blamed(&editor), []);
}
