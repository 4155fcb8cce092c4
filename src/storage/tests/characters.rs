//! The computer's characters in games, results and settings. A fixture is never edited.

use chuhe_game::settings::Settings;
use chuhe_game::{Match, Seat};
use chuhe_rules::{Side, Variant};
use chuhe_storage::results::Results;
use chuhe_storage::store::{Document, Unreadable};
use chuhe_uci::Character;

use crate::device::Device;
use crate::setup::played;

#[test]
fn stored_characters_open() {
    let store = Device::holding(include_str!("fixtures/characters-2.json")).tab();
    let game: Match = store.read("tailor").unwrap().unwrap();
    let settings: Settings = store.single_or_default();
    assert_eq!(game.character(), Some(Character::Tailor));
    assert_eq!((settings.choices.character, settings.coach), (Character::Tailor, true));
    let beaten = Results::against_computer(&store, Variant::Xiangqi).beaten;
    assert!(beaten.into_keys().eq([Character::Paperboy, Character::SwiftBlade]));
}

#[test]
fn an_earlier_release_finds_only_levels_in_the_games_and_settings_that_it_opens() {
    for &character in Character::ALL {
        let (mut game, mut settings) = (played("h2e2"), Settings::default());
        (game.seats[Side::Black], settings.choices.character) =
            (Seat::computer(character), character);
        let (text, level) = (game.to_text(), character.level_reached());
        assert_eq!(Match::from_text(&text), Ok(game));
        assert_eq!(text.starts_with(r#"{"version":1,"#), character.level().is_some());
        assert_eq!(text.contains(&format!(r#""levels":[0,{level}]"#)), character.level().is_some());
        assert!(settings.to_text().contains(&format!(r#""level":{level},"#)));
        assert_eq!(Settings::from_text(&settings.to_text()), Ok(settings));
    }
}

#[test]
fn a_game_against_an_unknown_character_is_not_opened_as_another() {
    let text = played("h2e2").to_text().replace(r#""levels":[0,0]"#, r#""levels":[0,99]"#);
    assert_eq!(Match::from_text(&text), Err(Unreadable::Damaged));
}
