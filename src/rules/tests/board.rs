//! Positions and games from text.

use chuhe_rules::{Game, Move, Position, Reason, Repetition, Setup};

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(mv).collect()
}

pub fn replay(start: Position, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new(start);
    for mv in moves {
        game.play(mv).unwrap_or_else(|error| panic!("{mv} in {}: {error}", game.position()));
    }
    game
}

pub fn game(fen: &str, text: &str) -> Game {
    replay(position(fen), moves(text))
}

/// The game with left and right exchanged, and the game with the colours exchanged.
pub fn reflections(game: &Game) -> [Game; 2] {
    let reflect = |setup: fn(&Setup) -> Setup, mv: fn(Move) -> Move| {
        replay(setup(&game.start().setup()).validate().unwrap(), game.moves().map(mv))
            .under(game.rules())
    };
    [reflect(Setup::mirrored, Move::mirrored), reflect(Setup::flipped, Move::flipped)]
}

/// The judgement on a game that has just reached a third occurrence.
pub fn judgement(game: &Game) -> Repetition {
    let verdict = game.verdict().expect("a verdict");
    let Reason::Repetition(judged) = verdict.reason else { panic!("{verdict:?}") };
    assert_eq!(verdict.winner, judged.loser().map(|loser| !loser));
    judged
}

/// The judgement on a loop played twice, after checking that both reflections get the same.
pub fn judge(fen: &str, round: &str) -> Repetition {
    let game = replay(position(fen), moves(round).repeat(2));
    assert_reflections_agree(&game);
    judgement(&game)
}

pub fn assert_reflections_agree(game: &Game) {
    let [red, black] = judgement(game).conduct.0;
    let [mirrored, flipped] = reflections(game).map(|game| judgement(&game).conduct.0);
    assert_eq!((mirrored, flipped), ([red, black], [black, red]), "{}", game.start());
}
