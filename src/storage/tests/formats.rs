//! How a kind's stored format changes from one release to the next.

use chuhe_storage::store::{Backend, Document, DocumentSlot, StoredFormat, Unreadable};
use serde::{Deserialize, Serialize};

use crate::device::Device;

#[derive(Serialize, Deserialize)]
struct MemoV1(String);

impl StoredFormat for MemoV1 {
    const VERSION: u32 = 1;
}

/// Gains a field.
#[derive(Serialize, Deserialize)]
struct MemoV2 {
    text: String,
    stars: u8,
}

impl StoredFormat for MemoV2 {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, json: &str) -> Result<MemoV2, Unreadable> {
        MemoV1::decode(version, json).map(|MemoV1(text)| MemoV2 { text, stars: 1 })
    }
}

/// Changes a field's shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MemoV3 {
    words: Vec<String>,
    stars: u8,
}

impl StoredFormat for MemoV3 {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, json: &str) -> Result<MemoV3, Unreadable> {
        let MemoV2 { text, stars } = MemoV2::decode(version, json)?;
        Ok(MemoV3 { words: text.split(' ').map(String::from).collect(), stars })
    }
}

impl Document for MemoV3 {
    const KIND: &'static str = "memo";
    type Format = MemoV3;

    fn to_format(&self) -> MemoV3 {
        self.clone()
    }

    fn from_format(format: MemoV3) -> Result<MemoV3, Unreadable> {
        Ok(format)
    }
}

const KEY: &str = "chuhe/guest/memo/1";
const OLDEST: &str = r#"{"version":1,"data":"central cannon"}"#;

fn holding(text: &str) -> Device {
    let device = Device::default();
    device.set(KEY, text).unwrap();
    device
}

#[test]
fn every_earlier_version_is_upgraded_on_reading_and_stays_stored_as_it_was() {
    for (text, stars) in [
        (OLDEST, 1),
        (r#"{"version":2,"data":{"text":"central cannon","stars":2}}"#, 2),
        (r#"{"version":3,"data":{"words":["central","cannon"],"stars":3}}"#, 3),
    ] {
        let device = holding(text);
        let memo = MemoV3 { words: vec!["central".into(), "cannon".into()], stars };
        assert_eq!(device.tab().read("1"), Some(Ok(memo)));
        assert_eq!(device.get(KEY).unwrap(), text);
    }
}

#[test]
fn an_upgraded_document_is_no_other_tabs_change_and_is_written_in_the_current_version() {
    let device = holding(OLDEST);
    let (mut slot, memo) = DocumentSlot::<MemoV3>::open(&device.tab(), "1").unwrap().unwrap();
    assert!(!slot.has_changed(&device.tab()));
    slot.write_if_room(&device.tab(), &memo).unwrap();
    assert_eq!(
        device.get(KEY).unwrap(),
        r#"{"version":3,"data":{"words":["central","cannon"],"stars":1}}"#
    );
}

#[test]
fn a_newer_or_damaged_document_is_left_alone() {
    for (text, why) in [
        (r#"{"version":4,"data":{"words":[],"stars":1}}"#, Unreadable::Newer),
        (r#"{"version":4,"contents":[]}"#, Unreadable::Newer),
        (r#"{"version":3,"data":"central cannon"}"#, Unreadable::Damaged),
        (r#"{"version":2,"data":{"text":"central cannon"}}"#, Unreadable::Damaged),
        (r#"{"version":1,"data":7}"#, Unreadable::Damaged),
        (r#"{"version":1}"#, Unreadable::Damaged),
        (r#"{"version":0,"data":"central cannon"}"#, Unreadable::Damaged),
        (r#"{"data":"central cannon"}"#, Unreadable::Damaged),
    ] {
        let device = holding(text);
        assert_eq!(device.tab().read::<MemoV3>("1"), Some(Err(why)), "{text}");
        assert_eq!(device.tab().single::<MemoV3>(), ("2".into(), None));
        assert_eq!(device.get(KEY).unwrap(), text);
    }
}
