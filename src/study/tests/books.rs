//! Books: aims, addresses, bookmarks, and compositions played out against the real engine.

use chuhe_engine::Engine;
use chuhe_game::board::Intent;
use chuhe_records::{Header, Record, read};
use chuhe_rules::Side;
use chuhe_study::books::{
    Aim, Book, BookPage, BookPlace, Bookmarks, Chapter, LocalTitle, PlayOut, PlayOutNotice,
    Refutation, TitleIndex,
};
use chuhe_study::exercise::{Exercise, ExerciseCommand, ExerciseEvent};
use proptest::prelude::*;

use crate::corpus;
use crate::setup::{mv, record, seeded};
use crate::solver::run;

/// Red mates with its chariots, and is mated by Black's if it waits.
const RACE: &str = "5k3/9/R8/9/8R/9/9/1r7/2r6/4K4 w";

fn composition(fen: &str, moves: &str) -> Record {
    record(&format!("[FEN \"{fen}\"] {moves}"))
}

struct Reader {
    play: PlayOut,
    engine: Option<Engine>,
    is_played: bool,
}

impl Reader {
    fn new(record: Record) -> Reader {
        let aim = Aim::of(&record).unwrap();
        let mut reader =
            Reader { play: PlayOut::new(record, aim).unwrap(), engine: None, is_played: false };
        reader.send(ExerciseEvent::Start);
        reader
    }

    fn send(&mut self, event: ExerciseEvent) -> PlayOutNotice {
        self.is_played |= !run(&mut self.play, &mut self.engine, event).is_empty();
        self.play.notice()
    }

    fn play(&mut self, text: &str) -> PlayOutNotice {
        self.send(ExerciseEvent::Board(Intent::Drop(mv(text))))
    }

    fn follow_book(&mut self) -> PlayOutNotice {
        while let Some(mv) = self.play.book_move().filter(|_| self.play.awaits_move()) {
            self.play(&mv.to_string());
        }
        self.play.notice()
    }
}

#[test]
fn the_aim_follows_from_the_result_or_the_line() {
    for (fen, moves, aim) in [
        (RACE, "1. i5i9 f9f8 1-0", Some(Aim::Win(Side::Red))),
        ("4k4/R8/9/9/9/9/9/9/9/3K4R w", "1. i0i9 *", Some(Aim::Win(Side::Red))),
        (RACE, "1. i5i9 *", None),
        (RACE, "1. a7a6 0-1", Some(Aim::Win(Side::Black))),
        (RACE, "1. i5i9 f9f8 1/2-1/2", Some(Aim::Hold(Side::Red))),
        ("2bakab2/9/9/9/9/9/9/9/9/3K4R w", "1. i0i5 c9e7 1/2-1/2", Some(Aim::Hold(Side::Black))),
        ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w", "1. h2e2 1-0", None),
    ] {
        assert_eq!(Aim::of(&composition(fen, moves)), aim, "{fen} {moves}");
    }
}

#[test]
fn a_win_is_played_to_mate_past_the_end_of_the_book_and_a_blunder_is_taken_back() {
    let mut reader = Reader::new(composition(RACE, "1. i5i9 1-0"));
    assert!(matches!(reader.play("a7a6"), PlayOutNotice::Mated(_, 1)));
    assert_eq!(
        (reader.send(ExerciseEvent::Retry), reader.is_played),
        (PlayOutNotice::Begin, false)
    );
    for _ in 0..8 {
        if let PlayOutNotice::Hint(mv) = reader.send(ExerciseEvent::Hint) {
            reader.play(&mv.to_string());
        }
    }
    assert_eq!((reader.play.notice(), reader.is_played), (PlayOutNotice::Done, true));
    assert_eq!(reader.play.game().verdict().unwrap().winner, Some(Side::Red));
}

#[test]
fn a_flawed_line_is_blamed_on_the_book_and_can_still_be_followed() {
    let mut reader = Reader::new(composition(RACE, "1. a7a8 b2b3 2. i5i9 1-0"));
    let refutation = Refutation::Reply(vec![mv("b2b0")], true);
    assert_eq!((reader.play("a7a8"), reader.is_played), (PlayOutNotice::Refuted(refutation), true));
    assert_eq!(reader.send(ExerciseEvent::Retry), PlayOutNotice::InBook);
    assert_eq!(reader.follow_book(), PlayOutNotice::Done);

    reader.send(ExerciseEvent::Start);
    assert_eq!(reader.play("a7a6"), PlayOutNotice::Refuted(Refutation::AlreadyLost));
}

#[test]
fn a_defence_that_the_book_overlooks_refutes_it_without_a_mate() {
    let flawed = composition("4ka3/4a4/1R7/9/r8/9/9/9/9/3K4R w", "1. b7a7 a5a6 2. a7a6 1-0");
    let PlayOutNotice::Refuted(Refutation::Reply(line, false)) = Reader::new(flawed).play("b7a7")
    else {
        panic!("the chariot hangs");
    };
    assert!(line.contains(&mv("a5a7")), "{line:?}");
}

