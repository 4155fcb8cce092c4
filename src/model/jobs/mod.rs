//! Slow or bulky work, which the page hands to the `jobs` worker.
//!
//! The page and the worker share these messages. Only the worker uses [`Import`] and [`export`],
//! so only the worker carries the readers, the writers and their encodings.

mod export;
mod import;

use serde::{Deserialize, Serialize};

pub use export::export;
pub use import::Import;

use crate::account::Salt;
use crate::named::named_enum;
use crate::settings::{Language, MoveStyle};

/// What a worker is started for. Each does one job, and to cancel it is to end the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Reads the files that are attached.
    ReadFiles,
    /// Reads pasted text.
    ReadText(String),
    /// Writes records, given in their compact form, as one file.
    Write(Vec<String>, FileFormat, MoveStyle, Language),
    /// Stretches a password into a key.
    Stretch(String, Salt),
}

/// What a worker says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// It has loaded, and waits for its job.
    Ready,
    /// More records in their compact form, and how much is done, in hundredths.
    Records(Vec<String>, u8),
    /// Something could not be done: why, the detail that the reason calls for, and the file's name.
    Failed(Failure, String, String),
    /// The job is over. Any bytes that it made are attached.
    Done,
}

named_enum! {
    /// A kind of file to write, named by its usual extension.
    FileFormat {
        Pgn = "pgn",
        Text = "txt",
        DhtmlXq = "ubb",
        Xqf = "xqf",
        Fen = "fen",
    }
}

named_enum! {
    /// Why a job, or one of its files, came to nothing.
    Failure {
        /// The worker did not load, or died.
        Worker = "worker",
        /// The browser would not hand over the file, as with a folder.
        Inaccessible = "inaccessible",
        Empty = "empty",
        /// The detail is the limit in megabytes.
        TooLarge = "too-large",
        /// So it is here.
        Swells = "swells",
        /// The detail is the limit.
        TooManyMoves = "too-many-moves",
        /// So it is here.
        TooManyRecords = "too-many-records",
        UnknownFormat = "unknown-format",
        NoRecord = "no-record",
        /// The detail is the format.
        Damaged = "damaged",
        /// The detail is how many rows there are.
        FenRowCount = "fen-row-count",
        /// The detail is the row.
        FenRowLength = "fen-row-length",
        /// The detail is the letter.
        FenLetter = "fen-letter",
        FenTurn = "fen-turn",
        FenCounters = "fen-counters",
        /// XQF cannot hold these records.
        NotForXqf = "not-for-xqf",
        /// It is one of this app's backups, which the account page restores.
        Backup = "backup",
    }
}

impl Report {
    /// A failure that needs no more words.
    pub fn failed(failure: Failure) -> Report {
        Report::Failed(failure, String::new(), String::new())
    }
}
