//! A game in play, driven as a player would drive it.

use chuhe_model::Millis;
use chuhe_model::board::{Intent, Mark};
use chuhe_model::outcome::{Cause, Outcome};
use chuhe_model::play::{Command, Event, Play, Table, Terms};
use chuhe_model::settings::Settings;
use chuhe_rules::{Game, Move, Side, Square};
use proptest::test_runner::{Config, RngSeed};

pub struct Sitting {
    pub play: Play,
    pub settings: Settings,
    pub now: Millis,
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn ended(winner: Option<Side>, cause: Cause) -> Option<Outcome> {
    Some(Outcome { winner, cause })
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

impl Sitting {
    pub fn new(terms: Terms) -> Sitting {
        Sitting::at(Table::new(terms, 1000), 1000)
    }

    pub fn at(table: Table, now: Millis) -> Sitting {
        Sitting { play: Play::new(table), settings: Settings::default(), now }
    }

    /// Two at one device, from the usual start.
    pub fn local() -> Sitting {
        Sitting::new(Terms::default())
    }

    pub fn from_fen(fen: &str) -> Sitting {
        Sitting::new(Terms { from: Some(Game::new(fen.parse().unwrap())), ..Terms::default() })
    }

    pub fn send(&mut self, event: Event) -> Vec<Command> {
        self.play.update(event, &self.settings, self.now)
    }

    pub fn tap(&mut self, square: Square) -> Vec<Command> {
        self.send(Event::Board(Intent::Tap(square)))
    }

    /// Drags each move, and gives what the last one asked for.
    pub fn moves(&mut self, text: &str) -> Vec<Command> {
        let mut commands = Vec::new();
        for text in text.split_whitespace() {
            commands = self.send(Event::Board(Intent::Drop(mv(text))));
        }
        commands
    }

    pub fn table(&self) -> &Table {
        self.play.table()
    }

    pub fn played(&self) -> String {
        self.table().game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn marked(&self, mark: Mark) -> Vec<Square> {
        let marks = self.play.scene().marks.into_iter();
        let mut squares: Vec<_> = marks.filter(|each| each.1 == mark).map(|each| each.0).collect();
        squares.sort_by_key(|square| square.index());
        squares
    }
}
