//! Games in links.

use chuhe_model::link::{self, LinkError, MAX_LINK_PLIES};
use chuhe_model::saved::record_of;
use chuhe_records::Header;
use chuhe_rules::{Illegal, Square};

use crate::analysis::record;

#[test]
fn a_query_holds_the_start_only_where_it_is_not_the_usual_one() {
    assert_eq!(link::query(&link::read("", "h2e2,h9g7").unwrap()), "moves=h2e2,h9g7");
    let game = link::read("3k5/9/9/9/9/R8/9/9/9/4K4_r", "a4d4").unwrap();
    assert_eq!(link::query(&game), "fen=3k5/9/9/9/9/R8/9/9/9/4K4+w+-+-+0+1&moves=a4d4");
}

#[test]
fn a_link_is_partial_if_the_record_has_a_comment_or_another_line() {
    let line = link::read("", "h2e2,h9g7").unwrap();
    for (moves, is_partial) in [
        ("1. h2e2 h9g7", false),
        ("1. h2e2 {The central cannon} h9g7", true),
        ("1. h2e2 h9g7 (1... b9c7)", true),
    ] {
        assert_eq!(link::is_partial(&record(moves), &line), is_partial, "{moves}");
    }
}

#[test]
fn a_link_carries_who_played_and_the_main_lines_result() {
    for result in ["1-0", "0-1", "1/2-1/2", "*"] {
        let tags =
            r#"[Title "试局"] [Red "A & B"] [Black "老王"] [Event "Cup"] [Date "2026.01.02"]"#;
        let sent = record(&format!("{tags} 1. h2e2 {result}"));
        let game = link::read("", "h2e2").unwrap();
        let particulars = link::particulars(&sent, &game);
        let mut received = record_of(&game);
        link::take_particulars(&mut received, &|name| {
            particulars.iter().find(|it| it.0 == name).map_or(String::new(), |it| it.1.clone())
        });
        assert_eq!(received, sent);
    }
}

#[test]
fn a_link_leaves_out_a_long_header_and_a_variations_result() {
    let mut sent = record("1. h2e2 (1. c3c4) 1-0");
    sent.headers.set(Header::Red, &"王".repeat(60));
    sent.headers.set(Header::Event, &"x".repeat(61));
    let particulars = link::particulars(&sent, &link::read("", "c3c4").unwrap());
    assert_eq!(particulars, [("red", "王".repeat(60)), ("result", "*".into())]);
}

#[test]
fn moves_may_be_typed_in_capitals_with_dashes_and_spaces() {
    assert_eq!(link::read(" ", "H2-E2, h9g7,"), link::read("", "h2e2,h9g7"));
}

#[test]
fn what_chat_apps_do_to_a_link_changes_nothing() {
    let clean = link::read("3k5/9/9/9/9/R8/9/9/9/4K4 w", "a4a5,d9d8");
    for moves in ["a4a5,d9d8).", "a4a5，d9d8。", "a4a5%2Cd9d8"] {
        assert_eq!(link::read("3k5/9/9/9/9/R8/9/9/9/4K4+w", moves), clean);
    }
}

#[test]
fn a_bad_link_says_which_part_is_wrong() {
    assert!(matches!(link::read("9/9 w", ""), Err(LinkError::Position(_))));
    assert_eq!(link::read("", "h2e2,炮8平5"), Err(LinkError::NotAMove(2, "炮8平5".into())));
    let Err(LinkError::Illegal(game, _, why)) = link::read("", "h2e2,b9d8") else { panic!() };
    assert_eq!((game.plies().len(), why), (1, Illegal::HorseLeg(Square::C9)));
}

#[test]
fn a_game_that_goes_on_past_a_verdict_is_read_whole_up_to_the_limit() {
    let rounds = |count| "b0c2,b9c7,c2b0,c7b9,".repeat(count);
    assert_eq!(link::read("", &rounds(MAX_LINK_PLIES / 4)).unwrap().plies().len(), MAX_LINK_PLIES);
    assert_eq!(link::read("", &rounds(MAX_LINK_PLIES / 4 + 1)), Err(LinkError::TooLong));
}
