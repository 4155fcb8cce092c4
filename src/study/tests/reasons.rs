//! Why a move is bad. The lines are given, so nothing here depends on the engine's taste.

use chuhe_engine::Engine;
use chuhe_game::board::Tone;
use chuhe_game::material::{material_gain, piece_value, points};
use chuhe_links::game_link;
use chuhe_rules::{Bitboard, Game, Move, Piece, Position, Role, Side};
use chuhe_study::chances::Severity;
use chuhe_study::habit::Habit;
use chuhe_study::review::{Advantage, Harm, Review, ReviewLine, Slip, Tactic};
use chuhe_uci::{Command, Limits, Score};

use crate::setup::{inaccuracy, moves, mv};

/// The first move of `played` takes the mover's lead from the one to the other, and the rest refute it.
fn slip_with(fen: &str, played: &str, better: &str, [before, after]: [i32; 2]) -> Slip {
    let game = game_link::read(fen, played).unwrap();
    game_link::read(fen, better).unwrap();
    let refutation = ReviewLine::new(-after, moves(played)[1..].to_vec());
    let lines = vec![ReviewLine::new(before, moves(better)), refutation];
    Review::from_lines(game.truncated(1), lines, Vec::new()).slip(0).unwrap()
}

fn slip(fen: &str, played: &str, better: &str) -> Slip {
    slip_with(fen, played, better, [0, -inaccuracy()])
}

fn red(role: Role) -> Piece {
    Piece::new(Side::Red, role)
}

fn black(role: Role) -> Piece {
    Piece::new(Side::Black, role)
}

const FORK: &str = "4k4/9/9/9/9/3n5/9/9/9/R2K5 w";
const UNCOVERED: &str = "3k3r1/9/9/9/7c1/9/9/9/4A4/4K3R w";

#[test]
fn each_way_to_lose_a_piece_is_named() {
    use Role::{Cannon, Chariot, General, Horse};
    for (fen, played, better, lost, how) in [
        ("4k4/9/9/9/r8/9/5N3/9/9/3K5 w", "f3e5 a5e5", "d0d1", Horse, Tactic::Unguarded),
        ("4k4/9/9/9/r3N4/9/9/9/9/3K5 w", "d0d1 a5e5", "e5f3", Horse, Tactic::Ignored),
        ("4k4/9/2n6/9/1c7/9/9/9/9/1R1K5 w", "b0b5 c7b5", "b0b1", Chariot, Tactic::Exchange),
        (FORK, "a0a1 d4c2 d0d1 c2a1", "a0a4", Chariot, Tactic::Fork(red(General))),
        (
            "4k4/9/r8/9/9/9/9/2N6/9/3K5 w",
            "c2d4 a7d7 d0d1 d7d4",
            "c2e3",
            Horse,
            Tactic::Pin(red(General)),
        ),
        (
            "4k4/9/9/9/r8/9/9/9/8R/3K5 w",
            "d0d1 a5a1 d1d0 a1i1",
            "i1i2",
            Chariot,
            Tactic::Skewer(red(General)),
        ),
        (UNCOVERED, "i0h0 h5e5 e0f0 h9h0", "i0i1", Chariot, Tactic::Uncovered(black(Cannon))),
        ("5k3/7r1/1N7/9/9/9/9/9/9/3K5 w", "b7a9 h8a8 d0d1 a8a9", "b7c5", Horse, Tactic::Trapped),
    ] {
        let Harm::Allows(Advantage::Material { taken, tactic, .. }) =
            slip(fen, played, better).harm
        else {
            panic!("{played}");
        };
        assert_eq!((taken, tactic), (red(lost), how), "{played}");
    }
}

#[test]
fn a_fork_is_drawn_with_both_prongs_and_its_victim() {
    let slip = slip(FORK, "a0a1 d4c2 d0d1 c2a1", "a0a4");
    let arrows = Vec::from_iter(slip.arrows.iter().map(|arrow| (arrow.mv, arrow.tone)));
    let threats = moves("d4c2 c2a1 c2d0").into_iter().map(|mv| (mv, Tone::Threat));
    assert_eq!(arrows, Vec::from_iter([(mv("a0a4"), Tone::Move)].into_iter().chain(threats)));
    assert_eq!(slip.rings, Bitboard::of(mv("a0a1").to));
    assert_eq!((slip.proof().0, Habit::of(&slip.harm)), (1, Some(Habit::Tactics)));
}

