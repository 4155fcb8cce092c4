//! The review on the analysis board: its loop, its place among the panels, and its slips.

use chuhe_game::board::Tone;
use chuhe_records::{Mark, Notation};
use chuhe_rules::{Game, Side};
use chuhe_study::analysis::{
    Analysis, AnalysisCommand, AnalysisEvent, EngineLines, Panel, Preview, RecordEdit, RowKind,
};
use chuhe_study::review::{ReviewEvent, ReviewState, Reviewer, Slip};
use chuhe_study::ticket::Ticket;
use chuhe_uci::{Command, Info};

use crate::setup::{inaccuracy, info, masters, mv, record};

const GAME: &str = "1. h2e2 h9g7 2. h0g2 (2. c3c4) i9h9 3. i0h0 b9c7 4. a0a1";
/// Red's lead in each position of that game. Plies 2 and 5 throw a great deal away.
const LEADS: [i32; 8] = [0, 0, 0, -300, -300, -300, 0, 0];

fn open(analysis: &mut Analysis, panel: Panel, is_narrow: bool) -> Vec<AnalysisCommand> {
    analysis.update(AnalysisEvent::OpenPanel { panel, is_narrow })
}

fn answer(ticket: Ticket, line: Option<Info>) -> AnalysisEvent {
    AnalysisEvent::Review(ReviewEvent::Answer(ticket, line))
}

fn open_panels(analysis: &Analysis) -> Vec<Panel> {
    Panel::ALL.into_iter().filter(|&panel| analysis.shows(panel)).collect()
}

fn under_review(text: &str) -> Analysis {
    let mut analysis = Analysis::new(record(text));
    let commands = open(&mut analysis, Panel::Review, false);
    assert_eq!(commands, [AnalysisCommand::FindReview]);
    analysis
}

/// Red's lead after that game, with a best move that is never the game's.
fn given_line(game: &Game, leads: &[i32]) -> Info {
    let (lead, best) = match game.position().turn() {
        Side::Red => (leads[game.plies().len()], "a3a4"),
        Side::Black => (-leads[game.plies().len()], "a6a5"),
    };
    info(&format!("info depth 1 score cp {lead} pv {best}"))
}

/// Answers every question so.
/// Gives the positions that were asked about, each once, and what the page was told to do.
fn answer_all(analysis: &mut Analysis, leads: &[i32]) -> (Vec<usize>, Vec<AnalysisCommand>) {
    let (mut asked, mut commands) = (Vec::new(), Vec::new());
    while let Some((ticket, [_, Command::Position(game), _])) = analysis.reviewer().question(0) {
        let plies = game.plies().len();
        let line = given_line(&game, leads);
        commands.extend(analysis.update(answer(ticket, Some(line))));
        asked.extend((!asked.contains(&plies)).then_some(plies));
    }
    (asked, commands)
}

fn reviewed() -> Analysis {
    let mut analysis = under_review(GAME);
    answer_all(&mut analysis, &LEADS);
    analysis
}

fn ply(slip: Option<&Slip>) -> Option<usize> {
    slip.map(|slip| slip.ply)
}

#[test]
fn the_review_and_the_explorer_take_turns_and_on_a_narrow_screen_the_engine_too() {
    let mut analysis = Analysis::default();
    for (panel, is_narrow, shown) in [
        (Panel::Engine, false, &[Panel::Engine][..]),
        (Panel::Review, false, &[Panel::Review, Panel::Engine]),
        (Panel::Explorer, false, &[Panel::Explorer, Panel::Engine]),
        (Panel::Review, true, &[Panel::Review]),
        (Panel::Engine, true, &[Panel::Engine]),
    ] {
        open(&mut analysis, panel, is_narrow);
        assert_eq!(open_panels(&analysis), shown);
    }
}

#[test]
fn the_next_record_keeps_the_panels_and_opens_its_review_if_it_has_one() {
    let mut analysis = under_review(GAME);
    open(&mut analysis, Panel::Engine, false);
    analysis.replace_with(Analysis::default());
    assert_eq!(open_panels(&analysis), [Panel::Engine]);
    analysis.replace_with(reviewed());
    let first = analysis.first_panel().unwrap();
    open(&mut analysis, first, true);
    assert_eq!(open_panels(&analysis), [Panel::Review]);
    assert_eq!(analysis.reviewer().state(), ReviewState::Done);
}

