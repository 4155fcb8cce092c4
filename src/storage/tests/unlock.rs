//! An account's backup: which passwords it takes, and which account it goes to.

use chuhe_game::{Seat, Step};
use chuhe_rules::{BySide, Side, Variant};
use chuhe_storage::account::{AccountError, Profile};
use chuhe_storage::backup::{Backup, BackupError, LockedBackup, WantedPassword, restore};
use chuhe_storage::results::Results;
use chuhe_storage::store::Backend;

use crate::account::{password, random, save_game};
use crate::backup::lines;
use crate::device::Device;
use crate::setup::played;

pub fn backup_of(device: &Device, profile: &Profile) -> Backup {
    Backup::read(&Backup::write(&device.store_of(profile), Some(profile), random)).unwrap()
}

/// A device where Lan, whose password is 1, has played one game; and her backup.
fn lan() -> (Device, Profile, Backup) {
    let device = Device::default();
    let (profile, _) = device.register("Lan");
    save_game(&device.store_of(&profile), "one", "h2e2");
    let backup = backup_of(&device, &profile);
    (device, profile, backup)
}

/// Types those passwords, each of which must be wanted.
fn typing(device: &Device, backup: &Backup, own: Option<&Profile>, typed: &[u8]) -> LockedBackup {
    let mut locked = LockedBackup::new(backup, &device.registry(), own.cloned()).unwrap();
    for &number in typed {
        assert!(locked.wanted().is_some() && locked.salts().contains(&password(number).salt));
        locked.try_secret("", &[password(number)]).unwrap();
    }
    locked
}

pub fn bring(device: &Device, backup: &Backup, own: Option<&Profile>, typed: &[u8]) -> Profile {
    let locked = typing(device, backup, own, typed);
    assert_eq!(locked.wanted(), None);
    let (contents, profile) =
        (locked.contents().unwrap(), locked.finish(&device.registry()).unwrap());
    assert!(!restore(&device.store_of(&profile), &contents).unwrap().is_partial);
    profile
}

fn names(device: &Device) -> Vec<String> {
    let mut names: Vec<_> =
        device.registry().all().into_iter().map(|(_, it)| it.unwrap().name).collect();
    names.sort();
    names
}

#[test]
fn an_accounts_backup_is_sealed_and_brings_the_account_to_another_device() {
    let ((there, profile, backup), here) = (lan(), Device::default());
    let file = Backup::write(&there.store_of(&profile), Some(&profile), random);
    assert!(!file.contains("许银川") && !file.contains("moves"));
    assert_eq!(backup.open(None), Err(BackupError::Damaged));
    let wrong = typing(&here, &backup, None, &[]).try_secret("", &[password(2)]);
    assert_eq!(wrong, Err(AccountError::WrongPassword));
    let profile = bring(&here, &backup, None, &[1]);
    assert_eq!(lines(&here.store_of(&here.log_in("Lan", &password(1)).unwrap())), ["h2e2"]);
    assert!(!typing(&here, &backup, Some(&profile), &[]).signs_in());
}

#[test]
fn an_old_backup_and_its_password_do_not_sign_in_to_the_live_account() {
    let (device, profile, backup) = lan();
    // Version 1 locked the same key under the new password.
    let (released, key) = (device.copy(), format!("chuhe/device/account/{}", profile.id));
    let mut account = profile.account.clone();
    account.password = chuhe_storage::account::Lock::new(&profile.key, &password(2), random);
    released.set(&key, &chuhe_storage::store::Document::to_text(&account)).unwrap();
    device.registry().rekey(&profile, &password(2), None).unwrap();

    for device in [device, released] {
        let before = device.items.borrow().clone();
        let mut locked = typing(&device, &backup, None, &[1]);
        assert_eq!(locked.wanted(), Some(WantedPassword::OfAccount("Lan".into())));
        assert_eq!(locked.try_secret("", &[password(1)]), Err(AccountError::WrongPassword));
        assert_eq!(locked.finish(&device.registry()).err(), Some(AccountError::WrongPassword));
        assert_eq!(*device.items.borrow(), before);

        // The present password is enough, with or without the old one first.
        for typed in [&[2][..], &[1, 2]] {
            assert!(
                Some(bring(&device, &backup, None, typed)) == device.log_in("Lan", &password(2))
            );
        }
        bring(&device, &backup, device.log_in("Lan", &password(2)).as_ref(), &[]);
    }
}

