use std::collections::HashSet;

use chuhe_rules::{Position, Side};
use chuhe_tablebase::{Tablebase, WinAnswer, WinGuide};

use crate::position;

/// A table in which this holds of every position is right: Black's distance is its longest reply's,
/// and there is none if one reply has none.
fn assert_follows_from_replies(table: &Tablebase, position: &Position) {
    assert!(table.covers(position), "{position}");
    if position.turn() == Side::Black {
        let replies = position.legal_moves().into_iter();
        let longest = replies
            .map(|reply| table.moves_to_win(&position.after(reply)))
            .try_fold(0, |longest, moves| Some(moves?.max(longest)));
        assert_eq!(table.moves_to_win(position), longest, "{position}");
    }
}

#[test]
fn every_position_of_horse_against_advisor_follows_from_its_replies() {
    let start = position("4k4/4a4/9/9/9/9/2N6/9/9/3K5 w");
    let table = Tablebase::solve(&start).unwrap();
    let (mut seen, mut waiting) = (HashSet::new(), vec![start]);
    while let Some(position) = waiting.pop() {
        assert_follows_from_replies(&table, &position);
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv));
        waiting.extend(next.filter(|next| seen.insert(next.key())));
    }
    assert_eq!(seen.len(), 32_156);
}

#[test]
fn random_play_with_every_role_on_either_side_follows_from_its_replies() {
    let mut rng = fastrand::Rng::with_seed(1);
    for fen in [
        "2bak4/9/4b4/9/9/9/R8/9/9/3K5 w",
        "3ak4/9/9/2c6/9/9/R8/9/9/5K3 w",
        "3ak4/9/9/2n6/9/9/C8/9/4A4/5K3 w",
        "4k4/9/9/2r6/9/9/N8/4B4/9/5K3 w",
        "4k4/9/9/2p6/9/9/C8/1C7/9/5K3 w",
        "3ak4/9/9/9/9/9/N8/1C7/9/5K3 w",
        "4k4/9/4b4/9/9/9/N8/1N7/9/5K3 w",
        "4k4/9/1P7/2c6/9/9/P8/9/9/5K3 w",
        "4k4/4a4/1P4P2/8P/9/9/9/9/9/5K3 w",
    ] {
        let start = position(fen);
        let table = Tablebase::solve(&start).unwrap();
        let mut wins = 0;
        for _ in 0..40 {
            let mut position = start.clone();
            for _ in 0..80 {
                assert_follows_from_replies(&table, &position);
                wins += usize::from(table.moves_to_win(&position).is_some());
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play_unchecked(mv);
            }
        }
        assert!(wins > 0, "{fen}");
    }
}

#[test]
fn stalemate_is_a_win_and_a_soldier_on_the_last_rank_has_none() {
    let start = position("3k5/9/4P4/9/9/9/9/9/9/4K4 w");
    let table = Tablebase::solve(&start).unwrap();
    assert_eq!(table.moves_to_win(&start), Some(1));
    assert_eq!(table.answer(&start, "e7e8".parse().unwrap()), WinAnswer::Beaten);
    assert_eq!(table.moves_to_win(&position("P2k5/9/9/9/9/9/9/9/9/4K4 w")), None);
}

#[test]
fn a_table_covers_only_what_can_follow_from_its_start() {
    let table = Tablebase::solve(&position("3ak4/9/2P6/9/9/9/9/9/9/3K5 w")).unwrap();
    assert!(table.covers(&position("4k4/6P2/9/9/9/9/9/9/9/5K3 b")));
    for fen in ["3ak4/9/9/2P6/9/9/9/9/9/3K5 w", "2b1k4/9/2P6/9/9/9/9/9/9/3K5 w"] {
        assert!(!table.covers(&position(fen)), "{fen}");
    }
}

#[test]
fn there_is_no_table_without_an_attacker_or_with_too_many_pieces() {
    assert!(Tablebase::solve(&position("4k4/9/9/9/9/9/9/9/9/3K1A3 w")).is_none());
    assert!(Tablebase::solve(&Position::default()).is_none());
}

#[test]
fn a_table_survives_its_bytes_and_refuses_others() {
    let start = position("4k4/4a4/9/9/9/9/2N6/9/9/3K5 w");
    let table = Tablebase::solve(&start).unwrap();
    let (line, bytes) = (table.main_line(&start), table.into_bytes());
    assert!(Tablebase::from_bytes(&start, bytes[1..].to_vec()).is_none());
    assert!(Tablebase::from_bytes(&start, Vec::new()).is_none());
    assert_eq!(Tablebase::from_bytes(&start, bytes).unwrap().main_line(&start), line);
}

#[test]
fn a_position_that_only_perpetual_check_saves_is_neither_won_nor_held() {
    let start = position("4k4/2R6/9/9/9/9/2n6/9/9/3K5 w");
    let (table, slip) = (Tablebase::solve(&start).unwrap(), "c8d8".parse().unwrap());
    assert!(table.moves_to_win(&start).is_some());
    assert_eq!(table.answer(&start, slip), WinAnswer::Perpetual);
    let checked = start.after(slip);
    assert!(table.moves_to_win(&checked).is_none() && !table.is_held(&checked));
    assert_eq!(table.holding_moves(&checked), []);
}
