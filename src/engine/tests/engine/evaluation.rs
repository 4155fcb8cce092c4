//! What the evaluation knows.

use chuhe_engine::network::{Network, NetworkError};
use chuhe_rules::Position;

use crate::random_positions;

fn evaluate(position: &Position) -> i32 {
    Network::built_in(position.variant()).evaluate(position)
}

fn score(fen: &str) -> i32 {
    evaluate(&fen.parse().unwrap())
}

#[test]
fn neither_colour_nor_wing_matters() {
    for position in random_positions(20) {
        for twin in [position.setup().flipped(), position.setup().mirrored()] {
            assert_eq!(evaluate(&twin.validate().unwrap()), evaluate(&position), "{position}");
        }
    }
}

#[test]
fn a_side_with_nothing_to_attack_with_is_never_ahead() {
    assert!(score("3k5/9/9/9/9/9/9/4B4/4A4/p2AK1B2 w") <= 0);
    assert!(score("PPP6/4k4/9/9/9/9/9/9/9/3K5 w") <= 0);
    assert!(score("4k4/9/9/9/9/9/9/9/3K5/6pp1 b") <= 0);
}

#[test]
fn a_chariot_counts_for_more_against_broken_guards() {
    let against_all = score("2bak4/4a4/4b4/9/9/1R7/9/9/9/3K5 w");
    let against_advisors = score("3ak4/4a4/9/9/9/1R7/9/9/9/3K5 w");
    assert!(against_advisors > against_all + 300, "{against_advisors} and {against_all}");
}

#[test]
fn textbook_draws_score_next_to_nothing_and_their_won_neighbours_do_not() {
    for (drawn, won) in [
        // A chariot against all four guards, and against three.
        ("2bak4/4a4/4b4/9/9/1R7/9/9/9/3K5 w", "3ak4/4a4/4b4/9/9/1R7/9/9/9/3K5 w"),
        // A horse against an elephant, and against an advisor.
        ("4k4/9/4b4/9/9/1N7/9/9/9/3K5 w", "4k4/4a4/9/9/9/1N7/9/9/9/3K5 w"),
        // A cannon without an advisor to screen it, and with one.
        ("4k4/9/9/9/9/1C7/9/9/9/3K5 w", "4k4/9/9/9/9/1C7/9/9/4A4/3K5 w"),
    ] {
        assert!(score(drawn).abs() < 120, "{} in {drawn}", score(drawn));
        assert!(score(won) > 200, "{} in {won}", score(won));
    }
}

#[test]
fn a_file_that_is_cut_or_out_of_range_is_no_network() {
    let mut bytes = include_bytes!("../../network/weights.bin").to_vec();
    assert_eq!(Network::from_bytes(&bytes[..1024]).err(), Some(NetworkError::Size(1024)));
    *bytes.last_mut().unwrap() = 0x40;
    assert_eq!(Network::from_bytes(&bytes).err(), Some(NetworkError::HeadWeight));
}

#[test]
fn a_hollow_cannon_is_feared() {
    let hollow = score("rnbakabnr/9/1c5c1/p1p3p1p/9/4C4/P1P1P1P1P/1C7/9/RNBAKABNR w");
    let blocked = score("rnbak1bnr/4a4/1c5c1/p1p3p1p/9/3C5/P1P1P1P1P/1C7/9/RNBAKABNR w");
    assert!(hollow > blocked + 100, "{hollow} and {blocked}");
}
