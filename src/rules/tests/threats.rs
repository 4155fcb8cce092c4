//! Which attacks count. In each loop Red attacks one piece with every move.

use chuhe_rules::Conduct::{self, Allowed, Chase};
use chuhe_rules::Role;

use crate::board::judge;

/// A chariot follows a piece between the two edge files.
const ALONG_FILES: &str = "a3b3 b7a7 b3a3 a7b7";
/// A chariot on the middle file follows a piece between two ranks.
const ALONG_RANKS: &str = "e3e4 a4a3 e4e3 a3a4";

fn red(fen: &str, round: &str) -> Conduct {
    let [red, black] = judge(fen, round).conduct.0;
    assert_eq!(black, Allowed, "{fen}");
    red
}

#[test]
fn an_unprotected_piece_is_threatened_and_a_protected_one_is_not() {
    assert_eq!(red("3k5/9/1c7/9/9/9/R8/9/9/4K4 w", ALONG_FILES), Chase(Role::Cannon));
    assert_eq!(red("3k5/9/1c6r/9/9/9/R8/9/9/4K4 w", ALONG_FILES), Allowed);
}

#[test]
fn a_general_or_a_soldier_may_chase_for_ever() {
    assert_eq!(red("3k5/9/9/9/9/9/9/9/5c3/4K4 w", "e0f0 f1e1 f0e0 e1f1"), Allowed);
    assert_eq!(red("3k5/9/1c7/P8/9/9/9/9/9/4K4 w", "a6b6 b7a7 b6a6 a7b7"), Allowed);
}

#[test]
fn a_soldier_is_a_victim_only_across_the_river() {
    let round = "c0a2 c4a3 a2c0 a3c4";
    assert_eq!(red("3k5/9/9/p8/9/2n6/9/9/9/C1B1K4 w", round), Allowed);
    assert_eq!(red("3k5/9/9/9/9/p1n6/9/9/9/C1B1K4 w", round), Chase(Role::Soldier));
}

#[test]
fn a_pinned_piece_does_not_threaten_what_it_may_not_take() {
    assert_eq!(red("3k5/4r4/9/9/9/c8/4R4/9/9/4K4 w", ALONG_RANKS), Allowed);
    assert_eq!(red("3k5/5r3/9/9/9/c8/4R4/9/9/4K4 w", ALONG_RANKS), Chase(Role::Cannon));
}

#[test]
fn attacking_a_like_piece_offers_an_exchange() {
    assert_eq!(red("3k5/9/1r7/9/9/9/R8/9/9/4K4 w", ALONG_FILES), Allowed);
    assert_eq!(red("3k5/9/9/1n7/4N4/9/9/9/9/4K4 w", "e5c4 b6d7 c4e5 d7b6"), Allowed);
}

#[test]
fn there_is_no_exchange_with_a_pinned_chariot_or_a_hobbled_horse() {
    let pinned = "4k4/9/4r4/R8/9/9/9/9/4R4/4K4 w";
    assert_eq!(red(pinned, "a6a7 e7e6 a7a6 e6e7"), Chase(Role::Chariot));
    let hobbled = "3k5/9/9/1n1p5/1p2N4/9/9/9/9/4K4 w";
    assert_eq!(red(hobbled, "e5c4 b6d7 c4e5 d7b6"), Chase(Role::Horse));
}

#[test]
fn a_pinned_defender_is_false_protection() {
    assert_eq!(red("3k5/9/1c1r5/9/9/9/R8/9/3R5/4K4 w", ALONG_FILES), Chase(Role::Cannon));
}

#[test]
fn a_defender_between_the_generals_is_false_protection() {
    let round = "g3c3 c6g6 c3g3 g6c6";
    assert_eq!(red("4k4/9/4n4/2c6/9/9/6R2/9/9/4K4 w", round), Chase(Role::Cannon));
    assert_eq!(red("4k4/9/4n4/2c6/9/9/6R2/9/9/3K5 w", round), Allowed);
}

#[test]
fn a_cannon_protects_by_the_screens_that_are_left_after_the_capture() {
    let round = "a3b3 b4a4 b3a3 a4b4";
    assert_eq!(red("3k5/9/9/9/9/1p7/R8/9/cc7/4K4 w", round), Chase(Role::Soldier));
    assert_eq!(red("3k5/9/9/9/9/1p7/R8/PP7/cc7/4K4 w", round), Allowed);
}

#[test]
fn protection_is_false_if_the_capture_uncovers_a_check() {
    assert_eq!(red("r3k4/4a4/9/9/9/c8/4R4/9/4C4/3K5 w", ALONG_RANKS), Chase(Role::Cannon));
    assert_eq!(red("r3k4/4a4/9/9/9/c8/4R4/9/9/3K5 w", ALONG_RANKS), Allowed);
}

#[test]
fn a_general_protects_only_a_point_where_it_would_be_safe() {
    let round = "b1d2 b5d4 d2b1 d4b5";
    assert_eq!(red("3ak4/9/9/9/1n7/9/9/9/1N7/3C1K3 w", round), Allowed);
    assert_eq!(red("2Pak4/9/9/9/1n7/9/9/9/1N7/3C1K3 w", round), Chase(Role::Advisor));
}

#[test]
fn one_true_defender_is_enough_against_two_attackers() {
    assert_eq!(red("rr1k5/9/1c6R/9/9/9/R8/9/9/4K4 w", ALONG_FILES), Allowed);
}

#[test]
fn a_horse_or_a_cannon_threatens_even_a_protected_chariot() {
    let by_cannon = "3k5/9/1r6r/9/PP7/9/9/9/9/C3K4 w";
    assert_eq!(red(by_cannon, "a0b0 b7a7 b0a0 a7b7"), Chase(Role::Chariot));
    let by_horse = "e5c4 b6c6 c4e5 c6b6";
    assert_eq!(red("3k5/9/9/1r6r/4N4/9/9/9/9/4K4 w", by_horse), Chase(Role::Chariot));
    assert_eq!(red("3k5/9/9/1c6r/4N4/9/9/9/9/4K4 w", by_horse), Allowed);
}

#[test]
fn an_elephant_threatens_even_a_protected_cannon() {
    let fen = "r2k4r/9/9/9/9/9/9/c8/1C7/2B1K1B2 w";
    assert_eq!(red(fen, "b1h1 a2i2 h1b1 i2a2"), Chase(Role::Cannon));
}

#[test]
fn a_mere_check_does_not_switch_protection_off() {
    assert_eq!(red("4k1b2/9/R3n4/9/9/9/6P2/9/6C2/3K5 w", "g1e1 e7g6 e1g1 g6e7"), Allowed);
}

#[test]
fn an_advisor_threatens_even_a_protected_cannon() {
    let fen = "3k5/9/9/9/9/9/9/r2c5/8R/3AK4 w";
    assert_eq!(red(fen, "d0e1 d2d1 e1d0 d1d2"), Chase(Role::Cannon));
}

#[test]
fn getting_out_of_check_does_not_renew_an_old_threat() {
    let fen = "4k4/R8/9/9/9/9/1N5r1/9/9/3K5 w";
    assert_eq!(red(fen, "a8a9 e9e8 a9a8 e8e9"), Conduct::Check);
}
