//! Which piece bore on which, move by move.

use crate::board::judge;

/// Each move of the first round as its `attacker>victim` pairs.
fn arrows(fen: &str, round: &str) -> Vec<String> {
    let judged = judge(fen, round);
    let moves: Vec<String> = judged.moves.iter().map(|step| step.mv.to_string()).collect();
    assert_eq!(moves.join(" "), format!("{round} {round}"));
    let arrows = judged.moves[..moves.len() / 2].iter().map(|step| {
        let pairs =
            step.offences.iter().map(|threat| format!("{}>{}", threat.attacker, threat.victim));
        Vec::from_iter(pairs).join(" ")
    });
    arrows.collect()
}

#[test]
fn checks_point_at_the_general_wherever_it_goes() {
    let arrows = arrows("4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9");
    assert_eq!(arrows, ["a9>e9", "", "a8>e8", ""]);
}

#[test]
fn a_double_check_shows_both_attackers() {
    let arrows = arrows("4k4/9/9/9/9/5R3/9/9/5C3/3K5 w", "f4e4 e9f9 e4f4 f9e9");
    assert_eq!(arrows, ["e4>e9", "", "f1>f9 f4>f9", ""]);
}

#[test]
fn a_chase_follows_its_victim_even_when_that_moves_first() {
    let arrows = arrows("3k5/9/1c7/9/9/9/1R7/9/9/4K4 b", "b7a7 b3a3 a7b7 a3b3");
    assert_eq!(arrows, ["", "a3>a7", "", "b3>b7"]);
}

#[test]
fn an_uncovered_attack_points_from_the_piece_that_stood_still() {
    let arrows = arrows("3k5/9/1c7/9/1P7/9/9/9/9/RR2K4 w", "b5a5 b7a7 a5b5 a7b7");
    assert_eq!(arrows, ["b0>b7", "", "a0>a7", ""]);
}

#[test]
fn a_screen_made_attack_points_from_the_cannon() {
    let arrows = arrows("3k5/9/1r7/9/P8/9/9/9/9/CC2K4 w", "a5b5 b7a7 b5a5 a7b7");
    assert_eq!(arrows, ["b0>b7", "", "a0>a7", ""]);
}

#[test]
fn an_allowed_loop_blames_not_even_its_checks() {
    assert_eq!(arrows("4k4/9/9/9/9/R8/9/9/9/3K5 w", "a4e4 e9f9 e4a4 f9e9"), [""; 4]);
}
