//! A finished review, which is stored under the id of its game or record.

use chuhe_rules::{Game, Position, Variant};
use chuhe_study::line::is_playable;
use chuhe_study::review::{Merit, PlyOdds, Review, ReviewLine};
use serde::{Deserialize, Serialize};

use super::moves::{pack, unpack};
use super::terms::RuleSetV1;
use crate::store::{Document, StoredFormat, Unreadable};

/// A stored [`Review`] whose moves have not been replayed.
pub type SavedReview = ReviewV4;

plain_document!(SavedReview, "review");

/// It has its own copy of the moves, since a record's main line can change. Version 3 is the
/// same, less `odds`. Version 2 has no `runners_up` either, and version 1 no `rules`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewV4 {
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
    /// In jieqi, for each ply.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    odds: Vec<PlyOddsV1>,
}

/// The score and the line for a mover who knew less than the record, the score of the move before
/// anything turned up, and the moves with all that might have, with the mover's score after each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PlyOddsV1(Option<(i16, String)>, Option<i16>, String, Vec<i16>);

impl PlyOddsV1 {
    fn freeze(odds: &PlyOdds) -> PlyOddsV1 {
        let short = |points: i32| points.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        PlyOddsV1(
            odds.seen.as_ref().map(|it| (short(it.points), pack(it.moves.iter().copied()))),
            odds.expected.as_ref().map(|it| short(it.points)),
            pack(odds.draws.iter().map(|draw| draw.0)),
            odds.draws.iter().map(|draw| short(draw.1)).collect(),
        )
    }

    fn thaw(self, position: &Position) -> Option<PlyOdds> {
        let PlyOddsV1(seen, expected, draws, leads) = self;
        let seen = match seen {
            Some((points, moves)) => Some(read_line(position, points, &moves)?),
            None => None,
        };
        let expected = expected.map(|points| ReviewLine::new(points.into(), Vec::new()));
        let draws = unpack(&draws)?.into_iter().zip(leads.into_iter().map(i32::from)).collect();
        Some(PlyOdds { is_blind: seen.is_some(), seen, expected, draws })
    }
}

fn read_line(position: &Position, points: i16, moves: &str) -> Option<ReviewLine> {
    let moves = unpack(moves).filter(|moves| is_playable(position, moves))?;
    Some(ReviewLine::new(points.into(), moves))
}

impl StoredFormat for ReviewV4 {
    const VERSION: u32 = 4;

    fn upgrade(version: u32, json: &str) -> Result<ReviewV4, Unreadable> {
        if matches!(version, 1..=3) { ReviewV4::decode(4, json) } else { Err(Unreadable::Damaged) }
    }

    fn version(&self) -> u32 {
        match (self.odds.is_empty(), self.runners_up.is_empty()) {
            (false, _) => 4,
            (_, false) => 3,
            _ => 1 + u32::from(self.rules.is_some()),
        }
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
        let runner_up = |ply| Some((ply, self.advice(ply)?.runner_up?.try_into().ok()?));
        let runners_up = only_moves.filter_map(|praise| runner_up(praise.ply)).collect();
        let odds = self.odds().iter().filter(|_| self.game().variant() == Variant::Jieqi);
        let (usual, odds) = (self.usual_plies().to_vec(), odds.map(PlyOddsV1::freeze).collect());
        SavedReview { rules, start, moves, lines, usual, runners_up, odds }
    }

    fn from_format(saved: SavedReview) -> Result<Review, Unreadable> {
        saved.replay().ok_or(Unreadable::Damaged)
    }
}

impl SavedReview {
    fn replay(self) -> Option<Review> {
        let mut game = Game::new(self.start.parse().ok()?).under(RuleSetV1::thaw(self.rules));
        let (mut words, mut lines) = (self.lines.split(' '), Vec::new());
        let (mut saved_odds, mut odds) = (self.odds.into_iter(), Vec::new());
        for next in unpack(&self.moves)?.into_iter().map(Some).chain([None]) {
            lines.push(read_line(game.position(), words.next()?.parse().ok()?, words.next()?)?);
            let Some(mv) = next else { break };
            odds.push(match game.variant() {
                Variant::Xiangqi => PlyOdds::default(),
                Variant::Jieqi => saved_odds.next()?.thaw(game.position())?,
            });
            game.play(mv).ok()?;
        }
        let mut review = Review::from_lines(game, lines, self.usual).with_odds(odds)?;
        for (ply, points) in self.runners_up {
            review.line(ply)?;
            review.set_runner_up(ply, points.into());
        }
        Some(review)
    }
}
