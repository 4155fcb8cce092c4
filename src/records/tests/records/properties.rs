//! Whatever is written reads back the same, and no damage to a file panics.

use chuhe_records::write::Format;
use chuhe_records::{Header, Mark, NodeId, Notation, Record, read};
use chuhe_rules::{GameResult, START_FEN, Side};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{only, samples, tree};

/// Starts that soon crowd pieces on a file, and one that is impossible.
const STARTS: [&str; 6] = [
    START_FEN,
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 4 17",
    "3k5/9/1PP4P1/1P5P1/9/9/1p1p5/1p1p5/1p7/5K3 w",
    "2P2k3/2P6/2P6/2P6/2P6/6p2/6p2/6p2/6p2/3K2p2 b",
    "2baka3/r7n/r2c4n/3c5/2b6/6B2/5C3/N4C2R/N7R/3AKAB2 w",
    "9/9/9/9/4P4/9/9/9/9/9 b",
];

/// Text made of what means something to one reader or another.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = vec![
        "a",
        "許",
        "ạ",
        "😀",
        " ",
        "\n",
        "\r\n",
        "\"",
        "”",
        "\\",
        "\\u",
        "|",
        "[",
        "]",
        "(",
        ")",
        "{",
        ";",
        "*",
        "<",
        "1-0",
        "炮二平五",
        " 红方：",
        " Title: ",
        "START{",
        "[DhtmlXQ_",
        "\n[Red \"",
    ];
    prop::collection::vec(select(pieces), 0..5).prop_map(|pieces| pieces.concat())
}

/// Commentary that names the move `@`.
const NOTES: [&str; 6] = [
    "\n这里多走@，另有变化。",
    " 如改走@，则红胜。",
    "\n@ is also good",
    "\nThe engine likes @ here :(",
    "\n\nNếu @ thì sao?\n",
    "（准备@）",
];

fn jumble() -> impl Strategy<Value = String> {
    let pieces = "1.|2.|3...|2|(1)|第2回合|炮二平五|马8进7|马二进|C2=5|h9g7|c4|Mã 2 tấn| | |\n|\n\n|(|)|{|}|:|。|?|*|\
        红胜|如|好|黑先|红方：|FEN:|变①接主变|https://a/|?moves=|%2|4k4/9/9/9/9/9/9/9/9/3K5|. . . . k . . . .\n|[Red \"\"]";
    prop::collection::vec(select(Vec::from_iter(pieces.split('|'))), 0..60)
        .prop_map(|it| it.concat())
}

/// Each step adds a move to the latest node or, now and then, to any node.
fn records() -> impl Strategy<Value = Record> {
    let fork = prop::option::weighted(0.15, any::<Index>());
    let notes = prop::option::weighted(0.2, (awkward_text(), select(&Mark::ALL[..])));
    let steps = prop::collection::vec((fork, any::<Index>(), notes), 0..60);
    let outcomes = [GameResult::Win(Side::Red), GameResult::Win(Side::Black), GameResult::Draw];
    let head = (select(&STARTS[..]), prop::option::of(select(outcomes.to_vec())), awkward_text());
    (head, steps).prop_map(|((fen, outcome, text), steps)| {
        let mut record = Record::new(fen.parse().unwrap());
        record.outcome = outcome;
        record.headers.set(Header::Title, &text);
        let mut nodes = vec![NodeId::ROOT];
        for (fork, choice, notes) in steps {
            let node = fork.map_or(nodes[nodes.len() - 1], |fork| *fork.get(&nodes));
            if let Some((comment, mark)) = notes {
                record.set_comment(node, &comment);
                record.set_mark(node, Some(mark));
            }
            let moves =
                record.position(node).map(|position| position.legal_moves()).unwrap_or_default();
            if !moves.is_empty() {
                nodes.push(record.add_line(node, &[*choice.get(&moves)]).unwrap());
            }
        }
        record
    })
}

