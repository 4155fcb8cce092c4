//! A finished review, which is stored under the id of its game or record.

use chuhe_rules::Game;
use chuhe_study::review::{Merit, Review, ReviewLine};
use serde::{Deserialize, Serialize};

use super::moves::{pack, unpack};
use super::terms::RuleSetV1;
use crate::store::{Document, StoredFormat, Unreadable};

/// A stored [`Review`] whose moves have not been replayed.
pub type SavedReview = ReviewV3;

plain_document!(SavedReview, "review");

/// It has its own copy of the moves, since a record's main line can change. Version 2 is the
/// same, less `runners_up`, and version 1 has no `rules` either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewV3 {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RuleSetV1>,
    start: String,
    moves: String,
    /// For each position the score and the engine's line, each followed by a space.
    lines: String,
    #[serde(default)]
    usual: Vec<usize>,
    /// For each move that was the only one, its ply and the lead after the next best.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runners_up: Vec<(usize, i16)>,
}

impl StoredFormat for ReviewV3 {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, json: &str) -> Result<ReviewV3, Unreadable> {
        if matches!(version, 1 | 2) { ReviewV3::decode(3, json) } else { Err(Unreadable::Damaged) }
    }

    fn version(&self) -> u32 {
        if self.runners_up.is_empty() { 1 + u32::from(self.rules.is_some()) } else { 3 }
    }
}

impl Document for Review {
    const KIND: &'static str = SavedReview::KIND;
    type Format = SavedReview;

    fn to_format(&self) -> SavedReview {
        let mut lines = String::new();
        for line in (0..).map_while(|plies| self.line(plies)) {
            lines += &format!("{} {} ", line.points, pack(line.moves.iter().copied()));
        }
        let (start, moves) = (self.game().start().to_string(), pack(self.game().moves()));
        let rules = RuleSetV1::freeze(self.game().rules());
        let only_moves = self.praises().into_iter().filter(|it| it.merit == Merit::OnlyMove);
        let runner_up = |ply| Some((ply, self.line(ply)?.runner_up?.try_into().ok()?));
        let runners_up = only_moves.filter_map(|praise| runner_up(praise.ply)).collect();
        SavedReview { rules, start, moves, lines, usual: self.usual_plies().to_vec(), runners_up }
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
            let line = ReviewLine::new(points, unpack(words.next()?)?);
            let mut trial = Game::new(game.position().clone());
            line.moves.iter().try_for_each(|&mv| trial.play(mv).map(drop)).ok()?;
            lines.push(line);
            next.map(|mv| game.play(mv)).transpose().ok()?;
        }
        for (ply, points) in self.runners_up {
            lines.get_mut(ply)?.runner_up = Some(points.into());
        }
        Some(Review::from_lines(game, lines, self.usual))
    }
}
