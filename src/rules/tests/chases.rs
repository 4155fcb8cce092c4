//! Which series of threats is a perpetual chase, and how chases rank.

use chuhe_rules::Conduct::{self, Allowed, Chase, PinnedChariotChase};
use chuhe_rules::Role::{Cannon, Chariot, Horse};
use chuhe_rules::Side::Red;

use crate::board::judge;

fn conduct(fen: &str, round: &str) -> [Conduct; 2] {
    judge(fen, round).conduct.0
}

/// Red's horse makes and unmakes its cannon's screen while Black's chariot chases that horse.
const CROSSFIRE: &str = "b1d2 b4d4 d2b1 d4b4";

#[test]
fn perpetual_chase_loses() {
    assert_eq!(judge("3k5/9/1c7/9/9/9/R8/9/9/4K4 w", "a3b3 b7a7 b3a3 a7b7").loser(), Some(Red));
}

#[test]
fn mutual_chase_is_a_draw() {
    let judged = judge("9/R2rk4/9/9/9/1r7/9/9/1N7/3C1K3 w", CROSSFIRE);
    assert_eq!((judged.conduct.0, judged.loser()), ([Chase(Chariot), Chase(Horse)], None));
}

#[test]
fn chasing_a_chariot_that_a_horse_pins_is_graver_than_another_chase() {
    let judged = judge("4k4/2Nr5/9/9/9/1r7/9/9/1N7/3C1K3 w", CROSSFIRE);
    assert_eq!((judged.conduct.0, judged.loser()), ([PinnedChariotChase, Chase(Horse)], Some(Red)));
}

#[test]
fn two_attackers_that_take_turns_chase_as_one() {
    let fen = "3k5/9/1r7/9/P8/9/9/9/9/CC2K4 w";
    assert_eq!(conduct(fen, "a5b5 b7a7 b5a5 a7b7"), [Chase(Chariot), Allowed]);
}

#[test]
fn cutting_the_defenders_line_is_a_chase() {
    let fen = "rr1k5/P8/1c7/9/9/9/RR7/9/9/4K4 w";
    assert_eq!(conduct(fen, "a8b8 b7a7 b8a8 a7b7"), [Chase(Cannon), Allowed]);
}

#[test]
fn unpinning_the_attacker_is_a_chase_even_by_a_move_of_the_general() {
    let fen = "3k5/4rr3/9/9/9/5R3/c3R4/9/9/4K4 w";
    assert_eq!(conduct(fen, "e0f0 a3a4 f0e0 a4a3"), [Chase(Cannon), Allowed]);
}

#[test]
fn a_move_that_checks_and_chases_counts_as_a_chase() {
    let fen = "4k4/9/4c4/2NC5/4N4/9/9/9/9/3K5 w";
    assert_eq!(conduct(fen, "d6e6 e7f7 e6d6 f7e7"), [Chase(Cannon), Allowed]);
}

#[test]
fn a_chase_is_not_excused_by_also_offering_an_exchange() {
    let fen = "3k5/9/1c7/9/9/9/R7r/9/9/4K4 w";
    assert_eq!(conduct(fen, "a3b3 b7a7 b3a3 a7b7"), [Chase(Cannon), Allowed]);
}

#[test]
fn a_chase_is_not_excused_by_a_victim_that_sometimes_checks() {
    let fen = "3k5/9/5c3/9/9/9/4R4/9/4A4/4K4 w";
    assert_eq!(conduct(fen, "e3f3 f7e7 f3e3 e7f7"), [Chase(Cannon), Allowed]);
}

#[test]
fn attacking_two_like_pieces_in_turn_is_allowed() {
    assert_eq!(conduct("3k5/9/cc7/9/9/9/R8/9/9/4K4 w", "a3b3 d9d8 b3a3 d8d9"), [Allowed; 2]);
}

#[test]
fn an_attack_that_persists_is_no_chase() {
    assert_eq!(conduct("3k5/9/c8/9/9/9/R8/9/9/4K4 w", "a3a4 a7a8 a4a3 a8a7"), [Allowed; 2]);
}

#[test]
fn a_chase_that_alternates_with_a_quiet_move_is_allowed() {
    assert_eq!(conduct("3k5/9/1c7/9/9/9/R8/9/9/4K4 w", "a3b3 b7c7 b3a3 c7b7"), [Allowed; 2]);
}

#[test]
fn a_chase_that_alternates_with_a_check_is_allowed() {
    assert_eq!(conduct("4k4/9/5c3/9/9/9/5R3/9/9/3K5 w", "f3e3 e9f9 e3f3 f9e9"), [Allowed; 2]);
}

#[test]
fn one_turn_of_true_protection_breaks_the_series() {
    assert_eq!(conduct("1r1k5/9/1c7/9/9/9/R8/9/9/4K4 w", "a3b3 b7a7 b3a3 a7b7"), [Allowed; 2]);
}

#[test]
fn endless_mate_threats_are_allowed() {
    // From either point the chariot threatens mate on the back rank, and Black stands in its way.
    let fen = "4k4/7R1/r8/9/9/9/R8/9/9/3K5 w";
    assert_eq!(conduct(fen, "a3b3 a7b7 b3a3 b7a7"), [Allowed; 2]);
}
