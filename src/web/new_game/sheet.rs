//! The new-game sheet.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_game::choices::{Choices, Opponent, SideChoice};
use chuhe_game::handicap::Handicap;
use chuhe_rules::{Game, RuleSet, Side, Variant};
use leptos::prelude::*;
use strum::VariantArray;

use super::characters::character_field;
use super::clock::clock_fields;
use super::variant::{captures_field, captures_summary, variant_field};
use crate::app::{App, SheetContent};
use crate::browser::{coin, navigation, now};
use crate::play::Session;
use crate::ruling::rules_field;
use crate::text::{Text, language};
use crate::ui::{Button, ChoiceField, coach_switch, icon, show_unfolded, text_field};
use crate::{hall, remote, words};

/// Whom to play, with its words and its icon. The hall is no opponent: it has terms of its own.
const OPPONENTS: [(Option<Opponent>, Text, &str); 4] = [
    (Some(Opponent::Computer), Text::NewComputer, "bot"),
    (Some(Opponent::Friend), Text::NewFriend, "link"),
    (None, Text::HallTitle, "globe"),
    (Some(Opponent::Local), Text::NewLocal, "users"),
];

fn side_word(side: SideChoice) -> String {
    [Text::SideRed, Text::NewRandom, Text::SideBlack][side as usize].get()
}

fn side_field(choices: RwSignal<Choices>) -> AnyView {
    ChoiceField::of(
        Text::NewSide.get(),
        SideChoice::VARIANTS,
        side_word,
        move || choices.read().side,
        move |side| choices.write().side = side,
    )
    .segments()
}

fn name_fields(choices: RwSignal<Choices>) -> AnyView {
    let field = |side: Side| {
        let name = choices.read_untracked().names[side as usize].clone();
        let set = Callback::new(move |name| choices.write().names[side as usize] = name);
        text_field(Text::NewName.with(&[&words::side(side)]), name, MAX_NAME_CHARS, set)
    };
    view! { <div class="pair">{field(Side::Red)}{field(Side::Black)}</div> }.into_any()
}

fn handicap_field(choices: RwSignal<Choices>) -> AnyView {
    ChoiceField::of(
        Text::HandicapLabel.get(),
        Handicap::VARIANTS,
        words::handicap,
        move || choices.read().handicap,
        move |handicap| choices.write().set_handicap(handicap),
    )
    .menu()
}

/// It opens on that `opponent`, or else on the last one.
pub fn sheet(from: Option<Game>, opponent: Option<Opponent>) -> SheetContent {
    let (present, plays_on) = (Session::get().play.read().current().clone(), from.is_some());
    let settings = App::get().settings.read();
    let mut choices = settings.choices.offered(&present, from.as_ref());
    if let Some(opponent) = opponent {
        choices.set_opponent(opponent);
    }
    let choices = RwSignal::new(Choices { captures: settings.capture_view(language()), ..choices });
    let offered = choices.read_untracked().rules;
    // The hall has no set-up positions.
    let options = OPPONENTS.into_iter().filter(|(opponent, ..)| opponent.is_some() || !plays_on);
    let (options, is_hall) = (Vec::from_iter(options), RwSignal::new(false));
    let kinds = StoredValue::new(Vec::from_iter(options.iter().map(|option| option.0)));
    let opponents = ChoiceField::new(
        Text::NewOpponent.get(),
        options.iter().map(|option| option.1.get()).collect(),
        Signal::derive(move || {
            let chosen = (!is_hall.get()).then(|| choices.read().opponent);
            kinds.read_value().iter().position(|&kind| kind == chosen)
        }),
        Callback::new(move |index: usize| {
            let kind = kinds.read_value()[index];
            kind.inspect(|&opponent| choices.write().set_opponent(opponent));
            is_hall.set(kind.is_none());
        }),
    );
    let shows_hall = Memo::new(move |_| is_hall.get());
    let rest = move || match shows_hall.get() {
        true => hall::entrance(Signal::derive(move || choices.read().variant)),
        false => untrack(|| terms_fields(choices, offered, from.clone(), present.is_under_way())),
    };
    let opponents = opponents.cards(&|index, label| (icon(options[index].2), label).into_any());
    let body = view! { {(!plays_on).then(|| variant_field(choices))} {opponents} {rest} };
    ((if plays_on { Text::NewPlayOn } else { Text::NewTitle }).get(), body.into_any())
}

/// `offered` is the rule set that the sheet opened with.
fn terms_fields(
    choices: RwSignal<Choices>,
    offered: RuleSet,
    from: Option<Game>,
    unfinished: bool,
) -> AnyView {
    let (app, session, plays_on) = (App::get(), Session::get(), from.is_some());
    let opponent = Memo::new(move |_| choices.read().opponent);
    let variant = Memo::new(move |_| choices.read().variant);
    let is_computer = move || opponent.get() == Opponent::Computer;
    let players = move || match opponent.get() {
        Opponent::Computer => {
            let variant = variant.get();
            untrack(|| character_field(choices, variant))
        }
        Opponent::Local => name_fields(choices),
        Opponent::Friend => vec![remote::name_field(), side_field(choices)].into_any(),
    };
    let handicaps =
        move || (!plays_on && variant.get() == Variant::Xiangqi).then(|| handicap_field(choices));
    let summary = move || {
        let choices = choices.read();
        let mut terms = Vec::from_iter(is_computer().then(|| side_word(choices.side)));
        terms.push(words::control(choices.control));
        terms.extend(
            (choices.handicap != Handicap::None).then(|| words::handicap(choices.handicap)),
        );
        terms.push(match choices.variant {
            Variant::Xiangqi => words::rules(choices.rules),
            Variant::Jieqi => captures_summary(&choices),
        });
        terms.extend((is_computer() && app.settings.read().coach).then(|| Text::CoachOn.get()));
        terms.join(" · ")
    };
    let rules = move || match variant.get() {
        Variant::Xiangqi => rules_field(
            Signal::derive(move || choices.read().rules),
            Callback::new(move |rules| choices.write().rules = rules),
            ChoiceField::segments,
        ),
        Variant::Jieqi => captures_field(choices, opponent.get()),
    };
    let start = move || {
        let choices = choices.get_untracked();
        match choices.opponent {
            Opponent::Friend => remote::invite(choices.terms(from.clone(), coin())),
            _ => session.begin(choices.start(from.clone(), coin(), now())),
        }
        app.configure(&|settings| settings.choices.remember(&choices, offered));
        navigation::go("#/");
    };
    let finish = move || match opponent.get() {
        Opponent::Friend => vec![remote::footer(start.clone())],
        _ => vec![
            Button::primary(Text::NewStart).on(start.clone()),
            unfinished
                .then(|| view! { <p class="caption footnote">{Text::NewKept.get()}</p> })
                .into_any(),
        ],
    };
    view! {
        {players}
        <details on:toggle=show_unfolded>
            <summary><span>{summary}</span>{icon("chevron-right")}</summary>
            {move || is_computer().then(|| side_field(choices))}
            {clock_fields(choices)}
            {handicaps}
            {move || is_computer().then(coach_switch)}
            {rules}
        </details>
        {finish}
    }
    .into_any()
}
