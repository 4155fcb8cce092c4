//! The referee in play: warnings, confirmations, verdicts and claims.

use chuhe_game::Terms;
use chuhe_game::board::{Highlight, Tone};
use chuhe_game::outcome::Cause;
use chuhe_game::play::{PendingMove, PlayEvent, PlayNotice};
use chuhe_links::game_link;
use chuhe_rules::Side;
use chuhe_rules::Square::{A8, A9};

use crate::setup::{TestPlay, ended, mv};

const CHECKS: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
const CHECKING_ROUND: &str = "a8a9 e9e8 a9a8 e8e9";

#[test]
fn the_second_occurrence_warns_who_must_change() {
    let mut game = TestPlay::from_fen(CHECKS);
    game.moves("a8a9 e9e8 a9a8");
    assert_eq!(game.play.notice(), None);
    game.moves("e8e9");
    assert!(
        matches!(game.play.notice(), Some(PlayNotice::Warning(judged)) if judged.loser() == Some(Side::Red))
    );
    game.moves("a8a9");
    let arrows = game.play.scene().arrows;
    assert_eq!((arrows[0].mv, arrows[0].tone), (mv("a9e9"), Tone::Threat));
}

#[test]
fn a_move_that_lets_the_reply_complete_the_loop_is_marked_and_a_double_tap_does_not_play_it() {
    let mut game = TestPlay::from_fen(CHECKS);
    game.moves(&format!("{CHECKING_ROUND} a8a9 e9e8"));
    game.tap(A9);
    assert_eq!(game.highlighted(Highlight::Forfeit), [A8]);
    game.tap(A8);
    game.tap(A8);
    assert!(matches!(
        game.play.notice(),
        Some(PlayNotice::Proposed(PendingMove { forfeit: Some(_), .. }))
    ));
    game.send(PlayEvent::Confirm);
    game.moves("e8e9");
    assert_eq!(game.current().outcome(), ended(Some(Side::Black), Cause::PerpetualCheck));

    game.send(PlayEvent::Undo);
    assert_eq!((game.current().outcome(), game.current().game().plies().len()), (None, 7));
}

#[test]
fn every_verdict_has_its_name() {
    let twice = |round| format!("{round} {round}");
    for (fen, moves, winner, name) in [
        ("3k5/9/9/9/9/R8/9/9/9/4K4 w", "a4d4".into(), Some(Side::Red), "checkmate"),
        ("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8".into(), Some(Side::Red), "stalemate"),
        (CHECKS, twice(CHECKING_ROUND), Some(Side::Black), "perpetual-check"),
        (
            "3k5/9/1c7/9/9/9/R8/9/9/4K4 w",
            twice("a3b3 b7a7 b3a3 a7b7"),
            Some(Side::Black),
            "perpetual-chase",
        ),
        ("", twice("b0c2 b9c7 c2b0 c7b9"), None, "repetition"),
        ("3k5/4a4/4b4/9/9/9/9/4B4/4p4/3AK4 w", "d0e1".into(), None, "insufficient-material"),
        ("3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - 119 90", "a3b3".into(), None, "move-limit"),
    ] {
        let mut game =
            TestPlay::new(Terms { from: game_link::read(fen, "").ok(), ..Terms::default() });
        for text in moves.split(' ') {
            game.moves(text);
            game.send(PlayEvent::Confirm);
        }
        let outcome = game.current().outcome().unwrap_or_else(|| panic!("{name}: no verdict"));
        assert_eq!((outcome.winner(), outcome.cause.into()), (winner, name));
    }
}

#[test]
fn a_draw_can_be_claimed_after_100_quiet_plies_and_not_before() {
    let mut game = TestPlay::from_fen("3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - 99 90");
    game.send(PlayEvent::ClaimDraw);
    assert_eq!(game.current().outcome(), None);
    game.moves("a3b3");
    assert_eq!(game.play.notice(), Some(PlayNotice::DrawClaim));
    game.send(PlayEvent::ClaimDraw);
    assert_eq!(game.current().outcome(), ended(None, Cause::MoveLimit));
}

#[test]
fn playing_on_from_a_judged_loop_starts_with_a_clean_history() {
    let judged = game_link::read(CHECKS, &format!("{CHECKING_ROUND} {CHECKING_ROUND}")).unwrap();
    let game = TestPlay::new(Terms { from: Some(judged), ..Terms::default() });
    assert_eq!((game.current().outcome(), game.played().as_str()), (None, ""));
}
