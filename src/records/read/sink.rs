//! Where readers put their drafts, to be replayed, counted and handed to the caller.

use super::draft::Draft;
use super::{MAX_RECORDS, Progress, ReadError, replay};
use crate::{Problem, Record};

pub(super) struct RecordSink<'a> {
    visit: &'a mut dyn FnMut(Record, Progress),
    /// The latest record is held back: it may turn out to be the last, or the only one.
    latest: Option<(Record, Progress)>,
    bad_start: Option<ReadError>,
    count: usize,
    /// Which of an archive's files is being read.
    pub part: Progress,
}

impl<'a> RecordSink<'a> {
    pub fn new(visit: &'a mut dyn FnMut(Record, Progress)) -> Self {
        RecordSink {
            visit,
            latest: None,
            bad_start: None,
            count: 0,
            part: Progress { done: 0, total: 1 },
        }
    }

    pub fn put(&mut self, draft: Draft, done: usize, total: usize) -> Result<(), ReadError> {
        self.count += 1;
        if self.count > MAX_RECORDS {
            return Err(ReadError::TooManyRecords);
        }
        self.bad_start = draft.bad_start.clone();
        let progress = if self.part.total > 1 { self.part } else { Progress { done, total } };
        let latest = (replay::record(draft), progress);
        if let Some((record, progress)) = self.latest.replace(latest) {
            (self.visit)(record, progress);
        }
        Ok(())
    }

    pub fn put_only(&mut self, draft: Draft) -> Result<(), ReadError> {
        self.put(draft, 1, 1)
    }

    /// Says on the last record that a library breaks off after it.
    pub fn cut_short(&mut self, format: &'static str) -> Result<(), ReadError> {
        let (record, _) = self.latest.as_mut().ok_or(ReadError::Damaged(format))?;
        record.report(Problem::CutShort);
        Ok(())
    }

    pub fn finish(self) -> Result<(), ReadError> {
        let (record, Progress { total, .. }) = self.latest.ok_or(ReadError::NoRecord)?;
        if let (1, Some(error)) = (self.count, self.bad_start) {
            return Err(error);
        }
        (self.visit)(record, Progress { done: total, total });
        Ok(())
    }
}
