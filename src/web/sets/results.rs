//! A pupil's results, as the coach reads them.

use chuhe_game::board::{Arrow, Scene, Tone};
use chuhe_links::game_link;
use chuhe_rules::Move;
use chuhe_study::exercise::Grade;
use chuhe_study::line::write_line;
use chuhe_study::sets::{ExerciseSet, SetAnswer, SetExercise, SetResults};
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::cards::{ExerciseCard, score};
use crate::app::App;
use crate::text::Text;
use crate::words;

/// The pupil can open this page too, so it gives away no exercise that is still to be tried.
fn card(
    place: usize,
    exercise: &SetExercise,
    SetAnswer { grade, mistake, .. }: SetAnswer,
) -> AnyView {
    let (start, solution) = (exercise.puzzle.start(), &exercise.puzzle.solution);
    let (mut scene, mut details) = (Scene::plain(start.setup()), Vec::new());
    if mistake.is_empty() {
        details.extend((grade == Some(Grade::Missed)).then(|| Text::SetShown.get()));
    } else {
        let right = Vec::from_iter(solution.moves().take(mistake.len()));
        let write = |moves: &[Move]| write_line(start, moves, App::get().notation(), false);
        details = vec![
            Text::SetPlayed.with(&[&write(&mistake)]),
            Text::SetAnswer.with(&[&write(&right)]),
        ];
        if let ([wrong], [right]) = (&mistake[..], &right[..]) {
            scene.arrows = vec![
                Arrow { mv: *wrong, tone: Tone::Threat },
                Arrow { mv: *right, tone: Tone::Move },
            ];
        }
    }
    let href = grade.map(|_| viewpoint::address(&game_link::address(solution), exercise.side()));
    ExerciseCard { place, exercise, grade, scene, details, href }.view()
}

pub fn page(set: &ExerciseSet, SetResults { name, work }: &SetResults) -> AnyView {
    let whose =
        if name.is_empty() { Text::SetResults.get() } else { Text::SetResultsOf.with(&[name]) };
    let cards =
        set.exercises.iter().enumerate().map(|(place, it)| card(place, it, work.answer(place)));
    view! {
        <main class="page set">
            <div><h1>{whose}</h1><p class="caption">{words::set_title(set)}</p></div>
            {score(set, work)}
            <div class="set-cards">{Vec::from_iter(cards)}</div>
        </main>
    }
    .into_any()
}
