//! What happens to a game, and what it asks of the page.

use chuhe_rules::Side;

use super::{EngineAnswer, EngineRequest, SearchTicket};
use crate::board::{Intent, Sound};
use crate::{Match, Step};

/// Something that happens to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    /// The game has come on screen, or back into view.
    Open,
    /// The page is out of sight, or is being closed.
    Hide,
    /// The player has gone to another page of the app.
    Leave,
    /// Another game is about to take its place.
    Close,
    /// The player touched the board.
    Board(Intent),
    /// Play the move that waits, or let stand the one that the coach has warned of.
    Confirm,
    /// Take back a move; against the computer, back to the player's own.
    Undo,
    /// That side gives up.
    Resign(Side),
    /// At one device both have agreed; otherwise it is an offer.
    Draw,
    /// Claim a draw by the move limit.
    ClaimDraw,
    /// Stop the clock.
    Pause,
    /// Start it again.
    Resume,
    /// Time has passed, and a flag may have fallen.
    Tick,
    /// Show the game as it stood after that many plies.
    View(usize),
    /// Turn the board round.
    Flip,
    /// Change a player's name.
    Rename(Side, String),
    /// Ask for a hint, or for its next step.
    Hint,
    /// The engine has looked at the position of that key on the analysis board.
    Consulted(u64),
    /// The engine has answered.
    Answer(SearchTicket, EngineAnswer),
    /// The engine cannot be started.
    EngineFailed,
    /// Try to start it again.
    RetryEngine,
    /// A match that is refereed elsewhere now stands so.
    Follow(Box<Match>),
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// Store the match.
    Save,
    /// Make that sound.
    Sound(Sound),
    /// Start this search, dropping any other.
    Search(Box<EngineRequest>),
    /// Drop the search.
    StopSearch,
    /// Ask this step of a match that is refereed elsewhere. [`PlayEvent::Follow`] brings the answer.
    Submit(Step),
}
