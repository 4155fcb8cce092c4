//! An account takes over what the guest has done: share by share, and each wholly or not at all.

use chuhe_storage::account::Profile;
use chuhe_storage::backup::GuestShare::{self, Games, Lessons, Puzzles, Records};
use chuhe_storage::backup::{adopt, adoptable, finish_adoption};
use chuhe_storage::formats::SavedRecord;
use chuhe_storage::store::{Backend, ROOM_FOR_PLAY, StorageError, Store};
use chuhe_study::puzzles::LearningProgress;
use proptest::prelude::*;

use crate::account::{password, save_game};
use crate::backup::{contents, holding, lines};
use crate::device::Device;
use crate::kinds::one_of_each_on;
use crate::setup::{record, seeded};

const SHARES: [GuestShare; 4] = [Games, Records, Lessons, Puzzles];

pub fn adopt_all(device: &Device, profile: &Profile) {
    SHARES.iter().for_each(|&share| adopt(&device.registry(), profile, share).unwrap());
}

/// Stores records `r0` and on, each later than the last.
pub fn save_records(store: &Store, count: u64) {
    let record = record("[Red \"胡荣华\"] 1. h2e2 {中炮对屏风马}").to_compact();
    for updated in 0..count {
        store.write(
            &format!("r{updated}"),
            &SavedRecord { updated, record: record.clone(), ..SavedRecord::default() },
        );
    }
}

/// A guest with something in every share, and Lan, who has a game whose id one of the guest's has too.
fn family(records: u64) -> (Device, Profile) {
    let device = Device::default();
    save_records(&one_of_each_on(&device), records);
    let (profile, _) = device.register("Lan");
    save_game(&device.store_of(&profile), "1", "c3c4");
    (device, profile)
}

#[test]
fn each_share_is_offered_and_moved_apart_from_the_others() {
    let (device, profile) = family(2);
    let all = adoptable(&device.tab());
    assert_eq!(all.iter().map(|(share, _)| *share).collect::<Vec<_>>(), SHARES);
    for (share, count) in all.clone() {
        let device = device.copy();
        adopt(&device.registry(), &profile, share).unwrap();
        let others: Vec<_> = all.iter().copied().filter(|(other, _)| *other != share).collect();
        assert_eq!(adoptable(&device.tab()), others);
        let mut taken = adoptable(&device.store_of(&profile));
        taken.retain(|(other, _)| share == Games || *other != Games);
        assert_eq!(taken, [(share, count)]);
    }
}

#[test]
fn a_guest_with_only_a_lesson_is_offered_that_and_it_joins_the_accounts_own() {
    let device = holding(&[("blank", "")]);
    let (profile, _) = device.register("Lan");
    let account = device.store_of(&profile);
    for (store, lesson) in [(&device.tab(), "horse"), (&account, "cannon")] {
        store.change_single(|progress: &mut LearningProgress| progress.finish_lesson(lesson));
    }
    assert_eq!(adoptable(&device.tab()), [(Lessons, 1)]);
    adopt(&device.registry(), &profile, Lessons).unwrap();
    assert_eq!((adoptable(&account), adoptable(&device.tab())), (vec![(Lessons, 2)], vec![]));
}

#[test]
fn whichever_write_the_power_fails_at_the_next_start_finds_it_not_begun_or_finishes_it() {
    let (device, profile) = family(2);
    let state = |device: &Device| {
        [device.tab(), device.store_of(&profile)].map(|store| {
            let mut documents = contents(&store);
            documents.retain(|(kind, ..)| kind != "current");
            documents
        })
    };
    for share in SHARES {
        let cuts = device.after_each_cut(|device| _ = adopt(&device.registry(), &profile, share));
        let finished = state(cuts.last().unwrap());
        assert_ne!(finished, state(&device));
        for cut in cuts {
            let was_begun =
                profile.has_unfinished_work(&cut.shared()) || state(&cut) != state(&device);
            cut.tab().keep_reserve();
            finish_adoption(&cut.registry(), &profile).unwrap();
            assert_eq!(state(&cut), if was_begun { finished.clone() } else { state(&device) });
            assert!(!profile.has_unfinished_work(&cut.shared()));
            assert_eq!(cut.get("chuhe/device/reserve/1"), device.get("chuhe/device/reserve/1"));
        }
    }
}

#[test]
fn finishing_later_takes_no_game_that_the_guest_has_played_since() {
    let device = Device::holding(include_str!("fixtures/account-2.json"));
    let profile = device.log_in("Lan", &password(2)).unwrap();
    let note = r#"{"version":1,"data":{"share":"games","ids":["moved","hers"]}}"#;
    device.set(&format!("chuhe/device/adoption/{}", profile.id), note).unwrap();
    save_game(&device.tab(), "hers", "a3a4");
    save_game(&device.tab(), "since", "b2e2");
    finish_adoption(&device.registry(), &profile).unwrap();
    assert_eq!(lines(&device.tab()), ["b2e2"]);
    assert_eq!(lines(&device.store_of(&profile)), ["a3a4", "c3c4", "h2e2"]);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn with_any_room_it_finishes_and_leaves_the_room_for_play_or_changes_nothing(records in 1..30_u64) {
        let (device, profile) = family(records);
        for share in SHARES {
            let has_moved = |spare: usize| {
                let copy = device.copy();
                let quota = copy.used() + ROOM_FOR_PLAY + spare;
                copy.quota.set(Some(quota));
                let outcome = adopt(&copy.registry(), &profile, share);
                if outcome.is_ok() {
                    assert!(adoptable(&copy.tab()).iter().all(|(left, _)| *left != share));
                    assert!(quota - copy.used() >= ROOM_FOR_PLAY);
                } else {
                    assert_eq!(outcome, Err(StorageError::Full));
                    assert_eq!(copy.items, device.items);
                }
                outcome.is_ok()
            };
            let least = (0..20_000).step_by(150).find(|&spare| has_moved(spare));
            prop_assert!(least > Some(0), "{share:?} {least:?}");
        }
    }
}