#[test]
fn a_tactic_that_was_missed_is_shown_by_the_better_line() {
    let slip = slip("4k4/9/9/9/9/3n5/9/9/R8/3K5 b", "e9e8 a1a4", "d4c2 d0d1 c2a1");
    let (taken, by, tactic) =
        (red(Role::Chariot), black(Role::Horse), Tactic::Fork(red(Role::General)));
    assert_eq!(slip.harm, Harm::Misses(Advantage::Material { taken, by, paid: vec![], tactic }));
    assert_eq!(slip.proof(), (0, &slip.better[..]));
}

#[test]
fn the_cannon_that_is_taken_at_once_is_named_though_horses_are_traded_later() {
    let fen = "4k4/9/6n2/9/r8/9/6N2/4C4/9/3K2R2 w";
    let harm = slip(&fen.replace("4k4", "5k3"), "e2e5 a5e5 g3h5 e5h5 g0g7", "d0d1").harm;
    assert!(
        matches!(harm, Harm::Allows(Advantage::Material { taken, .. }) if taken == red(Role::Cannon))
    );
}

#[test]
fn the_palace_the_hollow_cannon_and_the_won_ending_are_named() {
    let palace = slip("3k5/9/9/9/2r6/9/9/4B4/9/4K4 w", "e2c4 c5c4", "e0e1").harm;
    assert_eq!(Habit::of(&palace), Some(Habit::Palace));
    let central = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b";
    let hollow = slip(central, "a6a5 e2e6 h9g7 e6e4 b9c7", "h9g7 h0g2");
    assert_eq!(hollow.harm, Harm::Allows(Advantage::HollowCannon));
    assert_eq!(hollow.arrows.last().unwrap().mv, mv("e6e9"));
    let ending = slip_with("4k4/4a4/9/9/9/9/9/9/9/2NK5 w", "c0a1 e8d7", "c0d2", [900, 0]);
    assert_eq!(ending.harm, Harm::LetsWinGo);
}

#[test]
fn nothing_is_invented() {
    assert_eq!(slip("", "a3a4 c6c5", "c3c4 g6g5").harm, Harm::Weakens);
    let lost_anyway = slip("4k4/9/9/9/r3N4/9/9/9/9/3K4R w", "d0d1 a5e5", "i0i1 a5e5");
    assert_eq!(lost_anyway.harm, Harm::Weakens);
    let cut_in_a_trade = slip("4k4/9/9/9/r8/9/9/9/R8/R2K5 w", "a1a2 a5a2", "d0d1");
    assert_eq!(cut_in_a_trade.harm, Harm::Weakens);
}

#[test]
fn grades_agree_with_the_words() {
    let mated = |before| slip_with("", "a3a4", "c3c4", [before, points(Score::Mate(-2))]);
    assert_eq!((mated(0).harm, mated(0).severity), (Harm::AllowsMate(2), Severity::Blunder));
    assert_eq!(mated(-2000).severity, Severity::Mistake);
    let missed = slip_with("", "a3a4", "c3c4", [points(Score::Mate(2)), 2000]);
    assert_eq!((missed.harm, missed.severity), (Harm::MissesMate(2), Severity::Mistake));
    let horse = slip("4k4/9/9/9/r3N4/9/9/9/9/3K5 w", "d0d1 a5e5", "e5f3");
    let chariot = slip(FORK, "a0a1 d4c2 d0d1 c2a1", "a0a4");
    assert_eq!([horse.severity, chariot.severity], [Severity::Mistake, Severity::Blunder]);
}

/// A game in which every third move is the engine's and the others are careless.
fn careless_game(seed: usize, engine: &mut Engine) -> Game {
    let mut game = Game::default();
    while game.verdict().is_none() && game.plies().len() < 50 {
        let (ply, mut choices) = (game.plies().len(), game.position().legal_moves().to_vec());
        let first = (seed * 31 + ply * 17) % choices.len();
        choices.rotate_left(first);
        choices.truncate(if ply % 3 == 0 { usize::MAX } else { 12 });
        let limits = Limits { search_moves: choices, ..Limits::depth(1) };
        game.play(engine.search(&game, &limits)[0].pv[0]).unwrap();
    }
    game
}

