//! What an address opens, and when a record is saved.

use chuhe_game::board::Sound;
use chuhe_links::game_link::LinkError;
use chuhe_rules::Side;
use chuhe_storage::library::RecordSlot;
use chuhe_storage::open_record::{OpenError, OpenRecord};
use chuhe_storage::store::Unreadable;
use chuhe_study::analysis::{AnalysisCommand, AnalysisEvent, SaveNotice};

use super::{BoardTab, RESIGNED, store_game};
use crate::device::Device;
use crate::library::{titled, titles};

#[test]
fn a_record_opens_at_its_start_and_a_link_or_a_played_game_at_its_end() {
    let mut tab = BoardTab::new(Device::default().tab());
    let id = RecordSlot::default().save(&tab.store, titled("Study"), 1, 1).unwrap();
    store_game(&tab.store, RESIGNED, |played| played.bottom = Side::Black);
    for (query, plies, bottom, is_stored) in [
        (format!("record={id}").as_str(), 0, Side::Red, true),
        ("game=played", 4, Side::Black, true),
        ("moves=h2e2,h9g7", 2, Side::Red, false),
    ] {
        tab.go(query);
        let analysis = tab.open.analysis();
        assert_eq!(
            (analysis.plies(), analysis.bottom, tab.open.is_stored()),
            (plies, bottom, is_stored),
            "{query}"
        );
    }
}

#[test]
fn an_address_that_opens_nothing_says_why_and_leaves_the_open_record() {
    let mut tab = BoardTab::new(Device::default().tab());
    let newer = RecordSlot::default().save(&tab.store, "3:.".into(), 1, 1).unwrap();
    tab.go("moves=h2e2");
    for (query, why) in [
        ("record=gone", OpenError::NotStored),
        ("game=gone", OpenError::NotStored),
        ("file=0", OpenError::FileClosed),
        ("file=first", OpenError::FileClosed),
        ("moves=oops", OpenError::Link(LinkError::NotAMove(1, "oops".into()))),
        (&format!("record={newer}"), OpenError::Unreadable(Unreadable::Newer)),
    ] {
        assert_eq!(tab.try_go(query), Err(why), "{query}");
    }
    assert_eq!(tab.query(), "moves=h2e2");
}

#[test]
fn looking_stores_nothing_and_the_first_change_gives_the_record_an_address() {
    let mut tab = BoardTab::new(Device::default().tab());
    tab.go("moves=h2e2");
    assert_eq!(tab.send(AnalysisEvent::Back), []);
    assert_eq!(tab.send(AnalysisEvent::Next), [AnalysisCommand::Sound(Sound::Move)]);
    assert!(titles(&tab.store).is_empty());

    assert_eq!(tab.retitle("First"), [AnalysisCommand::Save]);
    let query = format!("record={}", tab.store.ids("record")[0]);
    assert_eq!(tab.query(), query);
    assert_eq!(tab.open.analysis().save_notice, Some(SaveNotice::Added));
    assert_eq!(tab.retitle("Second"), [AnalysisCommand::Save]);
    assert_eq!(tab.query(), query);
    assert_eq!(
        (tab.open.analysis().save_notice, titles(&tab.store)),
        (None, vec!["Second".into()])
    );
}

#[test]
fn the_open_record_keeps_its_place_until_another_tab_changes_it() {
    let device = Device::default();
    let (mut tab, mut other) = (BoardTab::new(device.tab()), BoardTab::new(device.tab()));
    tab.go("moves=h2e2,h9g7");
    tab.store_by(OpenRecord::save);
    let query = tab.query();
    tab.go(&query);
    assert_eq!(tab.open.analysis().plies(), 2);

    other.go(&query);
    other.retitle("Theirs");
    tab.go(&query);
    assert_eq!(tab.open.analysis().record(), other.open.analysis().record());
    tab.retitle("Ours");
    other.retitle("Theirs again");
    assert_eq!(titles(&tab.store), ["Theirs again", "Ours"]);
}

#[test]
fn a_change_that_does_not_fit_stays_on_the_board_until_there_is_room() {
    let device = Device::default();
    let mut tab = BoardTab::new(device.tab());
    tab.go("moves=h2e2");
    tab.retitle("Short");
    device.fill();
    tab.retitle("A longer title");
    tab.send(AnalysisEvent::Back);
    tab.go(&tab.query());
    assert_eq!(
        (tab.open.analysis().save_notice, tab.open.is_stored()),
        (Some(SaveNotice::NoRoom), false)
    );

    device.quota.set(None);
    tab.store_by(OpenRecord::save);
    assert_eq!(titles(&tab.store), ["A longer title"]);
}

#[test]
fn a_browser_that_stores_nothing_is_told_from_one_that_is_full() {
    let mut tab = BoardTab::new(Device { forbidden: true, ..Device::default() }.tab());
    tab.go("moves=h2e2");
    tab.store_by(OpenRecord::save);
    assert_eq!(
        (tab.open.analysis().save_notice, tab.query()),
        (Some(SaveNotice::Forbidden), "moves=h2e2".into())
    );
}
