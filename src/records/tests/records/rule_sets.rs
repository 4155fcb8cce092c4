//! A record's rule set, in files and in pasted text.

use chuhe_records::write::Format;
use chuhe_records::{Header, Notation, Record, read};
use chuhe_rules::{Game, RuleSet};

fn first(bytes: &[u8]) -> Record {
    read::all(bytes).unwrap().remove(0)
}

#[test]
fn every_text_format_keeps_the_rule_set() {
    let notations = Notation::ALL.into_iter();
    let formats =
        notations.flat_map(|it| [Format::Pgn(it), Format::Text(it)]).chain([Format::DhtmlXq]);
    for format in formats {
        for rules in RuleSet::ALL {
            let mut game = Game::default().under(rules);
            game.play("h2e2".parse().unwrap()).unwrap();
            let record = first(&format.write(&[Record::from(&game)]).unwrap());
            assert_eq!(record.start_game(), Ok(game.truncated(0)), "{format:?}");
        }
    }
}

#[test]
fn a_rule_set_that_is_not_ours_is_kept_and_judged_by_the_wxfs() {
    let record = first(b"[Rules \"Asian\"] 1. h2e2 *");
    assert_eq!(
        (record.headers.rules(), record.headers.get(Header::Rules)),
        (RuleSet::Wxf, Some("Asian"))
    );
    assert_eq!(first(b"[rules \"CXA\"] 1. h2e2 *").headers.rules(), RuleSet::Cxa);
}

#[test]
fn each_link_of_ours_in_a_text_has_its_own_rule_set() {
    let queries = ["rules=cxa&moves=h2e2", "moves=c3c4", "moves=b2e2&rules=tiantian"];
    let text = queries.map(|query| format!("https://a.example/#/analysis?{query}\n")).concat();
    let records = read::all(text.as_bytes()).unwrap();
    let found: Vec<_> = records.iter().map(|it| (it.headers.rules(), it.move_count())).collect();
    assert_eq!(found, [(RuleSet::Cxa, 1), (RuleSet::Wxf, 1), (RuleSet::Tiantian, 1)]);
}
