//! What a hint says of a move.

use chuhe_game::board::Face;
use chuhe_game::hint::MoveGist;
use chuhe_links::game_link;
use chuhe_rules::{Piece, Position, Role, Side, Variant};

use crate::setup::mv;

#[test]
fn a_move_is_told_by_the_first_thing_that_is_true_of_it() {
    let black = |role| Piece::new(Side::Black, role);
    for (before, played, gist) in [
        ("h2e2 i6i5 e2e6 i5i4 b2b4 i4i3", "b4e4", MoveGist::Wins),
        ("", "h2h9", MoveGist::Takes(Face::Up(black(Role::Horse)))),
        ("h2e2 f9e8 e2e6", "e9f9", MoveGist::Flees),
        ("h2e2 f9e8 e2e6", "c9e7", MoveGist::Parries),
        ("e3e4 a6a5 e4e5 a5a4 e5d5 i6i5", "h2e2", MoveGist::Checks),
        ("h2h5 g6g5 h5i5 i6i5 b2b5 c6c5 b5b6 a9a8 b6c6 a8c8", "c6d6", MoveGist::Escapes),
        ("", "h2e2", MoveGist::Centres),
        ("h2e2", "b7e7", MoveGist::Centres),
        ("h2e2 h7h5 h0g2 a6a5", "i0h0", MoveGist::Attacks(black(Role::Cannon))),
        ("", "g0e2", MoveGist::Guards),
        ("h2e2", "h9g7", MoveGist::Develops),
        ("", "h2h6", MoveGist::Crosses),
        ("c3c4", "g6g5", MoveGist::Advances),
        ("c3c4", "h7h8", MoveGist::Retreats),
        ("", "h2f2", MoveGist::Sidesteps),
    ] {
        let game = game_link::read("", before).unwrap();
        assert!(game.position().is_legal(mv(played)), "{played}");
        assert_eq!(MoveGist::of(game.position(), mv(played)).unwrap().1, gist, "{before} {played}");
    }
}

#[test]
fn of_a_face_down_piece_only_what_is_sure_is_said() {
    let [red, black] = Side::ALL.map(Face::Down);
    let start = Variant::Jieqi.start().to_string();
    for (fen, played, gist) in [
        (start.as_str(), "h2e2", MoveGist::TurnsOver),
        (start.as_str(), "h2h9", MoveGist::Takes(black)),
        // A chariot would give check there, and a soldier would not.
        ("3k5/9/9/9/9/9/9/1X7/9/4K4 w R1P1", "b2d2", MoveGist::TurnsOver),
        ("3k5/9/9/9/9/9/9/1X7/9/4K4 w P1", "b2c2", MoveGist::TurnsOver),
        ("3k4r/9/9/9/9/9/9/1X7/9/5K3 w R1", "b2d2", MoveGist::Checks),
        ("3k5/9/9/9/4r4/9/9/1X7/9/4K4 w R1P1", "b2e2", MoveGist::Parries),
    ] {
        let position: Position = fen.parse().unwrap();
        assert_eq!(MoveGist::of(&position, mv(played)), Some((red, gist)), "{fen} {played}");
    }
}

#[test]
fn a_face_down_piece_is_not_named_as_a_target_nor_a_roaming_advisor_as_a_guard() {
    let position: Position = "x2k5/9/9/9/3A5/9/9/9/1R7/5K3 w r1p1".parse().unwrap();
    let gist = |played| MoveGist::of(&position, mv(played)).unwrap().1;
    assert_eq!([gist("b1a1"), gist("d5e6")], [MoveGist::Sidesteps, MoveGist::Advances]);
}
