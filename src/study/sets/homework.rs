//! How a pupil has done in each set.

use std::collections::BTreeMap;

use chuhe_rules::Move;

use crate::exercise::{Attempt, AttemptNotice, Exercise, Grade};

/// How one exercise went. The first try is the one that counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetAnswer {
    /// `None` until that is settled.
    pub grade: Option<Grade>,
    /// If a wrong move settled it, the moves up to and including that one.
    pub mistake: Vec<Move>,
    /// Whether a hint was given before then. It is kept so that a reload does not undo the hint.
    pub had_hint: bool,
}

impl SetAnswer {
    /// What this becomes with the attempt as it now stands.
    #[must_use]
    pub fn following(&self, attempt: &Attempt) -> SetAnswer {
        if self.grade.is_some() {
            return self.clone();
        }
        let mistake = match attempt.notice() {
            AttemptNotice::Wrong(ply, _) => attempt.game().moves().take(ply + 1).collect(),
            _ => Vec::new(),
        };
        let had_hint = self.had_hint || matches!(attempt.notice(), AttemptNotice::Hint(_));
        let best = if had_hint { Grade::Helped } else { Grade::Solved };
        SetAnswer { grade: attempt.grade().map(|grade| grade.max(best)), mistake, had_hint }
    }
}

/// A pupil's work on one set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetWork {
    /// How often the set has been begun again.
    pub restarts: u8,
    /// By the exercise's place. Those at the end that are untouched may be absent.
    pub answers: Vec<SetAnswer>,
}

impl SetWork {
    /// How the exercise at that place stands.
    pub fn answer(&self, place: usize) -> SetAnswer {
        self.answers.get(place).cloned().unwrap_or_default()
    }

    /// Notes how it stands now.
    pub fn set_answer(&mut self, place: usize, answer: SetAnswer) {
        self.answers.resize(self.answers.len().max(place + 1), SetAnswer::default());
        self.answers[place] = answer;
    }

    /// How many exercises went that way.
    pub fn count(&self, grade: Grade) -> usize {
        self.answers.iter().filter(|answer| answer.grade == Some(grade)).count()
    }

    /// How many have been tried.
    pub fn tried(&self) -> usize {
        self.answers.iter().filter(|answer| answer.grade.is_some()).count()
    }

    /// Clears the answers, for another go or another pupil.
    pub fn restart(&mut self) {
        *self = SetWork { restarts: self.restarts.saturating_add(1), answers: Vec::new() };
    }

    /// The later go stands. Within one go, so does whatever is settled here.
    fn take_in(&mut self, other: &SetWork) {
        if other.restarts > self.restarts {
            self.clone_from(other);
        } else if other.restarts == self.restarts {
            for (place, theirs) in other.answers.iter().enumerate() {
                let ours = self.answer(place);
                if ours.grade.is_none() {
                    let had_hint = ours.had_hint || theirs.had_hint;
                    self.set_answer(place, SetAnswer { had_hint, ..theirs.clone() });
                }
            }
        }
    }
}

/// What a pupil sends back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetResults {
    /// As the pupil gave it. It may be empty.
    pub name: String,
    /// How it went.
    pub work: SetWork,
}

/// A profile's work on every set that it has begun, by [the set's id](super::ExerciseSet::id).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Homework(pub BTreeMap<u32, SetWork>);

impl Homework {
    /// The work on that set.
    pub fn of(&self, id: u32) -> SetWork {
        self.0.get(&id).cloned().unwrap_or_default()
    }

    /// The same, to change.
    pub fn of_mut(&mut self, id: u32) -> &mut SetWork {
        self.0.entry(id).or_default()
    }

    /// How many exercises have been tried in all.
    pub fn tried(&self) -> usize {
        self.0.values().map(SetWork::tried).sum()
    }

    /// Both copies as one.
    #[must_use]
    pub fn merged(&self, other: &Homework) -> Homework {
        let mut merged = self.clone();
        other.0.iter().for_each(|(&id, work)| merged.of_mut(id).take_in(work));
        merged
    }
}
