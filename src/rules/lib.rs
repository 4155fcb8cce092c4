//! The rules of xiangqi, and of its variant jieqi.
//!
//! An unchecked [`Setup`] validates into a [`Position`], which knows its legal moves and why any
//! other move is [`Illegal`]. A [`Game`] adds history and a [`RuleSet`], and with them the
//! referee's [`Verdict`].

mod attacks;
mod bitboard;
mod fen;
mod game;
mod hidden;
mod history;
mod illegal;
mod jieqi;
mod move_limit;
mod movegen;
mod moves;
mod occupancy;
mod perft;
mod piece;
mod placement;
mod pool;
mod position;
mod referee;
mod result;
mod reveal;
mod rule_set;
mod setup;
mod square;
mod steps;
mod table;
mod variant;
mod zobrist;

pub use bitboard::Bitboard;
pub use fen::{FenError, START_FEN, is_pool_field};
pub use game::{Game, Ply};
pub use hidden::{Hidden, piece_of_point};
pub use illegal::Illegal;
pub use move_limit::{AUTOMATIC_DRAW_PLIES, JIEQI_DRAW_PLIES, QuietChecks};
pub use movegen::{Legality, MoveList};
pub use moves::{Move, ParseMoveError};
pub use occupancy::Occupancy;
pub use perft::perft;
pub use piece::{BySide, Piece, Role, Side};
pub use pool::Pool;
pub use position::{Position, Undo};
pub use referee::{
    Conduct, LoopMove, LoopRuling, MoveLabel, Reason, Repetition, Run, RunKind,
    TIANTIAN_GAME_PLIES, Threat, Verdict, loop_loser, passes_a_limit,
};
pub use result::GameResult;
pub use reveal::Reveal;
pub use rule_set::RuleSet;
pub use setup::{PositionError, Setup, SetupError};
pub use square::Square;
pub use steps::{general_steps, soldier_steps};
pub use variant::Variant;
