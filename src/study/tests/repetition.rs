//! Spaced repetition, what is due, and the days in a row.

use chuhe_study::calendar::Calendar;
use chuhe_study::due::{DueItem, due_items};
use chuhe_study::exercise::Grade;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::{LearningProgress, Puzzle};
use chuhe_study::repetition::RecallLog;
use proptest::prelude::*;

use crate::setup::seeded;

const RACE: &str = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t500";
const OWN: &str = "4k4/4a4/9/9/R1c5R/9/9/9/9/3K5 w\ta5c5\t0";
const FIRST_DAY: u64 = 20_000;

/// That hour in Beijing, so many days after the first.
fn at(day: u64, hour: u64) -> Calendar {
    Calendar { now: ((FIRST_DAY + day) * 24 + hour - 8) * 3_600_000, utc_offset: 480 }
}

#[derive(Default)]
struct Learner {
    progress: LearningProgress,
    practice: Practice,
}

impl Learner {
    fn tries(&mut self, line: &str, grade: Grade, calendar: Calendar) {
        self.progress.record(&Puzzle::read(line).unwrap(), grade, calendar.now);
        self.practice.days.insert(calendar.today());
    }

    fn due(&self, calendar: Calendar) -> Vec<DueItem> {
        due_items(&self.progress, &self.practice, calendar)
    }

    fn row(&self, calendar: Calendar) -> usize {
        self.practice.days_in_a_row(&self.progress, calendar)
    }

    /// Solves the puzzle on each of those days on which it is due, and gives these.
    fn repeats(&mut self, days: std::ops::Range<u64>) -> Vec<u64> {
        let repeat = |&day: &u64| {
            let is_due = !self.due(at(day, 12)).is_empty();
            if is_due {
                self.tries(RACE, Grade::Solved, at(day, 12));
            }
            is_due
        };
        days.filter(repeat).collect()
    }
}

#[test]
fn a_day_ends_at_the_players_own_midnight() {
    assert_eq!([0, 7, 23, 24].map(|hour| at(0, hour).today() - FIRST_DAY), [0, 0, 0, 1]);
    assert_eq!(Calendar { utc_offset: -480, ..at(1, 12) }.today(), FIRST_DAY);
}

#[test]
fn a_missed_puzzle_returns_at_growing_gaps_until_it_has_stuck() {
    for grade in [Grade::Missed, Grade::Helped] {
        let mut learner = Learner::default();
        learner.tries(RACE, grade, at(0, 9));
        assert_eq!(learner.repeats(0..400), [0, 1, 4, 11]);
    }
}

#[test]
fn another_miss_starts_over_and_an_early_answer_changes_nothing() {
    let mut learner = Learner::default();
    learner.tries(RACE, Grade::Missed, at(0, 9));
    assert_eq!(learner.repeats(0..2), [0, 1]);
    learner.tries(RACE, Grade::Solved, at(2, 9));
    assert_eq!((learner.due(at(3, 23)).len(), learner.due(at(4, 0)).len()), (0, 1));
    learner.tries(RACE, Grade::Missed, at(4, 9));
    assert_eq!(learner.repeats(4..400), [4, 5, 8, 15]);
}

#[test]
fn what_was_never_missed_or_was_settled_in_the_first_release_does_not_return() {
    let mut learner = Learner::default();
    learner.tries(RACE, Grade::Solved, at(0, 9));
    assert_eq!(learner.due(at(9, 9)), []);
    learner.tries(RACE, Grade::Missed, at(0, 10));
    learner.tries(RACE, Grade::Solved, at(0, 11));
    learner.tries(OWN, Grade::Missed, at(0, 12));
    let own = [DueItem::Mistake(Puzzle::read(OWN).unwrap().key())];
    for days in [vec![], vec![at(9, 9).today()]] {
        learner.practice.days = days.into_iter().collect();
        assert_eq!(learner.due(at(9, 9)), own);
    }
}

