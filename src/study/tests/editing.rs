//! Changing a record on the analysis board: finished games, and undo and redo.

use chuhe_game::board::Intent;
use chuhe_records::{Header, Mark, NodeId, Notation, Record};
use chuhe_rules::{GameResult, Square};
use chuhe_study::analysis::{
    Analysis, AnalysisCommand, AnalysisEvent, AnalysisNotice, EngineLines, MoveLock, RecordEdit,
};
use chuhe_study::undo::UndoStep;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::analysis::{STUDY, listed, open, play, shown, words};
use crate::setup::{mv, record, seeded};

const FINISHED: &str = "1. h2e2 h9g7 {Resigns} 1-0";

/// Gives whether the record is to be saved.
fn edit(analysis: &mut Analysis, edit: RecordEdit) -> bool {
    analysis.update(AnalysisEvent::Edit(edit)).contains(&AnalysisCommand::Save)
}

fn retrace(analysis: &mut Analysis, step: UndoStep) -> bool {
    analysis.update(AnalysisEvent::Retrace(step)).contains(&AnalysisCommand::Save)
}

fn at_end(text: &str) -> Analysis {
    let mut analysis = open(text);
    analysis.update(AnalysisEvent::Last);
    analysis
}

#[test]
fn an_engine_line_after_a_finished_game_is_a_variation_that_is_walked_like_any() {
    let mut analysis = at_end(FINISHED);
    let (end, outcome) = (analysis.node(), analysis.outcome());
    analysis.update(AnalysisEvent::Play(vec![mv("h0g2"), mv("i9h9")]));
    assert_eq!(words(analysis.record().main_line()), "h2e2 h9g7");
    assert_eq!((shown(&analysis).as_str(), analysis.outcome()), ("h2e2 h9g7 h0g2", None));
    assert_eq!(listed(&analysis), ["1 C2=5", "H8+7", "{Resigns}", "2 H2+3", "R9=8"]);

    analysis.update(AnalysisEvent::Back);
    assert_eq!((analysis.node(), analysis.outcome(), analysis.has_next()), (end, outcome, false));
    assert_eq!(listed(&analysis), ["1 C2=5", "H8+7", "{Resigns}", "(2. H2+3 R9=8)"]);
    assert!(!play(&mut analysis, "h0g2"), "the line is there");
    analysis.update(AnalysisEvent::MainLine(1));
    assert_eq!(analysis.scene(&EngineLines::default()).arrows, [], "the game does not fork here");
}

#[test]
fn a_finished_games_moves_change_only_once_the_player_asks_to_correct_them() {
    let mut analysis = at_end(FINISHED);
    assert!(!edit(&mut analysis, RecordEdit::DeleteMove));
    play(&mut analysis, "h0g2");
    assert!(
        !edit(&mut analysis, RecordEdit::Promote) && !edit(&mut analysis, RecordEdit::MakeMainLine)
    );
    assert!(!edit(&mut analysis, RecordEdit::Unlock));
    assert_eq!(analysis.notice(), AnalysisNotice::Unlocked);
    assert!(edit(&mut analysis, RecordEdit::MakeMainLine));
    assert_eq!(analysis.record(), &record("1. h2e2 h9g7 {Resigns} 2. h0g2 1-0"));
    assert!(retrace(&mut analysis, UndoStep::Undo) && !retrace(&mut analysis, UndoStep::Undo));
    assert_eq!(analysis.lock(), MoveLock::Finished);
}

#[test]
fn a_game_that_is_being_entered_is_finished_by_its_result() {
    let mut analysis = Analysis::default();
    let drawn = RecordEdit::Outcome(Some(GameResult::Draw));
    edit(&mut analysis, drawn.clone());
    play(&mut analysis, "h2e2 h9g7");
    edit(&mut analysis, drawn);
    play(&mut analysis, "h0g2");
    assert_eq!(words(analysis.record().main_line()), "h2e2 h9g7");
}

#[test]
fn mirroring_changes_a_study_and_only_the_view_of_a_finished_game() {
    let mut study = open("1. h2e2");
    assert!(edit(&mut study, RecordEdit::Mirror));
    assert_eq!(*study.kept_record(), record("1. b2e2"));

    let text = "1. h2e2 h9g7 (1... a9a1) 1-0";
    let mut game = at_end(text);
    assert!(!edit(&mut game, RecordEdit::Mirror) && !game.can(UndoStep::Undo));
    assert_eq!((shown(&game).as_str(), &*game.kept_record()), ("b2e2 b9c7", &record(text)));
    assert!(play(&mut game, "b0c2"));
    let moves = ["h2e2", "h9g7", "h0g2"].map(mv);
    assert!(game.kept_record().find_line(NodeId::ROOT, &moves).is_some());
    retrace(&mut game, UndoStep::Undo);
    assert_eq!((shown(&game).as_str(), &*game.kept_record()), ("b2e2 b9c7", &record(text)));
}

