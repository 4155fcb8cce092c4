//! DhtmlXQ and the XML formats.

use chuhe_records::{Problem, read};
use chuhe_rules::Side;

use crate::{line, only, samples, tree};

#[test]
fn dhtmlxq_is_found_in_a_page_with_its_fields_in_any_order() {
    assert_eq!(only(samples::DHTMLXQ), only(samples::PGN));
    assert_eq!(read::all(samples::DHTMLXQ.repeat(3).as_bytes()).unwrap().len(), 3);
}

#[test]
fn bare_digits_are_a_move_list() {
    assert_eq!(line(&only("77477062\n")), "h2e2 h9g7");
    assert_eq!(only("70627747").start().turn, Side::Black);
}

#[test]
fn a_variation_of_no_line_is_reported() {
    for name in ["move_9_3_2", "move_2_3_2", "move_1_30_2", "move_1_0_2"] {
        let record = only(samples::DHTMLXQ.replace("move_1_3_2", name));
        assert_eq!((record.move_count(), record.problems), (5, vec![Problem::OrphanVariation]));
    }
}

#[test]
fn a_start_of_the_wrong_length_is_reported() {
    let record = only(samples::DHTMLXQ.replace("[DhtmlXQ_binit]", "[DhtmlXQ_binit]0919"));
    assert_eq!(record.problems, [Problem::BadStart("0919".into())]);
}

#[test]
fn cbf_and_pfc_hold_the_same_tree() {
    assert_eq!(only(samples::CBF), only(samples::PGN));
    let (pfc, pgn) = (only(samples::PFC), only(samples::PGN));
    assert_eq!(tree(&pfc), tree(&pgn));
}

#[test]
fn markup_cut_short_keeps_its_moves_and_says_so() {
    let cuts = [
        (samples::CBF, "<Move value=\"72"),
        (samples::PFC, "<n m=\"h7"),
        (samples::DHTMLXQ, "[/DhtmlXQ_movelist"),
    ];
    for (text, cut) in cuts {
        let record = only(text.split_once(cut).unwrap().0);
        assert_eq!(line(&record), "h2e2 h9g7 h0g2");
        assert!(record.problems.contains(&Problem::CutShort), "{cut}");
    }
}

#[test]
fn a_che_file_is_not_taken_for_dhtmlxqs_digits() {
    let record = only(samples::CHE);
    assert_eq!((line(&record).as_str(), record.problems), ("h2e2 h9g7 h0g2", vec![]));
    let record = only(&samples::CHE[..50]);
    assert_eq!((line(&record).as_str(), record.problems), ("h2e2 h9g7", vec![Problem::CutShort]));
}
