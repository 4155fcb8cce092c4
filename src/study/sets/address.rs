//! The addresses under `#/set/`.

use chuhe_links::leading_code;

use super::{ExerciseSet, SetResults, SetWork};

/// Why an address gives no set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetLinkError {
    /// It was cut short or changed on its way.
    Damaged,
    /// A later release made it.
    Newer,
}

/// What an address shows of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetPage {
    /// Wherever the pupil has got to. This is the link that is handed out.
    Onward,
    /// The exercise at that place.
    Exercise(usize),
    /// All the exercises, with how each went.
    List,
    /// What a pupil has sent back.
    Results(SetResults),
}

impl SetPage {
    /// Reads what follows `#/set/`.
    pub fn read(path: &str) -> Result<(ExerciseSet, SetPage), SetLinkError> {
        // The results come first, so that a link which is cut is never taken for the set's own.
        if let Some(codes) = path.strip_prefix("results/") {
            let (results, code) = codes.split_once('/').ok_or(SetLinkError::Damaged)?;
            let set = ExerciseSet::read(leading_code(code))?;
            return SetResults::read(results, &set).map(|it| (set, SetPage::Results(it)));
        }
        let (code, rest) = path.split_once('/').unwrap_or((path, ""));
        let set = ExerciseSet::read(leading_code(code))?;
        let page = match rest.parse::<usize>() {
            Ok(number @ 1..) if number <= set.exercises.len() => SetPage::Exercise(number - 1),
            _ if rest.is_empty() => SetPage::Onward,
            _ => SetPage::List,
        };
        Ok((set, page))
    }

    /// The address of this page of that set.
    pub fn address(&self, set: &ExerciseSet) -> String {
        let code = set.code();
        match self {
            SetPage::Onward => format!("#/set/{code}"),
            SetPage::Exercise(place) => format!("#/set/{code}/{}", place + 1),
            SetPage::List => format!("#/set/{code}/list"),
            SetPage::Results(results) => format!("#/set/results/{}/{code}", results.code(set)),
        }
    }

    /// The first exercise from that place on that has not been tried, or else the list.
    pub fn next(set: &ExerciseSet, work: &SetWork, from: usize) -> SetPage {
        let untried = (from..set.exercises.len()).find(|&place| work.answer(place).grade.is_none());
        untried.map_or(SetPage::List, SetPage::Exercise)
    }
}
