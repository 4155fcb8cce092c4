//! Messages read back as they were written, and bad ones say what is wrong.

use chuhe_uci::{Command, LEVELS, Level, Reply, Score};

#[test]
fn every_command_reads_back() {
    for line in [
        "uci",
        "isready",
        "ucinewgame",
        "setoption name Hash value 16",
        "setoption name MultiPV value 3",
        "setoption name Level value 10",
        "setoption name OwnBook value true",
        "setoption name Seed value 4294967295",
        "setoption name Rules value tiantian",
        "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1",
        "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1 moves a8a9 e9e8",
        "go movetime 1000 depth 9 mate 3 nodes 5000",
        "go wtime 60000 btime 50000 winc 1000 binc 2000 movestogo 7",
        "go infinite searchmoves h2e2 b2e2",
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
fn levels_are_found_by_number_and_only_the_top_has_no_node_limit() {
    for level in LEVELS {
        assert_eq!(Level::new(level.number), Some(level));
        assert_eq!(level.nodes.is_none(), level == Level::TOP);
    }
    assert_eq!((Level::new(0), Level::new(11)), (None, None));
}
