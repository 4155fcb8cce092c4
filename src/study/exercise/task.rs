//! What a puzzle, a step of a lesson or a mistake to retry sets the player.

use chuhe_rules::{Bitboard, Game, Move, Piece, Role};
use strum::{EnumString, IntoStaticStr};

use super::Theme;

/// What one move achieves and no other does. A puzzle's line holds its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OnlyMove {
    /// It meets a threat.
    Defence,
    /// It draws an ending.
    Draw,
    /// It wins an ending.
    Win,
}

impl OnlyMove {
    /// The theme of such puzzles.
    pub fn theme(self) -> Theme {
        [Theme::OnlyDefence, Theme::OnlyDraw, Theme::OnlyWin][self as usize]
    }
}

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Mate, with every move keeping the mate forced.
    Mate,
    /// Mate in no more moves than the solution. The rules alone judge that, with no engine.
    MateInTime,
    /// Play the solution, or a move as good.
    Best,
    /// One of those two; the engine says which.
    Unknown,
    /// Play the solution, or another move that achieves this after all.
    Only(OnlyMove),
    /// Play exactly the solution.
    Follow,
    /// Land on each of these points, while the other side stands still.
    Visit(Bitboard),
    /// Beat the engine, in any way.
    Win,
    /// Win or hold an ending, against exact play.
    Ending(EndingGoal),
}

/// What is wanted in an ending. It is always Red that tries to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingGoal {
    /// Win, with every move keeping the win.
    Convert,
    /// Give Red no win for [`EndingGoal::HOLD_MOVES`] moves.
    Hold,
}

impl EndingGoal {
    /// How long a hold lasts, unless the draw is clear sooner.
    pub const HOLD_MOVES: usize = 12;
}

/// A position, and what is wanted there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// The player is to move at its end.
    pub game: Game,
    /// What counts as done.
    pub goal: Goal,
    /// Both sides' moves, as far as they are known.
    pub solution: Vec<Move>,
    /// What the first hint names.
    pub idea: Option<Theme>,
    /// Whether the solution's moves are shown without asking.
    pub is_guided: bool,
    /// A first move that is wrong however near the engine puts it to the solution.
    pub mistake: Option<Move>,
}

impl Task {
    /// The piece that goes visiting, or else the player's general.
    pub fn emblem(&self) -> Piece {
        let position = self.game.position();
        let first = self.solution.first().filter(|_| matches!(self.goal, Goal::Visit(_)));
        let visitor = first.and_then(|mv| position.piece_at(mv.from));
        visitor.unwrap_or(Piece::new(position.turn(), Role::General))
    }
}
