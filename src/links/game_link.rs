//! A game as a link carries it: `n=2&fen=FEN&moves=h2e2,h9g7`.

use chuhe_records::{Header, Record};
use chuhe_rules::{
    FenError, Game, GameResult, Illegal, Move, PositionError, RuleSet, Setup, Side, Variant,
};

use crate::query::{BadParameter, Query, decode, without_full_stop};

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
const RULES: &str = "rules";
/// How many moves the link had when it was made.
const PLIES: &str = "n";
/// How many pieces its moves named. `e2e6p` is still a move without its last letter.
const REVEALS: &str = "up";
const VARIANT: &str = "variant";
const BARE_MOVE_CHARS: usize = "h2e2".len();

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
    /// It ends before the last of the moves that it announces.
    Cut,
    /// It names no rule set or variant of ours.
    Rules(BadParameter),
}

/// Sites that put a FEN in a path write its spaces as underscores.
fn setup(variant: Variant, fen: &str) -> Result<Setup, FenError> {
    let fen = without_full_stop(fen).replace(['_', '+'], " ");
    match variant {
        _ if fen.trim().is_empty() => Ok(variant.start().setup()),
        Variant::Xiangqi => fen.parse(),
        Variant::Jieqi => fen.parse().map(Setup::into_jieqi),
    }
}

fn move_texts(moves: &str) -> impl Iterator<Item = &str> {
    let texts = without_full_stop(moves).split([',', '，', ' ']);
    texts.flat_map(|text| text.split("%2C")).filter(|text| !text.is_empty())
}

/// A parameter, or else nothing. Chat apps escape a link once too often.
fn part(query: &Query, name: &str) -> String {
    let text = query.get(name).unwrap_or_default();
    decode(&text).unwrap_or(text)
}

/// The game of a link's two parts, either of which may be empty. Only its FEN can make it jieqi.
pub fn read(fen: &str, moves: &str) -> Result<Game, LinkError> {
    read_as(Variant::Xiangqi, fen, moves)
}

fn read_as(variant: Variant, fen: &str, moves: &str) -> Result<Game, LinkError> {
    let start = setup(variant, fen).map_err(PositionError::from).and_then(|it| Ok(it.validate()?));
    let mut game = Game::new(start.map_err(LinkError::Position)?);
    if move_texts(moves).nth(MAX_LINK_PLIES).is_some() {
        return Err(LinkError::TooLong);
    }
    for (index, text) in move_texts(moves).enumerate() {
        let mv = text
            .parse()
            .map_err(|_| LinkError::NotAMove(index + 1, text.chars().take(12).collect()))?;
        if let Err(why) = game.play(mv) {
            return Err(LinkError::Illegal(Box::new(game), mv, why));
        }
    }
    Ok(game)
}

fn reveal_count(moves: &str) -> usize {
    move_texts(moves).map(|text| text.len().saturating_sub(BARE_MOVE_CHARS)).sum()
}

/// Whether a link that counts its moves has lost its end. One without a count cannot tell.
fn is_cut(query: &Query) -> bool {
    let Some(count) = query.get(PLIES) else { return false };
    let moves = part(query, "moves");
    let is_stump = move_texts(&moves).last().is_some_and(|last| last.len() < BARE_MOVE_CHARS);
    let found = move_texts(&moves).count() - usize::from(is_stump);
    let is_short = |found, count: &str| count.parse().is_ok_and(|count: usize| found < count);
    query.get("moves").is_none()
        || is_short(found, &count)
        || is_short(reveal_count(&moves), &part(query, REVEALS))
}

/// Whether a link that counts its moves has them all, so that no word after it is one of them.
pub(crate) fn has_all_moves(query: &Query) -> bool {
    query.get(PLIES).is_some() && !is_cut(query)
}

/// Whether it has a board, and does not say who is to move.
pub(crate) fn lacks_side(query: &Query) -> bool {
    part(query, "fen").split([' ', '_', '+']).filter(|field| !field.is_empty()).count() == 1
}

/// The rule set that a query names. One that names none has the WXF's.
pub fn read_rules(query: &Query) -> Result<RuleSet, BadParameter> {
    Ok(query.read(RULES, RuleSet::from_name)?.unwrap_or_default())
}

