//! What the player of a composition is told.

use chuhe_game::board::RefusedMove;
use chuhe_rules::Move;

/// Why the book's line does not reach its aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// The engine has this line against the last move, and whether it mates.
    Reply(Vec<Move>, bool),
    /// The player has left the book and is mated, but would be after the book's move too.
    AlreadyLost,
    /// The line ends the game otherwise under today's rules.
    Rules,
}

/// What the player is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayOutNotice {
    /// Nothing has happened yet.
    Begin,
    /// The move is not legal.
    Refused(RefusedMove),
    /// The engine is at work.
    Thinking,
    /// The engine could not be run.
    EngineFailed,
    /// So far it is as the book has it.
    InBook,
    /// The book says no more.
    OutOfBook,
    /// Nor does it, and the engine thinks that the aim has slipped away.
    Slipping,
    /// The move to play.
    Hint(Move),
    /// The last move allows this reply, which mates in so many moves.
    Mated(Move, u32),
    /// The game has ended short of the aim.
    GameOver,
    /// The fault is the book's.
    Refuted(Refutation),
    /// The aim is reached.
    Done,
}
