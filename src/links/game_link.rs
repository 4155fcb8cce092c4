//! A game as a link carries it: `fen=FEN&moves=h2e2,h9g7`.

use chuhe_records::{Header, Record};
use chuhe_rules::GameResult;
use chuhe_rules::{Game, Illegal, Move, Position, PositionError, Setup};

use crate::query::{Query, decode, without_full_stop};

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
const MAX_LINKED_HEADER_CHARS: usize = 60;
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

/// The record that a query gives: its game, with whatever it says of the players and the result.
pub fn read_record(query: &Query) -> Result<Record, LinkError> {
    // Chat apps escape a link once too often.
    let part = |name: &str| {
        let text = query.get(name).unwrap_or_default();
        decode(&text).unwrap_or(text)
    };
    let mut record = Record::from(&read(&part("fen"), &part("moves"))?);
    for (name, header) in HEADERS {
        record.headers.set(header, &part(name));
    }
    record.outcome = GameResult::from_score(without_full_stop(&part(RESULT)));
    Ok(record)
}

fn fen_parameter(setup: &Setup) -> String {
    format!("fen={}", setup.to_string().replace(' ', "+"))
}

/// The address that opens the editor on those pieces.
pub fn editor_address(setup: &Setup) -> String {
    Query(fen_parameter(setup)).address("editor")
}

/// The query that [`read_record`] takes back to this game.
pub fn query(game: &Game) -> Query {
    let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
    let is_usual = *game.start() == Position::default();
    let start = if is_usual { String::new() } else { fen_parameter(&game.start().setup()) + "&" };
    Query(format!("{start}moves={}", moves.join(",")))
}

/// The address of a game on the analysis board, which opens on any device.
pub fn address(game: &Game) -> String {
    query(game).address("analysis")
}

/// The same for a line of a record, with whose game it is. The moves come first, in case the link
/// is cut short. `placeholders` are what the page calls players who have given no name.
pub fn record_address(record: &Record, line: &Game, placeholders: &[String]) -> String {
    let mut parameters = Vec::new();
    for (name, header) in HEADERS {
        let value =
            record.headers.get(header).filter(|it| it.chars().count() <= MAX_LINKED_HEADER_CHARS);
        parameters.extend(value.map(|value| (name, value)));
    }
    // "You" would be somebody else to whoever opens it, and a date alone makes a poor title.
    if parameters.iter().any(|(_, value)| placeholders.iter().any(|it| it == value)) {
        parameters.retain(|(name, _)| !["red", "black", "date"].contains(name));
    }
    let result = record.outcome.filter(|_| record.main_line().eq(line.moves()));
    if parameters.is_empty() && result.is_none() {
        return address(line);
    }
    // The result is always last, so that a sentence's full stop does not join a name.
    parameters.push((RESULT, GameResult::score_of(result)));
    let mut text = form_urlencoded::Serializer::new(String::new());
    for (name, value) in parameters {
        // Whoever opens the link decodes it twice where that can be done, which would make `%41` an A.
        text.append_pair(name, &decode(value).map_or(value.into(), |_| value.replace('%', "%25")));
    }
    format!("{}&{}", address(line), text.finish())
}

/// Whether a link to that line leaves out any of the record's moves or comments.
pub fn is_partial(record: &Record, line: &Game) -> bool {
    record.move_count() > line.plies().len()
        || record.walk().any(|node| !record.comment(node).is_empty())
}