#[test]
fn own_mistakes_come_first_and_a_lessons_exercise_only_once_it_is_missed() {
    let (mut learner, now) = (Learner::default(), at(0, 9));
    let [known, missed] = [1, 2].map(|step| DueItem::LessonStep("horse".into(), step));
    known.note(Grade::Solved, &mut learner.practice.recalls, now);
    missed.note(Grade::Missed, &mut learner.practice.recalls, now);
    learner.practice.recalls.note("opening/1f", false, now);
    learner.tries(RACE, Grade::Missed, now);
    learner.tries(OWN, Grade::Missed, now);
    let [own, race] = [OWN, RACE].map(|line| Puzzle::read(line).unwrap());
    let due = learner.due(at(5, 9));
    assert_eq!(due, [DueItem::Mistake(own.key()), DueItem::Puzzle(race.key()), missed.clone()]);
    assert_eq!(due[1].puzzle(&learner.progress), Some(race));
    for item in due {
        assert_eq!(DueItem::read(&item.to_string()), Some(item));
    }
    missed.note(Grade::Solved, &mut learner.practice.recalls, now);
    assert_eq!([0, 1].map(|day| learner.due(at(day, 9)).contains(&missed)), [false, true]);
}

#[test]
fn a_backlog_comes_a_dozen_a_day_and_the_latest_first() {
    let mut learner = Learner::default();
    let step = |day: u64| DueItem::LessonStep("horse".into(), day as usize);
    for day in 0..30 {
        step(day).note(Grade::Missed, &mut learner.practice.recalls, at(day, 9));
    }
    let share = learner.due(at(40, 9));
    assert_eq!(share, (18..30).map(step).collect::<Vec<_>>());
    for (place, item) in share.iter().enumerate() {
        item.note(Grade::Solved, &mut learner.practice.recalls, at(40, 9));
        assert_eq!(learner.due(at(40, 10)), share[place + 1..]);
    }
    for item in learner.due(at(41, 9)) {
        item.note(Grade::Solved, &mut learner.practice.recalls, at(41, 9));
    }
    assert_eq!(learner.due(at(42, 9)), (6..18).map(step).collect::<Vec<_>>());
}

#[test]
fn a_miss_counts_even_after_the_clock_is_set_back() {
    let mut log = RecallLog::default();
    log.note("a", true, at(9, 9));
    log.note("a", false, at(2, 9));
    assert!(log.schedule("a", at(2, 9)).unwrap().is_due(at(2, 9)));
}

#[test]
fn days_in_a_row_stand_until_a_whole_day_has_passed_without_practice() {
    let mut learner = Learner::default();
    assert_eq!(learner.row(at(0, 9)), 0);
    for (day, hour) in [(0, 9), (2, 23), (3, 0), (3, 5), (4, 23)] {
        learner.tries(RACE, Grade::Missed, at(day, hour));
    }
    let times = [at(3, 23), at(4, 23), at(5, 23), at(6, 0)];
    assert_eq!(times.map(|time| learner.row(time)), [3, 3, 3, 0]);
    // The first release noted no days, but its tries have their times.
    learner.practice.days = [at(5, 9).today()].into();
    assert_eq!(learner.row(at(5, 9)), 4);
}

#[test]
fn a_puzzle_is_finished_only_for_the_day() {
    let (mut practice, race) = (Practice::default(), Puzzle::read(RACE).unwrap());
    practice.finish(&race, at(0, 9));
    let is_finished = |time| practice.has_finished_today(&race, time);
    assert_eq!([at(0, 23), at(1, 0)].map(is_finished), [true, false]);
}

fn log() -> impl Strategy<Value = RecallLog> {
    prop::collection::vec((0..3_u8, any::<bool>(), 0..4_u64), 0..12).prop_map(|answers| {
        let (mut log, mut day) = (RecallLog::default(), 0);
        for (item, is_right, gap) in answers {
            day += gap;
            log.note(&item.to_string(), is_right, at(day, 9));
        }
        log
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn logs_unite_in_any_order_and_keep_the_schedule_of_all_their_answers(
        a in log(), b in log(), c in log()
    ) {
        let both = a.merged(&b);
        prop_assert_eq!(&both, &b.merged(&a));
        prop_assert_eq!(&both, &both.merged(&a));
        prop_assert_eq!(both.merged(&c), a.merged(&b.merged(&c)));
        let mut all = a.clone();
        for (item, recalls) in b.0 {
            all.0.entry(item).or_default().extend(recalls);
        }
        for item in all.0.keys() {
            prop_assert_eq!(both.schedule(item, at(50, 9)), all.schedule(item, at(50, 9)));
        }
    }
}
