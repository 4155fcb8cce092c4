//! Who won.

use crate::Side;

/// The result of a game. One that goes on has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// That side won.
    Win(Side),
    /// Neither did.
    Draw,
}

impl GameResult {
    /// Every result, Red's win first.
    pub const ALL: [GameResult; 3] =
        [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)];

    /// What records write for a game with no result.
    pub const UNFINISHED: &str = "*";

    /// A win for that side, or else a draw.
    pub fn of(winner: Option<Side>) -> GameResult {
        winner.map_or(GameResult::Draw, GameResult::Win)
    }

    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        if let GameResult::Win(side) = self { Some(side) } else { None }
    }

    /// What that side scores: 1, ½ or 0.
    pub fn points(self, side: Side) -> f32 {
        self.winner().map_or(0.5, |winner| f32::from(winner == side))
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn score(self) -> &'static str {
        match self {
            GameResult::Win(Side::Red) => "1-0",
            GameResult::Win(Side::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
        }
    }

    /// The same, or `*` for no result.
    pub fn score_of(result: Option<GameResult>) -> &'static str {
        result.map_or(GameResult::UNFINISHED, GameResult::score)
    }

    /// The result that has this [`GameResult::score`].
    pub fn from_score(score: &str) -> Option<GameResult> {
        GameResult::ALL.into_iter().find(|result| result.score() == score)
    }
}
