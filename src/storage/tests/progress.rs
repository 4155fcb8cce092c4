//! A profile's puzzles and lessons, as they are stored.

use chuhe_storage::backup::restore;
use chuhe_storage::progress;
use chuhe_storage::store::{Document, StorageError, Store};
use chuhe_study::exercise::Grade;
use chuhe_study::puzzles::{LearningProgress, Puzzle};
use chuhe_study::sets::Homework;

use crate::backup::contents;
use crate::device::Device;

pub const RACE: &str = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t500";

fn stored(store: &Store) -> LearningProgress {
    store.single_or_default()
}

#[test]
fn version_1_of_progress_opens() {
    let progress = stored(&Device::holding(include_str!("fixtures/progress-1.json")).tab());
    assert_eq!(progress.missed(), [Puzzle::read(RACE).unwrap()]);
    assert!(progress.has_finished("horse"));
    assert!(progress.rating().points < LearningProgress::default().rating().points);
}

#[test]
fn progress_is_written_as_version_1_and_read_back() {
    let (mut progress, race) = (LearningProgress::default(), Puzzle::read(RACE).unwrap());
    for grade in [Grade::Missed, Grade::Helped, Grade::Solved] {
        progress.record(&race, grade, 7000);
    }
    ["horse", "cannon", "horse"].iter().for_each(|id| progress.finish_lesson(id));
    let text = concat!(
        r#"{"version":1,"data":{"tries":[[7,3874993270,500,"missed"],[8,3874993270,0,"helped"],"#,
        r#"[9,3874993270,0,"solved"]],"kept":["4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t500"],"#,
        r#""lessons":["cannon","horse"]}}"#,
    );
    assert_eq!(progress.to_text(), text);
    assert_eq!(LearningProgress::from_text(text), Ok(progress));
}

#[test]
fn restoring_unites_progress_even_where_an_unreadable_copy_is_in_the_way() {
    let finish = |store: &Store, lesson| {
        store.change_single(|progress: &mut LearningProgress| progress.finish_lesson(lesson));
    };
    let [here, there] = [(); 2].map(|()| Device::default().tab());
    here.write_text("progress", "1", "{oops".into());
    finish(&here, "horse");
    finish(&there, "soldier");
    restore(&here, &contents(&there)).unwrap();
    assert!(["horse", "soldier"].iter().all(|id| stored(&here).has_finished(id)));
}

#[test]
fn a_lesson_that_does_not_fit_is_not_shown_as_saved_until_it_is() {
    let device = Device::default();
    let store = device.tab();
    let finish =
        |id| store.change_single(|progress: &mut LearningProgress| progress.finish_lesson(id));
    let stored = finish("chariot");
    device.fill();
    store.write_text("title", "other", "x".into());
    assert_eq!(progress::error(&store), None, "what is held is no progress");
    finish("horse");
    assert_eq!(
        (progress::saved(&store), progress::error(&store)),
        (stored, Some(StorageError::Full))
    );
    device.quota.set(None);
    finish("cannon");
    assert_eq!((progress::saved(&store).lessons.len(), progress::error(&store)), (3, None));
}

#[test]
fn version_1_of_homework_opens_and_is_written_back_the_same() {
    let store = Device::holding(include_str!("fixtures/homework-1.json")).tab();
    let homework: Homework = store.single_or_default();
    let work = homework.of(7);
    assert_eq!((work.restarts, work.tried(), work.count(Grade::Solved)), (1, 2, 1));
    assert_eq!(work.answer(1).mistake, ["h2e2".parse().unwrap()]);
    assert!(work.answer(2).had_hint);
    assert_eq!(Homework::from_text(&homework.to_text()), Ok(homework));
}
