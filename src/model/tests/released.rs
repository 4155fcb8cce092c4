//! What released versions stored still opens, whole. A fixture is never edited.

use chuhe_model::keeper::Keeper;
use chuhe_model::outcome::Cause;
use chuhe_model::saved::RecordKeeper;
use chuhe_model::settings::{Language, PieceSet, Settings};
use chuhe_rules::Side;

use crate::device::Device;
use crate::library::library;
use crate::sitting::{Sitting, ended, mv};

#[test]
fn version_1_opens() {
    let store = Device::holding(include_str!("fixtures/storage-1.json")).tab();
    let library = library(&store);
    assert_eq!((library.games().count(), library.strays), (3, vec![]));
    assert_eq!(library.entries[0].summary.headers.tag("Title"), Some("让马局"));
    let (_, record) = RecordKeeper::open(&store, "study").unwrap().unwrap();
    assert_eq!(record, crate::analysis::record("[Title \"试局\"] 1. h2e2! {中炮} (1. c3c4) 1-0"));
    let open = |id| Sitting::at(Keeper::open(&store, id).unwrap().unwrap().1, 0);

    let unfinished = open("unfinished");
    assert_eq!(&Keeper::open_current(&store).unwrap().unwrap().1, unfinished.table());
    assert_eq!(unfinished.played(), "h2e2 h9g7");
    assert_eq!(unfinished.table().seats[Side::Black].level(), Some(4));
    assert_eq!(unfinished.table().reading(Side::Red, 0).unwrap().total, 596_000);

    let head_start = open("headstart");
    assert_eq!(
        (&head_start.table().head_start, head_start.played().as_str()),
        (&vec![mv("h2e2")], "h0g2")
    );
    assert_eq!(head_start.table().seats[Side::Red].name, "老王");
    assert_eq!(head_start.table().outcome, ended(Some(Side::Red), Cause::Resignation));

    assert_eq!(
        open("setup").table().game.position().to_string(),
        "3k5/9/9/9/9/3R5/9/9/9/4K4 b - - 1 1"
    );

    let settings: Settings = store.single().1.unwrap();
    assert_eq!(
        (settings.language, settings.pieces),
        (Some(Language::Traditional), PieceSet::Pictures)
    );
    assert_eq!(settings.choices.control.unwrap().minutes, 5);
}
