//! `#/new`: starts the game that a link describes.

use chuhe_game::choices::{Choices, Opponent, has_linked_start, linked_start};
use chuhe_game::{Match, Terms};
use chuhe_links::{BadParameter, Query};
use chuhe_rules::Game;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::{coin, navigation, now};
use crate::play::Session;
use crate::text::{Text, language};
use crate::ui::problem_page;
use crate::{remote, words};

fn choices(query: &Query) -> Result<Choices, BadParameter> {
    let settings = App::get().settings.read_untracked();
    let mut choices = Choices::from_query(query, settings.choices.character)?;
    if query.get("captures").is_none() {
        choices.captures = settings.capture_view(language());
    }
    Ok(choices)
}

/// What a link asks for, if that is a game at this device from the usual start. The first download
/// can start no other.
pub fn plain_choices(query: &Query) -> Option<Choices> {
    choices(query).ok().filter(|it| it.opponent != Opponent::Friend && !has_linked_start(query))
}

/// Starts a game at this device.
pub fn start_here(choices: &Choices, from: Option<Game>) -> AnyView {
    Session::get().begin(choices.start(from, coin(), now()));
    navigation::replace("#/");
    ().into_any()
}

fn start(query: &Query) -> Result<AnyView, String> {
    let choices = choices(query)
        .map_err(|BadParameter { name, value }| Text::LinkParameter.with(&[name, &value]))?;
    let from = linked_start(query).map_err(|error| words::link_error(&error))?;
    let played =
        Match::new(Terms { rules: choices.rules, from: from.clone(), ..Terms::default() }, 0);
    if let Some(over) = played.outcome().map(|it| words::outcome_in(played.variant(), it)) {
        return Err(Text::NewAlreadyOver.with(&[&over]));
    }
    Ok(match choices.opponent {
        Opponent::Friend => remote::invitation_page(choices.terms(from, coin())),
        Opponent::Computer | Opponent::Local => start_here(&choices, from),
    })
}

/// Starts any game, or says what is wrong with the link.
pub fn page(query: &Query) -> AnyView {
    start(query).unwrap_or_else(|complaint| problem_page(Text::LinkTitle, complaint))
}