#[test]
fn a_preview_ends_when_the_review_closes() {
    for event in [
        AnalysisEvent::ClosePanel(Panel::Review),
        AnalysisEvent::OpenPanel { panel: Panel::Explorer, is_narrow: false },
    ] {
        let mut analysis = reviewed();
        let preview = Preview { from: 0, moves: vec![mv("a3a4")], shown: 1 };
        analysis.update(AnalysisEvent::Preview(preview));
        open(&mut analysis, Panel::Engine, false);
        assert!(analysis.preview().is_some());
        analysis.update(event);
        assert_eq!(analysis.preview(), None);
    }
}

#[test]
fn a_review_goes_backwards_and_is_saved_once_it_is_done() {
    let mut analysis = under_review(GAME);
    assert_eq!(analysis.reviewer().state(), ReviewState::Searching);
    let (asked, commands) = answer_all(&mut analysis, &LEADS);
    assert_eq!((asked, commands), ((0..=7).rev().collect(), vec![AnalysisCommand::SaveReview]));
    assert_eq!(analysis.reviewer().state(), ReviewState::Done);
    assert!(analysis.slips().iter().map(|slip| slip.ply).eq([2, 5]));
}

#[test]
fn a_record_with_no_moves_has_nothing_to_review() {
    let analysis = under_review("3k5/9/9/9/9/R8/9/9/9/4K4 w");
    assert_eq!(
        (analysis.reviewer().state(), analysis.reviewer().wanted_search(0)),
        (ReviewState::NoMoves, None)
    );
}

#[test]
fn a_failed_search_waits_for_the_player_and_is_then_asked_again() {
    let mut analysis = under_review(GAME);
    let ticket = analysis.reviewer().wanted_search(0).unwrap();
    analysis.update(answer(ticket, None));
    open(&mut analysis, Panel::Engine, false);
    assert_eq!(
        (analysis.reviewer().state(), analysis.reviewer().wanted_search(0)),
        (ReviewState::Failed, None)
    );
    open(&mut analysis, Panel::Review, false);
    assert_eq!(analysis.reviewer().wanted_search(0), Some(ticket));
}

#[test]
fn an_answer_that_comes_twice_is_not_taken_for_the_next_positions() {
    let mut analysis = under_review(GAME);
    let ticket = analysis.reviewer().wanted_search(0).unwrap();
    for _ in 0..2 {
        analysis.update(answer(ticket, Some(info("info depth 1 score cp 0 pv a6a5"))));
        assert_eq!(analysis.reviewer().review().unwrap().wanted_searches()[0].plies, 6);
    }
}

#[test]
fn an_answer_about_the_game_before_an_edit_is_ignored() {
    let mut analysis = under_review(GAME);
    let ticket = analysis.reviewer().wanted_search(0).unwrap();
    analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    let line = info("info depth 1 score cp 0 pv a6a5");
    analysis.update(answer(ticket, Some(line)));
    assert_eq!(analysis.reviewer().review().unwrap().line(7), None);
}

#[test]
fn after_an_edit_only_the_new_positions_of_the_main_line_are_searched() {
    let mut analysis = reviewed();
    analysis.update(AnalysisEvent::Edit(RecordEdit::Comment("The moves stay".into())));
    assert_eq!(analysis.reviewer().state(), ReviewState::Done);
    analysis.update(AnalysisEvent::Last);
    analysis.update(AnalysisEvent::Play(vec![mv("a9a8")]));
    assert_eq!(analysis.slips(), []);
    assert_eq!(answer_all(&mut analysis, &[0; 9]), (vec![8], vec![AnalysisCommand::SaveReview]));

    analysis.update(AnalysisEvent::ClosePanel(Panel::Review));
    analysis.update(AnalysisEvent::Play(vec![mv("a1a2")]));
    open(&mut analysis, Panel::Review, false);
    assert_eq!(answer_all(&mut analysis, &[0; 10]).0, [9]);
}