/// Whether the piece could be taken if it were the other side's move, were that legal or not.
fn is_attacked(position: &Position, piece: Piece) -> bool {
    let mut squares = position.pieces(piece.side, piece.role);
    squares.any(|at| !position.attackers(at, !piece.side, position.occupancy()).is_empty())
}

/// Checks a claim that `side` gains something against a plain replay of the line.
fn assert_shown(gain: &Advantage, side: Side, line: &Game) {
    let own = || line.plies().iter().filter(|ply| ply.piece.side == side);
    let positions =
        Vec::from_iter((0..=line.plies().len()).map(|it| line.truncated(it).position().clone()));
    let ever = |holds: &dyn Fn(&Position) -> bool| positions.iter().any(holds);
    let reaches = |piece, rank| {
        own().any(|it| it.piece == piece && it.mv.to.relative_to(side).rank() >= rank)
    };
    let is_shown = match *gain {
        Advantage::Material { taken, by, tactic, ref paid } => {
            let mut plies = line.plies().iter();
            let is_taken = plies.any(|ply| ply.piece == by && ply.captured() == Some(taken));
            let is_ahead =
                (1..positions.len()).any(|it| material_gain(&line.plies()[..it], side) > 0);
            let is_as_said = match tactic {
                Tactic::Ignored => is_attacked(&positions[0], taken),
                Tactic::Exchange => {
                    line.plies()[0].piece == taken && line.plies()[0].captured().is_some()
                }
                Tactic::Fork(other) => ever(&|it| is_attacked(it, taken) && is_attacked(it, other)),
                Tactic::Skewer(front) => ever(&|it| is_attacked(it, front)),
                Tactic::Uncovered(mover) => own().any(|ply| ply.piece == mover),
                Tactic::Pin(behind) => behind.side == taken.side,
                Tactic::Trapped => piece_value(taken.role) >= 4,
                Tactic::Check => own().any(|ply| ply.check),
                Tactic::Unguarded => {
                    let at = usize::from(line.start().turn() != side);
                    let point = line.plies()[at].mv.to;
                    positions[at + 1].legal_moves().iter().all(|mv| mv.to != point)
                }
                Tactic::Plain => true,
            };
            is_taken && is_ahead && is_as_said && paid.iter().all(|piece| piece.side == side)
        }
        Advantage::HollowCannon => ever(&|it| {
            (it.occupancy().chariot_attacks(it.general(!side))).meets(it.pieces(side, Role::Cannon))
        }),
        Advantage::Checks(count) => own().filter(|ply| ply.check).count() >= count,
        Advantage::Invasion(piece) => reaches(piece, 7),
        Advantage::Crossing(piece) => reaches(piece, 5),
        Advantage::Tempo(piece) => {
            ever(&|it| is_attacked(it, piece)) && line.plies().iter().any(|it| it.piece == piece)
        }
    };
    assert!(is_shown, "{gain:?} in {} {:?}", line.start(), Vec::from_iter(line.moves()));
}

#[test]
fn every_claim_on_whole_games_is_borne_out_by_replaying_its_line() {
    let (mut engine, mut claims) = (Engine::default(), 0);
    for seed in 0..8 {
        let review = Review::new(careless_game(seed, &mut engine)).completed(|question| {
            let [Command::Position(game), Command::Go(limits)] = question else { unreachable!() };
            let nodes = limits.nodes.map(|nodes| nodes / 100);
            engine.search(game, &Limits { nodes, ..limits.clone() }).remove(0)
        });
        for slip in review.slips() {
            let replay = |first: Option<Move>, rest: &[Move]| {
                let mut line = Game::new(review.game().truncated(slip.ply).position().clone());
                first.iter().chain(rest).for_each(|&mv| _ = line.play(mv).unwrap());
                line
            };
            let played = replay(Some(review.game().plies()[slip.ply].mv), &slip.refutation);
            match &slip.harm {
                Harm::Allows(gain) => assert_shown(gain, !slip.side, &played),
                Harm::Misses(gain) => assert_shown(gain, slip.side, &replay(None, &slip.better)),
                _ => continue,
            }
            claims += 1;
        }
    }
    assert!(claims > 30, "{claims}");
}
