//! A reason names only what holds whatever the face-down pieces are.

use chuhe_engine::Engine;
use chuhe_rules::{Game, Piece, Role, Side};
use chuhe_study::line::is_playable;
use chuhe_study::review::{Advantage, Harm, KnownPiece, Review, Tactic};
use chuhe_uci::{Command, Limits};

use super::jieqi;
use crate::setup::moves;
use crate::solver::answer;

const POOLS: &str = "w R1C1P3N1r1c1p3n1";

/// The harm of the first move of `played`, which the rest refutes.
fn harm(board: &str, played: &str, better: &str) -> Harm {
    let (slip, refutation) = played.split_once(' ').unwrap();
    Harm::of(
        &jieqi(&format!("{board} {POOLS}"), slip),
        (0, -300),
        &moves(better),
        &moves(refutation),
    )
}

fn dropped(harm: Harm) -> (KnownPiece, KnownPiece, Tactic) {
    let Harm::Drops(grab) = harm else { panic!("{harm:?}") };
    (grab.taken, grab.by, grab.tactic)
}

fn face_up(side: Side, role: Role) -> KnownPiece {
    KnownPiece::FaceUp(Piece::new(side, role))
}

#[test]
fn a_face_down_piece_is_not_called_by_its_point() {
    let hung = harm("x2k5/9/9/9/2R6/9/9/9/9/4K4", "c5a5 a9a5", "c5c4");
    assert_eq!(
        dropped(hung),
        (face_up(Side::Red, Role::Chariot), KnownPiece::FaceDown, Tactic::Unguarded)
    );

    let chariot = face_up(Side::Black, Role::Chariot);
    let ignored = harm("3k5/9/9/9/r8/9/9/9/9/X3K4", "e0e1 a5a0", "a0b0");
    assert_eq!(dropped(ignored), (KnownPiece::FaceDown, chariot, Tactic::Ignored));

    let Harm::Overlooks(grab) = harm("x3k4/9/9/9/R8/9/9/9/9/3K5", "d0d1 a9b9", "a5a9") else {
        panic!()
    };
    assert_eq!(grab.taken, KnownPiece::FaceDown);
}

#[test]
fn a_piece_that_turns_over_has_the_same_reason_whatever_it_is() {
    let harms =
        ["R", "P"].map(|it| harm("3k5/9/9/9/2r6/9/9/9/9/X3K4", &format!("a0a5{it} c5a5"), "e0e1"));
    assert_eq!(harms[0], harms[1]);
    assert_eq!(dropped(harms[0].clone()).0, KnownPiece::Turned);
}

#[test]
fn a_trade_is_no_loss_when_a_face_down_piece_takes_back() {
    assert_eq!(
        harm("3k5/9/9/9/9/1r7/9/9/2R6/X3K4", "c1b1 b4b3 b1b0 b3b0 a0b0", "e0e1"),
        Harm::Weakens
    );
}

#[test]
fn a_fork_of_face_up_pieces_is_still_named() {
    let forked = harm("x2k5/9/9/9/9/2n6/9/9/7R1/4K4", "h1b1 c4d2 e0e1 d2b1", "e0e1");
    assert!(
        matches!(forked, Harm::Allows(Advantage::Material { tactic: Tactic::Fork(_), .. })),
        "{forked:?}"
    );
}

/// Both sides move at random, and every captured piece is named.
pub fn careless_game(seed: u64, plies: usize) -> Game {
    let (mut game, mut state) = (jieqi("", ""), seed);
    let mut roll = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 33
    };
    while game.plies().len() < plies && game.verdict().is_none() {
        let (position, side) = (game.position(), game.position().turn());
        let legal = position.legal_moves();
        let mv = legal[roll() as usize % legal.len()];
        let [mover, taken] = [(mv.from, side), (mv.to, !side)].map(|(square, side)| {
            let role =
                position.pool(side).draw(roll()).filter(|_| position.face_down().contains(square));
            role.map(|role| Piece::new(side, role))
        });
        game.play(mv.revealing(mover, taken)).unwrap();
    }
    game
}

#[test]
fn the_engines_review_of_a_careless_game_names_pieces_as_they_lay() {
    let mut engine = Engine::default();
    let review = Review::new(careless_game(3, 30)).completed(|question| {
        let [position, Command::Go(limits)] = question.clone() else { panic!() };
        let nodes = limits.nodes.map(|nodes| nodes / 10);
        answer(&mut engine, &[position, Command::Go(Limits { nodes, ..limits })])
    });
    let mut named = 0;
    for slip in review.slips() {
        let (plies, line) = slip.proof();
        let position = review.game().truncated(plies).position().clone();
        assert!(is_playable(&position, line));
        let (Harm::Drops(grab) | Harm::Overlooks(grab)) = slip.harm else { continue };
        assert_eq!(line[0], grab.mv);
        for (known, square) in [(grab.by, grab.mv.from), (grab.taken, grab.mv.to)] {
            assert_eq!(known == KnownPiece::FaceDown, position.face_down().contains(square));
            if let KnownPiece::FaceUp(piece) = known {
                assert_eq!(position.piece_at(square), Some(piece));
            }
        }
        named += 1;
    }
    assert!(named >= 3, "{named}");
}
