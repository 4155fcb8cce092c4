//! The analysis board: walking a tree, changing it, and what is listed beside it.

use chuhe_game::board::{Highlight, Intent, Objection, RefusedMove, Tone};
use chuhe_game::outcome::Cause;
use chuhe_game::settings::Language;
use chuhe_records::{Mark, Notation, Problem};
use chuhe_rules::{Game, Illegal, SetupError, Side, Square};
use chuhe_study::analysis::{
    Analysis, AnalysisCommand, AnalysisEvent, AnalysisNotice, EngineLead, EngineLines, Panel,
    Preview, RecordEdit, RowKind, SaveNotice,
};
use chuhe_study::undo::UndoStep;

use crate::setup::{ended, game, info, mv, record};

pub const STUDY: &str = "{Intro} 1. h2e2 h9g7 {Solid} (1... h7e7 2. h0g2 (2. i0i1)) 2. h0g2! 1-0";

pub fn open(text: &str) -> Analysis {
    Analysis::new(record(text))
}

/// Plays moves on the board, and says whether any of them changed the record.
pub fn play(analysis: &mut Analysis, moves: &str) -> bool {
    let drops = moves.split(' ').map(|text| AnalysisEvent::Board(Intent::Drop(mv(text))));
    drops
        .flat_map(|event| analysis.update(event))
        .filter(|&command| command == AnalysisCommand::Save)
        .count()
        > 0
}

