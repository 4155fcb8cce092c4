//! A finished review as it is stored, under the id of its game or record.

use serde::{Deserialize, Serialize};

use super::{Line, Review};
use crate::link;
use crate::saved::{pack, unpack};
use crate::store::{Document, Store};

/// It has its own copy of the moves, since a record's main line can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedReview {
    start: String,
    moves: String,
    /// For each position the score and the engine's line, each followed by a space.
    lines: String,
    #[serde(default)]
    usual: Vec<usize>,
}

impl Document for SavedReview {
    const KIND: &'static str = "review";
    const VERSION: u32 = 1;
}

impl SavedReview {
    /// A review can be made again, so it never takes the last room, nor an unreadable one's place.
    pub(super) fn write(store: &Store, id: &str, review: &Review) {
        let mut lines = String::new();
        for (plies, line) in review.lines.iter().flatten().enumerate() {
            // Whole lines are only ever shown around a slip.
            let is_shown = (plies.saturating_sub(1)..=plies).any(|ply| review.slip(ply).is_some());
            let moves = line.moves.iter().copied().take(if is_shown { usize::MAX } else { 1 });
            lines += &format!("{} {} ", line.points, pack(moves));
        }
        let (start, moves) = (review.game.start().to_string(), pack(review.game.moves()));
        if !matches!(store.read::<SavedReview>(id), Some(Err(_))) {
            let usual = review.usual.clone();
            store.write_if_room(id, &SavedReview { start, moves, lines, usual }).ok();
        }
    }
}

impl Review {
    /// The review that is stored with the game or the record of that id.
    pub fn stored(store: &Store, id: &str) -> Option<Review> {
        let saved = store.read::<SavedReview>(id)?.ok()?;
        let mut game = link::read(&saved.start, "").ok()?;
        let (moves, mut words) = (unpack(&saved.moves)?, saved.lines.split(' '));
        let mut lines = Vec::new();
        for next in moves.into_iter().map(Some).chain([None]) {
            let points = words.next()?.parse::<i16>().ok()?.into();
            let line = Line { points, moves: unpack(words.next()?)? };
            let mut trial = game.clone();
            line.moves.iter().try_for_each(|&mv| trial.play(mv).map(drop)).ok()?;
            lines.push(Some(line));
            next.map(|mv| game.play(mv)).transpose().ok()?;
        }
        Some(Review { game, lines, usual: saved.usual })
    }
}
