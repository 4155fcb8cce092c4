//! Showing a record to others: drawn on, projected, printed and animated.

use chuhe_records::{Drawing, Ink, NodeId, Notation, Record};
use chuhe_rules::Square::{B2, E2, E6};
use chuhe_study::analysis::{Analysis, AnalysisCommand, AnalysisEvent, RecordEdit};
use chuhe_study::film::{FilmPart, MAX_FILM_PLIES, film};
use chuhe_study::printout::{MAX_PRINTED_MOVES, PrintBlock, printout};
use chuhe_study::undo::UndoStep;

use crate::setup::{game, record};

const ARROW: Drawing = Drawing { from: E2, to: E6, ink: Ink::Red };
const STUDY: &str = "{Intro} 1. h2e2! {Central} h9g7 (1... b9c7 {Also} 2. h0g2 (2. c3c4 {[%csl Gc4]} g6g5)) 2. h0g2 i9h9 *";

/// The horses go out and back for so many rounds of four plies.
fn shuffling(rounds: usize) -> Record {
    Record::from(&game(&"h0g2 h9g7 g2h0 g7h9 ".repeat(rounds)))
}

fn printed(record: &Record, interval: Option<usize>) -> Vec<String> {
    let line = |block| match block {
        PrintBlock::Round(number, [red, black]) => format!("{number}|{red}|{black}"),
        PrintBlock::Comment(text) => text,
        PrintBlock::Variation(depth, text) => format!("{}{text}", ">".repeat(depth + 1)),
        PrintBlock::Diagram(it) => format!("[{}]", it.last_move.map(|it| it.1).unwrap_or_default()),
    };
    printout(record, Notation::Wxf, interval).unwrap().into_iter().map(line).collect()
}

#[test]
fn a_drawing_is_saved_with_its_move_even_in_a_finished_game_and_can_be_undone() {
    let mut analysis = Analysis::new(record("1. h2e2 h9g7 1-0"));
    analysis.update(AnalysisEvent::Next);
    assert_eq!(
        analysis.update(AnalysisEvent::Edit(RecordEdit::Draw(ARROW))),
        [AnalysisCommand::Save]
    );
    analysis.update(AnalysisEvent::Edit(RecordEdit::ClearDrawings));
    assert_eq!(analysis.drawings(), []);
    analysis.update(AnalysisEvent::Retrace(UndoStep::Undo));
    assert_eq!(analysis.drawings(), [ARROW]);
    analysis.update(AnalysisEvent::Next);
    assert_eq!(analysis.drawings(), []);
    assert_eq!(*analysis.kept_record(), record("1. h2e2 {[%cal Re2e6]} h9g7 1-0"));
}

#[test]
fn what_is_drawn_on_a_mirrored_view_is_kept_the_right_way_round() {
    let mut analysis = Analysis::new(record("1. h2e2 1-0"));
    analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    analysis.update(AnalysisEvent::Edit(RecordEdit::Draw(Drawing { from: B2, to: E2, ..ARROW })));
    assert_eq!(*analysis.kept_record(), record("{[%cal Rh2e2]} 1. h2e2 1-0"));
}

#[test]
fn drawings_take_the_place_of_a_forks_arrows() {
    let mut analysis = Analysis::new(record("1. h2e2 (1. c3c4) *"));
    assert_eq!(analysis.picture().arrows.len(), 2);
    analysis.update(AnalysisEvent::Edit(RecordEdit::Draw(ARROW)));
    assert_eq!(analysis.picture().arrows, []);
}

#[test]
fn a_projector_has_the_move_its_comment_and_the_choices_at_a_fork() {
    let mut analysis = Analysis::new(record(STUDY));
    let start = analysis.projection(Notation::Wxf);
    assert_eq!((start.last_move, &*start.comment, start.choices.len()), (None, "Intro", 0));
    analysis.update(AnalysisEvent::Next);
    let fork = analysis.projection(Notation::Wxf);
    assert_eq!((fork.last_move.as_deref(), &*fork.comment), (Some("1. C2=5!"), "Central"));
    assert_eq!(Vec::from_iter(fork.choices.iter().map(|it| &it.1)), ["H8+7", "H2+3"]);
    analysis.update(AnalysisEvent::Next);
    assert_eq!([true, false].map(|it| analysis.other_choice(it)), [Some(fork.choices[1].0); 2]);
}

#[test]
fn a_printout_has_every_move_and_comment_with_diagrams_where_they_matter() {
    assert_eq!(
        printed(&record(STUDY), None),
        [
            "Intro",
            "1|C2=5!|",
            "[1. C2=5!]",
            "Central",
            "1||H8+7",
            ">1… H2+3 Also 2. H2+3",
            ">>2. P7+1",
            "[2. P7+1]",
            ">>2… P7+1",
            "2|H2+3|R9=8",
            "[2… R9=8]"
        ]
    );
    assert_eq!(printed(&record("4k4/9/9/9/9/9/9/9/9/R2K5 w"), None), ["[]"]);
    assert_eq!(
        printed(&record("1. h2e2 (1. h2e2 h9g7) 1-0"), None),
        ["1|C2=5|", "[1. C2=5]", ">1… H8+7"]
    );
}

#[test]
fn a_long_game_has_a_diagram_at_each_interval_and_one_too_long_is_refused() {
    let diagrams = printed(&shuffling(6), Some(5)).into_iter().filter(|it| it.starts_with('['));
    assert_eq!(Vec::from_iter(diagrams), ["[5… H8+7]", "[10… H7-8]", "[12… H7-8]"]);
    assert!(printout(&shuffling(MAX_PRINTED_MOVES / 4 + 1), Notation::Wxf, None).is_none());
}

#[test]
fn a_film_slides_each_move_and_rests_longer_on_a_drawing() {
    let record = record("1. h2e2 {[%cal Re2e6]} h9g7 2. e2e6 *");
    let frames = film(&record, NodeId::ROOT).unwrap();
    let durations: Vec<_> = frames.iter().map(|frame| frame.duration).collect();
    assert_eq!(durations, [200, 4, 4, 4, 200, 4, 4, 4, 90, 4, 4, 4, 400]);
    assert_eq!(frames[4].parts.last(), Some(&(FilmPart::Drawing(ARROW), E2.into())));
    let pieces =
        |at: usize| frames[at].parts.iter().filter(|it| matches!(it.0, FilmPart::Piece(_))).count();
    // The soldier stands until the cannon has arrived.
    assert_eq!([11, 12].map(pieces), [32, 31]);
    assert!(film(&shuffling(MAX_FILM_PLIES / 4), NodeId::ROOT).is_some());
    assert!(film(&shuffling(MAX_FILM_PLIES / 4 + 1), NodeId::ROOT).is_none());
}
