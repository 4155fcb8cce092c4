//! XQF, the CCBridge formats and MXQ.

use chuhe_records::read::{self, ReadError};
use chuhe_records::{Header, Problem, Record};
use chuhe_rules::{GameResult, SetupError, Side};

use crate::{line, only, problems, samples};

fn titles(records: &[Record]) -> Vec<&str> {
    records.iter().map(|record| record.headers.get(Header::Title).unwrap()).collect()
}

#[test]
fn xqf_is_read_plain_and_scrambled() {
    for version in [10, 11, 12, 18] {
        assert_eq!(only(samples::xqf(version)), only(samples::PGN), "version {version}");
    }
}

#[test]
fn the_first_move_outranks_the_stated_side() {
    let mut file = samples::xqf(10);
    file[50] = 1;
    assert_eq!(only(file), only(samples::PGN));
}

#[test]
fn an_impossible_start_is_kept_with_its_reason() {
    let mut file = samples::xqf(10);
    file[20] = 0xff;
    let record = only(file);
    assert_eq!(record.start().pieces().count(), 31);
    assert_eq!(record.start().validate(), Err(SetupError::NoGeneral(Side::Red)));
    assert_eq!(record.move_count(), 0);
}

#[test]
fn a_move_off_the_board_costs_only_its_variation() {
    let mut file = samples::xqf(10);
    let last = file.len() - 8;
    file[last] = 200;
    let record = only(file);
    assert_eq!(record.move_count(), 5);
    let expected = "Red's move 2 `??i1` in a variation cannot be played: it leaves the board";
    assert_eq!(problems(&record), [expected]);
}

#[test]
fn a_file_cut_short_keeps_its_moves_and_says_so() {
    for (file, format) in [(samples::xqf(18), "XQF"), (samples::cbr(2, ""), "CBR")] {
        let record = only(&file[..file.len() - 2]);
        assert_eq!((record.move_count(), record.problems), (5, vec![Problem::CutShort]));
        assert_eq!(read::all(&file[..500]), Err(ReadError::Damaged(format)));
    }
}

#[test]
fn cbr_is_read_in_both_versions() {
    for version in [1, 2] {
        assert_eq!(only(samples::cbr(version, "试局")), only(samples::PGN), "version {version}");
    }
}

#[test]
fn a_library_lists_its_live_records_in_order() {
    let file = samples::cbl(&[(7, 2, "c"), (7, 0, "试局"), (5, 1, "deleted"), (7, 1, "b")]);
    let records = read::all(&file).unwrap();
    assert_eq!(titles(&records), ["试局", "b", "c"]);
    assert_eq!(records[0], only(samples::PGN));

    let records = read::all(&file[..file.len() - 8192]).unwrap();
    assert_eq!(titles(&records), ["试局", "c"]);
    assert_eq!(records[1].problems, [Problem::CutShort]);
}

#[test]
fn an_old_library_is_unpacked() {
    assert_eq!(read::all(&samples::old_cbl()).unwrap(), [only(samples::PGN), only(samples::PGN)]);
    assert_eq!(read::all(&samples::old_cbl()[..40]), Err(ReadError::Damaged("CBL")));
}

#[test]
fn mxq_gives_players_result_and_moves() {
    let record = only(samples::mxq());
    assert_eq!(line(&record), "h2e2 h9g7 h0g2");
    assert_eq!(record.headers.get(Header::Red), Some("a-b"));
    assert_eq!(record.outcome, Some(GameResult::Win(Side::Black)));
}

#[test]
fn a_text_that_happens_to_hold_the_sign_of_mxq_is_text() {
    // As a length, the opening bracket is 91.
    let text = format!("{:92}\x05Moves}} 1. h2e2", "[Red \"Ann\"]\n{");
    assert_eq!(line(&only(text)), "h2e2");
}
