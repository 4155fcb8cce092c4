//! One loop under each rule set, side by side.

use chuhe_game::outcome::Outcome;
use chuhe_game::ruling::{bare_loop, compare};
use chuhe_rules::{Game, LoopRuling, RuleSet, Side};
use leptos::prelude::*;

use super::evidence::evidence;
use super::wording;
use crate::app::SheetContent;
use crate::text::Text;
use crate::words;

fn card(rules: RuleSet, ruling: Option<&LoopRuling>, chosen: RwSignal<RuleSet>) -> AnyView {
    view! {
        <label data-rules=rules.name()>
            <input type="radio" name="rules" prop:checked=move || chosen.get() == rules
                on:change=move |_| chosen.set(rules)/>
            <span><small>{words::rules(rules)}</small>" "<b>{wording::ruling(ruling)}</b></span>
        </label>
    }
    .into_any()
}

fn grounds(game: &Game, ruling: Option<&LoopRuling>, bottom: Side) -> AnyView {
    let (shown, finding) = match ruling {
        Some(LoopRuling::Judged(judged)) => {
            (Some(judged.clone()), wording::conduct(game.position(), judged))
        }
        Some(&LoopRuling::Refused(run)) => (
            bare_loop(game),
            Text::CompareRefusedNote.with(&[&words::side(run.side), &words::overrun(run)]),
        ),
        Some(LoopRuling::Drawn) => (bare_loop(game), Text::CompareDrawnNote.get()),
        None => (None, Text::CompareNoLoopNote.get()),
    };
    match shown {
        Some(repetition) => evidence(game, &repetition, bottom, finding, None),
        None => view! { <p>{finding}</p> }.into_any(),
    }
}

/// What each rule set makes of the loop at a game's end, with the grounds of the one that is chosen.
pub fn comparison_sheet(game: &Game, bottom: Side) -> SheetContent {
    let (rulings, chosen) = (compare(game), RwSignal::new(game.rules()));
    let cards: Vec<_> =
        rulings.iter().map(|(rules, ruling)| card(*rules, ruling.as_ref(), chosen)).collect();
    let outcome = game.verdict().as_ref().map(Outcome::from);
    let cause = outcome
        .map_or_else(|| Text::CompareIfRepeated.get(), |it| words::cause_in(game.variant(), it));
    let game = game.clone();
    let grounds = move || {
        let (_, ruling) = rulings.iter().find(|(rules, _)| *rules == chosen.get())?;
        Some(untrack(|| grounds(&game, ruling.as_ref(), bottom)))
    };
    let body = view! {
        <p class="cause">{cause}</p>
        <div class="segments rulings" role="radiogroup" aria-label=Text::CompareTitle.get()>{cards}</div>
        <div class="grounds">{grounds}</div>
    };
    (outcome.map_or_else(|| Text::LoopTitle.get(), words::headline), body.into_any())
}
