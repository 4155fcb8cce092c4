//! Checks and exchanges, told without making the move.

use chuhe_engine::{exchange_gains, piece_value};
use chuhe_rules::Role;

use crate::random_positions;

#[test]
fn a_check_is_foreseen_exactly() {
    for position in random_positions(100) {
        for mv in position.legal_moves() {
            let next = position.after(mv);
            assert_eq!(position.gives_check(mv), next.in_check(), "{mv} in {position}");
        }
    }
}

#[test]
fn an_exchange_follows_the_screens_as_they_come_and_go() {
    let [soldier, horse, chariot] = [Role::Soldier, Role::Horse, Role::Chariot].map(piece_value);
    for (fen, mv, gain) in [
        // Unprotected, then protected by a chariot.
        ("4k4/9/9/n8/9/9/9/9/9/R2K5 w", "a0a6", horse),
        ("r3k4/9/9/n8/9/9/9/9/9/R2K5 w", "a0a6", horse - chariot),
        // The capturing chariot was the cannon's screen.
        ("4k4/9/9/n8/9/9/R8/9/9/c2K5 w", "a3a6", horse),
        // It was one screen too many.
        ("4k4/9/9/n8/9/R8/P8/9/9/c2K5 w", "a4a6", horse - chariot),
        // A second attacker takes back.
        ("r3k4/9/9/n8/P8/9/9/9/9/R2K5 w", "a5a6", horse),
        ("4k4/9/p8/n8/P8/9/9/9/9/3K5 w", "a5a6", horse - soldier),
    ] {
        let (position, mv) = (fen.parse().unwrap(), mv.parse().unwrap());
        assert!(exchange_gains(&position, mv, gain), "{fen}");
        assert!(!exchange_gains(&position, mv, gain + 1), "{fen}");
    }
}
