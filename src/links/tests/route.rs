//! Which page an address names.

use chuhe_links::{LinkKind, Query, Route, Tab};

fn query(text: &str) -> Query {
    Query(text.into())
}

#[test]
fn each_address_names_its_page() {
    for (address, route) in [
        ("", Route::Play),
        ("#", Route::Play),
        ("#/", Route::Play),
        ("#/new?opponent=friend&side=red", Route::New(query("opponent=friend&side=red"))),
        ("#/join/A-b_9", Route::Remote(LinkKind::Join, "A-b_9".into())),
        ("#/hall", Route::Hall(String::new())),
        ("#/hall/0123456789ab", Route::Hall("0123456789ab".into())),
        ("#/room/A-b_9，快来", Route::Room("A-b_9".into())),
        ("#/seat/CODE", Route::Remote(LinkKind::Seat, "CODE".into())),
        ("#/move/CODE", Route::Remote(LinkKind::Move, "CODE".into())),
        ("#/analysis", Route::Analysis(query(""))),
        ("#/analysis?fen=3k5/9+w&moves=h2e2", Route::Analysis(query("fen=3k5/9+w&moves=h2e2"))),
        ("#/review?game=ID", Route::Review(query("game=ID"))),
        ("#/retry/7?record=ID", Route::Retry("7".into(), query("record=ID"))),
        ("#/guess/red/4?file=0", Route::Guess("red/4".into(), query("file=0"))),
        ("#/editor?fen=FEN", Route::Editor(query("fen=FEN"))),
        ("#/library", Route::Library),
        ("#/library/folder?name=Club", Route::Folder(query("name=Club"))),
        ("#/library/file", Route::File),
        ("#/account", Route::Account(String::new(), query(""))),
        ("#/account/login?name=Lan", Route::Account("login".into(), query("name=Lan"))),
        ("#/books", Route::Books(String::new(), Query::default())),
        ("#/books/ju-zhong-mi/3/play", Route::Books("ju-zhong-mi/3/play".into(), Query::default())),
        ("#/rules", Route::Rules),
        ("#/about", Route::About),
        ("#/learn", Route::Learn),
        ("#/courses/mates", Route::Course("mates".into())),
        ("#/lessons/horse/2", Route::Lesson("horse/2".into())),
        ("#/lessons/horse", Route::Lesson("horse".into())),
        ("#/puzzles/12", Route::Puzzles("12".into(), query(""))),
        ("#/due?after=puzzle/7", Route::Due(String::new(), query("after=puzzle/7"))),
        ("#/stages/38", Route::Stages("38".into(), query(""))),
        ("#/trainer/red/abc", Route::Trainer("red/abc".into())),
        ("#/rush", Route::Rush(String::new())),
        ("#/puzzles/daily", Route::Puzzles("daily".into(), query(""))),
        ("#/puzzles?series=rated", Route::Puzzles(String::new(), query("series=rated"))),
    ] {
        assert_eq!(Route::parse(address), route, "{address}");
    }
}

#[test]
fn every_address_in_the_docs_names_a_page() {
    let docs = std::fs::read_to_string("../../docs/links.md").unwrap();
    let addresses: Vec<_> = docs.split('`').filter(|code| code.starts_with("#/")).collect();
    assert!(addresses.len() > 25, "{addresses:?}");
    for address in addresses {
        assert_ne!(Route::parse(address), Route::Unknown, "{address}");
    }
}

#[test]
fn an_address_that_only_begins_like_a_page_names_none() {
    for address in ["#/nowhere", "#/library/other", "#/accounts", "#/new/game", "#/join", "#%2F%"] {
        assert_eq!(Route::parse(address), Route::Unknown, "{address}");
    }
}

#[test]
fn what_chat_apps_do_to_an_address_leaves_its_page_and_query() {
    for address in [
        "#%2Fnew%3Flevel%3D3%26side%3Dred",
        "#/new%3Flevel%3D3%26side%3Dred",
        "#/new?level=3&amp;side=red",
        "#/new?level=3&side=red?from=singlemessage",
        "#/new?level=3&side=red#wechat_redirect",
        "#/new/?level=3&side=red",
        "#new?level=3&side=red",
    ] {
        assert_eq!(Route::parse(address), Route::New(query("level=3&side=red")), "{address}");
    }
}

#[test]
fn an_escaped_question_mark_within_a_query_stays_there() {
    assert_eq!(Route::parse("#/analysis?title=Why%3F"), Route::Analysis(query("title=Why%3F")));
}

#[test]
fn a_remote_games_code_ends_where_the_chat_goes_on() {
    for after in ["", ".", ")", "/", "%E3%80%82", "%20see%20you", "?from=groupmessage", "#top"] {
        let route = Route::parse(&(LinkKind::Seat.address("A-b_9") + after));
        assert_eq!(route, Route::Remote(LinkKind::Seat, "A-b_9".into()), "{after}");
    }
    let message = "该你了：https://example.org/chuhe/#/move/A-b_9。快点";
    assert_eq!(LinkKind::find(message), Some((LinkKind::Move, "A-b_9")));
    assert_eq!(LinkKind::find("Your move"), None);
}

#[test]
fn a_page_belongs_to_the_tab_that_leads_to_it() {
    for (paths, tab) in [
        ("/ /new /join/CODE", Some(Tab::Play)),
        (
            "/learn /courses/mates /lessons/horse /puzzles/1 /due /stages /rush /rules",
            Some(Tab::Learn),
        ),
        (
            "/library /library/file /analysis /review /retry/1 /guess/red /editor",
            Some(Tab::Library),
        ),
        ("/account /about /nowhere", None),
    ] {
        for path in paths.split(' ') {
            assert_eq!(Route::parse(&format!("#{path}")).tab(), tab, "{path}");
        }
    }
}

#[test]
fn a_link_is_found_inside_a_chat_message() {
    let found = LinkKind::find("来下棋 https://example.org/qi/?from=wechat#/join/AQ-_x9，等你");
    assert_eq!(found, Some((LinkKind::Join, "AQ-_x9")));
    assert_eq!(LinkKind::find("https://example.org/"), None);
}
