//! Messages read back as they were written, and bad ones say what is wrong.

use chuhe_rules::Variant;
use chuhe_uci::{Character, Command, Reply, Score};

#[test]
fn every_command_reads_back() {
    for line in [
        "uci",
        "isready",
        "ucinewgame",
        "setoption name Hash value 16",
        "setoption name MultiPV value 3",
        "setoption name Level value 10",
        "setoption name Character value tea-seller",
        "setoption name OwnBook value true",
        "setoption name Seed value 4294967295",
        "setoption name Rules value tiantian",
        "setoption name UCI_Variant value jieqi",
        "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1",
        "position fen x3k4/9/9/9/9/9/9/9/9/X2K5 w R1P1n1 0 1 moves a0a9Rn e9e8",
        "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1 moves a8a9 e9e8",
        "go movetime 1000 depth 9 mate 3 nodes 5000",
        "go wtime 60000 btime 50000 winc 1000 binc 2000 movestogo 7",
        "go infinite searchmoves h2e2 b2e2",
        "go movetime 700 refute",
        "go perft 3",
        "bench",
        "stop",
        "quit",
    ] {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
}

#[test]
fn every_reply_reads_back() {
    for line in [
        "ready",
        "uciok",
        "readyok",
        "info depth 3 multipv 2 score cp -15 nodes 500 nps 250000 time 2 pv h2e2 h9g7",
        "info depth 0 multipv 1 score mate 0 nodes 0 nps 0 time 0",
        "info string unknown word 'og'",
        "bestmove h2e2",
        "bestmove (none)",
    ] {
        assert_eq!(line.parse::<Reply>().unwrap().to_string(), line);
    }
}

#[test]
fn unknown_fields_of_an_info_line_are_passed_over() {
    let line = "info depth 5 seldepth 9 score mate -2 hashfull 3 pv h2e2";
    let Ok(Reply::Info(info)) = line.parse() else { panic!("{line}") };
    assert_eq!((info.depth, info.score, info.pv.len()), (5, Score::Mate(-2), 1));
}

#[test]
fn unknown_words_after_go_are_passed_over() {
    let line = "go ponder effort 7 depth 3 searchmoves h2e2 quickly b2e2";
    assert_eq!(line.parse::<Command>().unwrap().to_string(), "go depth 3 searchmoves h2e2 b2e2");
}

#[test]
fn a_bad_command_says_what_is_wrong() {
    for (line, message) in [
        ("og", "unknown word 'og'"),
        ("go depth", "missing or bad value after 'depth'"),
        ("go perft -1", "missing or bad value after 'perft'"),
        ("setoption name Level value 11", "missing or bad value after 'Level'"),
        ("setoption name Character value 3", "missing or bad value after 'Character'"),
        ("setoption name Colour value red", "unknown word 'Colour'"),
        ("position", "missing or bad value after 'position'"),
        ("position fen 9/9 w", "bad FEN: a FEN has 10 rows, not 2"),
        ("position startpos moves h2e2 h2e2", "illegal move h2e2"),
        ("position startpos moves 炮二平五", "unknown word '炮二平五'"),
    ] {
        assert_eq!(line.parse::<Command>().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_ten_levels_keep_their_ratings() {
    let ratings = (0..=11).filter_map(Character::of_level).map(Character::rating);
    assert!(ratings.eq([400, 740, 1160, 1660, 2030, 2340, 2780, 3240, 3540, 3920]));
    assert!(Character::ALL.iter().filter_map(|character| character.level()).eq(1..=10));
}

#[test]
fn up_to_the_club_champion_neighbours_are_100_to_170_apart_and_differ_in_style() {
    for (place, &weaker) in Character::ALL.iter().enumerate() {
        assert_eq!(Character::from_name(weaker.name()), Some(weaker));
        let Some(&stronger) = Character::ALL.get(place + 1) else { continue };
        let gaps = if stronger <= Character::ClubChampion { 100..=170 } else { 171..=300 };
        assert!(gaps.contains(&(stronger.rating() - weaker.rating())), "{stronger:?}");
        let [one, other] = [weaker, stronger].map(Character::style);
        assert_ne!(one.map(|it| it.taste), other.map(|it| it.taste), "{stronger:?}");
        assert_ne!(one.map(|it| it.opening), other.map(|it| it.opening), "{stronger:?}");
    }
}

#[test]
fn every_character_has_its_nearest_among_those_that_play_jieqi() {
    let offered = Character::of_variant(Variant::Jieqi);
    assert!(offered.iter().map(|it| it.rating_in(Variant::Jieqi)).is_sorted_by(|a, b| a < b));
    assert!(offered.iter().all(|&it| it.nearest_in(Variant::Jieqi) == it));
    assert_eq!(Character::Paperboy.nearest_in(Variant::Jieqi), Character::Schoolchild);
    assert_eq!(Character::Ferryman.nearest_in(Variant::Jieqi), Character::TeaSeller);
    for &character in Character::ALL {
        assert!(offered.contains(&character.nearest_in(Variant::Jieqi)));
        assert_eq!(character.nearest_in(Variant::Xiangqi), character);
        assert_eq!(character.rating_in(Variant::Xiangqi), character.rating());
    }
}
