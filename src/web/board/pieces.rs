//! The pieces.

use chuhe_model::board::{Entry, Scene, Token, Tokens};
use chuhe_model::settings::PieceSet;
use chuhe_rules::{Piece, Side};
use leptos::prelude::*;

use super::geometry::{locate, translate};
use super::input::Input;
use crate::app::App;

/// By side, then by role.
const TRADITIONAL: [&str; 2] = ["帥仕相傌俥炮兵", "將士象馬車砲卒"];
const SIMPLIFIED: [&str; 2] = ["帅仕相马车炮兵", "将士象马车炮卒"];
const PICTURES: [&str; 7] =
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"];

/// The blank disc that every piece uses. The page holds it once.
pub fn paints() -> AnyView {
    view! {
        <svg class="paints" aria-hidden="true">
            <defs>
                <radialGradient id="ivory" cx=".4" cy=".32" r=".75">
                    <stop stop-color="#fffaf0"/>
                    <stop offset="1" stop-color="#f4e3c2"/>
                </radialGradient>
                <g id="disc">
                    <circle cy="4" r="46" fill="#4a2e0c" opacity=".32"/>
                    <circle r="45" fill="url(#ivory)" stroke="#b3925c" stroke-width="1.5"/>
                    <circle r="37.5" fill="none" stroke="currentColor" stroke-width="2.2"/>
                </g>
            </defs>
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

fn face(piece: Piece, turned: bool) -> AnyView {
    let app = App::get();
    let href = move || emblem(piece, app.settings.read().pieces);
    view! {
        <g class=if piece.side == Side::Red { "face red" } else { "face black" }>
            <use href="#disc"/>
            <use class=if turned { "emblem turned" } else { "emblem" } href=href/>
        </g>
    }
    .into_any()
}

/// One piece by itself, as an ornament beside text.
pub fn piece_icon(piece: Piece) -> AnyView {
    view! { <svg class="piece-icon" viewBox="-50 -48 100 100" aria-hidden="true">{face(piece, false)}</svg> }.into_any()
}

/// Every piece of the scene. Those of the `turned` side are upside down.
pub fn pieces(
    scene: Memo<Scene>,
    bottom: Side,
    turned: Option<Side>,
    input: Option<Input>,
) -> AnyView {
    let tokens = Memo::new(move |last: Option<&Tokens>| {
        let dropped = input.and_then(Input::take_dropped);
        last.cloned().unwrap_or_default().follow(&scene.read().setup, dropped)
    });
    let lifted = Memo::new(move |_| (scene.read().selected, input.and_then(Input::dragged_from)));
    let piece = move |token: Token| {
        let at = locate(token.square, bottom);
        let from = if let Entry::From(from) = token.entry { locate(from, bottom) } else { at };
        let class = move || match (lifted.get(), token.entry) {
            (_, Entry::Taken) => "piece taken",
            ((_, Some(dragged)), _) if dragged == token.square => "piece left-behind",
            ((Some(selected), _), _) if selected == token.square => "piece selected",
            (_, Entry::From(_)) if token.id >= tokens.read().first_new => "piece sliding",
            _ => "piece",
        };
        let offset = format!("translate({}px,{}px)", from.0 - at.0, from.1 - at.1);
        view! {
            <g transform=translate(at)>
                <g class=class style=("--from", offset)>
                    {face(token.piece, turned == Some(token.piece.side))}
                    <circle class="halo" r="47"/>
                </g>
            </g>
        }
        .into_any()
    };
    let all = move || tokens.read().all.iter().map(|&token| (token.id.into(), token)).collect();
    crate::parts::keyed(all, piece)
}

/// The piece under the finger, over the point where it would land.
pub fn dragged(scene: Memo<Scene>, bottom: Side, turned: Option<Side>, input: Input) -> AnyView {
    let piece = Memo::new(move |_| {
        input.dragged_from().and_then(|from| scene.read().setup.board[from.index()])
    });
    let at = move || input.drag.get().map(|drag| translate(locate(drag.at, bottom)));
    let target = move || {
        input.drag.get().and_then(|drag| drag.at.nearest()).map(|to| translate(locate(to, bottom)))
    };
    (move || {
        piece.get().map(|piece| {
            view! {
                <circle class="landing" r="72" transform=target display=move || target().is_none().then_some("none")/>
                <g transform=at><g class="piece held">{face(piece, turned == Some(piece.side))}</g></g>
            }
            .into_any()
        })
    })
    .into_any()
}
