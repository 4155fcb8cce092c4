//! The field in which a rule set is chosen.

use chuhe_rules::RuleSet;
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::ChoiceField;
use crate::words;

/// The choice of a rule set, as `draw` lays it out, with a line on the one that is chosen.
pub fn rules_field(
    chosen: Signal<RuleSet>,
    choose: Callback<RuleSet>,
    draw: fn(ChoiceField) -> AnyView,
) -> AnyView {
    let note = move || match chosen.get() {
        RuleSet::Wxf => Text::RulesWxfNote.get(),
        RuleSet::Cxa => Text::RulesCxaNote.get(),
        RuleSet::Tiantian => Text::RulesTiantianNote.get(),
    };
    let (get, set) = (move || chosen.get(), move |rules| choose.run(rules));
    let field = ChoiceField::of(Text::RulesTitle.get(), &RuleSet::ALL, words::rules, get, set);
    view! { <div>{draw(field)}<p class="caption" aria-live="polite">{note}</p></div> }.into_any()
}
