//! `#/rules` and `#/about`. The words and diagrams are data, fetched when the page is opened.

use std::rc::Rc;

use chuhe_game::board::{Highlight, Scene, Selection};
use chuhe_links::game_link;
use chuhe_rules::{Bitboard, Illegal, Move, Reason, RuleSet, Side, Square, Variant};
use leptos::prelude::*;
use serde::Deserialize;

use crate::play::Session;
use crate::ruling::loop_replay;
use crate::text::{Text, language};
use crate::ui::{self, with_files};

#[derive(Deserialize)]
struct ArticleSection {
    title: String,
    text: Vec<String>,
    /// Each is a label and an address.
    links: Option<Vec<Vec<String>>>,
    /// As in a link: the position, and the moves played from it.
    fen: Option<String>,
    moves: Option<String>,
    /// The name of their rule set, where that is not the WXF's.
    rules: Option<String>,
    /// The point whose piece has its moves shown.
    piece: Option<String>,
}

impl ArticleSection {
    fn is_of_jieqi(&self) -> bool {
        let game = self.fen.as_ref().and_then(|fen| game_link::read(fen, "").ok());
        game.is_some_and(|game| game.variant() == Variant::Jieqi)
    }
}

/// The referee draws the diagrams, so they cannot disagree with it.
fn diagram(section: &ArticleSection) -> Option<AnyView> {
    let game = game_link::read(section.fen.as_ref()?, section.moves.as_deref().unwrap_or_default())
        .ok()?
        .under(section.rules.as_deref().and_then(RuleSet::from_name).unwrap_or_default());
    let position = game.position();
    if let Some(Reason::Repetition(repetition)) = game.verdict().map(|verdict| verdict.reason) {
        return Some(loop_replay(&game, &repetition, Side::Red));
    }
    let mut scene = Scene::of(&game);
    if let Some(&[file, rank]) = section.piece.as_deref().map(str::as_bytes) {
        let from = Square::from_ascii(file, rank)?;
        Selection { from: Some(from), refusal: None }
            .show(&game, &mut scene, &|_| Some(Highlight::Destination));
        scene.selected = None;
        scene.highlights.push((from, Highlight::Hint));
        for to in Bitboard::FULL {
            if let Err(
                Illegal::HorseLeg(by) | Illegal::ElephantEye(by) | Illegal::GeneralsFace(by),
            ) = position.check_move(Move::new(from, to))
            {
                scene.highlights.push((by, Highlight::Culprit));
            }
        }
    }
    Some(ui::diagram(Memo::new(move |_| scene.clone()), Side::Red, section.title.clone()))
}

fn section(section: ArticleSection) -> AnyView {
    let diagram = diagram(&section);
    let paragraphs: Vec<_> = section.text.into_iter().map(|text| view! { <p>{text}</p> }).collect();
    let link = |link: Vec<String>| {
        let [label, address] = link.try_into().unwrap_or_default();
        view! { <a href=address target="_blank" rel="noreferrer">{label}</a> }.into_any()
    };
    let links: Vec<_> = section.links.into_iter().flatten().map(link).collect();
    view! { <section><div><h2>{section.title}</h2>{paragraphs}{links}</div>{diagram}</section> }
        .into_any()
}

pub fn page(folder: &'static str, title: Text) -> AnyView {
    let plays_jieqi = untrack(|| Session::get().is_jieqi());
    let read = move |files: &[Rc<str>]| {
        let sections: Vec<ArticleSection> = serde_json::from_str(&files[0]).ok()?;
        // Xiangqi's first rule, that an advisor stays in the palace, would mislead a player of jieqi.
        let (first, rest): (Vec<_>, Vec<_>) =
            sections.into_iter().partition(|it| plays_jieqi && it.is_of_jieqi());
        let sections: Vec<_> = first.into_iter().chain(rest).map(section).collect();
        Some(view! { <main class="page article" tabindex="0"><h1>{title.get()}</h1>{sections}</main> }.into_any())
    };
    with_files(vec![format!("{folder}/{}.json", language().tag())], Box::new(read))
}
