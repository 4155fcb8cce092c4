//! Gathers what the worker reports as it reads files or text.

use super::OpenedFile;
use crate::jobs::{JobFailure, JobReport};
use crate::library::Entry;

/// A folder of the wrong files must not bury the page in complaints.
const MOST_FAILURES: usize = 5;

/// A file that gave no record, or not all that it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedFile {
    /// Why not.
    pub why: JobFailure,
    /// The detail that the reason calls for.
    pub detail: String,
    /// The file's name. Pasted text has none.
    pub name: String,
}

/// How reading stands.
#[derive(Debug, Default)]
pub struct FileReading {
    /// How much is done, in hundredths, while the worker reads.
    pub progress: Option<u8>,
    /// The first few files that failed.
    pub failures: Vec<FailedFile>,
    /// How many more did.
    pub more_failures: usize,
    /// Whether one was a backup, which another page restores.
    pub met_backup: bool,
    read_so_far: OpenedFile,
}

impl FileReading {
    /// Begins on something of that name.
    pub fn start(name: String) -> FileReading {
        let read_so_far = OpenedFile::new(name, Vec::new());
        FileReading { progress: Some(0), read_so_far, ..FileReading::default() }
    }

    /// Takes in a report. After the last it gives what was read, unless that is nothing.
    pub fn update(&mut self, report: JobReport) -> Option<OpenedFile> {
        match report {
            JobReport::Ready => {}
            JobReport::Records(records, percent) => {
                self.read_so_far.entries.extend(records.into_iter().filter_map(Entry::of_file));
                self.progress = Some(percent);
            }
            JobReport::Failed(why, detail, name) => {
                self.met_backup |= why == JobFailure::Backup;
                if self.failures.len() < MOST_FAILURES {
                    self.failures.push(FailedFile { why, detail, name });
                } else {
                    self.more_failures += 1;
                }
            }
            JobReport::Done => {
                self.progress = None;
                let file = std::mem::take(&mut self.read_so_far);
                return (!file.entries.is_empty()).then_some(file);
            }
        }
        None
    }

    /// The address that shows what was read. A lone record goes to the analysis board. Several go
    /// to a list, as does one that has failures to be shown beside it.
    pub fn destination(&self, file: &OpenedFile) -> &'static str {
        let is_alone = file.entries.len() == 1 && self.failures.is_empty();
        if is_alone { "#/analysis?file=0" } else { "#/library/file" }
    }
}
