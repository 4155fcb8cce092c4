//! A record as one short, stable text: for storage, and for passing between page and worker.
//! `docs/records.md` gives the grammar. Stored texts outlive releases, so no code here may change.

mod codes;
mod read;
mod write;

use chuhe_rules::{GameResult, Side, Variant};

/// The variant of each version, from 1. Releases that know no jieqi take its records for newer.
const VERSIONS: [Variant; 2] = [Variant::Xiangqi, Variant::Jieqi];
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const OUTCOMES: [GameResult; 3] =
    [GameResult::Win(Side::Red), GameResult::Win(Side::Black), GameResult::Draw];

/// Why a text is not a record's compact form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompactError {
    /// A later release wrote it.
    #[error("the record was saved by a newer version")]
    Newer,
    /// It stops making sense at this byte.
    #[error("the saved record is damaged at byte {0}")]
    Damaged(usize),
}
