//! What a link to any site holds: a position, moves, or neither.

use chuhe_rules::{RuleSet, Variant};

use super::fen::{self, unescaped};
use crate::notation::Spelling;
use crate::scanner::Scanner;

pub(super) struct LinkedGame<'a> {
    pub fen: Option<String>,
    pub moves: Vec<(&'a str, Spelling)>,
    /// The rule set, if it names one of ours.
    pub rules: Option<RuleSet>,
    /// The same for the variant.
    pub variant: Option<Variant>,
    /// Whether it is one of ours, and announces more moves than it has.
    pub is_cut: bool,
}

fn is_in_link(c: char) -> bool {
    c.is_ascii_graphic() && !"\"<>{}[]".contains(c)
}

/// The moves of a parameter, up to the next.
fn moves<'a>(mut text: Scanner<'a>) -> Vec<(&'a str, Spelling)> {
    let mut moves = Vec::new();
    loop {
        let start = text;
        if let Some(spelling) = Spelling::scan(&mut text, false) {
            moves.push((text.since(start), spelling));
        } else if !text.take_while(|c| c.is_ascii_alphanumeric()).is_empty() {
            moves.push((text.since(start), Spelling::default()));
        } else if unescaped(&mut text).is_none_or(|c| "&?#".contains(c) || !c.is_ascii()) {
            return moves;
        }
    }
}

pub(super) fn scan<'a>(text: &mut Scanner<'a>) -> Option<LinkedGame<'a>> {
    ["http://", "https://", "www.", "#/"].iter().any(|start| { *text }.eat(start)).then_some(())?;
    let mut game =
        LinkedGame { fen: None, moves: Vec::new(), rules: None, variant: None, is_cut: false };
    let mut announced = 0;
    // A FEN may go on past a blank, so the link's end is found only by reading it.
    while text.0.starts_with(is_in_link) {
        if let Some(fen) = text.attempt(|text| fen::scan(text, 8)) {
            game.fen = game.fen.or(Some(fen));
            continue;
        }
        let word = text.take_while(|c| c.is_ascii_alphanumeric());
        let value = |text: &mut Scanner<'a>| {
            let end = text.0.find(|c| !is_in_link(c) || c == '&').unwrap_or(text.0.len());
            let (value, rest) = text.0.split_at(end);
            text.0 = rest;
            value
        };
        match word {
            "moves" if !text.0.starts_with(['/', '.', '-']) => {
                game.moves = moves(Scanner(value(text)))
            }
            "n" if text.eat("=") => announced = value(text).parse().unwrap_or(0),
            "rules" if text.eat("=") => {
                game.rules = RuleSet::from_name(text.take_while(|c| c.is_ascii_alphabetic()))
            }
            "variant" if text.eat("=") => {
                game.variant = Variant::from_name(text.take_while(|c| c.is_ascii_alphabetic()))
            }
            "" => drop(unescaped(text)),
            _ => {}
        }
    }
    game.is_cut = game.moves.len() < announced;
    Some(game)
}
