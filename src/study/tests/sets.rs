//! Sets of exercises: making them, their links, solving them, and the results.

use chuhe_engine::Engine;
use chuhe_game::board::Intent;
use chuhe_links::{Route, pasted_address};
use chuhe_records::{Header, Record};
use chuhe_rules::Move;
use chuhe_study::exercise::{Attempt, AttemptNotice, Exercise, ExerciseEvent, Grade};
use chuhe_study::puzzles::Puzzle;
use chuhe_study::sets::{
    ExerciseSet, Homework, MAX_QR_CHARS, SetAnswer, SetDraft, SetExercise, SetLinkError, SetOrder,
    SetPage, SetResults, SetWork,
};

use crate::setup::{mv, record};
use crate::solver::{answer, run};

const LADDER: &str = r#"[Title "双车错"] [FEN "9/4k4/9/R8/8R/9/9/9/9/3K5 w - - 4 31"] {Use both.} 31. a6a7 e8e9 32. i5i8 *"#;
/// Either chariot can begin this mate in two.
const TWO_MATES: &str = r#"[FEN "9/5k3/9/R8/8R/9/9/9/9/4K4 w"] 1. a6a7 f8f9 2. i5f5 *"#;
const BARE: &str = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w";
const AT_ODDS: &str =
    r#"[FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"] 1. h2e2 *"#;
const MARKED: &str = "1. h2e2 h9g7! 2. h0g2? i9h9 *";

fn draft(records: &[Record]) -> SetDraft {
    let records: Vec<_> = records.iter().map(Record::to_compact).collect();
    SetDraft::of_records(&records, |headers| headers.get(Header::Title).unwrap_or_default().into())
}

fn set_of(texts: &[&str]) -> ExerciseSet {
    let draft = draft(&Vec::from_iter(texts.iter().map(|text| record(text))));
    draft.set(&draft.parts(true)[0], "Week 1", true).unwrap()
}

#[test]
fn jieqi_is_left_out_of_a_set_and_counted_apart() {
    let draft = draft(&["1. h2e2N! h9g7p *", LADDER, "4k4/9/9/9/9/9/X8/9/9/3K5 w R1"].map(record));
    assert_eq!((draft.jieqi, draft.left_out, draft.parts(true)[0].len()), (2, 0, 1));
}

fn starter() -> impl Iterator<Item = Puzzle> {
    let set = crate::puzzle_pack::starter();
    Vec::from_iter(set.generated().step_by(3).map(|(_, puzzle)| puzzle)).into_iter()
}

fn opened(address: &str) -> Result<(ExerciseSet, SetPage), SetLinkError> {
    let Route::Set(path) = Route::parse(address) else { panic!("{address}") };
    SetPage::read(&path)
}

/// Fails if the attempt ever asks for the engine.
fn send(attempt: &mut Attempt, event: ExerciseEvent) -> AttemptNotice {
    let mut engine = None;
    run(attempt, &mut engine, event);
    assert!(engine.is_none());
    attempt.notice()
}

fn play(attempt: &mut Attempt, mv: Move) -> AttemptNotice {
    send(attempt, ExerciseEvent::Board(Intent::Drop(mv)))
}

fn begun(set: &ExerciseSet, place: usize) -> Attempt {
    let mut attempt = Attempt::new(set.exercises[place].task());
    send(&mut attempt, ExerciseEvent::Start);
    attempt
}

#[test]
fn positions_and_marked_moves_become_exercises_and_other_games_are_left_out() {
    let draft = draft(&[LADDER, "1. h2e2 h9g7 *", AT_ODDS, MARKED].map(record));
    assert_eq!((draft.left_out, draft.parts(true).len()), (2, 1));
    let set = draft.set(&(0..2), " Week 1 ", true).unwrap();
    let [ladder, marked] = &set.exercises[..] else { panic!("{set:?}") };
    assert_eq!(
        [&set.title, &ladder.puzzle.title, &ladder.question],
        ["Week 1", "双车错", "Use both."]
    );
    assert!(marked.puzzle.solution.moves().eq([mv("h9g7")]));
    let bare = &draft.set(&(0..1), "", false).unwrap().exercises[0];
    assert_eq!([&bare.puzzle.title, &bare.question], ["", ""]);
}