#[test]
fn the_explorer_excuses_a_usual_move_whether_it_comes_early_or_late() {
    let explorer = || AnalysisEvent::Review(ReviewEvent::Explorer(masters()));
    let mut late = under_review("1. h2e2");
    answer_all(&mut late, &[0, -inaccuracy()]);
    assert_eq!(late.slips().len(), 1);
    assert_eq!(late.update(explorer()), [AnalysisCommand::SaveReview]);
    assert_eq!(late.update(explorer()), []);

    let mut early = under_review("1. h2e2");
    assert_eq!(early.update(explorer()), []);
    answer_all(&mut early, &[0, -inaccuracy()]);
    assert_eq!([early.slips(), late.slips()], [[], []]);
}

#[test]
fn the_way_from_slip_to_slip_goes_round() {
    let mut analysis = reviewed();
    for (plies, previous, next) in [(0, 5, 2), (3, 5, 5), (4, 2, 5), (6, 2, 2), (7, 5, 2)] {
        analysis.update(AnalysisEvent::MainLine(plies));
        assert_eq!(
            (ply(analysis.previous_slip()), ply(analysis.next_slip())),
            (Some(previous), Some(next)),
            "{plies}"
        );
    }
    analysis.update(AnalysisEvent::ClosePanel(Panel::Review));
    assert_eq!((analysis.previous_slip(), analysis.next_slip()), (None, None));
}

#[test]
fn the_slip_to_try_again_is_the_one_shown_or_else_the_players_first() {
    let mut analysis = reviewed();
    analysis.update(AnalysisEvent::MainLine(6));
    assert_eq!(ply(analysis.slip_to_retry()), Some(5));
    analysis.update(AnalysisEvent::First);
    assert_eq!(ply(analysis.slip_to_retry()), Some(2));
    analysis.update(AnalysisEvent::Flip);
    assert_eq!(ply(analysis.slip_to_retry()), Some(5));
    analysis.update(AnalysisEvent::MainLine(5));
    analysis.update(AnalysisEvent::Edit(RecordEdit::DeleteMove));
    assert_eq!(ply(analysis.slip_to_retry()), Some(2), "Black has none left");
}

#[test]
fn a_player_is_not_set_the_other_sides_slips_whichever_way_the_board_faces() {
    let mut analysis = reviewed();
    analysis.own_side = Some(Side::Black);
    assert_eq!((analysis.bottom, ply(analysis.slip_to_retry())), (Side::Red, Some(5)));
    analysis.update(AnalysisEvent::MainLine(2));
    analysis.update(AnalysisEvent::Play(vec![mv("c3c4")]));
    assert_eq!(ply(analysis.slip_to_retry()), Some(5), "a variation shows no slip");
    analysis.update(AnalysisEvent::MainLine(5));
    analysis.update(AnalysisEvent::Edit(RecordEdit::DeleteMove));
    assert_eq!(analysis.slip_to_retry(), None);
}

#[test]
fn trying_again_goes_through_one_sides_slips() {
    let mut analysis = under_review(GAME);
    answer_all(&mut analysis, &[0, -300, -300, -300, 0, -300, -300, -300]);
    let series = |ply| {
        let (slips, place) = analysis.reviewer().series_of(ply)?;
        Some((Vec::from_iter(slips.iter().map(|slip| slip.ply)), place))
    };
    assert_eq!([0, 4].map(series), [Some((vec![0, 4], 0)), Some((vec![0, 4], 1))]);
    assert_eq!([3, 2, 99].map(series), [Some((vec![3], 0)), None, None]);
}

#[test]
fn the_only_bold_arrow_in_a_review_is_the_better_move() {
    let mut analysis = reviewed();
    let arrows = |analysis: &Analysis| {
        let arrows = analysis.scene(&EngineLines::default()).arrows;
        Vec::from_iter(arrows.iter().map(|arrow| (arrow.mv, arrow.tone)))
    };
    analysis.update(AnalysisEvent::MainLine(3));
    assert_eq!(arrows(&analysis), [(mv("a3a4"), Tone::Move), (mv("a6a5"), Tone::Threat)]);
    assert_eq!(analysis.picture().arrows, []);
    analysis.update(AnalysisEvent::Back);
    assert_eq!(arrows(&analysis), [(mv("h0g2"), Tone::Aside), (mv("c3c4"), Tone::Aside)]);
    analysis.update(AnalysisEvent::Play(vec![mv("c3c4")]));
    assert_eq!(arrows(&analysis), [], "a variation has no verdict");
}