/// The variant that a query names. One that names none is xiangqi, unless its FEN says otherwise.
pub fn read_variant(query: &Query) -> Result<Variant, BadParameter> {
    Ok(query.read(VARIANT, Variant::from_name)?.unwrap_or_default())
}

/// The record that a query gives: its game, with whatever it says of the players and the result.
pub fn read_record(query: &Query) -> Result<Record, LinkError> {
    if is_cut(query) {
        return Err(LinkError::Cut);
    }
    let rules = read_rules(query).map_err(LinkError::Rules)?;
    let variant = read_variant(query).map_err(LinkError::Rules)?;
    let game = read_as(variant, &part(query, "fen"), &part(query, "moves"))?;
    let mut record = Record::from(&game.under(rules));
    for (name, header) in HEADERS {
        record.headers.set(header, &part(query, name));
    }
    record.outcome = GameResult::from_score(without_full_stop(&part(query, RESULT)));
    Ok(record)
}

/// The pieces that a query gives the editor, which need not be playable. The default is the start.
pub fn read_setup(query: &Query) -> Result<Setup, FenError> {
    setup(read_variant(query).unwrap_or_default(), &part(query, "fen"))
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
    let is_usual = *game.start() == game.variant().start();
    let start = if is_usual { String::new() } else { fen_parameter(&game.start().setup()) + "&" };
    let rules = match game.rules() {
        _ if game.variant() == Variant::Jieqi => format!("{VARIANT}={}&", game.variant().name()),
        RuleSet::Wxf => String::new(),
        other => format!("{RULES}={}&", other.name()),
    };
    Query(format!("{rules}{start}moves={}", moves.join(",")))
}

/// The address of a game on the analysis board, for going there within the app.
pub fn address(game: &Game) -> String {
    query(game).address("analysis")
}

/// The address to hand out for a line of a record, with whose game it is. The number of moves comes
/// first and the moves last, so that a cut anywhere shows. `placeholders` are what the page calls
/// players who have given no name.
pub fn record_address(
    record: &Record,
    line: &Game,
    placeholders: &[String],
) -> Result<String, LinkError> {
    let plies = line.plies().len();
    if plies > MAX_LINK_PLIES {
        return Err(LinkError::TooLong);
    }
    let mut parameters = Vec::new();
    for (name, header) in HEADERS {
        let Some(value) = record.headers.get(header) else { continue };
        let is_pointless = match header {
            // "You" would be somebody else to whoever opens it.
            Header::Red | Header::Black => placeholders.iter().any(|it| it == value),
            // A date alone makes a poor title.
            Header::Date => parameters.is_empty(),
            _ => false,
        };
        if !is_pointless && value.chars().count() <= MAX_LINKED_HEADER_CHARS {
            parameters.push((name, value));
        }
    }
    let result = record.outcome.filter(|_| record.main_line().eq(line.moves()));
    parameters.extend(result.map(|result| (RESULT, result.score())));
    // A FEN of xiangqi that is cut either is no FEN, or gives the same board with Red to move.
    let is_xiangqi = line.variant() == Variant::Xiangqi;
    if plies == 0 && parameters.is_empty() && line.start().turn() == Side::Red && is_xiangqi {
        return Ok(address(line));
    }
    let mut text = form_urlencoded::Serializer::new(String::new());
    text.append_pair(PLIES, &plies.to_string());
    let reveals: usize = line.moves().map(|mv| reveal_count(&mv.to_string())).sum();
    if reveals > 0 {
        text.append_pair(REVEALS, &reveals.to_string());
    }
    for (name, value) in parameters {
        // Whoever opens the link decodes it twice where that can be done, which would make `%41` an A.
        text.append_pair(name, &decode(value).map_or(value.into(), |_| value.replace('%', "%25")));
    }
    Ok(Query(format!("{}&{}", text.finish(), query(line).0)).address("analysis"))
}

/// Whether a link to that line leaves out any of the record's moves, comments or drawings.
pub fn is_partial(record: &Record, line: &Game) -> bool {
    record.move_count() > line.plies().len() || record.walk().any(|node| record.is_annotated(node))
}
