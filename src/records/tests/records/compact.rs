//! The form in which records are stored.

use chuhe_records::{CompactError, Fault, Problem, Record, Summary, WrittenMove};
use chuhe_rules::{Illegal, Side, Square};

use crate::{only, samples};

/// Stored texts outlive releases: these must stay readable, and mean the same.
const STUDY: &str =
    "1:=0:$5:Title6:试局$3:Red3:甲$5:Black3:乙*6:开局Ra(84*19:屏风马\n第二行FQ)wW(FQ)Fh.";
const FLAWED: &str = "1:@34:3k5/9/9/9/9/9/9/9/9/R3K4 b - - 3 9?0:10:0:1:4:H2+41106:\
                      ?1:10:0:1:4:H2+4?2:?3:?4:?5:3:9/9?6:6:Janggi54!5:.";

fn flawed() -> Record {
    let mut record = only("3k5/9/9/9/9/9/9/9/9/R3K4 b - - 3 9 d9d8?!");
    let mv = WrittenMove { number: 10, side: Side::Red, in_variation: true, text: "H2+4".into() };
    record.problems = vec![
        Problem::BadMove(mv.clone(), Fault::Illegal(Illegal::HorseLeg(Square::G0))),
        Problem::Guessed(mv),
        Problem::CutShort,
        Problem::Unclosed,
        Problem::OrphanVariation,
        Problem::BadStart("9/9".into()),
        Problem::OtherGame("Janggi".into()),
    ];
    record
}

#[test]
fn version_one_is_frozen() {
    for (text, record) in [(STUDY, only(samples::PGN)), (FLAWED, flawed())] {
        assert_eq!(record.to_compact(), text);
        assert_eq!(Record::from_compact(text), Ok(record));
    }
}

#[test]
fn no_part_of_a_text_passes_for_the_whole() {
    for text in [STUDY, FLAWED] {
        for (length, _) in text.char_indices() {
            assert!(matches!(Record::from_compact(&text[..length]), Err(CompactError::Damaged(_))));
        }
    }
}

#[test]
fn an_illegal_move_or_an_unmatched_bracket_is_damage() {
    assert!(Record::from_compact("1:Ra.").is_ok());
    for text in ["1:RaRa.", "1:(Ra.", "1:Ra)Ra.", "1:Ra..", "1:__.", "0:."] {
        assert!(matches!(Record::from_compact(text), Err(CompactError::Damaged(_))), "{text}");
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Record::from_compact("3:anything"), Err(CompactError::Newer));
}

#[test]
fn a_summary_counts_the_main_line_past_comments_and_variations() {
    let record = only("[Red \"甲\"] {a) b.} 1. h2e2! {).} h9g7 (1... h7e7 2. h0g2) 2. h0g2 1-0");
    let summary = Summary::from_compact(&record.to_compact()).unwrap();
    assert_eq!((summary.plies, summary.is_flawed), (3, false));
    assert_eq!((summary.headers, summary.outcome), (record.headers, record.outcome));

    let broken = only("1. h2e2 h9h8").to_compact();
    let summary = Summary::from_compact(&broken).unwrap();
    assert_eq!((summary.plies, summary.is_flawed), (1, true));
}
