//! Jieqi: what the search makes of chance, of the pools, and of the wider moves.

use chuhe_engine::{Engine, SeededRng, run_to_end, value_at};
use chuhe_rules::{Game, Move, Position, Square, Variant};
use chuhe_uci::{Character, Info, Limits, Score, Setting};

use crate::{LastScore, best_line, engine_at, game, play};

fn line_after(fen: &str, mv: &str) -> Info {
    let limits = Limits { search_moves: vec![mv.parse().unwrap()], ..Limits::depth(9) };
    best_line(&game(fen, ""), &limits)
}

fn best_move(fen: &str, moves: &str) -> String {
    best_line(&game(fen, moves), &Limits::nodes(30_000)).pv[0].to_string()
}

fn points(line: &Info) -> i32 {
    let Score::Cp(points) = line.score else { panic!("{line:?}") };
    points
}

/// Plays a move, and turns its piece over as any kind that is left.
fn play_drawn(game: &mut Game, mv: Move, rng: &mut SeededRng) {
    let outcomes: Vec<_> = game.position().outcomes(mv).collect();
    game.play(outcomes[rng.below(outcomes.len())].0).unwrap();
}

/// Each stage of a game between two characters.
fn stages(levels: [u8; 2], seed: u32) -> Vec<Game> {
    let (mut game, mut rng) = (Game::new(Variant::Jieqi.start()), SeededRng::new(seed.into()));
    let (mut engines, mut stages) = (levels.map(engine_at), Vec::new());
    engines.iter_mut().for_each(|engine| engine.set(Setting::Seed(seed)));
    while game.verdict().is_none() {
        stages.push(game.clone());
        let mv = engines[game.position().turn() as usize].choose(&game, &Limits::nodes(3000));
        play_drawn(&mut game, mv.unwrap(), &mut rng);
    }
    stages.push(game);
    stages
}

/// Whether the mover mates within so many moves, whatever any piece turns out to be.
fn mates_for_certain(position: &Position, moves: i32) -> bool {
    let is_lost = |position: Position| {
        let mut replies = position.legal_moves().into_iter().flat_map(|mv| position.outcomes(mv));
        replies.all(|(reply, _)| moves > 1 && mates_for_certain(&position.after(reply), moves - 1))
    };
    let mates = |&mv: &Move| position.outcomes(mv).all(|(mv, _)| is_lost(position.after(mv)));
    position.legal_moves().iter().any(mates)
}

#[test]
fn a_mate_through_a_reveal_is_claimed_only_if_every_kind_mates() {
    let gamble = |pool| line_after(&format!("4k4/1R7/9/9/7rr/9/9/9/9/X2K5 w {pool}"), "a0a9");
    assert_eq!(gamble("R1").score, Score::Mate(1));
    // Any other kind leaves Red to be mated, so the score follows the odds.
    let [poor, even, good] = ["R1P4", "R1P1", "R1P0"].map(gamble);
    assert!(points(&poor) < points(&even) && good.score == Score::Mate(1), "{poor:?} {even:?}");

    let any_screen = line_after("4k4/9/9/p8/3R1R3/9/9/1X7/4C4/4K4 w A1B1N1P2", "b2e2");
    assert_eq!(any_screen.score, Score::Mate(1));
}

#[test]
fn short_mates_are_announced_just_where_no_reveal_can_spoil_them() {
    let (mut engine, mut mates) = (Engine::with_hash(1), 0);
    for seed in 0..12 {
        for game in stages([2, 3], seed).iter().rev().skip(1).take(8) {
            let score = engine.search(game, &Limits::nodes(30_000))[0].score;
            let is_certain = mates_for_certain(game.position(), 2);
            assert_eq!(matches!(score, Score::Mate(1..=2)), is_certain, "{}", game.position());
            mates += i32::from(is_certain);
        }
    }
    assert!(mates >= 12, "{mates}");
}

#[test]
fn lines_are_legal_name_no_piece_and_end_at_the_first_reveal() {
    let mut engine = Engine::with_hash(1);
    engine.set(Setting::MultiPv(3));
    let mut ended_by_reveal = 0;
    for game in stages([4, 4], 1).iter().step_by(5).filter(|game| game.verdict().is_none()) {
        for line in engine.search(game, &Limits::nodes(20_000)) {
            let (&last, before) = line.pv.split_last().unwrap();
            let mut game = game.clone();
            assert!(before.iter().all(|&mv| game.play(mv).is_ok()), "{line:?}");
            assert!(game.position().is_legal(last) && line.pv.iter().all(|&mv| mv == mv.bare()));
            ended_by_reveal += i32::from(game.position().face_down().contains(last.from));
        }
    }
    assert!(ended_by_reveal > 5);
}

