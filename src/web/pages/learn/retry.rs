//! `#/retry/N`: the position before a reviewed game's Nth ply, to find the better move.

use chuhe_model::analysis::{Event, write_line};
use chuhe_model::attempt::{Attempt, Notice};
use leptos::prelude::*;

use super::exercise::{Exercise, Frame};
use crate::app::App;
use crate::desk::Desk;
use crate::pages::analysis::with_record;
use crate::route::{self, Query};
use crate::text::Text;
use crate::words;

fn exercise(desk: Desk, ply: usize, query: &Query) -> Option<AnyView> {
    let (review, mut slips) = (desk.review.get()?, desk.slips.get());
    let slip = slips.iter().find(|slip| slip.ply == ply)?.clone();
    slips.retain(|other| other.side == slip.side);
    let number = slips.iter().position(|other| other.ply == ply)? + 1;
    let task = review.task(&slip);
    let played = write_line(task.game.position(), &[task.mistake?], App::get().notation(), false);
    // The way back then leads to the verdict on this move.
    desk.dispatch(Event::MainLine(ply + 1));

    let back = query.address("analysis");
    let (onward, address) = match slips.get(number) {
        Some(next) => (Text::PuzzleNext, query.address(&format!("retry/{}", next.ply + 1))),
        None => (Text::Done, back.clone()),
    };
    let subtitle = format!("{number} / {} · {}", slips.len(), words::severity(slip.severity));
    let say = Box::new(move |attempt: &Attempt| match attempt.notice() {
        Notice::Solved => Text::ReviewFound.with(&[&played]),
        Notice::GoOn => Text::PuzzleGoOn.get(),
        _ => Text::ReviewFind.with(&[&words::side(slip.side), &played]),
    });
    let exercise = Exercise::start(task, Callback::new(|_| ()));
    exercise.trust_masters();
    Some(exercise.view(Frame {
        title: Text::ReviewRetry.get(),
        subtitle,
        badge: ().into_any(),
        is_rated: false,
        say,
        onward,
        go_on: Callback::new(move |()| route::replace(&address)),
        action: ().into_any(),
        back,
    }))
}

pub fn page(path: &str, query: &Query) -> AnyView {
    with_record(query, &|desk| {
        let ply = path.parse().ok().and_then(|plies: usize| plies.checked_sub(1));
        ply.and_then(|ply| exercise(desk, ply, query)).unwrap_or_else(|| {
            // There is no review on this device, or it finds nothing wrong there.
            route::replace(&query.address("review"));
            ().into_any()
        })
    })
}
