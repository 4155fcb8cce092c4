//! Drilling a tree of lines, day after day.

use chuhe_game::board::Intent;
use chuhe_records::{Mark, NodeId, Record};
use chuhe_rules::Side;
use chuhe_study::calendar::Calendar;
use chuhe_study::exercise::{Exercise, ExerciseEvent};
use chuhe_study::repetition::RecallLog;
use chuhe_study::trainer::{
    Drill, DrillAim, DrillNotice, DrillSource, Repertoire, RepertoireCounts, TrainerChoices,
};

use crate::setup::mv;
use crate::solver::run;

const DAY: u64 = 24 * 60 * 60 * 1000;
const SCREEN_HORSES: &str = "h2e2 h9g7 h0g2 i9h9 i0h0";
const SAME_CANNON: &str = "h2e2 h7e7 i0i1 h9g7 i1d1";

fn repertoire(lines: &[&str], side: Side) -> Repertoire {
    Repertoire::of_lines(&Vec::from_iter(lines.iter().map(|&it| it.into())), side).unwrap()
}

struct Trainee {
    repertoire: Repertoire,
    recalls: RecallLog,
    calendar: Calendar,
    drill: Drill,
}

impl Trainee {
    fn of(repertoire: Repertoire) -> Trainee {
        let (recalls, calendar) =
            (RecallLog::default(), Calendar { now: 20_000 * DAY, utc_offset: 0 });
        Trainee {
            drill: repertoire.next_drill(&recalls, calendar, 0),
            repertoire,
            recalls,
            calendar,
        }
    }

    /// Begins the next line, and gives what it is for and the moves that lead to it.
    fn next(&mut self) -> (DrillAim, String) {
        self.drill = self.repertoire.next_drill(&self.recalls, self.calendar, 1);
        let moves: Vec<_> = self.drill.game().moves().map(|mv| mv.to_string()).collect();
        (self.drill.aim(), moves.join(" "))
    }

    fn send(&mut self, event: ExerciseEvent) -> DrillNotice {
        self.calendar.now += 5000;
        for answer in run(&mut self.drill, &mut None, event) {
            self.recalls.note(&answer.item, answer.is_right, self.calendar);
        }
        self.drill.notice()
    }

    fn play(&mut self, moves: &str) -> DrillNotice {
        let drop = |text| self.send(ExerciseEvent::Board(Intent::Drop(mv(text))));
        moves.split(' ').map(drop).collect::<Vec<_>>().pop().unwrap()
    }

    /// New, due and known.
    fn counts(&self) -> [usize; 3] {
        let RepertoireCounts { new, due, known } =
            Repertoire::count([&self.repertoire], &self.recalls, self.calendar);
        [new, due, known]
    }

    /// One who has learned both lines today.
    fn knowing_both() -> Trainee {
        let mut trainee = Trainee::of(repertoire(&[SCREEN_HORSES, SAME_CANNON], Side::Red));
        for moves in ["h2e2 h0g2 i0h0", "h2e2 h0g2 i0h0", "i0i1 i1d1", "i0i1 i1d1"] {
            assert_eq!(trainee.play(moves), DrillNotice::Finished(0));
            trainee.next();
        }
        trainee
    }
}

#[test]
fn a_line_is_shown_then_asked_and_the_next_begins_where_it_branches() {
    let mut trainee = Trainee::of(repertoire(&[SCREEN_HORSES, SAME_CANNON], Side::Red));
    assert_eq!(
        (trainee.counts(), trainee.drill.notice()),
        ([5, 0, 0], DrillNotice::New(mv("h2e2")))
    );
    assert_eq!(trainee.drill.scene().arrows[0].mv, mv("h2e2"));
    assert_eq!(trainee.play("h2e2 h0g2 i0h0"), DrillNotice::Finished(0));
    assert_eq!((trainee.counts(), trainee.next()), ([2, 3, 0], (DrillAim::Review, "".into())));
    assert!(trainee.drill.scene().arrows.is_empty());
    assert_eq!(trainee.play("h2e2 h0g2 i0h0"), DrillNotice::Finished(0));
    assert_eq!(
        (trainee.counts(), trainee.next()),
        ([2, 0, 3], (DrillAim::Learn, "h2e2 h7e7".into()))
    );
}

#[test]
fn what_is_known_comes_back_tomorrow_and_then_after_three_days() {
    let mut trainee = Trainee::knowing_both();
    assert_eq!((trainee.counts(), trainee.next()), ([0, 0, 5], (DrillAim::Rehearse, "".into())));
    let before = trainee.recalls.clone();
    assert_eq!(trainee.play("h2e2 i0i1 i1d1"), DrillNotice::Finished(0));
    assert_eq!(trainee.recalls, before);
    trainee.calendar.now += DAY;
    for moves in ["h2e2 h0g2 i0h0", "i0i1 i1d1"] {
        assert_eq!(trainee.next().0, DrillAim::Review);
        assert_eq!(trainee.play(moves), DrillNotice::Finished(0));
    }
    trainee.calendar.now += 2 * DAY;
    assert_eq!(trainee.counts(), [0, 0, 5]);
    trainee.calendar.now += DAY;
    assert_eq!(trainee.counts(), [0, 5, 0]);
}

