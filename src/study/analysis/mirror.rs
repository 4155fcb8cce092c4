//! Exchanging left and right. That changes a study, but is only a way of looking at a finished game.

use std::borrow::Cow;

use chuhe_records::Record;

use super::{Analysis, MoveLock};
use crate::review::Review;

impl Analysis {
    /// The record as it is to be stored.
    pub fn kept_record(&self) -> Cow<'_, Record> {
        let Some(problems) = &self.mirrored else { return Cow::Borrowed(&self.record) };
        let mut record = self.record.clone();
        record.mirror();
        record.problems.clone_from(problems);
        Cow::Owned(record)
    }

    /// The review of that record.
    pub fn kept_review(&self) -> Option<Review> {
        self.reviewer.review().map(|review| self.reflect(review))
    }

    /// Turns a review of the kept record into one of the record shown, or back.
    pub(super) fn reflect(&self, review: &Review) -> Review {
        if self.mirrored.is_some() { review.mirrored() } else { review.clone() }
    }

    pub(super) fn mirrors_only_the_view(&self) -> bool {
        self.lock != MoveLock::Free || self.mirrored.is_some()
    }

    pub(super) fn mirror_the_view(&mut self) {
        let problems = std::mem::take(&mut self.record.problems);
        self.record.mirror();
        match self.mirrored.take() {
            Some(problems) => self.record.problems = problems,
            None => self.mirrored = Some(problems),
        }
    }
}
