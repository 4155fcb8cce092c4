//! The characters: their strength, their styles, and their endings.

use chuhe_engine::{Engine, Manner, Strength, book};
use chuhe_rules::{Game, Role, Side};
use chuhe_uci::{Character, Limits, PlayingStyle, Setting, Taste};

use crate::{game, play};

fn engine_in(manner: impl Into<Manner>) -> Engine {
    let mut engine = Engine::with_hash(1);
    engine.use_manner(manner.into());
    engine
}

#[test]
fn more_skill_never_brings_fewer_nodes_or_more_flaws() {
    let strengths: Vec<Strength> = (0..=5000).chain([u16::MAX]).map(Strength::at).collect();
    for pair in strengths.windows(2) {
        let [less, more] = [pair[0], pair[1]];
        assert!(less.nodes <= more.nodes && more.nodes <= less.nodes + less.nodes / 50 + 1);
        assert!(less.oversight >= more.oversight && less.misjudgement >= more.misjudgement);
        assert!(less.insight <= more.insight, "{less:?} {more:?}");
    }
}

#[test]
fn only_the_top_has_no_limit_of_its_own() {
    for &character in Character::ALL {
        assert_eq!(Manner::from(character).skill.is_none(), character == Character::TOP);
    }
}

#[test]
fn each_character_mostly_but_not_always_opens_as_it_likes() {
    let mut engine = engine_in(Character::TOP);
    engine.set(Setting::OwnBook(true));
    for &character in Character::ALL {
        let Some(style) = character.style() else { continue };
        engine.set(Setting::Character(character));
        let first_moves = (0..100).map(|seed| play(&mut engine, &Game::default(), 1, seed).0);
        let count =
            first_moves.filter(|&mv| book::makes_opening(style.opening, Side::Red, mv)).count();
        assert!((70..100).contains(&count), "{character:?}: {count}");
    }
}

/// Over the first moves of some games against a player with no taste: how often its main pieces stood
/// across the river, and how often any stood on the board.
fn habits(taste: Taste) -> (usize, usize) {
    let plain = Manner { skill: Some(2000), style: None, ..Character::ParkRegular.into() };
    let style = Character::ParkRegular.style().map(|style| PlayingStyle { taste, ..style });
    let mut players = [Manner { style, ..plain }, plain].map(engine_in);
    let (mut advanced, mut left) = (0, 0);
    for seed in 0..60 {
        let mut game = Game::default();
        while game.plies().len() < 40 && game.verdict().is_none() {
            let engine = &mut players[game.position().turn() as usize];
            engine.set(Setting::Seed(seed));
            game.play(engine.choose(&game, &Limits::default()).unwrap()).unwrap();
            for role in [Role::Chariot, Role::Horse, Role::Cannon] {
                let own = game.position().pieces(Side::Red, role);
                advanced += own.filter(|at| at.is_across_river(Side::Red)).count();
                left += game.position().role(role).count();
            }
        }
    }
    (advanced, left)
}

#[test]
fn an_attacker_crosses_the_river_a_defender_stays_home_and_a_trader_empties_the_board() {
    let [attack, exchanges, defence] =
        [Taste::Attack, Taste::Exchanges, Taste::Defence].map(habits);
    assert!(
        attack.0 > exchanges.0 && exchanges.0 > defence.0,
        "{attack:?} {exchanges:?} {defence:?}"
    );
    assert!(exchanges.1 < attack.1.min(defence.1), "{attack:?} {exchanges:?} {defence:?}");
}

#[test]
fn finding_out_its_score_does_not_change_how_a_character_plays() {
    let (mut scored, mut unscored) = (engine_in(Character::Tailor), engine_in(Character::Tailor));
    let mut game = Game::default();
    for _ in 0..30 {
        let (mv, _) = play(&mut scored, &game, 5000, 0);
        assert_eq!(unscored.choose(&game, &Limits::nodes(5000)), Some(mv));
        game.play(mv).unwrap();
    }
}

#[test]
fn the_club_player_wins_basic_endings_against_full_strength() {
    for fen in [
        "3a1k3/4a4/9/9/9/9/9/9/8R/4K4 w",
        "5k3/4a4/3a5/9/9/9/9/9/4A2C1/3K5 w",
        "5k3/9/9/9/9/9/9/9/N8/3K5 w",
    ] {
        let mut players = [Character::ClubPlayer, Character::TOP].map(engine_in);
        let mut game = game(fen, "");
        while game.verdict().is_none() {
            let side = game.position().turn();
            let limits = if side == Side::Red { Limits::default() } else { Limits::nodes(20_000) };
            game.play(players[side as usize].choose(&game, &limits).unwrap()).unwrap();
        }
        assert_eq!(game.verdict().unwrap().winner, Some(Side::Red), "{fen}");
    }
}
