//! A line of moves: playing it onto a game, and writing it out.

use chuhe_game::board::Scene;
use chuhe_records::{NodeId, Notation, Record};
use chuhe_rules::{Game, Move, Position, Side};

/// The game after those moves, as far as they are legal.
pub(crate) fn followed_by(mut game: Game, moves: &[Move]) -> Game {
    moves.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok();
    game
}

/// Whether a line of the engine's can be played. In jieqi its last move may leave its piece untold.
pub fn is_playable(start: &Position, moves: &[Move]) -> bool {
    let game = followed_by(Game::new(start.clone()), moves);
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
    let mut position = before.clone();
    position.play_unchecked(mv);
    Scene::after(&position, Some(mv))
}

/// Moves in a row, as `3… 马2进3 4. 兵三进一`, or without their numbers.
pub fn write_line(
    start: &Position,
    moves: &[Move],
    notation: Notation,
    is_numbered: bool,
) -> String {
    let mut position = start.clone();
    let mut text = String::new();
    for &mv in moves {
        let is_reds = position.turn() == Side::Red;
        if is_numbered && (is_reds || text.is_empty()) {
            text += &position.move_number().to_string();
            text += if is_reds { ". " } else { "… " };
        }
        text += &notation.write(&position, mv);
        text.push(' ');
        position.play_unchecked(mv);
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
