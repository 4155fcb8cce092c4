//! What the engine is told.

use std::fmt;
use std::str::{FromStr, SplitWhitespace};

use chuhe_rules::{Game, Position, PositionError, Setup, Variant};

use crate::words::{read_move, value};
use crate::{Limits, ParseError, Setting};

/// A line to the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Asks for the engine's name and options.
    Uci,
    /// Asks for `readyok`.
    IsReady,
    /// Forgets what earlier searches learnt.
    NewGame,
    /// Changes an option.
    SetOption(Setting),
    /// The game to search. Its history matters to the rules on repetition.
    Position(Box<Game>),
    /// Starts a search.
    Go(Limits),
    /// Counts the move sequences of this length.
    Perft(u8),
    /// Searches fixed positions to a fixed depth, and counts the nodes.
    Bench,
    /// Ends every search asked for so far.
    Stop,
    /// Ends the engine.
    Quit,
}

fn read_position(fen: &str, variant: Variant) -> Result<Position, PositionError> {
    let setup: Setup = fen.parse()?;
    Ok(if variant == Variant::Jieqi { setup.into_jieqi() } else { setup }.validate()?)
}

fn read_game(words: &mut SplitWhitespace, variant: Variant) -> Result<Game, ParseError> {
    let kind = words.next();
    let fen: Vec<&str> = words.take_while(|&word| word != "moves").collect();
    let mut game = Game::new(match kind {
        Some("startpos") if fen.is_empty() => variant.start(),
        Some("fen") => read_position(&fen.join(" "), variant)?,
        _ => return Err(ParseError::Value("position".into())),
    });
    for word in words {
        let mv = read_move(word)?;
        game.play(mv).map_err(|_| ParseError::Illegal(mv))?;
    }
    Ok(game)
}

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Command, ParseError> {
        Command::read(line, Variant::Xiangqi)
    }
}

impl Command {
    /// Reads a line that comes while [`Setting::Variant`] is `variant`.
    pub fn read(line: &str, variant: Variant) -> Result<Command, ParseError> {
        let words = &mut line.split_whitespace();
        Ok(match words.next().unwrap_or_default() {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::NewGame,
            "setoption" => Command::SetOption(Setting::read(words)?),
            "position" => Command::Position(Box::new(read_game(words, variant)?)),
            "go" if words.clone().next() == Some("perft") => {
                words.next();
                Command::Perft(value(words, "perft")?)
            }
            "go" => Command::Go(Limits::read(words)?),
            "bench" => Command::Bench,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            word => return Err(ParseError::Unknown(word.into())),
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Command::Uci => f.write_str("uci"),
            Command::IsReady => f.write_str("isready"),
            Command::NewGame => f.write_str("ucinewgame"),
            Command::SetOption(setting) => write!(f, "setoption {setting}"),
            Command::Position(game) => {
                write!(f, "position fen {}", game.start())?;
                if !game.plies().is_empty() {
                    f.write_str(" moves")?;
                }
                game.moves().try_for_each(|mv| write!(f, " {mv}"))
            }
            Command::Go(limits) => write!(f, "go{limits}"),
            Command::Perft(depth) => write!(f, "go perft {depth}"),
            Command::Bench => f.write_str("bench"),
            Command::Stop => f.write_str("stop"),
            Command::Quit => f.write_str("quit"),
        }
    }
}
