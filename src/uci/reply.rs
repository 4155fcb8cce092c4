//! What the engine says.

use std::fmt;
use std::str::{FromStr, SplitWhitespace};

use chuhe_rules::Move;

use crate::ParseError;
use crate::words::{read_move, value};

/// A line from the engine that a program acts on. Its other lines, such as `id`, do not parse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The worker has loaded and listens. The native engine does not say it.
    Ready,
    /// The end of the answer to `uci`.
    UciOk,
    /// The answer to `isready`.
    ReadyOk,
    /// A line of play with its score.
    Info(Info),
    /// Words for a person, such as why a command was refused.
    Message(String),
    /// The end of a search; `None` if there is no legal move.
    BestMove(Option<Move>),
}

/// In jieqi, the lead in [`Score::Cp`] at which the odds of winning grow by a factor of e.
pub const JIEQI_CHANCES_SCALE: f64 = 400.0;

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate, on a scale where a chariot is about 1,000.
    Cp(i32),
    /// It mates within this many of its moves; or, at zero and below, is mated.
    Mate(i32),
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    /// Plies searched.
    pub depth: u32,
    /// The line's place among the best, from 1.
    pub multi_pv: u8,
    /// Where the line leads.
    pub score: Score,
    /// Positions visited.
    pub nodes: u64,
    /// Milliseconds spent.
    pub time: u64,
    /// The best play for both sides.
    pub pv: Vec<Move>,
}

impl Info {
    /// Nodes a second.
    pub fn nps(&self) -> u64 {
        self.nodes.saturating_mul(1000) / self.time.max(1)
    }

    /// Passes over the fields that it does not know.
    fn read(words: &mut SplitWhitespace) -> Result<Info, ParseError> {
        let (mut depth, mut multi_pv, mut score, mut nodes, mut time) = (0, 1, None, 0, 0);
        let mut pv = Vec::new();
        while let Some(key) = words.next() {
            match key {
                "depth" => depth = value(words, key)?,
                "multipv" => multi_pv = value(words, key)?,
                "cp" => score = Some(Score::Cp(value(words, key)?)),
                "mate" => score = Some(Score::Mate(value(words, key)?)),
                "nodes" => nodes = value(words, key)?,
                "time" => time = value(words, key)?,
                "pv" => pv = words.map(read_move).collect::<Result<_, _>>()?,
                _ => {}
            }
        }
        let score = score.ok_or_else(|| ParseError::Value("score".into()))?;
        Ok(Info { depth, multi_pv, score, nodes, time, pv })
    }
}

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Reply, ParseError> {
        if let Some(text) = line.strip_prefix("info string ") {
            return Ok(Reply::Message(text.into()));
        }
        let words = &mut line.split_whitespace();
        Ok(match words.next().unwrap_or_default() {
            "ready" => Reply::Ready,
            "uciok" => Reply::UciOk,
            "readyok" => Reply::ReadyOk,
            "info" => Reply::Info(Info::read(words)?),
            "bestmove" if words.clone().next() == Some("(none)") => Reply::BestMove(None),
            "bestmove" => Reply::BestMove(Some(value(words, "bestmove")?)),
            word => return Err(ParseError::Unknown(word.into())),
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Cp(points) => write!(f, "cp {points}"),
            Score::Mate(moves) => write!(f, "mate {moves}"),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reply::Ready => f.write_str("ready"),
            Reply::UciOk => f.write_str("uciok"),
            Reply::ReadyOk => f.write_str("readyok"),
            Reply::Info(info) => {
                let Info { depth, multi_pv, score, nodes, time, pv } = info;
                write!(f, "info depth {depth} multipv {multi_pv} score {score} ")?;
                write!(f, "nodes {nodes} nps {} time {time}", info.nps())?;
                if !pv.is_empty() {
                    f.write_str(" pv")?;
                }
                pv.iter().try_for_each(|mv| write!(f, " {mv}"))
            }
            Reply::Message(text) => write!(f, "info string {text}"),
            Reply::BestMove(Some(mv)) => write!(f, "bestmove {mv}"),
            Reply::BestMove(None) => f.write_str("bestmove (none)"),
        }
    }
}
