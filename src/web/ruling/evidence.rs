//! Why the referee rules as it does.

use chuhe_game::outcome::Outcome;
use chuhe_game::ruling::judged_loop;
use chuhe_rules::{Game, Reason, Repetition, RuleSet, Side, Variant};
use leptos::prelude::*;

use super::loop_replay;
use super::wording::conduct;
use crate::app::SheetContent;
use crate::text::Text;
use crate::words;

/// A loop of that game, and the finding on it. `remark` goes before the link to the rules.
pub(super) fn evidence(
    game: &Game,
    repetition: &Repetition,
    bottom: Side,
    finding: String,
    remark: Option<Text>,
) -> AnyView {
    let has_threats = repetition.moves.iter().any(|step| !step.threat.is_empty());
    let remark = remark.or(has_threats.then_some(Text::LoopTapLabel));
    view! {
        <div class="evidence" class:labelled=words::has_labels(repetition)>
            {loop_replay(game, repetition, bottom)}
            <div>
                <p>{finding}</p>
                <p class="caption">{remark.map(Text::get)}<a href="#/rules">{Text::LoopRules.get()}</a></p>
            </div>
        </div>
    }
    .into_any()
}

/// Why a game has ended so.
pub fn reasons(game: &Game, outcome: Outcome, bottom: Side) -> AnyView {
    let more = match game.verdict().map(|verdict| verdict.reason) {
        Some(Reason::Repetition(repetition)) => {
            let has_other_rules =
                (game.variant(), game.rules()) == (Variant::Xiangqi, RuleSet::Wxf);
            let may_differ = outcome.winner().is_none() && has_other_rules;
            evidence(
                game,
                &repetition,
                bottom,
                conduct(game.position(), &repetition),
                may_differ.then_some(Text::LoopOtherRules),
            )
        }
        Some(Reason::AllRefused(run)) => view! { <p>{words::overrun(run)}</p> }.into_any(),
        _ => ().into_any(),
    };
    view! { <p class="cause">{words::cause_in(game.variant(), outcome)}</p> {more} }.into_any()
}

/// The loop that the players are warned of.
pub fn warning_sheet(game: &Game, bottom: Side) -> SheetContent {
    let body = judged_loop(game).map(|repetition| {
        view! {
            <p class="cause">{words::prospect(&repetition)}</p>
            {evidence(game, &repetition, bottom, conduct(game.position(), &repetition), None)}
        }
    });
    (Text::LoopTitle.get(), body.into_any())
}
