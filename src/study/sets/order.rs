//! The order of a set's exercises. The library lists the last changed first, which is seldom the
//! order in which a coach would have them solved.

use std::cmp::Reverse;

/// How the records follow each other. The exercises of one game keep the order of its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SetOrder {
    /// As in the list that they were taken from.
    #[default]
    Listed,
    /// The other way round.
    Reversed,
    /// By title, with 2 before 10.
    ByTitle,
}

/// Runs of digits compare by their value, and all else without regard to case.
fn natural_key(title: &str) -> Vec<(Option<u64>, String)> {
    let letters = Vec::from_iter(title.to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(String::from_iter).map(|run| (run.parse().ok(), run)).collect()
}

impl SetOrder {
    /// Every order.
    pub const ALL: [SetOrder; 3] = [SetOrder::Listed, SetOrder::Reversed, SetOrder::ByTitle];

    /// The places of exercises in this order, given each one's record and title.
    pub(super) fn arrange(self, exercises: &[(usize, &str)]) -> Vec<usize> {
        let mut places = Vec::from_iter(0..exercises.len());
        match self {
            SetOrder::Listed => {}
            SetOrder::Reversed => places.sort_by_key(|&place| Reverse(exercises[place].0)),
            SetOrder::ByTitle => {
                places.sort_by_cached_key(|&place| natural_key(exercises[place].1))
            }
        }
        places
    }
}
