//! Games in links.

use chuhe_links::game_link::{self, LinkError, MAX_LINK_PLIES};
use chuhe_links::{Query, Route};
use chuhe_records::{Header, Record, read};
use chuhe_rules::{Game, GameResult, Illegal, RuleSet, Side, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

fn record(text: &str) -> Record {
    read::all(text.as_bytes()).unwrap().remove(0)
}

fn shared(record: &Record, line: &Game) -> String {
    game_link::record_address(record, line, &["You".into()]).unwrap()
}

/// The record that the analysis board opens at an address.
fn open(address: &str) -> Record {
    let Route::Analysis(query) = Route::parse(address) else { panic!("{address}") };
    game_link::read_record(&query).unwrap()
}

#[test]
fn a_query_holds_the_start_only_where_it_is_not_the_usual_one() {
    assert_eq!(game_link::query(&game_link::read("", "h2e2,h9g7").unwrap()).0, "moves=h2e2,h9g7");
    let game = game_link::read("3k5/9/9/9/9/R8/9/9/9/4K4_r", "a4d4").unwrap();
    assert_eq!(game_link::query(&game).0, "fen=3k5/9/9/9/9/R8/9/9/9/4K4+w+-+-+0+1&moves=a4d4");
}

#[test]
fn a_link_is_partial_if_the_record_has_a_comment_or_another_line() {
    let line = game_link::read("", "h2e2,h9g7").unwrap();
    for (moves, is_partial) in [
        ("1. h2e2 h9g7", false),
        ("1. h2e2 {The central cannon} h9g7", true),
        ("1. h2e2 h9g7 (1... b9c7)", true),
    ] {
        assert_eq!(game_link::is_partial(&record(moves), &line), is_partial, "{moves}");
    }
}

#[test]
fn a_link_carries_who_played_and_the_main_lines_result() {
    for result in ["1-0", "0-1", "1/2-1/2", "*"] {
        let tags =
            r#"[Title "试局"] [Red "A & B"] [Black "老王"] [Event "Cup"] [Date "2026.01.02"]"#;
        let sent = record(&format!("{tags} 1. h2e2 {result}"));
        let game = game_link::read("", "h2e2").unwrap();
        assert_eq!(open(&shared(&sent, &game)), sent);
    }
}

#[test]
fn a_link_leaves_out_a_long_header_and_a_variations_result() {
    let mut sent = record("1. h2e2 (1. c3c4) 1-0");
    sent.headers.set(Header::Red, &"王".repeat(60));
    sent.headers.set(Header::Event, &"x".repeat(61));
    let address = shared(&sent, &game_link::read("", "c3c4").unwrap());
    assert_eq!(address, format!("#/analysis?n=1&red={}&moves=c3c4", "%E7%8E%8B".repeat(60)));
}

#[test]
fn moves_may_be_typed_in_capitals_with_dashes_and_spaces() {
    assert_eq!(game_link::read(" ", "H2-E2, h9g7,"), game_link::read("", "h2e2,h9g7"));
}

#[test]
fn what_chat_apps_do_to_a_link_changes_nothing() {
    let clean = game_link::read("3k5/9/9/9/9/R8/9/9/9/4K4 w", "a4a5,d9d8");
    for moves in ["a4a5,d9d8).", "a4a5，d9d8。", "a4a5%2Cd9d8"] {
        assert_eq!(game_link::read("3k5/9/9/9/9/R8/9/9/9/4K4+w", moves), clean);
    }
}

#[test]
fn a_bad_link_says_which_part_is_wrong() {
    assert!(matches!(game_link::read("9/9 w", ""), Err(LinkError::Position(_))));
    assert_eq!(game_link::read("", "h2e2,炮8平5"), Err(LinkError::NotAMove(2, "炮8平5".into())));
    let Err(LinkError::Illegal(game, _, why)) = game_link::read("", "h2e2,b9d8") else { panic!() };
    assert_eq!((game.plies().len(), why), (1, Illegal::HorseLeg(Square::C9)));
}

#[test]
fn a_game_that_goes_on_past_a_verdict_is_read_whole_up_to_the_limit() {
    let rounds = |count| "b0c2,b9c7,c2b0,c7b9,".repeat(count);
    assert_eq!(
        game_link::read("", &rounds(MAX_LINK_PLIES / 4)).unwrap().plies().len(),
        MAX_LINK_PLIES
    );
    assert_eq!(game_link::read("", &rounds(MAX_LINK_PLIES / 4 + 1)), Err(LinkError::TooLong));
}

#[test]
fn a_link_that_could_not_be_opened_is_not_made() {
    let mut line = game_link::read("", &"b0c2,b9c7,c2b0,c7b9,".repeat(MAX_LINK_PLIES / 4)).unwrap();
    assert_eq!(open(&shared(&Record::default(), &line)).move_count(), MAX_LINK_PLIES);
    line.play("h2e2".parse().unwrap()).unwrap();
    assert_eq!(game_link::record_address(&Record::default(), &line, &[]), Err(LinkError::TooLong));
}

#[test]
fn a_link_keeps_a_lone_name_and_drops_a_placeholder() {
    let line = game_link::read("", "h2e2").unwrap();
    for (tags, parameters) in [
        (r#"[Red "You"] [Black "Lan"] [Date "2026"]"#, "black=Lan&date=2026&"),
        (r#"[Red "You"] [Date "2026"]"#, ""),
        (r#"[Title "You"]"#, "title=You&"),
    ] {
        let address = shared(&record(&format!("{tags} 1. h2e2")), &line);
        assert_eq!(address, format!("#/analysis?n=1&{parameters}moves=h2e2"));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let fen = r#"[FEN "3k5/9/9/9/9/R8/9/9/9/4K4 b"]"#;
    for (text, moves) in [
        ("[Red \"老王\"] 1. h2e2 h9g7 2. h0g2 1-0".to_owned(), "h2e2 h9g7 h0g2"),
        (format!("{fen} d9d8 a4a5"), "d9d8 a4a5"),
        (fen.to_owned(), ""),
    ] {
        let sent = record(&text);
        let address = shared(&sent, &game_link::read(&sent.start().to_string(), moves).unwrap());
        assert_eq!(open(&format!("{address}&from=chat")), sent);
        // What is left of `moves=` still says that there are none.
        for end in "#/analysis?n".len()..address.trim_end_matches('=').len() {
            let Route::Analysis(query) = Route::parse(&address[..end]) else { panic!() };
            assert_eq!(game_link::read_record(&query), Err(LinkError::Cut), "{query:?}");
        }
    }
}

#[test]
fn a_link_opens_the_same_record_however_a_chat_app_has_escaped_or_extended_it() {
    let clean = open("#/analysis?moves=h2e2,h9g7&red=老王&result=1-0");
    assert_eq!(clean, record("[Red \"老王\"] 1. h2e2 h9g7 1-0"));
    for address in [
        "#/analysis?moves=h2e2%2Ch9g7&red=%E8%80%81%E7%8E%8B&result=1-0",
        "#/analysis?moves=h2e2%252Ch9g7&red=%25E8%2580%2581%25E7%258E%258B&result=1-0",
        "#%2Fanalysis%3Fmoves%3Dh2e2%2Ch9g7%26red%3D%25E8%2580%2581%25E7%258E%258B%26result%3D1-0",
        "#/analysis?moves=h2e2,h9g7&amp;red=老王&amp;result=1-0",
        "#/analysis?moves=h2e2,h9g7&red=老王&result=1-0).",
        "#/analysis?moves=h2e2,h9g7&red=老王&result=1-0%E3%80%82",
        "#/analysis?moves=h2e2,h9g7&red=老王&result=1-0?from=singlemessage",
        "#/analysis?moves=h2e2,h9g7&red=老王&result=1-0&utm_source=zalo#wechat_redirect",
    ] {
        assert_eq!(open(address), clean, "{address}");
    }
}

#[test]
fn a_result_that_is_no_score_is_none() {
    assert_eq!(open("#/analysis?moves=h2e2&result=won").outcome, None);
}

#[test]
fn a_fens_spaces_may_be_written_in_any_of_the_usual_ways() {
    let game = game_link::read("3k5/9/9/9/9/R8/9/9/9/4K4 b", "").unwrap();
    for space in ["+", "%20", "_", "%2B", "%2520"] {
        let query = Query(format!("fen=3k5/9/9/9/9/R8/9/9/9/4K4{space}b"));
        assert_eq!(game_link::read_record(&query), Ok(Record::from(&game)), "{space}");
        assert_eq!(game_link::read_setup(&query), Ok(game.start().setup()), "{space}");
    }
}

#[test]
fn the_editors_address_carries_a_position_that_cannot_be_played() {
    let fen = "9/9/9/9/9/R8/9/9/9/4K4 w - - 0 1";
    let address = game_link::editor_address(&fen.parse().unwrap());
    let Route::Editor(query) = Route::parse(&address) else { panic!("{address}") };
    assert_eq!(query.get("fen").as_deref(), Some(fen));
}

/// Up to 12 parts, so that it is never too long for a link.
fn awkward_name() -> impl Strategy<Value = String> {
    let parts = ["%", "%41", "%25", "%E7", "&", "&amp;", "+", "=", "#", "?", ".", "a b", "王", "ỹ"];
    prop::collection::vec(select(parts.to_vec()), 0..12).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_game_between_any_players_comes_back_from_its_link(
        fen in select(vec!["", "3k5/9/1c7/9/9/9/R8/9/9/4K4 b - - 7 31"]),
        choices in prop::collection::vec(any::<Index>(), 0..20),
        names in prop::array::uniform5(awkward_name()),
        result in prop::option::of(select(vec![GameResult::Draw, GameResult::Win(Side::Red), GameResult::Win(Side::Black)])),
    ) {
        let mut game: Game = game_link::read(fen, "").unwrap();
        for choice in choices {
            let legal = game.position().legal_moves();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        let mut sent = Record::from(&game);
        let headers = [Header::Title, Header::Red, Header::Black, Header::Event, Header::Date];
        for (header, name) in headers.into_iter().zip(&names) {
            sent.headers.set(header, name);
        }
        // A date alone is left out.
        if sent.headers.iter().count() == 1 {
            sent.headers.set(Header::Date, "");
        }
        sent.outcome = result;
        prop_assert_eq!(open(&shared(&sent, &game)), sent);
    }
}

#[test]
fn a_link_carries_its_rule_set_and_says_so_if_that_is_unknown() {
    for (rules, moves) in RuleSet::ALL.into_iter().flat_map(|it| [(it, ""), (it, "h2e2")]) {
        let line = game_link::read("", moves).unwrap().under(rules);
        let address = shared(&Record::from(&line), &line);
        assert_eq!(address.contains("rules="), rules != RuleSet::Wxf);
        let Route::Analysis(query) = Route::parse(&address) else { panic!("{address}") };
        assert_eq!(game_link::read_record(&query).unwrap().start_game().unwrap().rules(), rules);
    }
    let unknown = game_link::read_record(&Query("rules=asian".into()));
    assert!(matches!(unknown, Err(LinkError::Rules(bad)) if bad.value == "asian"));
}
