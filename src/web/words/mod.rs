//! The values that several features show, in the player's language.

mod characters;
mod engine;
mod faults;
mod game;
mod jieqi;
mod mates;
mod positions;
mod records;
mod referee;
mod sets;
mod terms;

pub use characters::character;
pub use engine::engine_failure;
pub use faults::{refusal, storage_error, unreadable};
pub use game::{face, face_role, last_move, piece, role, seat, side, side_under_name, tally, turn};
pub use jieqi::{capture_view, rating_title, shuffled_back, still_hidden, took_unseen, variant};
pub use mates::mate;
pub use positions::{link_error, position_error, ringed_error};
pub use records::{day_and_time, describe, facts, failure, header_label, problem, result, title};
pub use referee::{
    cause_in, draw_claim, forfeit, game_over, has_labels, headline, label, offence, outcome_in,
    overrun, prospect, run_count, warning,
};
pub use sets::{exercise_aim, set_title};
pub use terms::{control, days, handicap, move_style, pace, rules, terms};
