//! `#/retry/N`: the position before a reviewed game's Nth ply, to find the better move.

use chuhe_links::Query;
use chuhe_study::analysis::{AnalysisEvent, write_line};
use chuhe_study::exercise::{Attempt, AttemptNotice};
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::runner::ExerciseRunner;
use crate::analysis::{AnalysisHandle, severity_name, with_record};
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::words;

fn exercise(analysis: AnalysisHandle, ply: usize, query: &Query) -> Option<AnyView> {
    let review = analysis.peek(|it| it.reviewer().review().cloned())?;
    let mut slips = analysis.peek(|it| it.reviewer().slips().to_vec());
    let slip = slips.iter().find(|slip| slip.ply == ply)?.clone();
    slips.retain(|other| other.side == slip.side);
    let number = slips.iter().position(|other| other.ply == ply)? + 1;
    let task = review.task(&slip);
    let played = write_line(task.game.position(), &[task.mistake?], App::get().notation(), false);
    // The way back then leads to the verdict on this move.
    analysis.dispatch(AnalysisEvent::MainLine(ply + 1));

    let back = query.address("analysis");
    let (onward, address) = match slips.get(number) {
        Some(next) => (Text::PuzzleNext, query.address(&format!("retry/{}", next.ply + 1))),
        None => (Text::Done, back.clone()),
    };
    let subtitle = format!("{number} / {} · {}", slips.len(), severity_name(slip.severity));
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => Text::ReviewFound.with(&[&played]),
        AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
        _ => Text::ReviewFind.with(&[&words::side(slip.side), &played]),
    });
    let runner = ExerciseRunner::start(Attempt::new(task), Callback::new(|_| ()));
    runner.trust_masters();
    let page = AttemptPage {
        runner,
        title: Text::ReviewRetry.get(),
        subtitle,
        badge: ().into_any(),
        is_rated: false,
        say,
        onward,
        go_on: Callback::new(move |()| navigation::replace(&address)),
        action: ().into_any(),
        back,
    };
    Some(page.view())
}

pub fn retry_page(path: &str, query: &Query) -> AnyView {
    with_record(query, &|analysis| {
        let ply = path.parse().ok().and_then(|plies: usize| plies.checked_sub(1));
        ply.and_then(|ply| exercise(analysis, ply, query)).unwrap_or_else(|| {
            // There is no review on this device, or it finds nothing wrong there.
            navigation::replace(&query.address("review"));
            ().into_any()
        })
    })
}
