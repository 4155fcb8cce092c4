//! A profile's daily practice, as it is stored.

use chuhe_storage::backup::{GuestShare, adopt, adoptable, restore};
use chuhe_storage::experience::Experience;
use chuhe_storage::practice::{change_practice, due, saved_practice};
use chuhe_storage::progress;
use chuhe_storage::store::{Document, StorageError, Store, Unreadable};
use chuhe_study::calendar::Calendar;
use chuhe_study::due::DueItem;
use chuhe_study::exercise::Grade;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::{LearningProgress, Puzzle};

use crate::backup::contents;
use crate::device::Device;

const A_DAY_LATER: Calendar = Calendar { now: 1_799_000_000_000, utc_offset: 480 };

fn practised() -> Store {
    Device::holding(include_str!("fixtures/practice-1.json")).tab()
}

#[test]
fn version_1_of_practice_opens_and_is_written_back_the_same() {
    let store = practised();
    let practice = saved_practice(&store);
    assert_eq!((practice.days.len(), practice.stars.total(), practice.rush.best), (2, 5, 14));
    assert_eq!(due(&store, A_DAY_LATER), [DueItem::LessonStep("horse".into(), 2)]);
    let text = practice.to_text();
    assert_eq!(Practice::from_text(&text), Ok(practice));
    assert_eq!(Practice::from_text(&text.replace("[7,3]", "[7,4]")), Err(Unreadable::Damaged));
}

#[test]
fn restoring_keeps_the_days_and_the_best_of_both_devices() {
    let here = Device::default().tab();
    change_practice(&here, |practice| {
        practice.days.insert(20_822);
        practice.stars.best.extend([(7, 1), (8, 3), (3_874_993_270, 3)]);
        practice.rush.best = 9;
    });
    restore(&here, &contents(&practised())).unwrap();
    let practice = saved_practice(&here);
    assert_eq!((practice.days.len(), practice.stars.total(), practice.rush.best), (3, 9, 14));
}

#[test]
fn stars_that_do_not_fit_are_not_shown_as_saved() {
    let device = Device::default();
    let store = device.tab();
    device.fill();
    change_practice(&store, |practice| practice.stars.best.insert(7, 3));
    assert_eq!(saved_practice(&store), Practice::default());
    assert_eq!(progress::error(&store), Some(StorageError::Full));
}

#[test]
fn a_day_of_practice_alone_leaves_a_visitor_a_visitor() {
    let store = Device::default().tab();
    change_practice(&store, |practice| practice.days.insert(20_822));
    assert_eq!(Experience::of(&store), Experience::Visitor);
}

#[test]
fn an_account_takes_the_days_with_the_lessons_and_the_stars_only_with_the_puzzles() {
    for has_stars in [false, true] {
        let device = Device::default();
        let (guest, (profile, _)) = (device.tab(), device.register("Lan"));
        guest.change_single(|progress: &mut LearningProgress| progress.finish_lesson("horse"));
        change_practice(&guest, |practice| {
            practice.days.insert(20_822);
            practice.stars.best.extend(has_stars.then_some((7, 3)));
        });
        let practice = saved_practice(&guest);
        adopt(&device.registry(), &profile, GuestShare::Lessons).unwrap();
        if has_stars {
            assert_eq!(adoptable(&guest), [(GuestShare::Puzzles, 1)]);
            adopt(&device.registry(), &profile, GuestShare::Puzzles).unwrap();
        }
        assert_eq!(saved_practice(&device.store_of(&profile)), practice);
        assert!(!guest.has::<Practice>("1"));
    }
}

#[test]
fn a_solved_puzzle_is_only_replayed_until_it_is_due_again() {
    let (store, now) = (practised(), A_DAY_LATER.now);
    let puzzle = Puzzle::read("4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t500").unwrap();
    let is_replay = |days: u64| {
        let calendar = Calendar { now: now + days * 86_400_000, ..A_DAY_LATER };
        progress::is_replay(&store, &puzzle, calendar)
    };
    assert!(!is_replay(0));
    progress::record(&store, &puzzle, Grade::Solved, now);
    assert!(is_replay(0) && is_replay(9));
    progress::record(&store, &puzzle, Grade::Missed, now);
    assert!(!is_replay(0));
    progress::record(&store, &puzzle, Grade::Solved, now);
    assert!(is_replay(0) && !is_replay(1));
}
