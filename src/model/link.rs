//! A game as a link carries it: `fen=FEN&moves=h2e2,h9g7`.

use chuhe_records::{Header, Record};
use chuhe_rules::GameResult;
use chuhe_rules::{Game, Illegal, Move, Position, PositionError, Setup};

use crate::Named;
use crate::outcome::Score;

/// A link with more moves than this is refused. The longest real games have about 400.
pub const MAX_LINK_PLIES: usize = 5000;

/// The headers that a link carries, under their names there.
const HEADERS: [(&str, Header); 5] = [
    ("title", Header::Title),
    ("red", Header::Red),
    ("black", Header::Black),
    ("event", Header::Event),
    ("date", Header::Date),
];
/// A longer header is left out, so that the link can still be sent in a chat.
const MAX_HEADER_CHARS: usize = 60;
const RESULT: &str = "result";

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

/// The parameters, not yet escaped, that say whose game a line of a record is. The result is the
/// main line's alone. It is always last, so that a sentence's full stop does not join a name.
pub fn particulars(record: &Record, line: &Game) -> Vec<(&'static str, String)> {
    let mut found = Vec::new();
    for (name, header) in HEADERS {
        let value = record.headers.get(header).filter(|it| it.chars().count() <= MAX_HEADER_CHARS);
        found.extend(value.map(|value| (name, value.into())));
    }
    let outcome = record.outcome.filter(|_| record.main_line().eq(line.moves()));
    if outcome.is_some() || !found.is_empty() {
        found.push((RESULT, Score::recorded(outcome).name().into()));
    }
    found
}

/// Whether a link to that line leaves out any of the record's moves or comments.
pub fn is_partial(record: &Record, line: &Game) -> bool {
    record.move_count() > line.plies().len()
        || record.walk().any(|node| !record.comment(node).is_empty())
}

/// Gives a record the [`particulars`] that `parameter` finds in a link.
pub fn take_particulars(record: &mut Record, parameter: &dyn Fn(&str) -> String) {
    for (name, header) in HEADERS {
        record.headers.set(header, &parameter(name));
    }
    let score = Score::from_name(without_full_stop(&parameter(RESULT)));
    record.outcome =
        score.filter(|&it| it != Score::Unfinished).map(|it| GameResult::of(it.winner()));
}
