//! The rules page's diagrams.

use chuhe_game::settings::Language;
use chuhe_links::game_link;
use chuhe_rules::{RuleSet, Side, Square};
use serde::Deserialize;
use strum::VariantArray;

#[derive(Debug, PartialEq, Deserialize)]
struct Diagram {
    fen: Option<String>,
    moves: Option<String>,
    rules: Option<String>,
    piece: Option<String>,
}

fn diagrams_in(language: Language) -> Vec<Diagram> {
    let path = format!("../../public/rules/{}.json", language.tag());
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn every_language_has_the_same_diagrams_and_each_shows_a_piece_or_a_verdict() {
    let diagrams = diagrams_in(Language::English);
    for &language in Language::VARIANTS {
        assert_eq!(diagrams_in(language), diagrams, "{language:?}");
    }
    for diagram in &diagrams {
        let Some(fen) = &diagram.fen else { continue };
        let game = game_link::read(fen, diagram.moves.as_deref().unwrap_or_default()).unwrap();
        let rules = diagram.rules.as_deref().map(|name| RuleSet::from_name(name).unwrap());
        let game = game.under(rules.unwrap_or_default());
        match game.rules() {
            RuleSet::Wxf => {}
            RuleSet::Cxa => assert_eq!(game.verdict().unwrap().winner, Some(Side::Black)),
            RuleSet::Tiantian => assert_ne!(game.allowed_moves(), game.position().legal_moves()),
        }
        match diagram.piece.as_deref().map(str::as_bytes) {
            Some(name) => {
                let from = Square::from_ascii(name[0], name[1]).unwrap();
                assert!(
                    game.position().legal_moves().iter().any(|mv| mv.from == from),
                    "{diagram:?}"
                );
            }
            None => assert!(game.verdict().is_some(), "{diagram:?}"),
        }
    }
}
