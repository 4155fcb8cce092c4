//! Sides, pieces and players.

use chuhe_game::Seat;
use chuhe_game::board::Face;
use chuhe_game::material::BY_VALUE;
use chuhe_records::Notation;
use chuhe_rules::{BySide, Game, Piece, Position, Role, Side};

use super::jieqi;
use crate::text::Text;

pub fn side(side: Side) -> String {
    [Text::SideRed, Text::SideBlack][side as usize].get()
}

/// A piece's name without its colour. In Chinese the two sides' names differ.
pub fn role(piece: Piece) -> String {
    let names = match piece.role {
        Role::General => [Text::PieceGeneralRed, Text::PieceGeneralBlack],
        Role::Advisor => [Text::PieceAdvisorRed, Text::PieceAdvisorBlack],
        Role::Elephant => [Text::PieceElephantRed, Text::PieceElephantBlack],
        Role::Horse => [Text::PieceHorse; 2],
        Role::Chariot => [Text::PieceChariot; 2],
        Role::Cannon => [Text::PieceCannon; 2],
        Role::Soldier => [Text::PieceSoldierRed, Text::PieceSoldierBlack],
    };
    names[piece.side as usize].get()
}

/// A piece's name with its colour.
pub fn piece(piece: Piece) -> String {
    face(Face::Up(piece))
}

/// What to call a piece that may be face down, without its colour.
pub fn face_role(face: Face) -> String {
    face.piece().map_or_else(jieqi::face_down, role)
}

/// The same with its colour.
pub fn face(face: Face) -> String {
    [Text::PieceRed, Text::PieceBlack][face.side() as usize].with(&[&face_role(face)])
}

/// So many of each of a side's pieces, in the order of [`BY_VALUE`].
pub fn tally(counts: [usize; 6], of: Side) -> String {
    let kinds = BY_VALUE.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let names = kinds.map(|(kind, count)| format!("{} ×{count}", role(Piece::new(of, kind))));
    Vec::from_iter(names).join(", ")
}

/// Whose move it is, and whether they are in check.
pub fn turn(position: &Position) -> String {
    let text = if position.in_check() { Text::StatusCheck } else { Text::StatusTurn };
    text.with(&[&side(position.turn())])
}

/// The last move as a sentence, for screen readers.
pub fn last_move(game: &Game, notation: Notation) -> String {
    let mut before = game.clone();
    let Some(ply) = before.undo() else { return String::new() };
    let (from, to) = (ply.mv.from.to_string(), ply.mv.to.to_string());
    let written = notation.write(before.position(), ply.mv);
    let turned = ply.mv.reveal.mover();
    let mover = if turned.is_some() { Face::Down(ply.piece.side) } else { Face::Up(ply.piece) };
    let mut said = Text::StatusMoved.with(&[&face(mover), &from, &to, &written]);
    said += &turned.map(jieqi::turned_over).unwrap_or_default();
    if let Some(taken) = ply.captured() {
        let taken = if ply.took_unseen() { Face::Down(taken.side) } else { Face::Up(taken) };
        said += &Text::StatusTook.with(&[&face(taken)]);
    }
    said
}

/// What to call the player of a side.
pub fn seat(seats: &BySide<Seat>, of: Side) -> String {
    match seats[of].character() {
        Some(character) => super::character(character),
        None if !seats[of].name.is_empty() => seats[of].name.clone(),
        None if seats[of].is_here() == seats[!of].is_here() => side(of),
        None if !seats[of].is_here() => Text::SeatFriend.get(),
        None => Text::SeatMe.get(),
    }
}

/// The side, for under a seat's name. Where it already is the name, `otherwise`.
pub fn side_under_name(seats: &BySide<Seat>, of: Side, otherwise: Text) -> String {
    if seat(seats, of) == side(of) { otherwise.get() } else { side(of) }
}
