//! The model's values in the player's language.

mod faults;
mod game;
mod puzzles;
mod records;
mod referee;
mod review;

pub use faults::{link_error, position_error, refusal, ringed_error, trouble, unreadable};
pub use game::{
    control, handicap, last_move, level, level_note, move_style, pace, piece, role, seat, side,
    side_under_name, terms, turn,
};
pub use puzzles::{fault, solved, theme};
pub use records::{day_and_time, describe, facts, failure, problem, score, title};
pub use referee::{cause, conduct, forfeit, headline, outcome, threat, warning};
pub use review::{harm, merit, severity};
