//! The kinds of error that the player makes most, each with the way to practise it.

use chuhe_game::board::Scene;
use chuhe_links::Query;
use chuhe_storage::habits::{HabitCount, Habits};
use chuhe_study::habit::Habit;
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::diagram;

const MOST_SHOWN: usize = 3;

fn name(habit: Habit) -> Text {
    match habit {
        Habit::Unguarded => Text::HabitUnguarded,
        Habit::IgnoredThreat => Text::HabitIgnoredThreat,
        Habit::Tactics => Text::HabitTactics,
        Habit::BadExchange => Text::HabitBadExchange,
        Habit::Palace => Text::HabitPalace,
        Habit::AllowedMate => Text::HabitAllowedMate,
        Habit::MissedMate => Text::HabitMissedMate,
        Habit::MissedGain => Text::HabitMissedGain,
        Habit::Ending => Text::HabitEnding,
    }
}

fn row(HabitCount { habit, count, slip, id, game }: HabitCount) -> AnyView {
    let mut scene = Scene::of(&game);
    slip.draw(&mut scene);
    let retry = Query::of("game", &id).address(&format!("retry/{}", slip.ply + 1));
    view! {
        <li>
            {diagram(Memo::new(move |_| scene.clone()), slip.side, Text::HabitLatest.get())}
            <div>
                <h3>{name(habit).get()}<span>{format!("× {count}")}</span></h3>
                <div class="pair">
                    <a class="button" href=retry>{Text::ReviewRetry.get()}</a>
                    <a class="button primary" href=habit.practice()>{Text::HabitPractise.get()}</a>
                </div>
            </div>
        </li>
    }
    .into_any()
}

pub fn card(habits: Habits) -> AnyView {
    let note = match habits.games {
        0 => Text::HabitNoReviews.get(),
        _ if habits.counts.is_empty() => Text::HabitNone.get(),
        games => Text::HabitNote.with_number(games),
    };
    let rows = Vec::from_iter(habits.counts.into_iter().take(MOST_SHOWN).map(row));
    view! {
        <section class="card habits">
            <h2>{Text::HabitTitle.get()}</h2>
            {(!rows.is_empty()).then(|| view! { <ul>{rows}</ul> })}
            <p class="caption">{note}</p>
        </section>
    }
    .into_any()
}
