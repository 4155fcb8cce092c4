//! What a profile keeps of the halls.

use chuhe_hall::{HallId, HallNotes, OfferTerms, Wish};
use chuhe_remote::RemoteEvent;
use chuhe_rules::{RuleSet, Variant};
use chuhe_storage::backup::restore;
use chuhe_storage::hall::{StoredHall, has_kept_offer, keep_offer, kept_offer};
use chuhe_storage::store::{Document, Store};
use serde_json::Value;

use crate::backup::contents;
use crate::device::Device;

fn released() -> Store {
    Device::holding(include_str!("fixtures/hall-1.json")).tab()
}

fn room_names(store: &Store) -> Vec<String> {
    store.single_or_default::<HallNotes>().rooms.into_iter().map(|room| room.name).collect()
}

fn make_room(tab: &mut StoredHall, store: &Store, name: &str) {
    tab.hall.create_room(name);
    tab.update(RemoteEvent::Tick, store, 0);
}

#[test]
fn version_1_opens_and_is_written_as_it_was() {
    let notes: HallNotes = released().single_or_default();
    let table = notes.rooms[0].table();
    assert_eq!(
        (table[0].name.given.as_deref(), table[0].points(), table.len()),
        (Some("爷爷"), 2, 2)
    );
    assert_eq!((notes.seed, &notes.blocked[..]), (Some([1; 16]), &[notes.games[0].opponent][..]));
    let json = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    assert_eq!(json(notes.to_text()), json(released().text("hall", "1").unwrap()));
}

#[test]
fn nothing_is_stored_until_a_hall_is_used_and_a_damaged_document_is_left_alone() {
    let store = Device::default().tab();
    StoredHall::open(&store, [1; 16]).update(RemoteEvent::Tick, &store, 0);
    assert!(store.contents().is_empty());
    store.write_text("hall", "1", "damaged".into());
    make_room(&mut StoredHall::open(&store, [1; 16]), &store, "Family");
    assert_eq!(
        (store.text("hall", "1").unwrap(), room_names(&store)),
        ("damaged".into(), vec!["Family".into()])
    );
}

#[test]
fn neither_a_backup_nor_another_tab_loses_a_room() {
    let store = Device::default().tab();
    let [mut one, mut other] = [1, 2].map(|entropy| StoredHall::open(&store, [entropy; 16]));
    make_room(&mut one, &store, "Family");
    make_room(&mut other, &store, "Class");
    restore(&store, &contents(&released())).unwrap();
    assert_eq!(room_names(&store), ["Class", "Family", "周二棋社"]);
    assert!(one.follow_store(&store) && !one.follow_store(&store));
    assert_eq!(one.hall.notes().rooms.len(), 3);
}

#[test]
fn a_tab_keeps_its_offer() {
    let (tab, store) = (Device::default(), Device::default().tab());
    for (hall, terms) in [HallId::Public, HallId::from_path("0123456789ab")]
        .into_iter()
        .zip(OfferTerms::common(Variant::Xiangqi, RuleSet::Tiantian))
    {
        let wish = Wish { hall, terms, until: 7 };
        keep_offer(&tab, &store, Some(&wish));
        assert_eq!(kept_offer(&tab, &store), Some(wish));
    }
    keep_offer(&tab, &store, None);
    assert!(!has_kept_offer(&tab, &store));
}