#[test]
fn a_password_changed_on_another_device_opens_its_backups_but_not_the_account_here() {
    let (there, profile, _) = lan();
    let here = there.copy();
    let profile = there.registry().rekey(&profile, &password(2), None).unwrap();
    save_game(&there.store_of(&profile), "two", "c3c4");
    let backup = backup_of(&there, &profile);
    let wanted = |typed| typing(&here, &backup, None, &[typed]).wanted().unwrap();
    assert_eq!(wanted(2), WantedPassword::OfAccount("Lan".into()));
    assert_eq!(wanted(1), WantedPassword::OfBackupAlone("Lan".into()));
    let own = bring(&here, &backup, None, &[2, 1]);
    assert_eq!(lines(&here.store_of(&here.log_in("Lan", &password(1)).unwrap())), ["c3c4", "h2e2"]);
    assert!(here.log_in("Lan", &password(2)).is_none());
    bring(&here, &backup, Some(&own), &[]);
}

#[test]
fn a_backup_that_was_merged_into_an_account_never_makes_a_second_one() {
    let ((.., backup), here) = (lan(), Device::default());
    let afresh = here.registry().register("lan", &password(2)).unwrap();
    let own = bring(&here, &backup, Some(&afresh), &[1]);
    let own = here.registry().rename(&own, "Lan Anh", 5).unwrap();
    here.registry().rekey(&own, &password(3), None).unwrap();
    let wanted = typing(&here, &backup, None, &[1]).wanted();
    assert_eq!(wanted, Some(WantedPassword::OfAccount("Lan Anh".into())));
    assert_eq!(lines(&here.store_of(&bring(&here, &backup, None, &[3]))), ["h2e2"]);
    assert_eq!(names(&here), ["Lan Anh"]);
}

#[test]
fn a_namesake_gets_the_backup_only_if_it_has_the_same_password() {
    let (there, profile, _) = lan();
    let mut game = played("h2e2");
    game.seats = BySide([Seat::person("Lan"), Seat::person("Minh")]);
    game.apply(Step::Resign(Side::Black), 2000).unwrap();
    there.store_of(&profile).write("won", &game);
    let backup = backup_of(&there, &profile);
    for (number, expected) in [(1, &["Lan"][..]), (2, &["Lan", "Lan 2"])] {
        let here = Device::default();
        here.registry().register("Lan", &password(number)).unwrap();
        for _ in 0..2 {
            let own = bring(&here, &backup, None, &[1]);
            let results = Results::read(
                &here.store_of(&own),
                Variant::Xiangqi,
                Some(&own.account.name),
                &str::eq,
            );
            assert_eq!(results.by_side[Side::Red], [1, 0, 0]);
        }
        assert_eq!(names(&here), expected);
    }
}

#[test]
fn a_recovery_code_opens_a_backup_and_then_a_new_password_is_wanted() {
    let there = Device::default();
    let (profile, code) = there.register("Lan");
    for device in [&there, &Device::default()] {
        let mut locked = typing(device, &backup_of(&there, &profile), None, &[]);
        locked.try_secret(&code, &[]).unwrap();
        assert_eq!(locked.wanted(), Some(WantedPassword::New("Lan".into())));
    }
}

#[test]
fn backups_bring_back_an_account_whose_own_document_is_damaged() {
    let (device, profile, older) = lan();
    let profile = device.registry().rekey(&profile, &password(2), None).unwrap();
    let newer = backup_of(&device, &profile);
    save_game(&device.store_of(&profile), "two", "c3c4");
    device.set(&format!("chuhe/device/account/{}", profile.id), "{").unwrap();
    let own = bring(&device, &older, None, &[1]);
    assert!(device.store_of(&own).text("game", "two").is_some_and(|it| !it.contains("moves")));
    let own = bring(&device, &newer, Some(&own), &[2]);
    assert!(lines(&device.store_of(&own)).contains(&"c3c4".into()));
}

#[test]
fn a_backup_cannot_pass_an_account_off_as_the_guest_or_the_device() {
    let (device, profile, _) = lan();
    for id in ["guest", "device", "guest/game"] {
        let forged = Profile { id: id.into(), ..profile.clone() };
        let file = Backup::write(&device.tab(), Some(&forged), random);
        assert_eq!(Backup::read(&file), Err(BackupError::Damaged));
    }
}
