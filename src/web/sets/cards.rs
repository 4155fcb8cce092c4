//! A set's exercises as small boards, with how each went.

use chuhe_game::board::Scene;
use chuhe_study::exercise::Grade;
use chuhe_study::sets::{ExerciseSet, SetExercise, SetWork};
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::{diagram, icon};

/// One exercise in a list.
pub struct ExerciseCard<'a> {
    pub place: usize,
    pub exercise: &'a SetExercise,
    pub grade: Option<Grade>,
    pub scene: Scene,
    /// Lines under the grade.
    pub details: Vec<String>,
    /// Where a tap leads, if anywhere.
    pub href: Option<String>,
}

impl ExerciseCard<'_> {
    pub fn view(self) -> AnyView {
        let ExerciseCard { place, exercise, grade, scene, details, href } = self;
        let (name, emblem, text) = match grade {
            Some(Grade::Solved) => ("solved", Some("check"), Text::SetSolved),
            Some(Grade::Helped) => ("helped", Some("lightbulb"), Text::SetHelped),
            Some(Grade::Missed) => ("missed", Some("x"), Text::SetMissed),
            None => ("untried", None, Text::SetUntried),
        };
        let board = diagram(Memo::new(move |_| scene.clone()), exercise.side(), String::new());
        view! {
            <a href=href data-grade=name>
                <div aria-hidden="true">{board}</div>
                <b>{format!("{}. {}", place + 1, exercise.puzzle.title)}</b>
                <span>{emblem.map(icon)}{text.get()}</span>
                {Vec::from_iter(details.into_iter().map(|line| view! { <small>{line}</small> }))}
            </a>
        }
        .into_any()
    }
}

/// How many were solved, and what became of the rest.
pub fn score(set: &ExerciseSet, work: &SetWork) -> AnyView {
    let (count, solved) = (set.exercises.len(), work.count(Grade::Solved));
    let rest = [
        (Text::SetHelped, work.count(Grade::Helped)),
        (Text::SetMissed, work.count(Grade::Missed)),
        (Text::SetUntried, count.saturating_sub(work.tried())),
    ];
    let rest = rest.into_iter().filter(|&(_, count)| count > 0);
    let rest = rest.map(|(text, count)| Text::ResultNamed.with(&[&text.get(), &count.to_string()]));
    let go = (work.restarts > 0).then(|| Text::SetGo.with_number(usize::from(work.restarts) + 1));
    view! {
        <p class="set-score">
            <b>{Text::SetScore.with(&[&solved.to_string(), &count.to_string()])}</b>
            <span class="caption">{Vec::from_iter(rest.chain(go)).join(" · ")}</span>
        </p>
    }
    .into_any()
}
