//! Why a player's action, or a step in somebody's log, is refused.

use chuhe_game::StepError;
use chuhe_nostr::SigningError;

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// No remote game is open.
    #[error("no remote game is open")]
    NoGame,
    /// It is for a player, and this device watches.
    #[error("this device has no seat")]
    NoSeat,
    /// It is for the side to move.
    #[error("it is the other side's move")]
    OutOfTurn,
    /// The match does not allow the step.
    #[error(transparent)]
    Step(#[from] StepError),
    /// It makes no sense at this point of a remote game, or has been done.
    #[error("that cannot be done now")]
    NotOpen,
    /// It would take back a move of jieqi that has turned a piece over.
    #[error("a piece has been turned over since")]
    AcrossReveal,
    /// There is no such offer or request to answer.
    #[error("there is nothing to answer")]
    NothingAsked,
    /// The log would not describe a game, so the opponent's device would reject it.
    #[error("the opponent would not believe it")]
    Unbelievable,
    /// The statement could not be signed.
    #[error(transparent)]
    Signing(#[from] SigningError),
}
