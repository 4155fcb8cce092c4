//! The switch between xiangqi and jieqi, and the choice that only jieqi has.

use chuhe_game::CaptureView;
use chuhe_game::choices::{Choices, Opponent};
use chuhe_rules::Variant;
use chuhe_storage::results::Results;
use leptos::prelude::*;
use strum::VariantArray;

use crate::app::App;
use crate::text::Text;
use crate::ui::ChoiceField;
use crate::words;

/// The switch. Each variant has its own character: at first the even match, if one is known.
pub fn variant_field(choices: RwSignal<Choices>) -> AnyView {
    let (app, others) = (App::get(), StoredValue::new(None));
    let switch = move |variant| {
        let left = others.write_value().replace(choices.read_untracked().character);
        let even = || {
            let results = app.read(|store| Results::against_computer(store, variant));
            results.knows_player().then(|| results.even_match())
        };
        let character = left.or_else(even);
        choices.update(|choices| {
            choices.character = character.unwrap_or(choices.character);
            choices.set_variant(variant);
        });
    };
    let word = |variant| match variant {
        Variant::Xiangqi => words::variant(variant),
        Variant::Jieqi => Text::NewJieqi.get(),
    };
    let chosen = move || choices.read().variant;
    let field = ChoiceField::of(Text::NewVariant.get(), &Variant::ALL, word, chosen, switch);
    field.bare_segments()
}

/// Who sees a captured piece, for the row of options.
pub fn captures_summary(choices: &Choices) -> String {
    match choices.terms(None, true).captures {
        CaptureView::Capturer => Text::CapturesSecret.get(),
        CaptureView::Both => Text::CapturesOpen.get(),
    }
}

/// The choice of who sees a captured face-down piece, or why a distant friend has none.
pub fn captures_field(choices: RwSignal<Choices>, opponent: Opponent) -> AnyView {
    if opponent == Opponent::Friend {
        return view! { <p class="caption">{Text::CapturesRemote.get()}</p> }.into_any();
    }
    let app = App::get();
    let choose = move |view| {
        choices.write().captures = view;
        app.configure(&|settings| settings.captures = Some(view));
    };
    let chosen = move || choices.read().captures;
    ChoiceField::of(
        Text::CapturesLabel.get(),
        CaptureView::VARIANTS,
        words::capture_view,
        chosen,
        choose,
    )
    .segments()
}
