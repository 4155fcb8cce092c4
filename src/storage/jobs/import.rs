//! The job of reading files, or pasted text.

use chuhe_records::read::{self, ArchivedFile, MAX_BYTES, MAX_RECORDS, Progress, ReadError};
use chuhe_records::{Header, MAX_MOVES, Problem, Record};
use chuhe_rules::FenError;

use super::{JobFailure, JobReport};
use crate::backup::Backup;

/// Records reach the page in batches that it can list between two frames.
const BATCH: usize = 250;

/// Reads files one after another. The limits hold for all of them together.
pub struct Import<'a> {
    report: &'a mut dyn FnMut(JobReport),
    files: usize,
    files_done: usize,
    bytes: usize,
    records: usize,
    batch: Vec<String>,
    percent: usize,
}

fn failure(error: &ReadError) -> (JobFailure, String) {
    match *error {
        ReadError::Empty => (JobFailure::Empty, String::new()),
        ReadError::TooLarge => (JobFailure::TooLarge, String::new()),
        ReadError::Swells => (JobFailure::Swells, String::new()),
        ReadError::TooManyMoves => (JobFailure::TooManyMoves, MAX_MOVES.to_string()),
        ReadError::TooManyRecords => (JobFailure::TooManyRecords, MAX_RECORDS.to_string()),
        ReadError::UnknownFormat => (JobFailure::UnknownFormat, String::new()),
        ReadError::NoRecord => (JobFailure::NoRecord, String::new()),
        ReadError::Damaged(format) => (JobFailure::Damaged, format.into()),
        ReadError::Locked => (JobFailure::Locked, String::new()),
        ReadError::Diagram => (JobFailure::Diagram, String::new()),
        ReadError::Fen(FenError::RowCount(rows)) => (JobFailure::FenRowCount, rows.to_string()),
        ReadError::Fen(FenError::RowLength(row)) => (JobFailure::FenRowLength, row.to_string()),
        ReadError::Fen(FenError::Letter(found)) => (JobFailure::FenLetter, found.into()),
        ReadError::Fen(FenError::Turn) => (JobFailure::FenTurn, String::new()),
        ReadError::Fen(FenError::Counters) => (JobFailure::FenCounters, String::new()),
    }
}

impl<'a> Import<'a> {
    /// An import of that many files.
    pub fn new(files: usize, report: &'a mut dyn FnMut(JobReport)) -> Self {
        Import { report, files, files_done: 0, bytes: 0, records: 0, batch: Vec::new(), percent: 0 }
    }

    /// Reads the next file. One past the limit is refused by its size, and is never loaded.
    pub fn file(&mut self, name: &str, size: usize, load: impl FnOnce() -> Option<Vec<u8>>) {
        if size > MAX_BYTES - self.bytes {
            return self.end_file(name, Err(ReadError::TooLarge));
        }
        self.bytes += size;
        let Some(file) = load() else {
            return self.refuse(name, JobFailure::Inaccessible);
        };
        let outcome = if read::is_archive(&file) {
            self.bytes -= size;
            read::unpack(&file, MAX_BYTES - self.bytes).and_then(|files| self.archive(files))
        } else {
            self.read(name, &file, None)
        };
        self.end_file(name, outcome);
    }

    /// Reads text in place of a file.
    pub fn text(&mut self, text: &str) {
        if Backup::is_labelled(text.as_bytes()) {
            return self.refuse("", JobFailure::Backup);
        }
        let outcome = read::each_in_text(text, |record, progress| self.add(record, "", progress));
        self.end_file("", outcome);
    }

    /// An archive's files count as if they had been chosen, but a text with no game in it is
    /// passed over: most archives have a note to the reader.
    fn archive(&mut self, files: Vec<ArchivedFile>) -> Result<(), ReadError> {
        let (before, total) = (self.records, files.len());
        let mut has_failed = false;
        for (done, ArchivedFile { name, content }) in files.into_iter().enumerate() {
            self.bytes += content.as_ref().map_or(0, Vec::len);
            match content.and_then(|file| self.read(&name, &file, Some(Progress { done, total }))) {
                Ok(()) | Err(ReadError::Empty | ReadError::NoRecord) => {}
                Err(error) => {
                    has_failed = true;
                    self.fail(&name, failure(&error));
                }
            }
        }
        if self.records > before || has_failed { Ok(()) } else { Err(ReadError::NoRecord) }
    }

    /// Reads one file's records. `place` is its place in an archive.
    fn read(&mut self, name: &str, file: &[u8], place: Option<Progress>) -> Result<(), ReadError> {
        if Backup::is_labelled(file) {
            self.fail(name, (JobFailure::Backup, String::new()));
            return Ok(());
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let (mut count, mut is_cut_short) = (0, false);
        read::each(file, |record, progress| {
            (count, is_cut_short) = (count + 1, record.problems.contains(&Problem::CutShort));
            self.add(record, stem, place.unwrap_or(progress));
        })?;
        // Only its last record says so, and nobody looks at the end of a long list.
        if is_cut_short && count > 1 {
            self.fail(name, (JobFailure::CutShort, count.to_string()));
        }
        Ok(())
    }

    fn add(&mut self, mut record: Record, stem: &str, Progress { done, total }: Progress) {
        self.records += 1;
        if self.records > MAX_RECORDS {
            return;
        }
        // Many collections have a game's name only in the name of its file.
        let naming = [Header::Title, Header::Red, Header::Black, Header::Event];
        if naming.iter().all(|&header| record.headers.get(header).is_none()) {
            record.headers.set(Header::Title, stem);
        }
        self.batch.push(record.to_compact());
        let within = (100 * done as u64 / total as u64) as usize;
        let percent = (100 * self.files_done + within) / self.files;
        if std::mem::replace(&mut self.percent, percent) != percent || self.batch.len() == BATCH {
            self.send();
        }
    }

    fn fail(&mut self, name: &str, (failure, detail): (JobFailure, String)) {
        (self.report)(JobReport::Failed(failure, detail, name.into()));
    }

    fn refuse(&mut self, name: &str, failure: JobFailure) {
        self.fail(name, (failure, String::new()));
        self.end_file(name, Ok(()));
    }

    fn send(&mut self) {
        (self.report)(JobReport::Records(std::mem::take(&mut self.batch), self.percent as u8));
    }

    fn end_file(&mut self, name: &str, outcome: Result<(), ReadError>) {
        self.files_done += 1;
        if !self.batch.is_empty() {
            self.send();
        }
        let surplus = (self.records > MAX_RECORDS).then_some(ReadError::TooManyRecords);
        if let Some(error) = outcome.err().or(surplus) {
            self.fail(name, failure(&error));
        }
    }
}
