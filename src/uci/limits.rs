//! When a search ends.

use std::fmt;
use std::str::SplitWhitespace;

use chuhe_rules::{BySide, Move, Side};

use crate::ParseError;
use crate::words::value;

/// What follows `go`. The first limit reached ends the search. Times are in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Time for this move.
    pub move_time: Option<u32>,
    /// Plies.
    pub depth: Option<u32>,
    /// Positions visited.
    pub nodes: Option<u64>,
    /// A mate in this many moves is found, or the search gives up on one.
    pub mate: Option<u32>,
    /// What is left on each clock.
    pub time: BySide<Option<u32>>,
    /// What each clock gains with a move.
    pub increment: BySide<Option<u32>>,
    /// Moves until the clocks are refilled.
    pub moves_to_go: Option<u32>,
    /// No move is given before `stop`.
    pub infinite: bool,
    /// Judges the last move instead: a line is given only if it hangs a piece or allows a mate.
    pub refute: bool,
    /// The moves to choose among; all of them if this is empty.
    pub search_moves: Vec<Move>,
}

impl Limits {
    /// A search of so many milliseconds.
    pub fn move_time(milliseconds: u32) -> Limits {
        Limits { move_time: Some(milliseconds), ..Limits::default() }
    }

    /// A search of so many plies.
    pub fn depth(plies: u32) -> Limits {
        Limits { depth: Some(plies), ..Limits::default() }
    }

    /// A search of so many nodes.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// The same on every device, where the milliseconds only bound the wait on a slow one.
    pub fn nodes_within(nodes: u64, milliseconds: u32) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::move_time(milliseconds) }
    }

    pub(crate) fn read(words: &mut SplitWhitespace) -> Result<Limits, ParseError> {
        let mut limits = Limits::default();
        let mut listing_moves = false;
        while let Some(key) = words.next() {
            // Some programs send a clock that has run below zero.
            let mut number =
                || value::<i64>(words, key).map(|n| Some(n.clamp(0, u32::MAX.into()) as u32));
            match key {
                "movetime" => limits.move_time = number()?,
                "depth" => limits.depth = number()?,
                "mate" => limits.mate = number()?,
                "wtime" => limits.time[Side::Red] = number()?,
                "btime" => limits.time[Side::Black] = number()?,
                "winc" => limits.increment[Side::Red] = number()?,
                "binc" => limits.increment[Side::Black] = number()?,
                "movestogo" => limits.moves_to_go = number()?,
                "nodes" => limits.nodes = Some(value(words, key)?),
                "infinite" => limits.infinite = true,
                "refute" => limits.refute = true,
                "searchmoves" => listing_moves = true,
                _ if listing_moves => limits.search_moves.extend(key.parse::<Move>()),
                // Whoever sent a word of another engine's still waits for a move.
                _ => {}
            }
        }
        Ok(limits)
    }
}

impl fmt::Display for Limits {
    /// Each limit that is set, with a space before it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = [
            ("movetime", self.move_time),
            ("depth", self.depth),
            ("mate", self.mate),
            ("wtime", self.time[Side::Red]),
            ("btime", self.time[Side::Black]),
            ("winc", self.increment[Side::Red]),
            ("binc", self.increment[Side::Black]),
            ("movestogo", self.moves_to_go),
        ];
        for (key, number) in numbers {
            if let Some(number) = number {
                write!(f, " {key} {number}")?;
            }
        }
        if let Some(nodes) = self.nodes {
            write!(f, " nodes {nodes}")?;
        }
        if self.infinite {
            f.write_str(" infinite")?;
        }
        if self.refute {
            f.write_str(" refute")?;
        }
        if !self.search_moves.is_empty() {
            f.write_str(" searchmoves")?;
        }
        self.search_moves.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
