//! The opened file, kept by a tab across a reload.

use chuhe_storage::library::Entry;
use chuhe_storage::open_record::{OpenedFile, keep_file, kept_file};
use chuhe_storage::store::StorageError;

use crate::device::Device;
use crate::library::titled;

fn file(titles: &[&str]) -> OpenedFile {
    let entries = titles.iter().filter_map(|title| Entry::of_file(titled(title)));
    OpenedFile::new("secret.pgn".into(), entries.collect())
}

#[test]
fn it_comes_back_whole_to_its_owner_and_anybody_else_removes_it() {
    let (device, file) = (Device::default(), file(&["secret", "棋"]));
    let [lan, mai] = ["Lan", "Mai"].map(|name| device.register(name).0);
    for (owner, other) in [(None, Some(&lan)), (Some(&lan), None), (Some(&lan), Some(&mai))] {
        let tab = Device::default();
        keep_file(&tab, owner, &file, || [7; 16]).unwrap();
        let is_legible = tab.items.borrow().values().any(|text| text.contains("secret"));
        assert_eq!(is_legible, owner.is_none());
        let kept = kept_file(&tab, owner).unwrap().open("").unwrap();
        assert_eq!((&kept.name, &kept.entries), (&file.name, &file.entries));
        assert!(kept_file(&tab, other).is_none());
        assert_eq!(tab.used(), 0);
    }
}

#[test]
fn one_that_does_not_fit_leaves_no_earlier_one_in_its_place() {
    let tab = Device::default();
    keep_file(&tab, None, &file(&["a"]), || [7; 16]).unwrap();
    tab.fill();
    assert_eq!(keep_file(&tab, None, &file(&["b", "c"]), || [7; 16]), Err(StorageError::Full));
    assert!(kept_file(&tab, None).is_none());
}

#[test]
fn of_a_large_one_the_tab_keeps_only_the_key() {
    let (tab, file) = (Device::default(), file(&["secret"; 50]));
    tab.quota.set(Some(300));
    let sealed = keep_file(&tab, None, &file, || [7; 16]).unwrap().unwrap();
    assert!(!sealed.contains("secret"));
    assert_eq!(kept_file(&tab, None).unwrap().open(&sealed).unwrap().entries, file.entries);
    let another = keep_file(&tab, None, &file, || [8; 16]).unwrap().unwrap();
    assert!(another != sealed && kept_file(&tab, None).unwrap().open(&sealed).is_none());
}
