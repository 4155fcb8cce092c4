//! The UCI session, on a clock that moves on each time it is read.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use chuhe_engine::{UciSession, UciStatus};
use chuhe_rules::{Game, START_FEN, Variant};
use chuhe_uci::{Info, Limits, Reply};

use crate::game;

struct TestSession {
    session: UciSession,
    clock: Rc<Cell<u64>>,
    heard: Rc<RefCell<Vec<String>>>,
}

impl TestSession {
    fn new() -> TestSession {
        let (clock, heard) = (Rc::new(Cell::new(0)), Rc::new(RefCell::new(Vec::new())));
        let (ticking, hearing) = (clock.clone(), heard.clone());
        let now = move || ticking.replace(ticking.get() + 1);
        let session = UciSession::new(now, move |line| hearing.borrow_mut().push(line.to_owned()));
        TestSession { session, clock, heard }
    }

    /// Says the lines, works for at most that many slices, and gives what came back.
    fn work(&mut self, lines: &str, slices: usize) -> (Vec<String>, UciStatus) {
        lines.lines().for_each(|line| self.session.receive(line));
        let status = (0..slices).map(|_| self.session.work()).find(|&it| it != UciStatus::Busy);
        (self.heard.take(), status.unwrap_or(UciStatus::Busy))
    }

    fn ask(&mut self, lines: &str) -> Vec<String> {
        let (heard, status) = self.work(lines, 5000);
        assert_eq!(status, UciStatus::Idle);
        heard
    }
}

fn infos(heard: &[String]) -> Vec<Info> {
    let info =
        |line: &String| if let Ok(Reply::Info(info)) = line.parse() { Some(info) } else { None };
    heard.iter().filter_map(info).collect()
}