#[test]
fn the_engine_answers_a_bare_position_before_the_set_is_made() {
    let (mut draft, part) = (draft(&[LADDER, BARE].map(record)), 0..2);
    assert_eq!((draft.unanswered(&part), draft.set(&part, "", true)), (vec![1], None));
    assert!(draft.answer(1, &answer(&mut Engine::default(), &draft.search(1))));
    assert_eq!(draft.set(&part, "", true).unwrap().exercises[1].puzzle.mate_in(), Some(1));
    assert_eq!(draft.bare(&part), [1]);
}

#[test]
fn records_change_their_order_and_a_games_moves_keep_theirs() {
    let ladder = |title| LADDER.replace("双车错", title);
    let game = r#"[Title "week 9"] 1. h2e2! h9g7! *"#.into();
    let mut records = [ladder("Week 10"), game, BARE.into()].map(|text| record(&text));
    records[2].headers.set(Header::Title, "Week 11");
    let mut draft = draft(&records);
    draft.arrange(SetOrder::Reversed);
    assert_eq!([draft.unanswered(&(0..1)), draft.unanswered(&(1..4))], [vec![3], vec![]]);
    assert!(draft.answer(3, &answer(&mut Engine::default(), &draft.search(3))));
    for (order, first_moves) in [
        (SetOrder::Listed, ["a6a7", "h2e2", "h9g7", "i0i9"]),
        (SetOrder::Reversed, ["i0i9", "h2e2", "h9g7", "a6a7"]),
        (SetOrder::ByTitle, ["h2e2", "h9g7", "a6a7", "i0i9"]),
    ] {
        draft.arrange(order);
        let exercises = draft.set(&(0..4), "", false).unwrap().exercises;
        let found = exercises.iter().map(|it| it.puzzle.solution.plies()[0].mv);
        assert_eq!(Vec::from_iter(found), first_moves.map(mv), "{order:?}");
    }
}

#[test]
fn a_long_list_goes_in_parts() {
    let wordy = format!("[FEN \"{BARE}\"] {{{}}} 1. i0i9 *", "车".repeat(80));
    let draft = draft(&vec![record(&wordy); 110]);
    // An exercise takes 21 bytes, and 261 with its question, of the 1,020 that a QR code has for them.
    for (has_captions, size) in [(true, 3), (false, 48)] {
        let parts = draft.parts(has_captions);
        assert_eq!(parts[..4], [0..100, 100..110, 0..size, size..2 * size]);
        assert_eq!(parts.last().unwrap().end, 110);
        let set = draft.set(&parts[2], &"车".repeat(60), has_captions).unwrap();
        let link = format!("https://example.org/games/chuhe/{}", SetPage::Onward.address(&set));
        assert!(link.len() <= MAX_QR_CHARS, "{}", link.len());
    }
}

#[test]
fn a_released_link_opens() {
    const LINK: &str = "#/set/AVdlZWsgMf8CAAgAAAAAAGAAABAAAARIAzY_TFU1UOWPjOi9pumUmf9Vc2UgYm90aC7_Af8BSKgKAEBVQQD-A0MhASNFVmZm7u7t3LqYmrwBWEX__0k_eCg";
    let set = set_of(&[LADDER, MARKED]);
    assert_eq!(SetPage::Onward.address(&set), LINK);
    let pasted = pasted_address(&format!("本周作业 https://chuhe.test/{LINK}，周五交。")).unwrap();
    assert_eq!(opened(&pasted), Ok((set, SetPage::Onward)));
}

