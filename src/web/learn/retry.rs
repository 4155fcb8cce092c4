//! `#/retry/N`: the position before a reviewed game's Nth ply, to find the better move.

use chuhe_links::Query;
use chuhe_study::analysis::{Analysis, AnalysisEvent};
use chuhe_study::exercise::{Attempt, AttemptNotice};
use chuhe_study::line::write_line;
use leptos::prelude::*;

use super::attempt::AttemptPage;
use super::runner::ExerciseRunner;
use crate::analysis::{severity_name, with_record};
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::words;

fn exercise(analysis: &Analysis, ply: usize, query: &Query) -> Option<AnyView> {
    let (series, place) = analysis.reviewer().series_of(ply)?;
    let (task, side) = (analysis.reviewer().review()?.task(series[place]), series[place].side);
    let played = write_line(task.game.position(), &[task.mistake?], App::get().notation(), false);
    let back = query.address("analysis");
    let (onward, address) = match series.get(place + 1) {
        Some(next) => (Text::PuzzleNext, query.address(&format!("retry/{}", next.ply + 1))),
        None => (Text::Done, back.clone()),
    };
    let severity = severity_name(series[place].severity);
    let subtitle = format!("{} / {} · {severity}", place + 1, series.len());
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        AttemptNotice::Solved => Text::ReviewFound.with(&[&played]),
        AttemptNotice::GoOn => Text::PuzzleGoOn.get(),
        _ => Text::ReviewFind.with(&[&words::side(side), &played]),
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
    with_record(query, &|handle| {
        let ply = path.parse().ok().and_then(|plies: usize| plies.checked_sub(1));
        let Some((ply, page)) = ply.zip(handle.peek(|analysis| exercise(analysis, ply?, query)))
        else {
            // There is no review on this device, or it finds nothing wrong there.
            navigation::replace(&query.address("review"));
            return ().into_any();
        };
        // The way back then leads to the verdict on this move.
        handle.dispatch(AnalysisEvent::MainLine(ply + 1));
        page
    })
}