fn best_moves(heard: &[String]) -> Vec<&str> {
    heard.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn uci_lists_the_options() {
    let heard = TestSession::new().ask("uci\nisready").join("\n");
    for part in [
        "id name Chuhe",
        "name Hash",
        "name MultiPV",
        "Level type spin default 10",
        "Character type combo default immortal var schoolchild var paperboy",
        "check default false",
        "name Rules type combo default wxf var wxf var cxa var tiantian",
        "name UCI_Variant type combo default xiangqi var xiangqi var jieqi",
    ] {
        assert!(heard.contains(part), "{part}");
    }
    assert!(heard.ends_with("uciok\nreadyok"));
}

#[test]
fn a_bad_line_gets_a_message_and_changes_nothing() {
    let mut uci = TestSession::new();
    uci.ask("position fen 4k4/R8/9/9/9/9/9/9/9/3K5 b");
    for line in [
        "hello",
        "go depth many",
        "go perft 0",
        "go perft 200",
        "position fen 9/9/9/9/9/9/9/9/9/9 w",
        "position fen 4k4/9/9/9/9/9/9/9/9/4K4 w",
        "position startpos moves a0a9",
        "setoption name Hash value -1",
    ] {
        let heard = uci.ask(line);
        assert!(heard.len() == 1 && heard[0].starts_with("info string "), "{line}: {heard:?}");
    }
    assert_eq!(best_moves(&uci.ask("go depth 2")), ["e9f9"]);
}

#[test]
fn the_smallest_limits_still_give_a_move() {
    let mut uci = TestSession::new();
    for limits in ["depth 0", "nodes 0", "movetime 0", "wtime -5 btime 1", "wtime 9 movestogo 0"] {
        let heard = uci.ask(&format!("go {limits}"));
        assert!(Game::default().play(best_moves(&heard)[0].parse().unwrap()).is_ok(), "{limits}");
    }
}

#[test]
fn go_answers_in_spite_of_a_word_that_it_does_not_know() {
    assert_eq!(best_moves(&TestSession::new().ask("go ponder depth 2 effort 7")).len(), 1);
}

#[test]
fn a_search_for_a_mate_that_is_not_there_ends() {
    for go in ["go mate 0", "go mate 1", "go mate 4000000000"] {
        assert_eq!(best_moves(&TestSession::new().ask(go)).len(), 1, "{go}");
    }
}

#[test]
fn without_a_legal_move_there_is_none_at_any_level() {
    let mut uci = TestSession::new();
    uci.ask("position fen 3k5/R8/9/9/9/9/9/9/9/4K4 b");
    let heard = uci.ask("go depth 3\nsetoption name Level value 1\ngo depth 3");
    assert_eq!(best_moves(&heard), ["(none)"; 2]);
}

#[test]
fn perft_ends_with_the_total_even_if_quit_follows() {
    let (heard, status) = TestSession::new().work("go perft 4\nquit", 100);
    assert_eq!(
        (heard[heard.len() - 1].as_str(), status),
        ("Nodes searched: 3290240", UciStatus::Ended)
    );
}

#[test]
fn stop_isready_and_quit_are_heard_in_mid_search() {
    for go in ["go infinite", "go depth 80", "go movetime 999999", "go"] {
        let mut uci = TestSession::new();
        assert_eq!(uci.work(go, 3).1, UciStatus::Busy);
        let (heard, _) = uci.work("isready", 1);
        assert!(heard.contains(&"readyok".into()) && best_moves(&heard).is_empty());
        let (heard, status) = uci.work("stop\nisready", 1);
        assert_eq!((best_moves(&heard).len(), status), (1, UciStatus::Idle));
        assert_eq!(heard.last().unwrap(), "readyok");
        uci.work(go, 3);
        let (heard, status) = uci.work("quit", 1);
        assert_eq!((best_moves(&heard).len(), status), (1, UciStatus::Ended));
    }
}

#[test]
fn stop_ends_the_searches_before_it_and_not_the_one_after() {
    let heard = TestSession::new()
        .ask("go infinite\ngo infinite\nstop\nposition startpos moves h2e2\ngo depth 6");
    assert_eq!(best_moves(&heard).len(), 3);
    assert_eq!(infos(&heard).last().unwrap().depth, 6);
}

#[test]
fn an_infinite_search_keeps_its_move_until_stop() {
    let mut uci = TestSession::new();
    let heard = uci.ask("position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w\ngo infinite");
    assert!(best_moves(&heard).is_empty());
    assert_eq!(best_moves(&uci.ask("stop")).len(), 1);
}

#[test]
fn the_end_of_input_lets_a_limited_search_finish_and_stops_an_endless_one() {
    let mut uci = TestSession::new();
    uci.work("go depth 7\ngo infinite", 0);
    uci.session.close();
    let (heard, status) = uci.work("", 1000);
    assert_eq!((best_moves(&heard).len(), status), (2, UciStatus::Ended));
    assert!(infos(&heard).iter().any(|info| info.depth == 7));
}

#[test]
fn pauses_do_not_change_a_search() {
    let paused = infos(&TestSession::new().ask("go depth 9")).pop().unwrap();
    let whole = chuhe_engine::Engine::default().search(&Game::default(), &Limits::depth(9));
    assert_eq!(whole, [Info { time: 0, ..paused }]);
}

#[test]
fn multipv_gives_different_legal_lines_best_first() {
    let heard = infos(&TestSession::new().ask("setoption name MultiPV value 4\ngo depth 6"));
    let last = &heard[heard.len() - 4..];
    assert_eq!(
        last.iter().map(|line| (line.multi_pv, line.depth)).collect::<Vec<_>>(),
        [(1, 6), (2, 6), (3, 6), (4, 6)]
    );
    assert_eq!(last.iter().map(|line| line.pv[0]).collect::<HashSet<_>>().len(), 4);
    let points = |line: &Info| line.score.to_string()[3..].parse::<i32>().unwrap();
    assert!(last.iter().map(points).rev().is_sorted());
    for line in last {
        let mut game = game(START_FEN, "");
        assert!(line.pv.iter().all(|&mv| game.play(mv).is_ok()));
    }
}

#[test]
fn searchmoves_narrows_the_choice() {
    assert_eq!(best_moves(&TestSession::new().ask("go depth 4 searchmoves e0e1")), ["e0e1"]);
}

#[test]
fn the_mover_spends_a_small_part_of_its_own_clock() {
    let mut uci = TestSession::new();
    uci.ask("position startpos moves h2e2\ngo wtime 900000 btime 2000");
    assert!((20..250).contains(&uci.clock.get()), "{}", uci.clock.get());
}

#[test]
fn a_weak_level_plays_the_same_however_slow_the_device() {
    let moves = |go: &str| {
        let heard = TestSession::new().ask(&format!("setoption name Level value 7\n{go}"));
        let last = infos(&heard).pop().unwrap();
        assert_eq!(best_moves(&heard), [last.pv[0].to_string()]);
        Info { time: 0, ..last }
    };
    assert_eq!(moves("go movetime 2"), moves("go movetime 100000"));
}

#[test]
fn the_rules_hold_until_changed_whether_set_before_or_after_the_position() {
    let position = "position startpos moves b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0";
    let mut uci = TestSession::new();
    let mut wins_by_forfeit = |lines: String| {
        let heard = uci.ask(&(lines + "\ngo depth 2"));
        heard.iter().any(|line| line.contains("score cp 20000"))
    };
    assert!(!wins_by_forfeit(position.into()));
    assert!(wins_by_forfeit("setoption name Rules value cxa".into()));
    assert!(wins_by_forfeit(format!("ucinewgame\nsetoption name Rules value none\n{position}")));
    assert!(!wins_by_forfeit(format!("setoption name Rules value WXF\n{position}")));
}

#[test]
fn the_variant_decides_the_start_and_a_fen_that_does_not_show_its_own() {
    let mut uci = TestSession::new();
    let mut count = |lines: &str| uci.ask(lines).pop().unwrap().replace("Nodes searched: ", "");
    let face_up = format!("position fen {START_FEN}\ngo perft 1");
    assert_eq!(count("setoption name UCI_Variant value jieqi\ngo perft 2"), "11292");
    assert_eq!(count("position startpos\ngo perft 1"), "44");
    assert_eq!(count(&face_up), "46");
    assert_eq!(count("position startpos moves b2b9"), "info string illegal move b2b9");
    assert_eq!(count("position startpos moves b2b9Cn a9b9p h2h9R\ngo depth 3"), "bestmove i9h9");
    assert_eq!(count(&format!("setoption name UCI_Variant value xiangqi\n{face_up}")), "44");
    assert_eq!(count(&format!("position fen {}\ngo perft 2", Variant::Jieqi.start())), "11292");
}
