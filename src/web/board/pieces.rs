//! The pieces.

use chuhe_game::board::{Arrival, Highlight, Scene, Token, Tokens};
use chuhe_game::settings::PieceSet;
use chuhe_records::Notation;
use chuhe_rules::{Piece, Side, Square};
use leptos::prelude::*;

use super::geometry::locate;
use super::input::BoardInput;

/// By side, then by role.
const TRADITIONAL: [&str; 2] = ["帥仕相傌俥炮兵", "將士象馬車砲卒"];
const SIMPLIFIED: [&str; 2] = ["帅仕相马车炮兵", "将士象马车炮卒"];
const PICTURES: [&str; 7] =
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"];

/// A blank piece, whose ring takes the ink of its side.
pub const DISC: &str = "<circle cy='4' r='46' fill='#4a2e0c' fill-opacity='.32'/>\
    <circle class='rim' r='45' fill='url(#ivory)' stroke='#b3925c' stroke-width='1.5'/>\
    <circle r='37.5' fill='none' stroke='currentColor' stroke-width='2.2'/>";

/// The paint that every disc uses. The page holds it once.
pub fn paints() -> AnyView {
    view! {
        <svg class="paints" aria-hidden="true">
            <radialGradient id="ivory" cx=".4" cy=".32" r=".75">
                <stop stop-color="#fffaf0"/>
                <stop offset="1" stop-color="#f4e3c2"/>
            </radialGradient>
        </svg>
    }
    .into_any()
}

/// The address of what is drawn on a piece.
pub fn emblem(piece: Piece, set: PieceSet) -> String {
    let glyph = |set: [&str; 2]| {
        set[piece.side as usize].chars().nth(piece.role as usize).unwrap_or_default()
    };
    match set {
        PieceSet::Traditional => format!("#g{}", glyph(TRADITIONAL)),
        PieceSet::Simplified => format!("#g{}", glyph(SIMPLIFIED)),
        PieceSet::Pictures => format!("#p-{}", PICTURES[piece.role as usize]),
    }
}

/// What a piece's element holds. The browser visits all of it at every paint, so it is kept flat.
fn face(piece: Piece, set: PieceSet, turned: bool) -> String {
    let class = if turned { "emblem turned" } else { "emblem" };
    format!("{DISC}<use class='{class}' href='{}'/>", emblem(piece, set))
}

pub fn class(piece: Piece, state: &str) -> String {
    String::from(if piece.side == Side::Red { "piece red" } else { "piece black" }) + state
}

/// One piece by itself, as an ornament beside text.
pub fn piece_icon(piece: Piece, set: Signal<PieceSet>) -> AnyView {
    let face = move || face(piece, set.get(), false);
    view! {
        <svg class="piece-icon" viewBox="-50 -48 100 100" aria-hidden="true"><g class=class(piece, "") inner_html=face/></svg>
    }
    .into_any()
}

/// How a board is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub set: PieceSet,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// Whether the far side's pieces are upside down.
    pub facing: bool,
    /// How the files are numbered.
    pub notation: Notation,
}

impl Look {
    pub fn face(self, piece: Piece) -> String {
        face(piece, self.set, self.facing && piece.side != self.bottom)
    }

    fn place(self, square: Square) -> String {
        let (x, y) = locate(square, self.bottom);
        format!("translate({x}px,{y}px)")
    }
}

/// Every piece of the scene.
pub fn pieces(scene: Memo<Scene>, look: Look, input: Option<BoardInput>) -> AnyView {
    let tokens = Memo::new(move |last: Option<&Tokens>| {
        let dropped = input.and_then(BoardInput::take_dropped);
        last.cloned().unwrap_or_default().follow(&scene.read().setup, dropped)
    });
    let dragged = Memo::new(move |_| input.and_then(BoardInput::dragged_from));
    let checked = Memo::new(move |_| {
        scene.read().highlights.iter().find(|(_, mark)| *mark == Highlight::Check).map(|it| it.0)
    });
    let piece = move |token: Token| {
        let from = if let Arrival::From(from) = token.arrival { from } else { token.square };
        let state = move || match token.arrival {
            Arrival::Taken => " taken",
            _ if dragged.get() == Some(token.square) => " left-behind",
            Arrival::From(_) if token.id >= tokens.read().first_new => " sliding",
            _ if checked.get() == Some(token.square) => " checked",
            _ => "",
        };
        view! {
            <g class=move || class(token.piece, state()) style=("--at", look.place(token.square))
                style=("--from", look.place(from)) inner_html=look.face(token.piece)/>
        }
        .into_any()
    };
    view! { <For each=move || tokens.read().all.clone() key=|token| token.id children=piece/> }
        .into_any()
}
