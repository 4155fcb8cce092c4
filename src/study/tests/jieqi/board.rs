//! Variations that choose what turns up.

use chuhe_game::board::Intent;
use chuhe_records::{NodeId, Record};
use chuhe_rules::{Role, RuleSet, Side, Square};
use chuhe_study::analysis::{
    Analysis, AnalysisCommand, AnalysisEvent, AnalysisNotice, EngineLines, Panel, Preview,
    RecordEdit, consulted_key,
};
use chuhe_study::openings::Opening;
use chuhe_study::trainer::Repertoire;
use chuhe_study::undo::UndoStep;

use super::jieqi;
use crate::setup::{masters, moves, mv};

const GAME: &str = "h2e2N b7b0cP";

fn opened(played: &str) -> Analysis {
    Analysis::new(Record::from(&jieqi("", played)))
}

fn drag(analysis: &mut Analysis, text: &str) -> Vec<AnalysisCommand> {
    analysis.update(AnalysisEvent::Board(Intent::Drop(mv(text))))
}

fn turn_up(analysis: &mut Analysis, role: Option<Role>) -> bool {
    analysis.update(AnalysisEvent::TurnUp(role)).contains(&AnalysisCommand::Save)
}

fn line(analysis: &Analysis) -> String {
    Vec::from_iter(analysis.whole_line().unwrap().moves().map(|mv| mv.to_string())).join(" ")
}

fn lies_face_down(analysis: &Analysis, square: Square) -> bool {
    analysis.scene(&EngineLines::default()).setup.face_down().contains(square)
}

#[test]
fn a_new_move_asks_what_turns_up_and_what_it_took() {
    let mut analysis = opened("");
    assert_eq!(drag(&mut analysis, "b2b9"), []);
    let asked = analysis.question().unwrap();
    assert_eq!((asked.side, asked.is_of_capture, asked.pool.total()), (Side::Red, false, 15));
    assert!(lies_face_down(&analysis, Square::B9) && !lies_face_down(&analysis, Square::B2));

    // The mover cannot stay unknown, nor be what no pool holds.
    assert!(!turn_up(&mut analysis, None) && !turn_up(&mut analysis, Some(Role::General)));
    assert!(!turn_up(&mut analysis, Some(Role::Chariot)));
    let asked = analysis.question().unwrap();
    assert_eq!((asked.side, asked.is_of_capture), (Side::Black, true));
    assert!(!lies_face_down(&analysis, Square::B9));

    let mut unknown = analysis.clone();
    assert!(turn_up(&mut unknown, None) && turn_up(&mut analysis, Some(Role::Horse)));
    assert_eq!([line(&unknown), line(&analysis)], ["b2b9R", "b2b9Rn"]);
    let totals = |analysis: &Analysis| analysis.pools().unwrap().0.map(|pool| pool.total());
    assert_eq!([totals(&unknown), totals(&analysis)], [[14, 15], [14, 14]]);

    analysis.update(AnalysisEvent::Retrace(UndoStep::Undo));
    assert_eq!((line(&analysis).as_str(), totals(&analysis)), ("", [15, 15]));
}

#[test]
fn a_piece_that_can_be_nothing_else_is_not_asked_about() {
    let mut analysis = Analysis::new(Record::from(&jieqi("x2k5/9/9/9/9/9/9/9/9/X3K4 w N1p2", "")));
    drag(&mut analysis, "a0a9");
    assert_eq!((line(&analysis).as_str(), analysis.can_choose_again()), ("a0a9Np", false));
}

#[test]
fn the_games_move_follows_the_game_until_another_piece_is_chosen() {
    let mut analysis = opened(GAME);
    assert!(!drag(&mut analysis, "h2e2").contains(&AnalysisCommand::Save));
    assert_eq!((analysis.plies(), analysis.notice()), (1, AnalysisNotice::Followed));

    for give_up in [AnalysisEvent::Back, AnalysisEvent::Board(Intent::Tap(Square::A0))] {
        analysis.update(AnalysisEvent::ChooseAgain);
        assert!(analysis.question().is_some());
        analysis.update(give_up);
        assert_eq!((analysis.plies(), analysis.question(), analysis.edits()), (1, None, 0));
    }

    analysis.update(AnalysisEvent::ChooseAgain);
    assert!(turn_up(&mut analysis, Some(Role::Cannon)) && analysis.is_in_variation());
    assert_eq!(line(&analysis), "h2e2C");
    analysis.update(AnalysisEvent::First);
    assert_eq!(analysis.record().choices(NodeId::ROOT).count(), 2);
    assert_eq!(analysis.scene(&EngineLines::default()).arrows.len(), 1);
    assert_eq!(line(&analysis), GAME);

    analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    assert_eq!(line(&analysis), "b2e2N h7h0cP");
}

#[test]
fn an_engines_line_is_added_as_far_as_its_pieces_are_known() {
    let mut analysis = opened("h2e2N h7e7n");
    analysis.update(AnalysisEvent::Play(moves("h2e2 h7e7 e2c1 e7c8 a3a4")));
    assert_eq!((analysis.plies(), analysis.question()), (1, None));
    assert_eq!(line(&analysis), "h2e2N h7e7n e2c1 e7c8");

    analysis.update(AnalysisEvent::Play(moves("a6a5")));
    assert!(turn_up(&mut analysis, Some(Role::Soldier)));
    assert_eq!(line(&analysis), "h2e2N a6a5p");
}

#[test]
fn a_preview_ends_on_its_piece_still_face_down() {
    let mut analysis = opened("h2e2N h7e7n");
    analysis.update(AnalysisEvent::Last);
    analysis.update(AnalysisEvent::Preview(Preview {
        from: 2,
        moves: moves("e2c1 a6a5"),
        shown: 2,
    }));
    assert!(lies_face_down(&analysis, Square::A5) && !lies_face_down(&analysis, Square::A6));
    // The engine looks at the position before that move, and its line takes that move's place.
    analysis.update(AnalysisEvent::Play(moves("e7c8")));
    assert_eq!(analysis.preview(), Some(&Preview { from: 2, moves: moves("e2c1 e7c8"), shown: 2 }));
}

#[test]
fn what_belongs_to_xiangqi_stays_away() {
    let mut analysis = Analysis::default();
    analysis.update(AnalysisEvent::OpenPanel { panel: Panel::Explorer, is_narrow: false });
    analysis.replace_with(opened(GAME));
    assert_eq!((analysis.first_panel(), analysis.first_to_guess()), (None, None));
    assert!(!analysis.allows(&RecordEdit::Rules(RuleSet::Tiantian)));
    assert_eq!(Repertoire::of_record(analysis.record(), Side::Red), None);

    let face_up =
        jieqi("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w R0r0", "h2e2");
    for game in [face_up, jieqi("", GAME)] {
        assert_eq!(Opening::deciding_moves(&game), []);
        assert_eq!(masters().continuations(game.start()), []);
    }
}

#[test]
fn naming_a_captured_piece_does_not_hide_the_engines_help() {
    let [live, named, other] =
        ["b2b9C", "b2b9Cn", "b2b9N"].map(|mv| jieqi("", mv).position().clone());
    assert_ne!(named.key(), live.key());
    assert_eq!(consulted_key(&named, &live), live.key());
    assert_ne!(consulted_key(&other, &live), live.key());
}
