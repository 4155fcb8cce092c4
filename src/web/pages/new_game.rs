//! `#/new`: starts the game that a link describes.

use chuhe_model::Named;
use chuhe_model::choices::{Choices, Opponent, SideChoice};
use chuhe_model::play::Terms;
use chuhe_uci::Level;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::random;
use crate::parts::problem_page;
use crate::route::{self, Query};
use crate::session::Session;
use crate::text::Text;

/// A parameter's value, `usual` if it is absent, or the complaint about it.
fn parameter<T>(
    query: &Query,
    name: &str,
    usual: T,
    read: fn(&str) -> Option<T>,
) -> Result<T, String> {
    let Some(text) = query.get(name) else { return Ok(usual) };
    let shown: String = text.chars().take(24).collect();
    read(chuhe_model::link::without_full_stop(&text))
        .ok_or_else(|| Text::LinkParameter.with(&[name, &shown]))
}

fn choices(query: &Query, usual_level: u8) -> Result<Choices, String> {
    let level = |text: &str| Some(Level::new(text.parse().ok()?)?.number);
    Ok(Choices {
        opponent: parameter(query, "opponent", Opponent::Local, Opponent::from_name)?,
        level: parameter(query, "level", usual_level, level)?,
        side: parameter(query, "side", SideChoice::Red, SideChoice::from_name)?,
        ..Choices::default()
    })
}

/// The terms that the link asks for, or the complaint about it.
pub fn terms(query: &Query) -> Result<Terms, String> {
    let choices = choices(query, App::get().settings.read().choices.level)?;
    Ok(choices.terms(None, random().is_multiple_of(2)))
}

/// Whether the link asks for an invitation, which [`page`] cannot make.
pub fn is_invitation(query: &Query) -> bool {
    query.get("opponent").as_deref() == Some(Opponent::Friend.name())
}

pub fn page(query: &Query) -> AnyView {
    match terms(query) {
        Ok(terms) => {
            Session::get().start(terms);
            route::replace("#/");
            ().into_any()
        }
        Err(complaint) => problem_page(Text::LinkTitle, complaint),
    }
}
