//! `#/new`: starts the game that a link describes.

use chuhe_game::Terms;
use chuhe_game::choices::{Choices, Opponent};
use chuhe_links::{BadParameter, Query};
use leptos::prelude::*;

use crate::app::App;
use crate::browser::{navigation, random};
use crate::play::Session;
use crate::remote;
use crate::text::Text;
use crate::ui::problem_page;

fn choices(query: &Query) -> Result<Choices, BadParameter> {
    Choices::from_query(query, App::get().settings.read_untracked().choices.level)
}

/// The page that `start` makes of the link's terms, or else the complaint about them.
fn with_terms(query: &Query, start: fn(Terms) -> AnyView) -> AnyView {
    match choices(query) {
        Ok(choices) => start(choices.terms(None, random().is_multiple_of(2))),
        Err(BadParameter { name, value }) => {
            problem_page(Text::LinkTitle, Text::LinkParameter.with(&[name, &value]))
        }
    }
}

/// Whom the link asks to play, if it makes sense.
pub fn opponent(query: &Query) -> Option<Opponent> {
    choices(query).ok().map(|choices| choices.opponent)
}

/// Starts a game at this device.
pub fn page(query: &Query) -> AnyView {
    with_terms(query, |terms| {
        Session::get().start(terms);
        navigation::replace("#/");
        ().into_any()
    })
}

/// Sets up an invitation. It is apart from [`page`], so that the first download does without it.
pub fn invitation_page(query: &Query) -> AnyView {
    with_terms(query, remote::invitation_page)
}
