//! Reading a line word by word, and what can be wrong with it.

use std::str::{FromStr, SplitWhitespace};

use chuhe_rules::{Move, PositionError};

/// Why a line is not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// This word has no meaning here.
    #[error("unknown word '{0}'")]
    Unknown(String),
    /// What follows this word is missing, malformed or out of range.
    #[error("missing or bad value after '{0}'")]
    Value(String),
    /// The FEN gives no position.
    #[error("bad FEN: {0}")]
    Position(#[from] PositionError),
    /// This move cannot be played where it stands in the list.
    #[error("illegal move {0}")]
    Illegal(Move),
}

/// Reads the value that follows `key`.
pub(crate) fn value<T: FromStr>(words: &mut SplitWhitespace, key: &str) -> Result<T, ParseError> {
    words.next().and_then(|word| word.parse().ok()).ok_or_else(|| ParseError::Value(key.into()))
}

pub(crate) fn read_move(word: &str) -> Result<Move, ParseError> {
    word.parse().map_err(|_| ParseError::Unknown(word.into()))
}