#[test]
fn a_missed_move_is_shown_and_is_asked_again_after_the_other_lines() {
    let mut trainee = Trainee::knowing_both();
    trainee.calendar.now += DAY;
    trainee.next();
    assert_eq!(trainee.play("h2e2 a3a4"), DrillNotice::Wrong(mv("a3a4"), mv("h0g2")));
    assert_eq!(
        (trainee.drill.game().plies().len(), trainee.drill.shown_move()),
        (2, Some(mv("h0g2")))
    );
    assert_eq!(trainee.play("i3i4 h0g2 i0h0"), DrillNotice::Finished(1));
    assert_eq!(trainee.next(), (DrillAim::Review, "h2e2 h7e7".into()));
    assert_eq!(trainee.send(ExerciseEvent::Hint), DrillNotice::Shown(mv("i0i1")));
    assert_eq!(trainee.play("i0i1 i1d1"), DrillNotice::Finished(1));
    assert_eq!(
        (trainee.counts(), trainee.next()),
        ([0, 2, 3], (DrillAim::Review, "h2e2 h9g7".into()))
    );
    assert_eq!(trainee.play("h0g2"), DrillNotice::Finished(0));
}

#[test]
fn a_move_of_another_line_the_mirror_image_and_an_illegal_move_are_no_misses() {
    let mut trainee = Trainee::of(repertoire(&["h2e2", "c3c4"], Side::Red));
    trainee.play("h2e2");
    trainee.next();
    assert_eq!(trainee.play("c3c4"), DrillNotice::OtherLine(mv("c3c4")));
    assert_eq!(trainee.play("b2e2"), DrillNotice::OtherLine(mv("b2e2")));
    assert!(matches!(trainee.play("a0b1"), DrillNotice::Refused(_)));
    assert_eq!(trainee.play("h2e2"), DrillNotice::Finished(0));
    assert_eq!(trainee.counts(), [1, 0, 1]);
}

#[test]
fn a_record_is_drilled_without_the_players_own_bad_moves_and_with_its_comments() {
    let mut record = Record::default();
    let first = record.add_line(NodeId::ROOT, &[mv("h2e2")]).unwrap();
    let horse = record.add_line(first, &[mv("h9g7")]).unwrap();
    record.set_comment(horse, "Guards the centre");
    let mistake = record.add_line(first, &[mv("e6e5")]).unwrap();
    record.set_mark(mistake, Some(Mark::Mistake));
    record.add_line(mistake, &[mv("e2e5"), mv("h9g7")]).unwrap();
    let black = Trainee::of(Repertoire::of_record(&record, Side::Black).unwrap());
    assert_eq!((black.counts(), black.drill.side()), ([1, 0, 0], Side::Black));
    assert_eq!(black.drill.comment(), "Guards the centre");
    record.set_comment(horse, &"屏风马".repeat(20));
    let drill = Trainee::of(Repertoire::of_record(&record, Side::Black).unwrap()).drill;
    assert_eq!(drill.comment(), "屏风马".repeat(9) + "屏…");
    // Red is to know how that mistake is punished.
    assert_eq!(Trainee::of(Repertoire::of_record(&record, Side::Red).unwrap()).counts(), [2, 0, 0]);
    assert_eq!(Repertoire::of_lines(&["h2e2".into()], Side::Black), None);
    assert_eq!(Repertoire::of_lines(&["h2e3".into()], Side::Red), None);
}

#[test]
fn a_position_counts_once_however_it_is_reached() {
    let lines = ["h2e2 h9g7 h0g2 b9c7 i0h0", "h2e2 b9c7 h0g2 h9g7 i0h0"];
    let [one, other] = lines.map(|line| repertoire(&[line], Side::Red));
    let mut trainee = Trainee::of(one);
    trainee.play("h2e2 h0g2 i0h0");
    let both = Repertoire::count([&trainee.repertoire, &other], &trainee.recalls, trainee.calendar);
    assert_eq!(both, RepertoireCounts { new: 1, due: 3, known: 0 });
}

#[test]
fn a_long_line_is_learned_eight_moves_at_a_time() {
    let line =
        "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 a9b9 a0b0";
    let mut trainee = Trainee::of(repertoire(&[line], Side::Red));
    for _ in 0..2 {
        assert_eq!(trainee.drill.headway(), (0, 8));
        trainee.play("h2e2 h0g2 i0h0 c3c4 h0h6 h6g6 b0c2 b2a2");
        trainee.next();
    }
    assert_eq!(trainee.drill.notice(), DrillNotice::New(mv("a0b0")));
}

#[test]
fn of_two_devices_the_later_choice_stands() {
    let at = |second: u64| Calendar { now: second * 1000, utc_offset: 0 };
    let [system, record] =
        ["system/opening-horse", "black/abc"].map(|it| DrillSource::read(it).unwrap());
    let mut here = TrainerChoices::default();
    here.set(&system, true, at(100));
    let mut there = here.clone();
    there.set(&record, true, at(200));
    assert_eq!(there.chosen(), [record.clone(), system.clone()]);
    // This device's clock has been set back.
    here.set(&system, false, at(50));
    assert_eq!(here.merged(&there).chosen(), [record]);
    assert_eq!(here.merged(&there), there.merged(&here));
}
