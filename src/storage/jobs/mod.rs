//! Slow or bulky work, which the page hands to the `jobs` worker.
//!
//! The page and the worker share these messages. Only the worker uses [`Import`] and [`export`],
//! so only the worker carries the readers, the writers and their encodings.

mod animation;
mod export;
mod import;

use chuhe_records::Notation;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use animation::{Animation, AnimationFrame, PlacedCel};
pub use export::export;
pub use import::Import;

use crate::account::Salt;

/// What a worker is started for. Each does one job, and to cancel it is to end the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Reads the files that are attached.
    ReadFiles,
    /// Reads pasted text.
    ReadText(String),
    /// Writes records, given in their compact form, as one file.
    Write(Vec<String>, FileFormat, #[serde(with = "NotationName")] Notation),
    /// Makes a GIF from the pictures that are attached.
    Animate(Animation),
    /// Stretches a password into a key.
    Stretch(String, Salt),
    /// Makes the table of the ending that starts at this FEN.
    SolveEnding(String),
}

/// What a worker says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobReport {
    /// It has loaded, and waits for its job.
    Ready,
    /// More records in their compact form, and how much is done, in hundredths.
    Records(Vec<String>, u8),
    /// Something could not be done: why, the detail that the reason calls for, and the file's name.
    Failed(JobFailure, String, String),
    /// The job is over. Any bytes that it made are attached.
    Done,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Notation")]
enum NotationName {
    Simplified,
    Traditional,
    Wxf,
    Vietnamese,
    Iccs,
}

/// A kind of file to write. Its name is its usual extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum FileFormat {
    /// What most programs read.
    Pgn,
    /// For people to read.
    #[strum(serialize = "txt")]
    Text,
    /// What Chinese forums embed.
    #[strum(serialize = "ubb")]
    DhtmlXq,
    /// One record, in XQStudio's binary form.
    Xqf,
    /// A position alone.
    Fen,
}

/// Why a job, or one of its files, came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobFailure {
    /// The worker did not load, or died.
    Worker,
    /// The browser would not hand over the file, as with a folder.
    Inaccessible,
    /// There is nothing in it.
    Empty,
    /// It is too large. The detail is the limit in megabytes.
    TooLarge,
    /// It would unpack to too much. The detail is the same.
    Swells,
    /// A record has too many moves. The detail is the limit.
    TooManyMoves,
    /// There are too many records. The detail is the limit.
    TooManyRecords,
    /// It is in no format that we read.
    UnknownFormat,
    /// It has no game and no position.
    NoRecord,
    /// It is damaged. The detail is its format.
    Damaged,
    /// It is in an archive, behind a password.
    Locked,
    /// A library breaks off. The detail is how many of its records were read.
    CutShort,
    /// A drawn board lacks rows, or does not show the sides.
    Diagram,
    /// A FEN has not ten rows. The detail is how many it has.
    FenRowCount,
    /// A FEN's row has not nine points. The detail is the row.
    FenRowLength,
    /// A FEN names no piece. The detail is the character.
    FenLetter,
    /// A FEN's side to move is neither Red nor Black.
    FenTurn,
    /// A FEN's counters are no numbers.
    FenCounters,
    /// XQF cannot hold these records.
    NotForXqf,
    /// The format has no face-down pieces.
    NotForJieqi,
    /// The file would be too large to open again. The detail is the limit in megabytes.
    TooLargeToWrite,
    /// It is one of this app's backups, which the account page restores.
    Backup,
}

impl JobReport {
    /// A failure that needs no more words.
    pub fn failed(failure: JobFailure) -> JobReport {
        JobReport::Failed(failure, String::new(), String::new())
    }
}