/// Reads a file that may be anything. What comes of it must be a sound record.
fn check_whatever_opens(file: &[u8]) {
    for record in read::all(file).unwrap_or_default() {
        assert_eq!(Record::from_compact(&record.to_compact()), Ok(record));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_legal_move_reads_back(record in records()) {
        for position in record.walk().step_by(6).filter_map(|node| record.position(node).ok()) {
            for (mv, notation) in position.legal_moves().into_iter().flat_map(|mv| Notation::ALL.map(|n| (mv, n))) {
                let text = notation.write(&position, mv);
                prop_assert_eq!(notation.read(&position, &text), Ok(mv), "{} in {}", text, position);
            }
        }
    }

    #[test]
    fn the_compact_form_reads_back(record in records()) {
        prop_assert_eq!(Record::from_compact(&record.to_compact()), Ok(record));
    }

    #[test]
    fn pgn_and_text_read_back(
        mut records in prop::collection::vec(records(), 1..4),
        name in awkward_text(),
        notation in select(&Notation::ALL[..]),
    ) {
        records[0].headers.set(Header::Red, &name);
        for format in [Format::Pgn(notation), Format::Text(notation)] {
            let file = format.write(&records).unwrap();
            let is_same = read::all(&file).as_ref() == Ok(&records);
            prop_assert!(is_same, "{}", String::from_utf8_lossy(&file));
        }
    }

    #[test]
    fn the_other_formats_read_back_what_they_hold(record in records()) {
        let again = |format: Format| only(format.write(std::slice::from_ref(&record)).unwrap());
        for again in [again(Format::DhtmlXq), again(Format::Xqf)] {
            prop_assert_eq!(tree(&again), tree(&record));
            prop_assert_eq!(again.start().turn, record.start().turn);
            prop_assert_eq!((&again.headers, again.outcome), (&record.headers, record.outcome));
        }
        prop_assert_eq!(again(Format::Fen), Record::new(record.start().clone()));
    }

    #[test]
    fn no_jumble_of_what_text_holds_panics(text in jumble()) {
        check_whatever_opens(text.as_bytes());
    }

    #[test]
    fn commentary_changes_no_move(
        record in records(),
        notation in select(&Notation::ALL[..]),
        notes in prop::collection::vec(prop::option::weighted(0.3, select(&NOTES[..])), 60),
    ) {
        let Ok(mut position) = record.start().validate() else { return Ok(()) };
        let mut text = format!("Format: {notation:?}\n{position}\n");
        let mut is_interrupted = true;
        for (mv, note) in record.main_line().zip(notes) {
            let dots = if position.turn() == Side::Red { "." } else { ". …… " };
            if is_interrupted || position.turn() == Side::Red {
                text += &format!("\n{}{dots}", position.move_number());
            }
            text += &format!(" {}", notation.write(&position, mv));
            position.play_unchecked(mv);
            let quoted = position.legal_moves().first().map(|&mv| notation.write(&position, mv));
            let note = note.zip(quoted).map(|(note, mv)| note.replace('@', &mv));
            is_interrupted = note.is_some();
            text.extend(note);
        }
        let read = only(&text);
        prop_assert!(read.main_line().eq(record.main_line()) && read.problems.is_empty(), "{}", text);
    }

    #[test]
    fn no_change_of_bytes_panics(changes in prop::collection::vec(any::<(Index, u8)>(), 1..8)) {
        let changed = |mut file: Vec<u8>| {
            for (place, byte) in &changes {
                *place.get_mut(&mut file) = *byte;
            }
            file
        };
        for file in samples::every_file() {
            check_whatever_opens(&changed(file));
        }
        check_whatever_opens(&samples::packed(&changed(samples::old_cbl_content()), 0));
        let compact = changed(only(samples::PGN).to_compact().into_bytes());
        if let Ok(record) = Record::from_compact(&String::from_utf8_lossy(&compact)) {
            prop_assert!(record.walk().all(|node| record.position(node).is_ok()));
        }
    }
}

#[test]
fn no_truncation_panics() {
    for file in samples::every_file() {
        // The library is mostly padding.
        for length in (0..file.len()).step_by(1 + file.len() / 2500) {
            check_whatever_opens(&file[..length]);
        }
    }
}