#[test]
fn slips_are_marked_in_the_list_while_the_review_is_open() {
    let mut analysis = reviewed();
    let marks = |analysis: &Analysis| {
        let moves =
            analysis.rows(Notation::Wxf).into_iter().filter(|row| row.kind != RowKind::Branch);
        Vec::from_iter(moves.enumerate().filter_map(|(ply, row)| Some((ply, row.mark?))))
    };
    analysis.update(AnalysisEvent::MainLine(3));
    analysis.update(AnalysisEvent::Edit(RecordEdit::Mark(Some(Mark::Interesting))));
    assert_eq!(
        marks(&analysis),
        [(2, Mark::Interesting), (3, Mark::Good), (5, Mark::Blunder), (6, Mark::Good)]
    );
    let key = analysis.scoresheet_key();
    analysis.update(AnalysisEvent::ClosePanel(Panel::Review));
    assert_eq!(marks(&analysis), [(2, Mark::Interesting)]);
    assert_ne!(analysis.scoresheet_key(), key);
}

#[test]
fn the_searches_are_shared_out_and_their_answers_may_come_in_any_order() {
    assert_eq!([0, 1, 2, 4, 8, 64].map(Reviewer::workers_for), [1, 1, 2, 3, 6, 6]);
    let mut analysis = under_review(GAME);
    analysis.update(AnalysisEvent::Review(ReviewEvent::Workers(3)));
    let (mut most_at_once, mut progress) = (0, 0);
    while analysis.reviewer().state() == ReviewState::Searching {
        let running = Vec::from_iter((0..3).filter_map(|it| analysis.reviewer().question(it)));
        most_at_once = most_at_once.max(running.len());
        let Some((ticket, [_, Command::Position(game), _])) = running.last() else { panic!() };
        let line = given_line(game, &LEADS);
        analysis.update(answer(*ticket, Some(line)));
        assert!(std::mem::replace(&mut progress, analysis.reviewer().progress()) <= progress);
    }
    assert_eq!((most_at_once, analysis.slips()), (3, reviewed().slips()));
}

#[test]
fn the_way_through_the_key_moments_goes_round() {
    let mut analysis = reviewed();
    assert_eq!(analysis.key_moments(), [2, 3, 5, 6]);
    for (plies, next) in [(0, 2), (3, 3), (4, 5), (7, 2)] {
        analysis.update(AnalysisEvent::MainLine(plies));
        assert_eq!(analysis.next_key_moment(), Some(next));
    }
    assert_eq!(analysis.shown_praise().map(|praise| praise.ply), Some(6));
}

#[test]
fn a_line_that_is_demonstrated_plays_to_its_end_and_can_be_paused() {
    let mut analysis = reviewed();
    let preview = Preview { from: 0, moves: vec![mv("a3a4"), mv("a6a5"), mv("a4a5")], shown: 1 };
    for (event, shown, goes_on) in [
        (AnalysisEvent::Demonstrate(preview.clone()), 1, true),
        (AnalysisEvent::Autoplay(false), 1, false),
        (AnalysisEvent::Demonstrate(preview), 1, true),
        (AnalysisEvent::Tick, 2, true),
        (AnalysisEvent::Tick, 3, false),
    ] {
        analysis.update(event);
        assert_eq!(
            (analysis.preview().unwrap().shown, analysis.is_autoplaying()),
            (shown, goes_on)
        );
    }
    assert_eq!(analysis.plies(), 0);
}

#[test]
fn a_review_that_was_begun_elsewhere_is_taken_over_if_it_is_of_this_game() {
    let begun = |from: &Analysis| {
        let review = from.reviewer().review().unwrap().clone();
        AnalysisEvent::Review(ReviewEvent::Begun(Box::new(review)))
    };
    let mut early = under_review(GAME);
    let ticket = early.reviewer().wanted_search(0).unwrap();
    early.update(answer(ticket, Some(info("info depth 1 score cp 0 pv a6a5"))));
    let mut analysis = under_review(GAME);
    assert_eq!(analysis.update(begun(&early)), []);
    assert!(!answer_all(&mut analysis, &LEADS).0.contains(&7));

    assert_eq!(under_review(GAME).update(begun(&reviewed())), [AnalysisCommand::SaveReview]);
    for mut other in [under_review("1. h2e2"), reviewed()] {
        let before = other.reviewer().review().cloned();
        other.update(begun(&early));
        assert_eq!(other.reviewer().review(), before.as_ref());
    }
}
