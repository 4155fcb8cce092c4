//! `go refute`, which the coach asks.

use chuhe_engine::{Engine, run_to_end};
use chuhe_rules::START_FEN;
use chuhe_uci::{Limits, Score};

use crate::{LastScore, game};

/// The reply that punishes the last move, and whether it mates, if the coach warns of that move.
fn warning(fen: &str, moves: &str) -> Option<(String, bool)> {
    let (host, limits) = (LastScore::default(), Limits { refute: true, ..Limits::default() });
    let reply = run_to_end(Engine::with_hash(1).play(&game(fen, moves), &limits, &host)).unwrap();
    host.0.get().map(|score| (reply.to_string(), matches!(score, Score::Mate(1..))))
}

#[test]
fn a_piece_that_is_put_or_left_where_it_is_lost_is_warned_of() {
    assert_eq!(warning(START_FEN, "a0a1 h9g7 a1d1 i9h9 d1d9"), Some(("e9d9".into(), false)));
    let threatened = "2bakab2/9/9/p3p3p/9/2n6/P3P3P/1R4N2/4A4/2BAK1B2 w";
    assert_eq!(warning(threatened, "i3i4"), Some(("c4b2".into(), false)));
}

#[test]
fn a_move_that_allows_a_mate_is_warned_of() {
    assert_eq!(warning(START_FEN, "h2e2 i6i5 e2e6 i5i4 b2b4 a6a5"), Some(("b4e4".into(), true)));
}

#[test]
fn a_sound_move_an_even_exchange_and_a_mating_sacrifice_pass() {
    assert_eq!(warning(START_FEN, ""), None);
    assert_eq!(warning(START_FEN, "h2e2"), None);
    assert_eq!(warning("r1bakab2/9/1n7/9/9/9/9/9/4A4/R1BAK1BN1 w", "a0a9"), None);
    // The chariot must take the cannon, and is then behind the advisor when the mate comes.
    assert_eq!(warning("3k2b2/9/9/1R7/6b2/9/9/3A5/2r1C4/3AK4 w", "e1d1"), None);
}

#[test]
fn nothing_is_said_of_a_mate_that_no_move_avoided() {
    assert_eq!(warning("3k5/9/9/9/9/9/P8/1r7/r8/4K4 w", "a3a4"), None);
}
