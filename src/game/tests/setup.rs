//! A game in play, driven as a player would drive it.

use chuhe_game::board::{Highlight, Intent};
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::play::{Play, PlayCommand, PlayEvent};
use chuhe_game::settings::Settings;
use chuhe_game::{Match, Millis, Terms};
use chuhe_rules::{Game, GameResult, Move, Side, Square};
use proptest::test_runner::{Config, RngSeed};

pub struct TestPlay {
    pub play: Play,
    pub settings: Settings,
    pub now: Millis,
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn ended(winner: Option<Side>, cause: Cause) -> Option<Outcome> {
    Some(Outcome { result: GameResult::of(winner), cause })
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

impl TestPlay {
    pub fn new(terms: Terms) -> TestPlay {
        TestPlay::at(Match::new(terms, 1000), 1000)
    }

    pub fn at(current: Match, now: Millis) -> TestPlay {
        TestPlay { play: Play::new(current, 1), settings: Settings::default(), now }
    }

    /// Two at one device, from the usual start.
    pub fn local() -> TestPlay {
        TestPlay::new(Terms::default())
    }

    pub fn from_fen(fen: &str) -> TestPlay {
        TestPlay::new(Terms { from: Some(Game::new(fen.parse().unwrap())), ..Terms::default() })
    }

    pub fn send(&mut self, event: PlayEvent) -> Vec<PlayCommand> {
        self.play.update(event, &self.settings, self.now)
    }

    pub fn tap(&mut self, square: Square) -> Vec<PlayCommand> {
        self.send(PlayEvent::Board(Intent::Tap(square)))
    }

    /// Drags each move, and gives what the last one asked for.
    pub fn moves(&mut self, text: &str) -> Vec<PlayCommand> {
        let mut commands = Vec::new();
        for text in text.split_whitespace() {
            commands = self.send(PlayEvent::Board(Intent::Drop(mv(text))));
        }
        commands
    }

    pub fn current(&self) -> &Match {
        self.play.current()
    }

    pub fn played(&self) -> String {
        self.current().game().moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn highlighted(&self, highlight: Highlight) -> Vec<Square> {
        let all = self.play.scene().highlights.into_iter();
        let mut squares: Vec<_> =
            all.filter(|each| each.1 == highlight).map(|each| each.0).collect();
        squares.sort_by_key(|square| square.index());
        squares
    }
}
