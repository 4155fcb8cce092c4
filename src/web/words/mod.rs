//! The model's values in the player's language.

mod faults;
mod game;
mod referee;

pub use faults::{link_error, refusal, trouble, unreadable};
pub use game::{
    control, date, handicap, last_move, level, level_note, pace, piece, role, seat, side, turn,
};
pub use referee::{cause, conduct, forfeit, headline, outcome, threat, warning};
