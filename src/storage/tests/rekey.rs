//! A new password or recovery code: it ends the old one's power, and loses nothing.

use chuhe_storage::account::{AccountError, Profile};
use chuhe_storage::backup::Backup;
use chuhe_storage::store::{Backend, StorageError, Store};
use proptest::prelude::*;

use crate::account::{password, random, save_game};
use crate::backup::{contents, lines};
use crate::device::Device;
use crate::setup::seeded;

/// What the holder of a backup and its password has: the account as it was, with its key.
fn from_backup(device: &Device, profile: &Profile) -> Profile {
    let file = Backup::write(&device.store_of(profile), Some(profile), random);
    let (id, account) = Backup::read(&file).unwrap().account.unwrap();
    Profile { key: account.password.open(&password(1)).unwrap(), id, account }
}

/// How many of the account's documents a store can open.
fn opened(device: &Device, store: &Store) -> usize {
    let opens =
        |(kind, id): &(String, String)| store.text(kind, id) != device.get(&store.key(kind, id));
    store.contents().into_iter().filter(opens).count()
}

#[test]
fn an_old_backups_key_opens_nothing_from_before_or_after_a_new_password_or_code() {
    for new in [password(2), password(1)] {
        let device = Device::default();
        let (profile, code) = device.register("Lan");
        save_game(&device.store_of(&profile), "before", "h2e2");
        let old = from_backup(&device, &profile);
        assert_eq!(opened(&device, &device.store_of(&old)), 1);

        let profile = device.registry().rekey(&profile, &new, None).unwrap();
        save_game(&device.store_of(&profile), "after", "c3c4");
        assert_eq!(lines(&device.store_of(&device.log_in("Lan", &new).unwrap())), ["c3c4", "h2e2"]);
        assert!(profile.account.recovery.open_by_code(&code).is_none());
        assert_eq!(opened(&device, &device.store_of(&old)), 0);
        assert_eq!(device.registry().new_code(&old), None);
        old.sign_in(&device.shared(), None, random).unwrap();
        assert!(Profile::signed_in(&device.shared(), &Device::default()).is_none());
    }
}

#[test]
fn a_tab_that_still_has_the_old_key_changes_nothing() {
    let device = Device::default();
    let (old, _) = device.register("Lan");
    let stale = device.store_of(&old);
    save_game(&stale, "one", "h2e2");
    let profile = device.registry().rekey(&old, &password(2), None).unwrap();
    let before = device.items.borrow().clone();
    save_game(&stale, "two", "c3c4");
    stale.remove("game", "one");
    assert_eq!(stale.error(), Some(StorageError::Forbidden));
    let again = device.registry().rekey(&old, &password(3), None);
    assert_eq!(again.err(), Some(AccountError::WrongPassword));
    assert_eq!(*device.items.borrow(), before);

    let open = device.store_of(&profile);
    device.registry().delete(&profile.id);
    save_game(&open, "three", "c3c4");
    assert_eq!(device.store_of(&profile).contents(), []);
}

#[test]
fn a_new_password_keeps_the_way_of_being_signed_in() {
    for stays in [true, false] {
        let [device, tab, other] = [(); 3].map(|()| Device::default());
        let only_in = (!stays).then_some(&tab as &dyn Backend);
        let profile = device.registry().rekey(&device.register("Lan").0, &password(2), only_in);
        assert!(Profile::signed_in(&device.shared(), &tab) == profile.ok());
        assert_eq!(Profile::signed_in(&device.shared(), &other).is_some(), stays);
        assert_eq!(Profile::stays_signed_in(&device.shared()), stays);
    }
}

#[test]
fn version_2_of_an_account_opens_in_the_middle_of_a_change_of_key() {
    let device = Device::holding(include_str!("fixtures/account-2.json"));
    let profile = device.log_in("Lan", &password(2)).unwrap();
    assert!(profile.has_unfinished_work(&device.shared()));
    assert_eq!(lines(&device.store_of(&profile)), ["c3c4", "h2e2"]);
    let code = device.registry().new_code(&profile).unwrap();
    assert!(profile.account.recovery.open_by_code(&code) == Some(profile.key));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The second change may begin before the first has been finished, and is cut off too.
    #[test]
    fn whichever_write_the_power_fails_at_one_password_opens_everything_and_the_next_start_finishes(
        texts in prop::collection::vec("[ -~炮ệ]{0,40}", 0..4),
        is_full: bool,
    ) {
        let device = Device::default();
        let (profile, _) = device.register("Lan");
        profile.sign_in(&device.shared(), None, random).unwrap();
        for (id, text) in texts.into_iter().enumerate() {
            device.store_of(&profile).write_text("note", &id.to_string(), text);
        }
        let (before, old) = (contents(&device.store_of(&profile)), from_backup(&device, &profile));
        if is_full {
            device.fill();
        }
        let log_in = |device: &Device| {
            let opened = (1..=3).filter_map(|it| Some((it, device.log_in("Lan", &password(it))?)));
            let [only] = <[_; 1]>::try_from(opened.collect::<Vec<_>>()).ok().unwrap();
            only
        };
        let change_to = |number| move |device: &Device| {
            device.registry().rekey(&log_in(device).1, &password(number), None).ok();
        };
        let cuts: Vec<_> = device.after_each_cut(change_to(2)).iter().flat_map(|it| it.after_each_cut(change_to(3))).collect();
        prop_assert_eq!((log_in(&cuts[0]).0, log_in(cuts.last().unwrap()).0), (1, 3));
        for cut in cuts {
            let (number, profile) = log_in(&cut);
            prop_assert_eq!(&contents(&cut.store_of(&profile)), &before);
            let signed_in = Profile::signed_in(&cut.shared(), &Device::default());
            prop_assert!(signed_in.is_none_or(|it| it == profile));

            let profile = cut.registry().finish_resealing(profile);
            prop_assert!(!profile.has_unfinished_work(&cut.shared()));
            prop_assert_eq!(&contents(&cut.store_of(&profile)), &before);
            if number > 1 {
                prop_assert_eq!(opened(&cut, &cut.store_of(&old)), 0);
                let code = cut.registry().new_code(&profile).unwrap();
                prop_assert!(profile.account.recovery.open_by_code(&code) == Some(profile.key));
            }
        }
    }
}
