//! Makes one game of its copies, which may be mirrored, cut short, or headed differently.

use std::cmp::Reverse;

use anyhow::Result;
use chuhe_records::{Header, Headers, NodeId, Record};
use chuhe_rules::{GameResult, Move, Square};
use rayon::prelude::*;

use super::headings::{GameHeading, NameBook};

/// A shorter record is a fragment, and would pass for the beginning of many games.
const FEWEST_PLIES: usize = 20;

/// A finished game from the usual start, as one file has it.
pub struct GameCopy {
    headers: Headers,
    source: &'static str,
    result: GameResult,
    moves: Vec<Move>,
    /// The moves on whichever wing sorts first, which a copy shares with its mirror image.
    line: Vec<(Square, Square)>,
}

impl GameCopy {
    pub fn of(record: Record, source: &'static str) -> Option<GameCopy> {
        let (moves, result): (Vec<Move>, _) = (record.main_line().collect(), record.outcome?);
        let end = record.position(record.line_end(NodeId::ROOT)).ok()?;
        let is_contradicted =
            end.count_legal_moves() == 0 && result != GameResult::Win(!end.turn());
        let wing = |turn: fn(Move) -> Move| {
            Vec::from_iter(moves.iter().map(|&mv| (turn(mv).from, turn(mv).to)))
        };
        let line = wing(|mv| mv).min(wing(Move::mirrored));
        let is_game = record.has_usual_start() && moves.len() >= FEWEST_PLIES && !is_contradicted;
        is_game.then_some(GameCopy { headers: record.headers, source, result, moves, line })
    }
}

/// A game with the heading that its copies agree on.
pub struct MergedGame {
    copy: GameCopy,
    heading: GameHeading,
}

impl MergedGame {
    pub fn record(&self) -> Result<Record> {
        let (mut record, heading) = (Record::default(), &self.heading);
        record.add_line(NodeId::ROOT, &self.copy.moves)?;
        record.outcome = Some(self.copy.result);
        let [red, black] = heading.players.clone().unwrap_or_default();
        let (year, month, day) =
            (heading.date / 10_000, heading.date / 100 % 100, heading.date % 100);
        let date = if year > 0 {
            format!("{year}.{month:02}.{day:02}").replace(".00", ".??")
        } else {
            String::new()
        };
        let event = heading.event.clone().unwrap_or_default();
        for (header, value) in [
            (Header::Red, red),
            (Header::Black, black),
            (Header::Event, event),
            (Header::Date, date),
        ] {
            record.headers.set(header, &value);
        }
        record.headers.set_tag("Source", self.copy.source);
        Ok(record)
    }
}

/// The most frequent, and of those the first.
fn commonest<T: Clone + PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let values: Vec<T> = values.collect();
    values
        .iter()
        .min_by_key(|value| Reverse(values.iter().filter(|it| it == value).count()))
        .cloned()
}

/// The game of copies with the very same moves, unless they disagree on who won.
fn agree(mut copies: Vec<GameCopy>, names: &NameBook) -> Option<MergedGame> {
    let headings: Vec<_> = copies.iter().map(|copy| names.heading(&copy.headers)).collect();
    let dates = || headings.iter().map(|heading| heading.date);
    let heading = GameHeading {
        players: commonest(headings.iter().filter_map(|heading| heading.players.clone())),
        event: commonest(headings.iter().filter_map(|heading| heading.event.clone())),
        date: commonest(dates().filter(|date| date % 100 > 0)).or(dates().max()).unwrap_or(0),
    };
    let is_agreed = copies.iter().all(|copy| copy.result == copies[0].result);
    is_agreed.then(|| MergedGame { copy: copies.swap_remove(0), heading })
}

/// Each game once, the oldest first. One that is only the beginning of another is dropped.
pub fn merge(mut copies: Vec<GameCopy>) -> Vec<MergedGame> {
    let names = NameBook::new(copies.iter().map(|copy| &copy.headers));
    copies.sort_by(|a, b| a.line.cmp(&b.line));
    let mut games: Vec<Vec<GameCopy>> = Vec::new();
    for copy in copies {
        match games.last_mut() {
            Some(same) if copy.line == same[0].line => same.push(copy),
            Some(shorter) if copy.line.starts_with(&shorter[0].line) => *shorter = vec![copy],
            _ => games.push(vec![copy]),
        }
    }
    let mut merged: Vec<_> = games.into_par_iter().filter_map(|it| agree(it, &names)).collect();
    merged.sort_by_key(|game| game.heading.date);
    merged
}
