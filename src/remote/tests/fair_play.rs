//! When the engine keeps quiet.

use chuhe_remote::RemoteAction;
use chuhe_rules::Game;

use super::network::{GUEST, HOST, MINUTE, Network, mv, plain};

const LINE: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 c3c4 b9c7 b0c2 b7a7";

fn game(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split_whitespace().for_each(|text| _ = game.play(mv(text)).unwrap());
    game
}

fn unrelated() -> Game {
    Game::new("3k5/R8/9/9/9/9/9/9/9/4K4 w".parse().unwrap())
}

/// Whether the host's engine may neither advise on that game, nor play in it.
fn bars(network: &Network, searched: &Game) -> [bool; 2] {
    let games = network.games(HOST);
    [false, true].map(|plays| games.barring_engine(searched, plays, network.now).is_some())
}

#[test]
fn no_advice_is_given_during_a_game_though_the_computer_still_plays() {
    assert_eq!(bars(&Network::invited(&plain()), &unrelated()), [false; 2]);
    let mut network = Network::timed(MINUTE, "h2e2");
    assert_eq!([unrelated(), game("h2e2")].map(|it| bars(&network, &it)), [[true, false]; 2]);
    network.tell(GUEST, RemoteAction::Resign);
    assert_eq!(bars(&network, &game("h2e2")), [false; 2]);
}

#[test]
fn a_game_that_rests_bars_only_its_own_position_however_that_is_disguised() {
    let mut network = Network::game(LINE);
    network.skip(3_600_000);
    assert_eq!(bars(&network, &unrelated()), [false; 2]);
    let setup = game(LINE).position().setup();
    let disguised = [setup.mirrored(), setup.flipped()].map(|it| Game::new(it.validate().unwrap()));
    let played_on = game(&format!("{LINE} a0b0 a9b9 h0h6 a6a5"));
    for searched in disguised.into_iter().chain([game(LINE), played_on]) {
        assert_eq!(bars(&network, &searched), [true; 2]);
    }
}
