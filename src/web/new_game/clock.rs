//! The clock's fields in the new-game sheet.

use chuhe_game::choices::{Choices, Opponent, USUAL_MINUTES};
use chuhe_game::clock::{Pace, TimeControl};
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::ChoiceField;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClockKind {
    None,
    Timed(Pace),
    Days,
}

/// The last is only for a distant friend.
const KINDS: &[ClockKind] = &[
    ClockKind::None,
    ClockKind::Timed(Pace::Increment),
    ClockKind::Timed(Pace::MoveLimit),
    ClockKind::Timed(Pace::Byoyomi),
    ClockKind::Days,
];
const MINUTES: &[u32] = &[1, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const DAYS: &[u32] = &[1, 2, 3, 5, 7, 14];
const USUAL_DAYS: u32 = 3;

fn seconds_on_offer(pace: Pace) -> &'static [u32] {
    match pace {
        Pace::Increment => &[0, 2, 3, 5, 10, 20, 30],
        Pace::MoveLimit => &[15, 30, 60, 90, 120, 180],
        Pace::Byoyomi => &[5, 10, 20, 30, 60],
    }
}

impl ClockKind {
    fn of(control: Option<TimeControl>) -> ClockKind {
        match control {
            None => ClockKind::None,
            Some(control) if control.days().is_some() => ClockKind::Days,
            Some(control) => ClockKind::Timed(control.pace),
        }
    }

    fn word(self) -> String {
        match self {
            ClockKind::None => Text::ClockNone.get(),
            ClockKind::Timed(pace) => words::pace(pace),
            ClockKind::Days => Text::ClockDaysLabel.get(),
        }
    }

    /// The usual control of this kind, with the total of the one that was chosen before.
    fn usual(self, before: Option<TimeControl>) -> Option<TimeControl> {
        let minutes = before.map(|it| it.minutes).filter(|&it| it > 0).unwrap_or(USUAL_MINUTES);
        let timed = |pace, seconds| Some(TimeControl { minutes, pace, seconds });
        match self {
            ClockKind::None => None,
            ClockKind::Timed(pace @ Pace::Increment) => timed(pace, 5),
            ClockKind::Timed(pace @ Pace::MoveLimit) => timed(pace, 60),
            ClockKind::Timed(pace @ Pace::Byoyomi) => timed(pace, 30),
            ClockKind::Days => Some(TimeControl::days_per_move(USUAL_DAYS)),
        }
    }
}

fn number_field(
    choices: RwSignal<Choices>,
    label: String,
    values: &'static [u32],
    unit: Text,
    field: fn(&mut TimeControl) -> &mut u32,
) -> AnyView {
    ChoiceField::of(
        label,
        values,
        |value| unit.with_number(value as usize),
        move || choices.read().control.map_or(0, |mut control| *field(&mut control)),
        move |value| choices.write().control.iter_mut().for_each(|it| *field(it) = value),
    )
    .menu()
}

fn times(choices: RwSignal<Choices>, kind: ClockKind) -> Vec<AnyView> {
    match kind {
        ClockKind::None => Vec::new(),
        ClockKind::Timed(pace) => vec![
            number_field(choices, Text::ClockTotal.get(), MINUTES, Text::ClockMinutes, |it| {
                &mut it.minutes
            }),
            number_field(
                choices,
                words::pace(pace),
                seconds_on_offer(pace),
                Text::ClockSeconds,
                |it| &mut it.seconds,
            ),
        ],
        ClockKind::Days => vec![
            ChoiceField::of(
                Text::ClockPerMove.get(),
                DAYS,
                words::days,
                move || choices.read().control.and_then(TimeControl::days).unwrap_or(0),
                move |days| choices.write().control = Some(TimeControl::days_per_move(days)),
            )
            .menu(),
        ],
    }
}

pub fn clock_fields(choices: RwSignal<Choices>) -> AnyView {
    let kind = Memo::new(move |_| ClockKind::of(choices.read().control));
    let is_distant = Memo::new(move |_| choices.read().opponent == Opponent::Friend);
    let kinds = move || {
        ChoiceField::of(
            Text::ClockLabel.get(),
            &KINDS[..KINDS.len() - usize::from(!is_distant.get())],
            ClockKind::word,
            move || kind.get(),
            move |kind| choices.update(|choices| choices.control = kind.usual(choices.control)),
        )
        .menu()
    };
    view! { {kinds} {move || times(choices, kind.get())} }.into_any()
}
