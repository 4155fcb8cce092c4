//! The engine under each rule set: on the corpus's cases, and in games against itself.

use chuhe_engine::{Engine, SeededRng};
use chuhe_rules::{Game, Move, RuleSet, START_FEN, Side};
use chuhe_uci::{Limits, Score};

use crate::repetition::{after, forfeiter, forfeits};
use crate::{best_line, corpus, engine_at, game, play};

fn cases(name: &str, rules: RuleSet) -> Vec<Game> {
    let table = corpus::read("chinese.tsv").unwrap_or_default();
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let lost = rows.filter(|row| row[1] == name && row[4] != "draw");
    lost.map(|row| game(row[2], row[3]).under(rules)).collect()
}

fn assert_obeys(game: &Game, mv: Move) {
    let breaks = |mv| game.refusal(mv).is_some() || forfeits(game, mv);
    let has_no_other = || game.position().legal_moves().into_iter().all(breaks);
    assert!(
        !breaks(mv) || has_no_other(),
        "{mv} after {:?} from {}",
        Vec::from_iter(game.moves()),
        game.start()
    );
}

#[test]
fn no_level_makes_the_move_that_a_case_forbids() {
    let refused = cases("tiantian", RuleSet::Tiantian).into_iter().map(|game| (game, Side::Red));
    let lost =
        cases("cxa2020", RuleSet::Cxa).into_iter().map(|game| (forfeiter(&game).unwrap(), game));
    let mut engines: Vec<_> = (1..=10).map(engine_at).collect();
    for (ended, offender) in refused.chain(lost.map(|(loser, game)| (game, loser))) {
        let last = ended.plies().iter().rposition(|ply| ply.piece.side == offender).unwrap();
        let game = ended.truncated(last);
        for (engine, seed) in engines.iter_mut().zip(1..) {
            assert_obeys(&game, play(engine, &game, 300, seed).0);
        }
    }
}

#[test]
fn the_opponent_is_held_to_its_duty_to_change() {
    let opening = game(START_FEN, &"b0c2 b9c7 c2b0 c7b9 ".repeat(2)).under(RuleSet::Cxa);
    for ended in cases("cxa2020", RuleSet::Cxa).into_iter().chain([opening]) {
        let loser = forfeiter(&ended).unwrap();
        if ended.position().turn() == loser {
            let game = ended.truncated(ended.plies().len() - 1);
            let line = best_line(&game, &Limits::depth(3));
            let wins = forfeiter(&after(&game, line.pv[0])) == Some(loser);
            assert!(
                wins || matches!(line.score, Score::Mate(1..)),
                "{line:?} from {}",
                game.start()
            );
        }
    }
}

#[test]
fn check_and_chase_in_turn_hold_a_draw_only_under_the_wxf_rules() {
    let round = "b1e1 e9f9 e1b1 f9e9 ";
    let score = |rules| {
        let game =
            game("4k4/9/9/1n7/9/9/9/9/1R7/3K5 w", &round.repeat(2)).under(rules).truncated(7);
        let limits = Limits { search_moves: vec!["f9e9".parse().unwrap()], ..Limits::depth(2) };
        best_line(&game, &limits).score
    };
    assert_eq!(score(RuleSet::Wxf), Score::Cp(0));
    assert!(matches!(score(RuleSet::Cxa), Score::Cp(10_000..)));
    // The game goes on, and Red may take the horse.
    assert!(matches!(score(RuleSet::Tiantian), Score::Cp(..-100) | Score::Mate(..0)));
}

/// Endings in which a short search goes round in circles, and the usual start.
const STARTS: [&str; 5] = [
    "2bak4/4a4/4b4/9/9/1R7/2n6/9/4A4/3K5 w",
    "3ak4/4a4/9/2r3n2/9/9/3C5/4B3R/4A4/3AK4 w",
    "2b1ka3/4a4/4b1c2/p7r/9/P1N6/7R1/4B4/4A4/4KA3 w",
    "4ka3/4a4/2n1c4/9/2p6/6P2/1C2N4/9/4A4/3AK4 w",
    START_FEN,
];

fn play_200_games(rules: RuleSet) {
    let (mut engine, mut pressed) = (Engine::with_hash(1), 0);
    for seed in 0..200 {
        let (mut game, mut rng) =
            (game(STARTS[seed % STARTS.len()], "").under(rules), SeededRng::new(seed as u64));
        while game.verdict().is_none() && game.plies().len() < 120 {
            let allowed = game.allowed_moves();
            let back = game.plies().iter().nth_back(1).map(|ply| Move::new(ply.mv.to, ply.mv.from));
            let is_pressed = allowed.len() < game.position().legal_moves().len()
                || !game.forfeiting_moves().is_empty();
            let check = allowed.iter().copied().find(|&mv| game.position().gives_check(mv));
            // Left alone it would seldom repeat, so it is led on until the rules have a say.
            let led = match rng.below(6) {
                _ if game.plies().len() < 2 => Some(allowed[rng.below(allowed.len())]),
                _ if is_pressed || game.warning().is_some_and(|it| it.loser().is_none()) => None,
                0 => check,
                _ if game.plies()[game.plies().len() - 2].check && check.is_some() => check,
                _ => back.filter(|mv| allowed.contains(mv)),
            };
            let mv = led.unwrap_or_else(|| engine.search(&game, &Limits::nodes(40))[0].pv[0]);
            if is_pressed {
                assert_obeys(&game, mv);
                pressed += 1;
            }
            game.play(mv).unwrap();
            assert!(is_pressed || forfeiter(&game) != Some(!game.position().turn()));
        }
    }
    assert!(pressed >= 20, "the rules had a say only {pressed} times");
}

#[test]
fn it_never_forfeits_in_200_games_under_the_wxf_rules() {
    play_200_games(RuleSet::Wxf);
}

#[test]
fn it_never_forfeits_in_200_games_under_the_chinese_rules() {
    play_200_games(RuleSet::Cxa);
}

#[test]
fn it_tries_no_refused_move_in_200_games_under_tiantians_rules() {
    play_200_games(RuleSet::Tiantian);
}