#[test]
fn a_face_down_piece_is_worth_the_mean_of_its_pool_however_many_were_taken_unseen() {
    let fen = |pool| format!("2b1ka3/4a4/9/x8/9/R7n/9/4B4/4A4/4K4 w {pool}");
    assert_eq!(value_at(&fen("r1p4").parse().unwrap(), Square::A6), (1000 + 4 * 120) / 5);
    assert_eq!(best_move(&fen("r2"), ""), "a4a6");
    assert_eq!(best_move(&fen("p5"), ""), "a4i4");
}

#[test]
fn advisors_and_elephants_capture_and_mate_across_the_river() {
    assert_eq!(best_move("3k5/9/2r6/9/4B4/9/9/9/9/4K4 w R0r0", ""), "e5c7");
    let mate = best_line(&game("3k5/9/1A7/p8/9/9/9/9/2R1K4/9 w R0r0", ""), &Limits::depth(8));
    assert!(matches!(mate.score, Score::Mate(1..)), "{mate:?}");
    let bare = best_line(&game("3k5/9/9/9/4A4/9/9/9/9/4K4 w R0r0", ""), &Limits::nodes(100_000));
    assert!(matches!(bare.score, Score::Mate(1..)), "{bare:?}");
}

#[test]
fn a_lead_is_worth_nothing_at_the_eightieth_quiet_ply_even_with_a_reveal() {
    let score = |quiet| {
        let fen = format!("3aka3/9/9/9/9/9/X8/9/9/R2K5 w R1 {quiet} 60");
        best_line(&game(&fen, ""), &Limits::depth(4)).score
    };
    assert_eq!(score(79), Score::Cp(0));
    assert!(matches!(score(0), Score::Cp(1000..) | Score::Mate(1..)));
}

#[test]
fn no_character_checks_for_ever_to_save_a_lost_game() {
    let checks = game("3k5/R8/9/x7x/9/9/9/9/5r3/4K4 w r1c1n1", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8");
    assert!(!checks.truncated(6).forfeiting_moves().is_empty());
    for level in 1..=10 {
        assert_ne!(play(&mut engine_at(level), &checks, 5000, 1).0.to_string(), "a9a8", "{level}");
    }
}

#[test]
fn the_coach_warns_of_a_hanging_chariot_but_not_of_a_sound_reveal() {
    let warns = |moves| {
        let (host, limits) = (LastScore::default(), Limits { refute: true, ..Limits::default() });
        let game = game(&Variant::Jieqi.start().to_string(), moves);
        let reply = run_to_end(Engine::with_hash(1).play(&game, &limits, &host));
        host.0.get().and(reply).map(|reply| reply.to_string())
    };
    assert_eq!(warns("c3c4R"), None);
    assert_eq!(warns("c3c4R i6i5p c4c5"), Some("c6c5".into()));
}

#[test]
fn every_character_plays_as_its_nearest_and_without_the_book() {
    let middle = stages([3, 3], 2).swap_remove(12);
    for &character in Character::ALL {
        let plays = |character| {
            let mut engine = Engine::with_hash(1);
            engine.set(Setting::Character(character));
            engine.set(Setting::OwnBook(true));
            play(&mut engine, &middle, 4000, 7)
        };
        assert_eq!(plays(character), plays(character.nearest_in(Variant::Jieqi)));
    }
}

#[test]
fn a_strong_character_beats_a_beginner() {
    let won = |&seed: &u32| {
        let side = seed as usize % 2;
        let end = stages([[7, 2], [2, 7]][side], seed).pop().unwrap();
        end.verdict().unwrap().winner.is_some_and(|winner| winner as usize == side)
    };
    assert!((0..8).filter(won).count() >= 7);
}

#[test]
fn an_engine_that_has_played_one_variant_plays_the_other_as_a_new_one_does() {
    let games = Variant::ALL.map(|variant| Game::new(variant.start()));
    let mut engine = Engine::with_hash(1);
    for game in [&games[0], &games[1], &games[0]] {
        assert_eq!(engine.search(game, &Limits::depth(5))[0], best_line(game, &Limits::depth(5)));
    }
}
