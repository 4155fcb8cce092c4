//! The new-game sheet.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_game::choices::{Choices, Opponent, SideChoice};
use chuhe_game::handicap::Handicap;
use chuhe_rules::{Game, RuleSet, Side};
use leptos::prelude::*;
use strum::VariantArray;

use super::clock::clock_fields;
use crate::app::{App, SheetContent};
use crate::browser::{coin, navigation, now};
use crate::play::Session;
use crate::ruling::rules_field;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, icon, text_field};
use crate::{hall, remote, words};

const LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

fn side_field(choices: RwSignal<Choices>) -> AnyView {
    let word =
        |side: SideChoice| [Text::SideRed, Text::NewRandom, Text::SideBlack][side as usize].get();
    ChoiceField::of(
        Text::NewSide.get(),
        SideChoice::VARIANTS,
        word,
        move || choices.read().side,
        move |side| choices.write().side = side,
    )
    .segments()
}

fn computer_fields(choices: RwSignal<Choices>) -> AnyView {
    let level = move || choices.read().level;
    let levels = ChoiceField::of(
        Text::NewLevel.get(),
        LEVELS,
        |level| level.to_string(),
        level,
        move |level| choices.write().level = level,
    );
    view! {
        <p class="caption" aria-live="polite">{move || words::level_note(level())}</p>
        {levels.bare_segments()}
        {side_field(choices)}
    }
    .into_any()
}

fn name_fields(choices: RwSignal<Choices>) -> AnyView {
    let field = |side: Side| {
        let name = choices.read_untracked().names[side as usize].clone();
        let set = Callback::new(move |name| choices.write().names[side as usize] = name);
        text_field(Text::NewName.with(&[&words::side(side)]), name, MAX_NAME_CHARS, set)
    };
    view! { <div class="pair">{field(Side::Red)}{field(Side::Black)}</div> }.into_any()
}

pub fn sheet(from: Option<Game>) -> SheetContent {
    let (present, plays_on) = (Session::get().play.read().current().clone(), from.is_some());
    let choices =
        RwSignal::new(App::get().settings.read().choices.offered(&present, from.as_ref()));
    let offered = choices.read_untracked().rules;
    // The hall comes after the opponents. It has its own terms, and no set-up positions.
    let options = [Text::NewComputer, Text::NewLocal, Text::NewFriend, Text::HallTitle];
    let (count, is_hall) = (Opponent::VARIANTS.len(), RwSignal::new(false));
    let opponents = ChoiceField::new(
        Text::NewOpponent.get(),
        options[..count + usize::from(!plays_on)].iter().map(|text| text.get()).collect(),
        Signal::derive(move || {
            Some(if is_hall.get() { count } else { choices.read().opponent as usize })
        }),
        Callback::new(move |index: usize| {
            Opponent::VARIANTS
                .get(index)
                .inspect(|&&opponent| choices.write().set_opponent(opponent));
            is_hall.set(index == count);
        }),
    );
    let shows_hall = Memo::new(move |_| is_hall.get());
    let rest = move || match shows_hall.get() {
        true => hall::entrance(),
        false => untrack(|| terms_fields(choices, offered, from.clone(), present.is_under_way())),
    };
    let body = view! { {opponents.bare_segments()} {rest} };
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
    let players = move || match opponent.get() {
        Opponent::Computer => computer_fields(choices),
        Opponent::Local => name_fields(choices),
        Opponent::Friend => vec![remote::name_field(), side_field(choices)].into_any(),
    };
    let handicaps = ChoiceField::of(
        Text::HandicapLabel.get(),
        Handicap::VARIANTS,
        words::handicap,
        move || choices.read().handicap,
        move |handicap| choices.write().set_handicap(handicap),
    );
    let summary = move || {
        let choices = choices.read();
        let mut terms = vec![words::control(choices.control)];
        terms.extend(
            (choices.handicap != Handicap::None).then(|| words::handicap(choices.handicap)),
        );
        terms.push(words::rules(choices.rules));
        terms.join(" · ")
    };
    let rules = rules_field(
        Signal::derive(move || choices.read().rules),
        Callback::new(move |rules| choices.write().rules = rules),
    );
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
        Opponent::Friend => {
            vec![Button::primary(Text::NewInvite).on(start.clone()), remote::footer()]
        }
        _ => vec![
            Button::primary(Text::NewStart).on(start.clone()),
            unfinished
                .then(|| view! { <p class="caption footnote">{Text::NewKept.get()}</p> })
                .into_any(),
        ],
    };
    view! {
        {players}
        <details>
            <summary><span>{summary}</span>{icon("chevron-right")}</summary>
            {clock_fields(choices)}
            {(!plays_on).then(|| handicaps.menu())}
            {rules}
        </details>
        {finish}
    }
    .into_any()
}
