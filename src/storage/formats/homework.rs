//! A profile's work on the sets of exercises that coaches have sent.

use chuhe_study::sets::{Homework, SetAnswer, SetWork};
use serde::{Deserialize, Serialize};

use super::moves;
use super::progress::GradeV1;
use crate::store::{Document, StoredFormat, Unreadable};

/// The grade, whether a hint was given, and the moves up to a wrong one.
#[derive(Debug, Serialize, Deserialize)]
struct SetAnswerV1(Option<GradeV1>, bool, String);

#[derive(Debug, Serialize, Deserialize)]
struct SetWorkV1 {
    id: u32,
    restarts: u8,
    answers: Vec<SetAnswerV1>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct HomeworkV1 {
    sets: Vec<SetWorkV1>,
}

impl StoredFormat for HomeworkV1 {
    const VERSION: u32 = 1;
}

impl Document for Homework {
    const KIND: &'static str = "homework";
    type Format = HomeworkV1;

    fn to_format(&self) -> HomeworkV1 {
        let answer = |it: &SetAnswer| {
            SetAnswerV1(
                it.grade.map(Into::into),
                it.had_hint,
                moves::pack(it.mistake.iter().copied()),
            )
        };
        let work = |(&id, work): (&u32, &SetWork)| SetWorkV1 {
            id,
            restarts: work.restarts,
            answers: work.answers.iter().map(answer).collect(),
        };
        HomeworkV1 { sets: self.0.iter().map(work).collect() }
    }

    fn from_format(saved: HomeworkV1) -> Result<Homework, Unreadable> {
        let answer = |SetAnswerV1(grade, had_hint, mistake)| {
            Some(SetAnswer {
                grade: grade.map(Into::into),
                had_hint,
                mistake: moves::unpack(&mistake)?,
            })
        };
        let work = |SetWorkV1 { id, restarts, answers }| {
            Some((
                id,
                SetWork {
                    restarts,
                    answers: answers.into_iter().map(answer).collect::<Option<_>>()?,
                },
            ))
        };
        saved
            .sets
            .into_iter()
            .map(work)
            .collect::<Option<_>>()
            .map(Homework)
            .ok_or(Unreadable::Damaged)
    }
}