#[test]
fn every_starter_puzzle_comes_through_a_link_and_is_solved_with_no_engine() {
    let draft = draft(&Vec::from_iter(starter().map(|it| Record::from(&it.solution))));
    assert!(draft.parts(true).len() > 10);
    for part in draft.parts(true).into_iter().take(2) {
        let set = draft.set(&part, "", true).unwrap();
        assert_eq!(ExerciseSet::read(&set.code()).as_ref(), Ok(&set));
        for (place, exercise) in set.exercises.iter().enumerate() {
            let mut attempt = begun(&set, place);
            exercise.puzzle.solution.moves().step_by(2).for_each(|mv| _ = play(&mut attempt, mv));
            assert_eq!(attempt.grade(), Some(Grade::Solved), "{}", exercise.puzzle);
        }
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let set = set_of(&[LADDER, MARKED]);
    let results = SetResults { name: "Lan".into(), work: SetWork::default() };
    for link in [SetPage::Onward, SetPage::Results(results)].map(|page| page.address(&set)) {
        for at in "#/set/".len()..link.len() {
            assert_eq!(opened(&link[..at]), Err(SetLinkError::Damaged));
            let other = if &link[at..=at] == "A" { "B" } else { "A" };
            assert_eq!(
                opened(&[&link[..at], other, &link[at + 1..]].concat()),
                Err(SetLinkError::Damaged)
            );
        }
    }
}

#[test]
fn another_mate_as_quick_is_right_and_a_slower_one_is_not() {
    let set = set_of(&[TWO_MATES]);
    assert_eq!(set.exercises[0].puzzle.mate_in(), Some(2));
    let mut attempt = begun(&set, 0);
    assert_eq!(play(&mut attempt, mv("i5i7")), AttemptNotice::GoOn);
    assert_eq!(play(&mut attempt, mv("a6f6")), AttemptNotice::Solved);
    let mut attempt = begun(&set, 0);
    assert!(matches!(play(&mut attempt, mv("e0d0")), AttemptNotice::Wrong(0, _)));
}

/// The puzzles were proved by another search, which allows each only one first move.
#[test]
fn the_search_for_other_mates_agrees_with_the_starter_puzzles() {
    let mates: Vec<_> =
        starter().filter(|it| it.difficulty > 0 && matches!(it.mate_in(), Some(2..=4))).collect();
    assert!(mates.len() > 50);
    for puzzle in mates {
        let mut task = SetExercise { puzzle: puzzle.clone(), question: String::new() }.task();
        // With no move to match, every one goes to the search.
        let right = std::mem::replace(&mut task.solution[0], mv("a0a0"));
        let is_accepted = |&first: &Move| {
            let mut attempt = Attempt::new(task.clone());
            send(&mut attempt, ExerciseEvent::Start);
            !matches!(play(&mut attempt, first), AttemptNotice::Wrong(..))
        };
        let mut tried = puzzle.start().legal_moves().to_vec();
        // Refuting every other move of a longer mate would take seconds.
        tried.retain(|&first| first == right || puzzle.mate_in() <= Some(3));
        assert_eq!(Vec::from_iter(tried.into_iter().filter(is_accepted)), [right], "{puzzle}");
    }
}

#[test]
fn the_first_try_counts_and_the_coach_sees_the_wrong_move() {
    let set = set_of(&[MARKED, MARKED, MARKED]);
    let (mut work, mut attempt) = (SetWork::default(), begun(&set, 0));
    play(&mut attempt, mv("a9a8"));
    work.set_answer(0, work.answer(0).following(&attempt));
    let mut again = begun(&set, 0);
    play(&mut again, mv("h9g7"));
    work.set_answer(0, work.answer(0).following(&again));
    work.set_answer(2, work.answer(2).following(&again));
    assert_eq!(
        [0, 2].map(|from| SetPage::next(&set, &work, from)),
        [SetPage::Exercise(1), SetPage::List]
    );

    let page = SetPage::Results(SetResults { name: "小明 & <Lan>".into(), work: work.clone() });
    assert_eq!(opened(&page.address(&set)), Ok((set, page)));
    let grades: Vec<_> = work.answers.iter().map(|it| it.grade).collect();
    assert_eq!(grades, [Some(Grade::Missed), None, Some(Grade::Solved)]);
    assert_eq!(work.answer(0).mistake, [mv("a9a8")]);
}

#[test]
fn a_hint_still_counts_after_a_reload() {
    let set = set_of(&[MARKED]);
    let (mut before, mut after) = (begun(&set, 0), begun(&set, 0));
    send(&mut before, ExerciseEvent::Hint);
    play(&mut after, mv("h9g7"));
    assert_eq!(after.game().plies().len(), 1);
    assert_eq!(
        SetAnswer::default().following(&before).following(&after).grade,
        Some(Grade::Helped)
    );
}

#[test]
fn two_copies_of_homework_unite_and_a_later_go_replaces_an_earlier() {
    let done = |place, grade| {
        let mut homework = Homework::default();
        homework
            .of_mut(7)
            .set_answer(place, SetAnswer { grade: Some(grade), ..SetAnswer::default() });
        homework
    };
    let both = done(0, Grade::Missed).merged(&done(1, Grade::Solved));
    assert_eq!((both.tried(), both.merged(&done(0, Grade::Solved))), (2, both.clone()));
    let mut again = both.clone();
    again.of_mut(7).restart();
    assert_eq!([both.merged(&again), again.merged(&both)], [again.clone(), again]);
}
