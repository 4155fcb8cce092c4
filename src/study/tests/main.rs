//! The tests of the `study` crate.

mod analysis;
mod books;
#[path = "../../../tests/corpus.rs"]
mod corpus;
mod courses;
mod editing;
mod editor;
mod findings;
mod guess;
mod jieqi;
mod lessons;
mod mates;
mod openings;
mod puzzle_addresses;
mod puzzle_pack;
mod puzzle_rating;
mod puzzles;
mod reasons;
mod repetition;
mod review;
mod reviewing;
mod rule_sets;
mod rush;
mod same_review;
mod sets;
mod setup;
mod showing;
mod solver;
mod stages;
mod trainer;
