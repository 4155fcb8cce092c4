//! A game as a link carries it: `fen=FEN&moves=h2e2,h9g7`.

use chuhe_rules::{Game, Illegal, Move, Position, PositionError, Setup};

/// A link with more moves than this is refused. The longest real games have about 400.
pub const MAX_LINK_PLIES: usize = 5000;

/// Why a link gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The FEN is malformed or impossible.
    Position(PositionError),
    /// That item of the list, counted from 1, is no move. Its text is cut short.
    NotAMove(usize, String),
    /// The move after these cannot be played.
    Illegal(Box<Game>, Move, Illegal),
    /// There are more than [`MAX_LINK_PLIES`] moves.
    TooLong,
}

/// The end of a link, without the punctuation of the sentence that it was sent in.
pub fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(['.', ',', ')', '!', '。', '，', '）', '！'])
}

/// The game of a link's two parts, either of which may be empty.
pub fn read(fen: &str, moves: &str) -> Result<Game, LinkError> {
    // Sites that put a FEN in a path write its spaces as underscores.
    let fen = without_full_stop(fen).replace(['_', '+'], " ");
    let start = if fen.trim().is_empty() { Ok(Position::default()) } else { fen.parse() };
    let mut game = Game::new(start.map_err(LinkError::Position)?);
    let moves = without_full_stop(moves).replace("%2C", ",");
    let texts = || moves.split([',', '，', ' ']).filter(|text| !text.is_empty());
    if texts().nth(MAX_LINK_PLIES).is_some() {
        return Err(LinkError::TooLong);
    }
    for (index, text) in texts().enumerate() {
        let mv = text
            .parse()
            .map_err(|_| LinkError::NotAMove(index + 1, text.chars().take(12).collect()))?;
        if let Err(why) = game.play(mv) {
            return Err(LinkError::Illegal(Box::new(game), mv, why));
        }
    }
    Ok(game)
}

/// The part of a query that gives a set-up.
pub fn fen_query(setup: &Setup) -> String {
    let fen = setup.to_string();
    "fen="
        .chars()
        .chain(fen.chars().map(|letter| if letter == ' ' { '+' } else { letter }))
        .collect()
}

/// The query that [`read`] takes back to this game. It needs no further escaping.
pub fn query(game: &Game) -> String {
    let mut query = String::new();
    if *game.start() != Position::default() {
        query = fen_query(&game.start().setup()) + "&";
    }
    query.push_str("moves=");
    for (index, mv) in game.moves().enumerate() {
        query.push_str(if index == 0 { "" } else { "," });
        query.push_str(&mv.to_string());
    }
    query
}
