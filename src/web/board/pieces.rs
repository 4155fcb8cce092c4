//! The pieces.

use chuhe_game::board::{Arrival, Face, Highlight, Scene, Token, Tokens};
use chuhe_game::settings::PieceSet;
use chuhe_records::Notation;
use chuhe_rules::{Piece, Side, Square};
use leptos::prelude::*;

use super::geometry::locate;
use super::input::BoardInput;
use crate::reactive::{keyed, memo};

/// By side, then by role.
const TRADITIONAL: [&str; 2] = ["帥仕相傌俥炮兵", "將士象馬車砲卒"];
const SIMPLIFIED: [&str; 2] = ["帅仕相马车炮兵", "将士象马车炮卒"];
const PICTURES: [&str; 7] =
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"];

/// A blank piece, whose ring takes the ink of its side.
pub const DISC: &str = "<circle cy='4' r='46' fill='#4a2e0c' fill-opacity='.32'/>\
    <circle class='rim' r='45' fill='url(#ivory)' stroke='#b3925c' stroke-width='1.5'/>\
    <circle r='37.5' fill='none' stroke='currentColor' stroke-width='2.2'/>";

/// A face-down piece, in the ink of its side.
pub const BACK: &str = "<circle cy='4' r='46' fill='#4a2e0c' fill-opacity='.32'/>\
    <circle class='rim' r='45' fill='currentColor' stroke='#000' stroke-opacity='.3' stroke-width='1.5'/>\
    <g class='rings' fill='#fff' fill-opacity='.07' stroke='#fff' stroke-opacity='.32' stroke-width='2.2'>\
    <circle r='35'/><circle r='22'/></g>";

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
fn markup(face: Face, set: PieceSet, turned: bool) -> String {
    let Face::Up(piece) = face else { return BACK.into() };
    let class = if turned { "emblem turned" } else { "emblem" };
    format!("{DISC}<use class='{class}' href='{}'/>", emblem(piece, set))
}

pub fn class(face: Face, state: &str) -> String {
    let side = if face.side() == Side::Red { "piece red" } else { "piece black" };
    [side, if face.piece().is_none() { " face-down" } else { "" }, state].concat()
}

/// One piece by itself, as an ornament beside text.
pub fn face_icon(face: Face, set: impl Fn() -> PieceSet + Send + 'static) -> AnyView {
    let markup = move || markup(face, set(), false);
    view! {
        <svg class="piece-icon" viewBox="-50 -48 100 100" aria-hidden="true"><g class=class(face, "") inner_html=markup/></svg>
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
    pub fn face(self, face: Face) -> String {
        markup(face, self.set, self.facing && face.side() != self.bottom)
    }

    /// One that turns over has both its sides. On the way back down its front is left blank, so that
    /// the page holds no identity for a face-down piece.
    fn token(self, Token { face, turns, .. }: Token) -> String {
        if !turns {
            return self.face(face);
        }
        let reverse = if face.piece().is_some() { BACK } else { DISC };
        ["<g class='reverse'>", reverse, "</g><g class='obverse'>", &self.face(face), "</g>"]
            .concat()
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
    let dragged = memo(move || input.and_then(BoardInput::dragged_from));
    let checked = memo(move || {
        scene.read().highlights.iter().find(|(_, mark)| *mark == Highlight::Check).map(|it| it.0)
    });
    let piece = move |token: Token| {
        let from = if let Arrival::From(from) = token.arrival { from } else { token.square };
        let is_new = move || token.id >= tokens.read().first_new;
        let state = move || match token.arrival {
            Arrival::Taken => " taken",
            _ if dragged.get() == Some(token.square) => " left-behind",
            Arrival::From(_) if is_new() => " sliding",
            _ if checked.get() == Some(token.square) => " checked",
            _ => "",
        };
        let turning = move || if token.turns && is_new() { " turning" } else { "" };
        view! {
            <g class=move || class(token.face, state()) + turning() style=("--at", look.place(token.square))
                style=("--from", look.place(from)) inner_html=look.token(token)/>
        }
        .into_any()
    };
    keyed(move || tokens.read().all.iter().map(|&token| (token.id.into(), token)).collect(), piece)
}
