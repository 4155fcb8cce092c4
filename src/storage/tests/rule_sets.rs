//! The rule set in games, reviews and settings. A fixture is never edited.

use chuhe_game::Match;
use chuhe_game::outcome::Cause;
use chuhe_game::settings::Settings;
use chuhe_records::Record;
use chuhe_rules::{RuleSet, Side};
use chuhe_storage::store::{Document, Store};
use chuhe_study::review::Review;
use serde_json::Value;

use crate::device::Device;
use crate::library::library;
use crate::setup::{ended, line, played};

fn fixture() -> Store {
    Device::holding(include_str!("fixtures/rules-2.json")).tab()
}

#[test]
fn version_2_of_a_game_and_a_review_opens_and_is_written_back_the_same() {
    fn opened<D: Document>(id: &str) -> D {
        let text = fixture().text(D::KIND, id).unwrap();
        let document = D::from_text(&text).unwrap();
        let [stored, written] = [text, document.to_text()].map(|it| it.parse::<Value>().unwrap());
        assert_eq!(written, stored);
        document
    }
    let game: Match = opened("early");
    assert_eq!(game.game().rules(), RuleSet::Cxa);
    assert_eq!(line(&game), "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9");
    assert_eq!(game.outcome(), ended(Some(Side::Black), Cause::EarlyRepetition));
    assert_eq!(opened::<Review>("other").game().rules(), RuleSet::Tiantian);
    assert_eq!(opened::<Settings>("1").choices.rules, RuleSet::Tiantian);
}

#[test]
fn what_is_under_the_wxf_rules_stays_in_version_1_for_earlier_releases_to_open() {
    let game = played("h2e2");
    for text in
        [game.to_text(), Review::new(game.game().clone()).to_text(), Settings::default().to_text()]
    {
        assert!(text.starts_with(r#"{"version":1,"#) && !text.contains("rules"), "{text}");
    }
}

#[test]
fn a_played_game_and_its_notes_open_and_export_under_its_rule_set() {
    let store = fixture();
    let exported = || {
        let compact = library(&store).entries[0].compact(&store).unwrap();
        Record::from_compact(&compact).unwrap().headers.rules()
    };
    assert_eq!(exported(), RuleSet::Cxa);
    let (mut slot, mut notes) = library(&store).entries[0].open(&store).unwrap();
    notes.headers.set_rules(RuleSet::Wxf);
    slot.save(&store, notes.to_compact(), 2000, 1).unwrap();
    assert_eq!((library(&store).entries.len(), exported()), (1, RuleSet::Cxa));
}
