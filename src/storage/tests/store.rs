//! The store, when storage is sound, full, forbidden or corrupt.

use chuhe_game::settings::{ColorScheme, Settings};
use chuhe_storage::current_game::GameSlot;
use chuhe_storage::store::{Backend, StorageError, Unreadable};

use crate::device::Device;
use crate::library::library;
use crate::setup::{current, played};

#[test]
fn a_document_is_one_key_that_holds_its_version_and_data() {
    let device = Device::default();
    device.tab().change_single(|settings: &mut Settings| settings.color_scheme = ColorScheme::Dark);
    let text = device.get("chuhe/guest/settings/1").unwrap();
    assert!(
        text.starts_with(r#"{"version":1,"data":{"#) && text.contains(r#""theme":"dark""#),
        "{text}"
    );
}

#[test]
fn an_unreadable_document_is_listed_and_never_overwritten() {
    for (text, why) in [
        ("{oops", Unreadable::Damaged),
        ("", Unreadable::Damaged),
        (r#"{"version":1,"data":{"theme":7}}"#, Unreadable::Damaged),
        (r#"{"version":99,"data":[]}"#, Unreadable::Newer),
    ] {
        let device = Device::default();
        device.set("chuhe/guest/settings/1", text).unwrap();
        device.tab().change_single(|settings: &mut Settings| settings.sound = false);
        assert_eq!(device.get("chuhe/guest/settings/1").unwrap(), text);
        assert!(!device.tab().single::<Settings>().1.unwrap().sound);
        assert_eq!(library(&device.tab()).unreadable[0].why, why);
    }
}

#[test]
fn the_game_in_progress_is_saved_in_the_reserve_when_all_else_is_full() {
    let device = Device::default();
    let store = device.tab();
    store.keep_reserve();
    device.fill();
    let game = played("h2e2");
    GameSlot::new(1).save(&store, &game, 2);
    assert_eq!(store.error(), None);
    assert_eq!(current(&device.tab()), game);
}

#[test]
fn what_does_not_fit_is_held_and_written_once_there_is_room() {
    let device = Device::default();
    device.set("chuhe/guest/game/old", &"x".repeat(2000)).unwrap();
    device.fill();
    let (store, game) = (device.tab(), played("h2e2"));
    GameSlot::new(1).save(&store, &game, 2);
    assert_eq!((store.error(), library(&store).games().count()), (Some(StorageError::Full), 1));
    assert!(GameSlot::open_current(&device.tab()).is_none());

    store.remove("game", "old");
    assert_eq!(store.error(), None);
    assert_eq!(current(&device.tab()), game);
}

#[test]
fn forbidden_storage_is_known_at_once_and_settings_still_change() {
    let store = Device { forbidden: true, ..Device::default() }.tab();
    store.keep_reserve();
    assert_eq!(store.error(), Some(StorageError::Forbidden));
    store.change_single(|settings: &mut Settings| settings.sound = false);
    assert!(!store.single::<Settings>().1.unwrap().sound);
}

#[test]
fn what_can_wait_never_takes_the_room_that_the_reserve_has_given_up() {
    let device = Device::default();
    let store = device.tab();
    store.write_text_if_room("title", "old", "a long title").unwrap();
    device.fill();
    GameSlot::new(1).save(&store, &played("h2e2"), 2);
    assert_eq!(store.write_text_if_room("title", "new", "x"), Err(StorageError::Full));
    assert_eq!(store.write_text_if_room("title", "old", "shorter"), Ok(()));
}