#[test]
fn the_defender_of_a_drawn_ending_moves_second_and_holds_it() {
    let fen = "2bakab2/9/9/9/9/9/4P4/9/9/3K5 w";
    let mut reader = Reader::new(composition(fen, "1. e3e4 c9e7 1/2-1/2"));
    assert_eq!((reader.play.side(), reader.play.game().plies().len()), (Side::Black, 1));
    assert_eq!(reader.follow_book(), PlayOutNotice::Done);

    reader.send(ExerciseEvent::Start);
    assert_eq!(reader.play("d9e8"), PlayOutNotice::OutOfBook);
    for _ in 0..80 {
        if let PlayOutNotice::Hint(mv) = reader.send(ExerciseEvent::Hint) {
            reader.play(&mv.to_string());
        }
    }
    assert_eq!(reader.play.notice(), PlayOutNotice::Done);
}

#[test]
fn a_failed_search_is_asked_again_and_a_stale_answer_is_ignored() {
    let mut reader = Reader::new(composition(RACE, "1. i5i9 1-0"));
    let commands = reader.play.update(ExerciseEvent::Board(Intent::Drop(mv("i5i9"))));
    let Some(&ExerciseCommand::Search(ticket, _)) = commands.last() else { panic!("{commands:?}") };
    assert_eq!(reader.send(ExerciseEvent::Answer(ticket, None)), PlayOutNotice::EngineFailed);
    assert_eq!(reader.send(ExerciseEvent::Retry), PlayOutNotice::OutOfBook);
    assert_eq!(reader.send(ExerciseEvent::Answer(ticket, None)), PlayOutNotice::OutOfBook);
}

#[test]
fn the_seven_stars_are_held_by_the_book_and_lost_by_a_quiet_move() {
    let Some(file) = corpus::read("collections/books/百局象棋谱.pgn") else { return };
    let is_wanted = |it: &Record| it.headers.get(Header::Title) == Some("七星聚会");
    let stars = read::all(file.as_ref()).unwrap().into_iter().find(is_wanted).unwrap();
    assert_eq!(Aim::of(&stars), Some(Aim::Hold(Side::Red)));
    let mut reader = Reader::new(stars);
    assert!(matches!(reader.play("i4i5"), PlayOutNotice::Mated(..)));
    reader.send(ExerciseEvent::Retry);
    assert_eq!(reader.follow_book(), PlayOutNotice::Done);
}

#[test]
fn every_place_has_an_address_and_no_other_address_has_a_place() {
    let page = BookPage { title: LocalTitle::default(), record: Record::default().to_compact() };
    let chapters = vec![Chapter { title: LocalTitle::default(), pages: 0..2 }];
    let books =
        [Book { id: "ours".into(), title: LocalTitle::default(), chapters, pages: vec![page; 2] }];
    for place in [
        BookPlace::Contents(None),
        BookPlace::Contents(Some(0)),
        BookPlace::Page(1),
        BookPlace::PlayOut(0, None),
        BookPlace::PlayOut(1, Some(Side::Black)),
    ] {
        let address = place.address(&books[0]);
        assert_eq!(BookPlace::find(&books, &address["#/books/".len()..]).unwrap().1, place);
    }
    for path in ["", "theirs", "ours/0", "ours/3", "ours/chapter/2", "ours/1/x", "ours/-1"] {
        assert_eq!(BookPlace::find(&books, path), None, "{path}");
    }
}

#[test]
fn a_page_is_found_by_its_title_in_any_language_and_by_its_book() {
    let title = |all: [&str; 4]| LocalTitle(all.map(String::from));
    let page = |all| BookPage { title: title(all), record: String::new() };
    let pages = vec![
        page(["1. The Seven Stars Gather", "1. 七星聚会", "1. 七星聚會", "1. Thất tinh tụ hội"]),
        page(["12. Yuè lǐ chuān suō", "12. 月里穿梭", "12. 月裡穿梭", "12. Nguyệt lý xuyên thoa"]),
    ];
    let chapters = vec![Chapter { title: LocalTitle::default(), pages: 0..2 }];
    let books = [Book { id: "ours".into(), title: title(["梅花泉"; 4]), chapters, pages }];
    let index = TitleIndex::new(&books);
    for (texts, pages) in [
        (&["七星", "聚會", "seven STARS", "that tinh", "梅花泉 1"][..], &[0][..]),
        (&["yue li", "12"], &[1]),
        (&["梅花"], &[0, 1]),
        (&["七星 穿梭"], &[]),
    ] {
        for text in texts {
            assert_eq!(Vec::from_iter(index.find(text).iter().map(|it| it.1)), pages, "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn two_copies_of_the_bookmarks_unite_either_way_round(
        visits in prop::collection::vec((0..2_usize, "[ab]", 0..9_usize), 1..12),
    ) {
        let mut copies = [Bookmarks::default(), Bookmarks::default()];
        for (now, (copy, book, page)) in (0..).zip(&visits) {
            copies[*copy].place(book, *page, now);
            copies[*copy].played.entry(book.clone()).or_default().insert(*page);
        }
        let merged = copies[0].merged(&copies[1]);
        prop_assert_eq!(&merged, &copies[1].merged(&copies[0]).merged(&merged));
        let (_, book, page) = visits.last().unwrap();
        prop_assert_eq!(merged.places[book].page, *page);
        prop_assert!(visits.iter().all(|(_, book, page)| merged.has_played(book, *page)));
    }
}