#[test]
fn undo_outlasts_touches_and_steps_and_shows_where_the_change_was() {
    let text = "1. h2e2 h9g7 2. h0g2";
    let mut analysis = open(text);
    analysis.update(AnalysisEvent::MainLine(2));
    edit(&mut analysis, RecordEdit::DeleteMove);
    analysis.update(AnalysisEvent::Board(Intent::Tap(Square::A9)));
    analysis.update(AnalysisEvent::First);
    assert!(retrace(&mut analysis, UndoStep::Undo));
    assert_eq!((shown(&analysis).as_str(), analysis.record()), ("h2e2 h9g7", &record(text)));
    analysis.update(AnalysisEvent::First);
    assert!(retrace(&mut analysis, UndoStep::Redo));
    assert_eq!((shown(&analysis).as_str(), analysis.record()), ("h2e2", &record("1. h2e2")));

    retrace(&mut analysis, UndoStep::Undo);
    play(&mut analysis, "c3c4");
    assert!(!analysis.can(UndoStep::Redo), "a new change ends what was undone");
}

#[test]
fn what_is_typed_in_one_go_is_undone_at_once() {
    let mut analysis = Analysis::default();
    for texts in [["G", "Go", "Good"], ["Good ", "Good m", "Good move"]] {
        analysis.update(AnalysisEvent::BeginTyping);
        for text in texts {
            edit(&mut analysis, RecordEdit::Comment(text.into()));
        }
    }
    edit(&mut analysis, RecordEdit::Header(Header::Title, "Mine".into()));
    for comment in ["Good move", "Good", ""] {
        assert!(retrace(&mut analysis, UndoStep::Undo));
        assert_eq!(analysis.record().comment(NodeId::ROOT), comment);
    }
    assert!(!analysis.can(UndoStep::Undo));
}

#[test]
fn the_oldest_changes_are_forgotten_and_sooner_in_a_huge_record() {
    for (bytes, steps) in [(0, 200), (10_000_000, 3), (40_000_000, 1)] {
        let mut record = Record::default();
        record.set_comment(NodeId::ROOT, &"x".repeat(bytes));
        let mut analysis = Analysis::new(record);
        for number in 0..steps + 2 {
            analysis.update(AnalysisEvent::BeginTyping);
            edit(&mut analysis, RecordEdit::Header(Header::Round, number.to_string()));
        }
        while retrace(&mut analysis, UndoStep::Undo) {}
        assert_eq!(analysis.record().headers.get(Header::Round), Some("1"), "{bytes}");
    }
}

fn any_event(analysis: &Analysis, kind: usize, pick: Index) -> AnalysisEvent {
    let nodes: Vec<NodeId> = analysis.record().walk().collect();
    let mut events = vec![
        AnalysisEvent::Go(*pick.get(&nodes)),
        AnalysisEvent::First,
        AnalysisEvent::Back,
        AnalysisEvent::Next,
        AnalysisEvent::Last,
        AnalysisEvent::Last,
        AnalysisEvent::Retrace(UndoStep::Undo),
        AnalysisEvent::Retrace(UndoStep::Redo),
    ];
    let edits = [
        RecordEdit::Promote,
        RecordEdit::MakeMainLine,
        RecordEdit::DeleteMove,
        RecordEdit::DeleteVariation,
        RecordEdit::Mirror,
        RecordEdit::Unlock,
        RecordEdit::Mark(Some(Mark::Good)),
        RecordEdit::Comment(pick.index(3).to_string()),
        RecordEdit::Outcome(Some(GameResult::Draw)),
    ];
    events.extend(edits.map(AnalysisEvent::Edit));
    let legal = analysis.game().unwrap().position().legal_moves();
    events.get(kind).cloned().unwrap_or_else(|| AnalysisEvent::Play(vec![*pick.get(&legal)]))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_board_follows_the_tree_a_played_game_stays_and_every_change_is_saved_and_can_be_undone(
        is_played: bool,
        steps in prop::collection::vec((0..24_usize, any::<Index>()), 0..80),
    ) {
        let (mut analysis, original) = (open(STUDY), record(STUDY));
        if is_played {
            analysis.lock_as_played();
        }
        for (kind, pick) in steps {
            let before = analysis.kept_record().into_owned();
            let is_saved = analysis.update(any_event(&analysis, kind, pick)).contains(&AnalysisCommand::Save);
            let (record, kept, node) = (analysis.record(), analysis.kept_record(), analysis.node());
            prop_assert_eq!(is_saved, *kept != before);
            prop_assert!(!is_played || (kept.main_line().eq(original.main_line()) && kept.outcome == original.outcome));
            prop_assert!(record.walk().any(|other| other == node));
            prop_assert_eq!(analysis.game().unwrap().position(), &record.position(node).unwrap());
            prop_assert!(node == NodeId::ROOT || analysis.rows(Notation::Iccs).iter().any(|row| row.node == node));
            prop_assert_eq!(&Record::from_compact(&kept.to_compact()).unwrap(), &*kept);
        }
        let (last, mut count) = (analysis.kept_record().into_owned(), 0);
        while analysis.can(UndoStep::Undo) {
            retrace(&mut analysis, UndoStep::Undo);
            count += 1;
        }
        prop_assert_eq!(&*analysis.kept_record(), &original);
        for _ in 0..count {
            retrace(&mut analysis, UndoStep::Redo);
        }
        prop_assert_eq!(&*analysis.kept_record(), &last);
    }
}
