//! What released versions stored still opens, whole. A fixture is never edited.

use chuhe_model::account::Profile;
use chuhe_model::backup::{Backup, restore};
use chuhe_model::keeper::Keeper;
use chuhe_model::outcome::Cause;
use chuhe_model::saved::RecordKeeper;
use chuhe_model::settings::{Language, PieceSet, Settings};
use chuhe_rules::Side;

use crate::account::{random, stretched};
use crate::backup::lines;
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

const PASSWORD: &str = "mật khẩu 楚河汉界";

#[test]
fn a_version_1_account_is_still_signed_in_and_opens_by_password_and_by_code() {
    let device = Device::holding(include_str!("fixtures/account-1.json"));
    let profile = Profile::signed_in(&device.shared(), &Device::default()).unwrap();
    let store = Profile::store(Some(&profile), &device.shared(), random);
    assert_eq!(lines(&store), ["c3c4"]);
    assert!(store.single::<Settings>().1.is_some());

    let password = stretched(PASSWORD, profile.account.password.salt);
    assert!(device.log_in("胡荣华", &password).as_ref() == Some(&profile));
    assert!(profile.account.recovery.open_by_code("DRZT-32PC-SE3K-2E7C-39V4") == Some(profile.key));
}

#[test]
fn a_version_1_backup_restores() {
    let backup = Backup::read(include_str!("fixtures/backup-1.json")).unwrap();
    let lock = &backup.account.as_ref().unwrap().1.password;
    let key = lock.open(&stretched(PASSWORD, lock.salt)).unwrap();
    let store = Device::default().tab();
    assert_eq!(restore(&store, &backup.open(Some(&key)).unwrap()), Ok(1));
    assert_eq!(lines(&store), ["c3c4"]);
}
