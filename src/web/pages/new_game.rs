//! `#/new`: starts the game that a link describes.

use chuhe_model::Named;
use chuhe_model::choices::{Choices, Opponent, SideChoice};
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
    read(&text).ok_or_else(|| Text::LinkParameter.with(&[name, &shown]))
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

pub fn page(query: &Query) -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let usual_level = app.settings.read().choices.level;
    match choices(query, usual_level) {
        Ok(choices) => {
            session.start(choices.terms(None, random().is_multiple_of(2)));
            route::replace("#/");
            ().into_any()
        }
        Err(complaint) => problem_page(Text::LinkTitle, complaint),
    }
}
