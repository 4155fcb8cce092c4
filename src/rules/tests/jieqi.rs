//! Jieqi: its moves, its FEN, and its endings.

use chuhe_rules::Role::*;
use chuhe_rules::Side::{Black, Red};
use chuhe_rules::Square::*;
use chuhe_rules::{
    Conduct, FenError, Game, Illegal, Piece, Pool, Position, PositionError, Reason, RuleSet, Setup,
    SetupError, Variant, perft,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{moves, mv, position, replay};

const BOARD: &str = "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX";
const POOLS: &str = "R2A2C2P5N2B2r2a2c2p5n2b2";

fn played(start: Position, text: &str) -> Game {
    replay(start, moves(text))
}

#[test]
fn perft_gives_the_published_figures() {
    let rows: [(&str, &[u64]); 5] = [
        (BOARD, &[44, 11_292, 2_593_799, 538_328_131]),
        (
            "x1xxkxxxx/9/c6x1/2x6/a3r1n1p/R1P3A2/4X3X/1X2B1AX1/4P4/1C2KXX1X w R1C1P3N1B1a1c1p4n1b2",
            &[46, 7488, 963_202],
        ),
        (
            "3xkx1xx/9/2a1p2ap/9/9/2r1P4/1R4p2/1CP1n3r/4N4/4K1CB1 w b2p2",
            &[26, 1058, 33_701, 1_354_415],
        ),
        ("9/5k1c1/2R1p4/7C1/p7p/4P4/X8/5r3/P3K4/2X4c1 w B1P1", &[33, 1286, 38_973, 1_512_080]),
        (
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w R0",
            &[46, 2098, 91_350, 3_958_056],
        ),
    ];
    for (fen, counts) in rows {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(perft(&position(fen), depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn the_fen_is_read_in_each_dialect_and_written_as_pikafishs() {
    let usual = format!("{BOARD} w {POOLS} 0 1");
    assert_eq!(Variant::Jieqi.start().to_string(), usual);
    for rest in [
        format!("w {POOLS} - 0 1"),
        format!("{POOLS} w - - 0 1"),
        "w A2B2N2R2C2P5K0a2b2n2r2c2p5 0 1".into(),
        "w - - 0 1".into(),
        "w".into(),
    ] {
        assert_eq!(position(&format!("{BOARD} {rest}")).to_string(), usual, "{rest}");
    }
    let roaming = "3k5/9/9/2A6/9/9/9/9/9/4K4";
    for rest in ["b - 3 40", "b - R1p1 3 40", "b R0r0 3 40"] {
        let read = position(&format!("{roaming} {rest}"));
        assert_eq!(read.to_string(), format!("{roaming} b R0r0 3 40"), "{rest}");
    }
    assert_eq!(position("3k5/9/9/9/9/9/9/9/4A4/4K4 w - 0 1").variant(), Variant::Xiangqi);
}

#[test]
fn a_move_after_a_fen_of_xiangqi_is_no_pool() {
    for rest in ["w - - 0 1 b2c2", "w - - b2c2", "w 0 1 b2c2", "w h2e2"] {
        let fen = format!("3k5/9/9/9/9/9/9/1C5C1/9/4K4 {rest}");
        assert_eq!(fen.parse::<Setup>(), Err(FenError::Counters), "{rest}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let red = |role| Piece::new(Red, role);
    for (fen, cause) in [
        ("3k5/9/9/9/9/4X4/9/9/9/4K4 w P1", SetupError::StrayFaceDown(E4)),
        ("X2k5/9/9/9/9/9/9/9/9/4K4 b P1", SetupError::StrayFaceDown(A9)),
        ("3k5/9/9/9/9/9/X1X6/9/9/4K4 w P1p5", SetupError::ShortPool(Red)),
        ("3k5/9/9/9/9/R8/X8/9/9/4K4 w R2", SetupError::TooMany(red(Chariot))),
        ("3k5/9/9/9/9/9/X8/9/9/4K4 w K1", SetupError::TooMany(red(General))),
        ("3k5/9/9/9/9/4K4/X8/9/9/9 w R1", SetupError::Misplaced(red(General), E4)),
        ("3k5/2A6/9/9/9/9/9/9/9/4K4 w R0", SetupError::WaitingSideInCheck(Black)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(PositionError::Setup(cause)), "{fen}");
    }
}

#[test]
fn a_move_names_its_mover_and_may_name_its_victim() {
    let mut game = Game::new(Variant::Jieqi.start());
    assert_eq!(game.play(mv("h2e2")), Err(Illegal::Unrevealed));
    assert_eq!(game.play(mv("e0e1R")), Err(Illegal::NotFaceDown));
    assert_eq!(game.play(mv("h2e2Nn")), Err(Illegal::NotFaceDown));
    assert_eq!(game.play(mv("h2e2K")), Err(Illegal::NotInPool(Piece::new(Red, General))));

    let game = played(Variant::Jieqi.start(), "b2b9Rn h7h0c b9c9n");
    let [told, untold, by_face_up] = game.plies() else { panic!() };
    assert_eq!(told.captured(), Some(Piece::new(Black, Horse)));
    assert!(untold.took_unseen() && !told.took_unseen());
    assert_eq!(by_face_up.mv.reveal.captured(), Some(Piece::new(Black, Horse)));
    assert_eq!(game.position().pool(Black).count(Horse), 0);
    assert_eq!(game.position().pool(Red).total(), 14);
    assert_eq!(game.clone().play(mv("b7b6n")), Err(Illegal::NotInPool(Piece::new(Black, Horse))));
    assert_eq!(Game::default().play(mv("h2e2N")), Err(Illegal::NotFaceDown));
}

#[test]
fn a_refused_move_is_explained() {
    let start = Variant::Jieqi.start();
    assert_eq!(start.check_move(mv("d0c1")), Err(Illegal::LeavesPalace(Advisor)));
    assert_eq!(start.check_move(mv("a3b3")), Err(Illegal::SidewaysTooSoon));
    let eye = position("3k5/9/9/9/3p5/2B6/9/9/9/4K4 w R0");
    assert_eq!(eye.check_move(mv("c4e6")), Err(Illegal::ElephantEye(D5)));
    assert_eq!(eye.check_move(mv("c4a6")), Ok(()));
    let pinned = position("5k3/9/9/9/9/9/9/2b6/3R5/4K4 w R0");
    assert_eq!(pinned.check_move(mv("d1a1")), Err(Illegal::IntoCheck(C2)));
}

#[test]
fn only_bare_generals_are_a_dead_draw() {
    let reason = |fen| Game::new(position(fen)).verdict().map(|verdict| verdict.reason);
    assert_eq!(reason("3k5/9/9/9/9/9/9/9/4A4/4K4 w R0"), None);
    assert_eq!(reason("3k5/9/9/9/9/9/9/9/9/4K4 w R0"), Some(Reason::NoAttackers));
    assert_eq!(reason("3k5/2A6/2A6/9/9/9/9/9/9/4K4 b R0"), Some(Reason::Checkmate));
}

#[test]
fn eighty_plies_draw_and_only_a_capture_restarts_them() {
    let late = || position(&format!("{BOARD} w {POOLS} 79 50"));
    assert_eq!(played(late(), "a3a4R").verdict().unwrap().reason, Reason::MoveLimit);
    assert_eq!(played(late(), "b2b9P").verdict(), None);
}

#[test]
fn loops_are_judged_with_the_wider_moves() {
    let conduct = |fen, round: &str| match played(position(fen), &round.repeat(2))
        .verdict()
        .unwrap()
        .reason
    {
        Reason::Repetition(repetition) => repetition.conduct[Red],
        other => panic!("{other:?}"),
    };
    let round = "a5a6 h6h5 a6a5 h5h6 ";
    assert_eq!(conduct("5k3/9/9/7c1/R8/9/9/9/9/3K5 w R0", round), Conduct::Chase(Cannon));
    // An advisor far from its palace guards the cannon on one of its points.
    assert_eq!(conduct("5k3/9/8a/7c1/R8/9/9/9/9/3K5 w R0", round), Conduct::Allowed);
    let checks = "a8a9 f9f8 a9a8 f8f9 ";
    assert_eq!(conduct("5k3/R8/9/9/9/9/X8/9/9/3K5 w P1", checks), Conduct::Check);
}

#[test]
fn a_game_of_jieqi_has_one_rule_set() {
    assert_eq!(Game::new(Variant::Jieqi.start()).under(RuleSet::Cxa).rules(), RuleSet::Wxf);
}

#[test]
fn a_draw_picks_each_piece_of_the_pool_once() {
    let pool = Variant::Jieqi.start().pool(Red).without(Chariot);
    for role in Pool::ROLES {
        let picks = (0..14).filter(|&number| pool.draw(number) == Some(role)).count();
        assert_eq!(picks, usize::from(pool.count(role)));
    }
    assert_eq!(Pool::default().draw(7), None);
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_game_agrees_with_its_fen_its_text_and_its_undoing(picks in vec(any::<(Index, u64, bool)>(), 120)) {
        let mut game = Game::new(Variant::Jieqi.start());
        for (pick, random, tells) in picks {
            let before = game.position().clone();
            let (side, moves) = (before.turn(), before.legal_moves());
            if moves.is_empty() {
                break;
            }
            for &bare in &moves {
                prop_assert_eq!(before.check_move(bare), Ok(()));
                for (outcome, _) in before.outcomes(bare) {
                    let mut after = before.clone();
                    let undo = after.play_unchecked(outcome);
                    prop_assert!(after.checkers(side).is_empty());
                    prop_assert_eq!(before.gives_check(outcome), after.in_check());
                    after.undo(outcome, undo);
                    prop_assert_eq!(&after, &before);
                }
            }
            let bare = *pick.get(&moves);
            let drawn = |at, side| {
                let role = before.pool(side).draw(random).filter(|_| before.face_down().contains(at));
                role.map(|role| Piece::new(side, role))
            };
            let whole = bare.revealing(drawn(bare.from, side), drawn(bare.to, !side).filter(|_| tells));
            prop_assert_eq!(game.play(mv(&whole.to_string())).unwrap().mv, whole);
            let now = game.position();
            prop_assert_eq!(&position(&now.to_string()), now);
            let turned: Setup = now.setup().flipped().mirrored();
            prop_assert_eq!(turned.validate().unwrap().count_legal_moves(), now.count_legal_moves());
        }
        prop_assert_eq!(game.truncated(0), Game::new(Variant::Jieqi.start()));
    }
}
