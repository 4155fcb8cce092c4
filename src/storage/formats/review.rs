//! A finished review, which is stored under the id of its game or record.

use chuhe_rules::Game;
use chuhe_study::review::{Review, ReviewLine};
use serde::{Deserialize, Serialize};

use super::moves::{pack, unpack};
use super::terms::RuleSetV1;
use crate::store::{Document, StoredFormat, Unreadable};

/// A stored [`Review`] whose moves have not been replayed.
pub type SavedReview = ReviewV2;

plain_document!(SavedReview, "review");

/// It has its own copy of the moves, since a record's main line can change. Version 1 is the
/// same, less `rules`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewV2 {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RuleSetV1>,
    start: String,
    moves: String,
    /// For each position the score and the engine's line, each followed by a space.
    lines: String,
    #[serde(default)]
    usual: Vec<usize>,
}

impl StoredFormat for ReviewV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<ReviewV2, Unreadable> {
        if version == 1 { ReviewV2::decode(2, json) } else { Err(Unreadable::Damaged) }
    }

    fn version(&self) -> u32 {
        if self.rules.is_some() { 2 } else { 1 }
    }
}

impl Document for Review {
    const KIND: &'static str = SavedReview::KIND;
    type Format = SavedReview;

    fn to_format(&self) -> SavedReview {
        let mut lines = String::new();
        for (plies, line) in (0..).map_while(|plies| Some((plies, self.line(plies)?))) {
            // Whole lines are only ever shown around a slip.
            let is_shown = (plies.saturating_sub(1)..=plies).any(|ply| self.slip(ply).is_some());
            let moves = line.moves.iter().copied().take(if is_shown { usize::MAX } else { 1 });
            lines += &format!("{} {} ", line.points, pack(moves));
        }
        let (start, moves) = (self.game().start().to_string(), pack(self.game().moves()));
        let rules = RuleSetV1::freeze(self.game().rules());
        SavedReview { rules, start, moves, lines, usual: self.usual_plies().to_vec() }
    }

    fn from_format(saved: SavedReview) -> Result<Review, Unreadable> {
        saved.replay().ok_or(Unreadable::Damaged)
    }
}

impl SavedReview {
    fn replay(self) -> Option<Review> {
        let mut game = Game::new(self.start.parse().ok()?).under(RuleSetV1::thaw(self.rules));
        let (mut words, mut lines) = (self.lines.split(' '), Vec::new());
        for next in unpack(&self.moves)?.into_iter().map(Some).chain([None]) {
            let points = words.next()?.parse::<i16>().ok()?.into();
            let line = ReviewLine { points, moves: unpack(words.next()?)? };
            let mut trial = Game::new(game.position().clone());
            line.moves.iter().try_for_each(|&mv| trial.play(mv).map(drop)).ok()?;
            lines.push(line);
            next.map(|mv| game.play(mv)).transpose().ok()?;
        }
        Some(Review::from_lines(game, lines, self.usual))
    }
}
