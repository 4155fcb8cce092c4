//! Comparing before writing, so that one tab does not overwrite another.

use chuhe_storage::formats::Title;
use chuhe_storage::store::{Backend, DocumentSlot, StorageError, Store, Unreadable};

use crate::device::Device;

fn title(text: &str) -> Title {
    Title { text: text.into() }
}

fn open(store: &Store) -> DocumentSlot<Title> {
    DocumentSlot::open(store, "one").unwrap().unwrap().0
}

#[test]
fn only_another_tabs_write_is_a_change() {
    let (store, mut first) = (Device::default().tab(), DocumentSlot::new("one"));
    assert!(!first.has_changed(&store));
    first.write_urgently(&store, &title("First"));
    let mut second = open(&store);
    assert!(!first.has_changed(&store) && !second.has_changed(&store));
    second.write_if_room(&store, &title("Second")).unwrap();
    assert!(first.has_changed(&store) && !second.has_changed(&store));
}

#[test]
fn a_document_that_this_tab_has_never_seen_is_a_change_even_if_it_is_damaged() {
    let device = Device::default();
    assert_eq!(DocumentSlot::<Title>::open(&device.tab(), "one"), None);
    device.set("chuhe/guest/title/one", "{oops").unwrap();
    assert_eq!(DocumentSlot::<Title>::open(&device.tab(), "one"), Some(Err(Unreadable::Damaged)));
    assert!(DocumentSlot::<Title>::new("one").has_changed(&device.tab()));
}

#[test]
fn a_deleted_document_leaves_nothing_to_overwrite() {
    let store = Device::default().tab();
    store.write("one", &title("First"));
    let slot = open(&store);
    store.remove("title", "one");
    assert!(!slot.has_changed(&store));
}

#[test]
fn a_write_that_does_not_fit_is_not_taken_for_another_tabs() {
    let device = Device::default();
    let store = device.tab();
    store.write("one", &title("First"));
    device.fill();
    let mut slot = open(&store);
    assert_eq!(slot.write_if_room(&store, &title("Much longer")), Err(StorageError::Full));
    assert!(!slot.has_changed(&store));
    slot.write_urgently(&store, &title("Much longer"));
    assert_eq!((slot.has_changed(&store), store.error()), (false, Some(StorageError::Full)));
}