pub fn words(moves: impl Iterator<Item = chuhe_rules::Move>) -> String {
    moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn shown(analysis: &Analysis) -> String {
    words(analysis.game().unwrap().moves())
}

pub fn listed(analysis: &Analysis) -> Vec<String> {
    let rows = analysis.rows(Notation::Wxf).into_iter();
    rows.map(|row| match (row.kind, row.number) {
        (RowKind::Comment, _) => format!("{{{}}}", row.text),
        (RowKind::Branch, _) => format!("({})", row.text),
        (_, Some(number)) => format!("{number} {}", row.text),
        (_, None) => row.text,
    })
    .collect()
}

#[test]
fn a_preview_is_walked_and_left_without_a_change_to_the_record() {
    let mut analysis = open(STUDY);
    analysis.update(AnalysisEvent::Last);
    let board = |analysis: &Analysis| analysis.scene(&EngineLines::default()).setup;
    let after = |moves| game(moves).position().setup();
    let preview = Preview { from: 2, moves: vec![mv("c3c4"), mv("i9h9")], shown: 1 };
    assert_eq!(analysis.update(AnalysisEvent::Preview(preview.clone())), []);
    assert!(analysis.has_next());
    for _ in 0..2 {
        analysis.update(AnalysisEvent::Next);
        assert_eq!(board(&analysis), after("h2e2 h9g7 c3c4 i9h9"));
    }
    for _ in 0..2 {
        analysis.update(AnalysisEvent::Back);
    }
    assert_eq!(board(&analysis), after("h2e2 h9g7 h0g2"));

    analysis.update(AnalysisEvent::Preview(preview));
    assert!(!play(&mut analysis, "i9h9"));
    assert_eq!((analysis.preview(), analysis.record()), (None, &record(STUDY)));
}

#[test]
fn the_engine_is_given_a_previews_position_and_its_line_joins_the_preview() {
    let mut analysis = open(STUDY);
    analysis.update(AnalysisEvent::Last);
    assert_eq!(*analysis.shown_game().unwrap(), game("h2e2 h9g7 h0g2"));
    let preview = Preview { from: 2, moves: vec![mv("c3c4"), mv("i9h9")], shown: 1 };
    analysis.update(AnalysisEvent::Preview(preview));
    assert_eq!(*analysis.shown_game().unwrap(), game("h2e2 h9g7 c3c4"));
    assert_eq!(analysis.update(AnalysisEvent::Play(vec![mv("g6g5"), mv("b0c2")])), []);
    assert_eq!(*analysis.shown_game().unwrap(), game("h2e2 h9g7 c3c4 g6g5"));
    analysis.update(AnalysisEvent::Next);
    assert_eq!(*analysis.shown_game().unwrap(), game("h2e2 h9g7 c3c4 g6g5 b0c2"));
    assert_eq!(analysis.record(), &record(STUDY));
}

#[test]
fn a_known_move_is_followed_and_a_new_one_branches() {
    let mut analysis = open(STUDY);
    assert!(!play(&mut analysis, "h2e2 h7e7"));
    assert!(analysis.is_in_variation());
    assert!(play(&mut analysis, "b0c2"));
    assert_eq!(analysis.record(), &record(&STUDY.replace("(2. i0i1)", "(2. i0i1) (2. b0c2)")));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut analysis = open(STUDY);
    assert!(!play(&mut analysis, "h0f1"));
    let refused =
        RefusedMove { mv: mv("h0f1"), why: Objection::Illegal(Illegal::HorseLeg(Square::G0)) };
    assert_eq!(analysis.notice(), AnalysisNotice::Refused(refused));
}

#[test]
fn the_end_is_the_main_lines_even_from_a_variation() {
    let mut analysis = open(STUDY);
    play(&mut analysis, "h2e2 h7e7");
    analysis.update(AnalysisEvent::Next);
    assert_eq!((shown(&analysis).as_str(), analysis.outcome()), ("h2e2 h7e7 h0g2", None));
    analysis.update(AnalysisEvent::Last);
    assert_eq!(shown(&analysis), "h2e2 h9g7 h0g2");
    assert_eq!(analysis.outcome(), ended(Some(Side::Red), Cause::Recorded));
}

#[test]
fn the_referee_outranks_the_record() {
    let mut analysis = open("3k5/9/9/9/9/R8/9/9/9/4K4 w 1. a4d4 0-1");
    analysis.update(AnalysisEvent::Last);
    assert_eq!(analysis.outcome(), ended(Some(Side::Red), Cause::Checkmate));
}

#[test]
fn the_list_follows_the_line_shown_and_previews_the_others() {
    let mut analysis = open(STUDY);
    assert_eq!(
        listed(&analysis),
        ["{Intro}", "1 C2=5", "H8+7", "{Solid}", "(1… C8=5 2. H2+3)", "2 H2+3"]
    );
    assert_eq!(analysis.rows(Notation::Wxf)[5].mark, Some(Mark::Good));
    let before = analysis.scoresheet_key();
    analysis.update(AnalysisEvent::Next);
    assert_eq!(analysis.scoresheet_key(), before);
    play(&mut analysis, "h7e7");
    assert_eq!(
        listed(&analysis),
        ["{Intro}", "1 C2=5", "C8=5", "(1… H8+7 2. H2+3)", "2 H2+3", "(2. R1+1)"]
    );
}

#[test]
fn an_endless_line_is_listed_around_the_place_shown() {
    let mut analysis = open(&"h0g2 h9g7 g2h0 g7h9 ".repeat(1000));
    analysis.update(AnalysisEvent::Last);
    let rows = analysis.rows(Notation::Wxf);
    assert!(rows.len() <= 700 && rows.last().unwrap().node == analysis.node());
}

#[test]
fn a_variation_is_promoted_by_levels_or_at_once() {
    for (event, main_line) in [
        (AnalysisEvent::Edit(RecordEdit::Promote), "h2e2 h9g7 h0g2"),
        (AnalysisEvent::Edit(RecordEdit::MakeMainLine), "h2e2 h7e7 i0i1"),
    ] {
        let mut analysis = open(&STUDY.replace("1-0", ""));
        play(&mut analysis, "h2e2 h7e7 i0i1");
        assert_eq!(analysis.update(event), [AnalysisCommand::Save]);
        assert_eq!(words(analysis.record().main_line()), main_line);
        analysis.update(AnalysisEvent::Back);
        analysis.update(AnalysisEvent::Next);
        assert_eq!(shown(&analysis), "h2e2 h7e7 i0i1");
    }
}

#[test]
fn a_deletion_can_be_taken_back() {
    let mut analysis = open(STUDY);
    play(&mut analysis, "h2e2 h7e7 h0g2");
    analysis.update(AnalysisEvent::Edit(RecordEdit::DeleteVariation));
    assert_eq!((shown(&analysis).as_str(), analysis.record().move_count()), ("h2e2", 3));
    assert!(
        analysis.update(AnalysisEvent::Retrace(UndoStep::Undo)).contains(&AnalysisCommand::Save)
    );
    assert_eq!((shown(&analysis).as_str(), analysis.record()), ("h2e2 h7e7 h0g2", &record(STUDY)));
}

#[test]
fn mirroring_keeps_the_place() {
    let mut analysis = open(STUDY);
    play(&mut analysis, "h2e2 h7e7");
    analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    assert_eq!(shown(&analysis), "b2e2 b7e7");
}

#[test]
fn autoplay_stops_at_the_end_or_at_a_touch() {
    let mut analysis = open(STUDY);
    analysis.update(AnalysisEvent::Autoplay(true));
    for _ in 0..3 {
        assert!(analysis.is_autoplaying());
        analysis.update(AnalysisEvent::Tick);
    }
    assert!(analysis.is_at_end() && !analysis.is_autoplaying());
    analysis.update(AnalysisEvent::Autoplay(true));
    analysis.update(AnalysisEvent::Next);
    analysis.update(AnalysisEvent::Tick);
    assert_eq!(shown(&analysis), "h2e2");
}

#[test]
fn an_impossible_start_is_shown_as_it_stands() {
    let mut analysis = open("4k4/9/9/9/9/9/9/9/9/4K4 w");
    assert_eq!(analysis.game().unwrap_err(), SetupError::GeneralsFace);
    assert!(!play(&mut analysis, "e0d0"));
    let scene = analysis.scene(&EngineLines::default());
    assert_eq!(scene.highlights.iter().filter(|(_, mark)| *mark == Highlight::Culprit).count(), 2);
}

#[test]
fn the_status_line_says_what_is_most_pressing() {
    let mut analysis = open(STUDY);
    assert_eq!(analysis.notice(), AnalysisNotice::Turn);
    analysis.update(AnalysisEvent::Last);
    assert_eq!(analysis.notice(), AnalysisNotice::Ended(analysis.outcome().unwrap()));
    analysis.save_notice = Some(SaveNotice::NoRoom);
    assert_eq!(analysis.notice(), AnalysisNotice::Saving(SaveNotice::NoRoom));
    play(&mut analysis, "i9h9");
    analysis.update(AnalysisEvent::Edit(RecordEdit::DeleteMove));
    assert_eq!(analysis.notice(), AnalysisNotice::Saving(SaveNotice::NoRoom));
    analysis.save_notice = None;
    analysis.update(AnalysisEvent::Board(Intent::Tap(Square::A9)));
    assert_eq!(analysis.notice(), AnalysisNotice::Deleted);
    analysis.update(AnalysisEvent::Back);
    assert_eq!(analysis.notice(), AnalysisNotice::Turn);

    let mut looping = open("1. h0g2 h9g7 2. g2h0 g7h9");
    looping.update(AnalysisEvent::Last);
    assert!(matches!(looping.notice(), AnalysisNotice::Repeating(_)));
    let facing = open("4k4/9/9/9/9/9/9/9/9/4K4 w");
    assert_eq!(facing.notice(), AnalysisNotice::Impossible(SetupError::GeneralsFace));
    let soldier = open("4k4/9/9/9/9/9/9/9/P8/3K5 w");
    assert_eq!(soldier.notice(), AnalysisNotice::UnreachableSoldier);
}

#[test]
fn a_bad_move_in_a_file_is_told_at_the_start_and_where_it_stops_the_game() {
    let mut analysis = open("1. h2e2 h9g7 2. a0a5");
    for is_told in [true, false, true] {
        let notice = analysis.notice();
        assert_eq!(matches!(notice, AnalysisNotice::Problem(Problem::BadMove(..))), is_told);
        analysis.update(AnalysisEvent::Next);
    }
}

#[test]
fn flipping_the_board_or_opening_a_panel_interrupts_nothing() {
    let mut analysis = open(STUDY);
    analysis.update(AnalysisEvent::Autoplay(true));
    analysis.save_notice = Some(SaveNotice::Added);
    analysis.update(AnalysisEvent::Flip);
    analysis.update(AnalysisEvent::OpenPanel { panel: Panel::Engine, is_narrow: true });
    assert_eq!((analysis.bottom, analysis.is_autoplaying()), (Side::Black, true));
    assert_eq!(analysis.notice(), AnalysisNotice::Saving(SaveNotice::Added));
    analysis.update(AnalysisEvent::Tick);
    assert_eq!(analysis.notice(), AnalysisNotice::Turn);
}

#[test]
fn guessing_begins_at_the_move_shown_unless_the_main_line_has_none_after_it() {
    let mut analysis = open(STUDY);
    analysis.update(AnalysisEvent::Next);
    assert_eq!(analysis.first_to_guess(), Some(1));
    play(&mut analysis, "h7e7");
    assert_eq!(analysis.first_to_guess(), Some(0));
    analysis.update(AnalysisEvent::Last);
    assert_eq!(analysis.first_to_guess(), Some(0));
    assert_eq!(Analysis::default().first_to_guess(), None);
}

fn heard(game: &Game, reports: &[&str]) -> EngineLines {
    let (mut lines, _) = EngineLines::ask(game);
    for report in reports {
        lines.add_report(info(report));
    }
    lines
}

#[test]
fn the_engines_lines_are_scored_from_reds_side_and_can_be_played() {
    let mut analysis = open("1. h2e2");
    analysis.update(AnalysisEvent::Last);
    let lines = heard(
        analysis.game().unwrap(),
        &[
            "info depth 1 multipv 1 score cp 0 pv a9a8",
            "info depth 1 multipv 2 score mate -3 pv i9i8",
            "info depth 2 multipv 1 score cp 396 pv h9g7 h0g2",
        ],
    );
    let [best, second] =
        [0, 1].map(|place| lines.line(place, Notation::Simplified, Language::English).unwrap());
    assert_eq!(best.text, "马8进7 马二进三");
    assert_eq!(
        [best.lead, second.lead],
        [EngineLead::Ahead(Side::Black, "4.0".into()), EngineLead::Mate(Side::Red, 3)]
    );
    let in_chinese = lines.line(0, Notation::Simplified, Language::Traditional).unwrap();
    assert_eq!(in_chinese.lead, EngineLead::Ahead(Side::Black, "396".into()));
    assert_eq!((lines.depth(), lines.red_share()), (Some(2), Some(26)));
    let tones = |analysis: &Analysis| {
        Vec::from_iter(analysis.scene(&lines).arrows.iter().map(|arrow| arrow.tone))
    };
    assert_eq!(tones(&analysis), [Tone::Move, Tone::Aside]);

    analysis.update(AnalysisEvent::Play(best.moves));
    assert_eq!((shown(&analysis).as_str(), analysis.has_next()), ("h2e2 h9g7", true));
    assert_eq!(tones(&analysis), [], "the lines belong to the position before");
}

#[test]
fn the_threat_is_the_other_sides_best_move_and_moves_no_bar() {
    let mut analysis = open("1. h2e2");
    analysis.update(AnalysisEvent::MainLine(1));
    let (mut lines, _) = EngineLines::ask_threat(analysis.game().unwrap()).unwrap();
    lines.add_report(info("info depth 1 score cp 90 pv e2e6"));
    let arrows = analysis.scene(&lines).arrows;
    assert!(arrows.iter().map(|arrow| (arrow.mv, arrow.tone)).eq([(mv("e2e6"), Tone::Threat)]));
    assert_eq!(lines.red_share(), None);
    let checked = game("h2e2 d9e8 e2e6");
    assert!(checked.position().in_check() && EngineLines::ask_threat(&checked).is_none());
}
