//! The board as the player has set it up to look, and named in their language.

use chuhe_game::board::{Face, Intent, Scene};
use chuhe_rules::{Piece, Side, Square};
use leptos::prelude::*;

use crate::app::App;
use crate::board::{self, Board, BoardLabels, Look, PointNote};
use crate::text::Text;
use crate::words;

fn dressed(scene: Memo<Scene>, bottom: Signal<Side>, facing: Signal<bool>) -> Board {
    let app = App::get();
    let look = Memo::new(move |_| {
        let (bottom, facing) = (bottom.get(), facing.get());
        Look { set: app.pieces(), bottom, facing, notation: app.notation() }
    });
    Board { scene, look }
}

fn point_label(square: Square, face: Option<Face>, note: Option<PointNote>) -> String {
    let note = note.map(|note| match note {
        PointNote::Selected => Text::BoardSelected.get(),
        PointNote::Legal => Text::BoardLegal.get(),
        PointNote::Forfeit => Text::BoardForfeit.get(),
        PointNote::Refused => Text::BoardRefused.get(),
    });
    let words = face.map(words::face).into_iter().chain(note);
    words.fold(square.to_string(), |label, word| label + ", " + &word)
}

/// A page's main board, which one person looks at.
pub fn main_board(
    scene: Memo<Scene>,
    bottom: Signal<Side>,
    on_intent: impl Fn(Intent) + Send + Sync + 'static,
) -> AnyView {
    shared_board(scene, bottom, Signal::stored(false), Callback::new(on_intent))
}

/// The same between two people. While `facing` holds, the far side's pieces are turned to them.
pub fn shared_board(
    scene: Memo<Scene>,
    bottom: Signal<Side>,
    facing: Signal<bool>,
    on_intent: Callback<Intent>,
) -> AnyView {
    let labels = BoardLabels { board: Text::BoardLabel.get(), point: point_label };
    dressed(scene, bottom, facing).interactive(labels, on_intent)
}

/// A board that is only looked at.
pub fn diagram(scene: Memo<Scene>, bottom: Side, description: String) -> AnyView {
    dressed(scene, Signal::stored(bottom), Signal::stored(false)).diagram(description)
}

/// One piece by itself, as an ornament beside text.
pub fn piece_icon(piece: Piece) -> AnyView {
    face_icon(Face::Up(piece))
}

/// The same for one that may be face down.
pub fn face_icon(face: Face) -> AnyView {
    let app = App::get();
    board::face_icon(face, move || app.pieces())
}
