//! A line of moves: whether it can be played, its board, and its text.

use chuhe_game::board::Scene;
use chuhe_records::{NodeId, Notation, Record};
use chuhe_rules::{Game, Move, Position, Side};

/// Whether a line of the engine's can be played. In jieqi its last move may leave its piece untold.
pub fn is_playable(start: &Position, moves: &[Move]) -> bool {
    let game = Game::new(start.clone()).followed_by(moves);
    match moves[game.plies().len()..] {
        [] => true,
        [last] => last == last.bare() && game.position().is_legal(last),
        _ => false,
    }
}

/// The board after a legal move. A piece that it leaves untold has landed, and is still face down.
pub(crate) fn landing_scene(before: &Position, mv: Move) -> Scene {
    if before.check_reveal(mv).is_err() {
        let mut scene = Scene::plain(before.setup());
        scene.land(mv);
        return scene;
    }
    Scene::after(&before.after(mv), Some(mv))
}

/// Moves in a row, as `3… 马2进3 4. 兵三进一`, or without their numbers.
pub fn write_line(
    start: &Position,
    moves: &[Move],
    notation: Notation,
    is_numbered: bool,
) -> String {
    let mut text = String::new();
    for (position, mv) in start.clone().turns(moves.iter().copied()) {
        let is_reds = position.turn() == Side::Red;
        if is_numbered && (is_reds || text.is_empty()) {
            text += &position.move_number().to_string();
            text += if is_reds { ". " } else { "… " };
        }
        text += &notation.write(&position, mv);
        text.push(' ');
    }
    text.pop();
    text
}

/// A record's move with its mark, given the position before it. The root has none.
pub(crate) fn write_move(
    record: &Record,
    node: NodeId,
    before: &Position,
    notation: Notation,
    is_numbered: bool,
) -> Option<String> {
    let text = write_line(before, &[record.mv(node)?], notation, is_numbered);
    Some(text + record.mark(node).map_or("", |mark| mark.symbol()))
}
