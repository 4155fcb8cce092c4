//! Links in pasted text.

use chuhe_links::pasted_address;

const SITE: &str = "https://example.org/chuhe/";

#[test]
fn a_link_is_found_whatever_its_host_and_the_words_around_it() {
    for address in [
        "#/analysis?moves=h2e2,h9g7",
        "#/analysis?moves=h2e2, h9g7",
        "#/analysis?n=2&red=老王&moves=h2e2，h9g7",
        "#/analysis?moves=h2e2&red=Lại Lý&result=1-0",
        "#/editor?fen=3k5/9/9/9/9/9/9/9/9/4K4 b - - 0 1",
        "#%2Fanalysis%3Fmoves%3Dh2e2",
        "#/join/A-b_9",
    ] {
        for (before, after) in [
            (" ", "\n"),
            ("甲: ", " 你看看"),
            ("看这盘", "，第3步怎么样？"),
            ("Lan, 20:31\nXem ván này ", "\nhay lắm"),
            ("See <", "> please"),
            ("“", "”"),
        ] {
            let text = format!("{before}{SITE}{address}{after}");
            assert_eq!(pasted_address(&text).as_deref(), Some(address), "{text}");
        }
    }
    assert_eq!(pasted_address(&format!("{SITE}#/rules")).as_deref(), Some("#/rules"));
}

#[test]
fn a_link_that_counts_its_moves_takes_no_more_from_the_words_after_it() {
    let address = "#/analysis?n=2&moves=h2e2,h9g7";
    let found = pasted_address(&format!("{SITE}{address} h0g2 is next?"));
    assert_eq!(found.as_deref(), Some(address));
}

#[test]
fn other_text_is_left_to_the_reader_of_records() {
    for text in [
        "1. h2e2 #/",
        SITE,
        "https://example.org/#/analysis?fen=3k5/9/9/9/9/9/9/9/9/4K4 黑先",
        "https://example.org/#/\n1. h2e2",
        "https://example.org/#/3k5/9/9/9/9/9/9/9/9/4K4%20b",
        "[Site \"https://example.org/#/analysis?moves=c3c4\"]\n1. h2e2",
        "https://example.org/#/analysis?moves=c3c4 https://example.org/#/analysis?moves=h2e2",
    ] {
        assert_eq!(pasted_address(text), None, "{text}");
    }
}
