//! What the course of openings claims: that masters play its lines, that those are sound, and that
//! its traps win what they say.

use std::collections::BTreeSet;

use chuhe_engine::Engine;
use chuhe_game::material::{material_gain, points};
use chuhe_game::settings::Language;
use chuhe_rules::{Game, Move, Position, Side};
use chuhe_uci::{Info, Limits};
use serde::Deserialize;

use super::file;
use crate::corpus;
use crate::setup::{game, masters};

/// A lead that is worth having, where a chariot is 1,000.
const CLEAR_LEAD: i32 = 120;
/// No line may leave the player so far behind.
const CLEAR_DEFICIT: i32 = -150;

#[derive(Deserialize)]
struct OpeningSystem {
    id: String,
    steps: Vec<OpeningStep>,
    lines: Vec<String>,
}

#[derive(Deserialize)]
struct OpeningStep {
    goal: String,
    #[serde(default)]
    moves: String,
    solution: String,
    /// Pairs of points: at the step's end, the player's piece on the first attacks or guards the second.
    #[serde(default)]
    covers: String,
    /// The least material that a trap wins, where a chariot is 9.
    gain: Option<i32>,
}

impl OpeningStep {
    fn is_trap(&self) -> bool {
        matches!(self.goal.as_str(), "best" | "mate")
    }

    fn line(&self) -> String {
        format!("{} {}", self.moves, self.solution).trim().into()
    }
}

impl OpeningSystem {
    fn side(&self) -> Side {
        game(&self.steps[0].moves).position().turn()
    }

    fn traps(&self) -> impl Iterator<Item = &OpeningStep> {
        self.steps.iter().filter(|step| step.is_trap())
    }

    /// Its lines, apart from the traps.
    fn theory(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|&line| self.traps().all(|trap| trap.line() != *line))
    }
}

fn systems() -> Vec<OpeningSystem> {
    serde_json::from_str(&file("openings", "steps")).unwrap()
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Info {
    engine.search(game, &Limits { nodes: Some(nodes), ..Limits::default() }).remove(0)
}

/// Each move, with the position that it is played in.
fn turns(game: &Game) -> Vec<(Position, Move)> {
    game.start().clone().turns(game.moves()).collect()
}

#[test]
fn each_side_has_twelve_systems_with_a_trap_and_the_trainer_has_what_they_teach() {
    let systems = systems();
    for side in Side::ALL {
        assert_eq!(systems.iter().filter(|it| it.side() == side).count(), 12);
    }
    for system @ OpeningSystem { id, steps, lines } in &systems {
        assert!((3..=6).contains(&steps.len()) && system.traps().count() > 0, "{id}");
        for step in steps {
            assert_eq!(game(&step.moves).position().turn(), system.side(), "{id}");
            assert!(lines.iter().any(|line| line.starts_with(&step.line())), "{id}");
        }
        let own = lines.iter().flat_map(|line| turns(&game(line)));
        let own = own.filter(|(position, _)| position.turn() == system.side());
        let answers = BTreeSet::from_iter(own.map(|(it, mv)| (it.key(), mv.to_string())));
        let positions = BTreeSet::from_iter(answers.iter().map(|it| it.0));
        assert_eq!(answers.len(), positions.len(), "{id} has two answers to one position");
    }
}

#[test]
fn masters_play_every_move_outside_the_traps() {
    let explorer = masters();
    for system in systems() {
        for (position, mv) in system.theory().flat_map(|line| turns(&game(line))) {
            // In a symmetrical position, only one wing's moves are listed.
            let twin = position.twin(mv);
            let played = explorer.continuations(&position);
            let games = played.iter().find(|it| [mv, twin].contains(&it.mv)).map(|it| it.games());
            assert!(games >= Some(8), "{}: {mv} in {position:?}", system.id);
        }
    }
}

#[test]
fn masters_reached_every_trap_and_fell_into_those_that_name_a_game() {
    let Some(games) = corpus::read("games.tsv") else { return };
    let mut reached = BTreeSet::new();
    for (_, moves) in games.lines().filter_map(|line| line.split_once('\t')) {
        let mut position = Position::default();
        for mv in moves.split(' ').take(30) {
            position.play_unchecked(mv.parse().unwrap());
            reached.insert(position.key());
        }
    }
    let is_reached = |game: &Game| {
        [game.position().key(), game.position().mirror_key()].iter().any(|it| reached.contains(it))
    };
    let lessons = super::course("openings", Language::English).0;
    for (system, lesson) in systems().iter().zip(lessons) {
        for (_, step) in system.steps.iter().zip(lesson.steps).filter(|it| it.0.is_trap()) {
            let mut game = step.task.game;
            assert_eq!(is_reached(&game), !step.source.is_empty(), "{}", system.id);
            game.undo();
            assert!(is_reached(&game), "{}", system.id);
        }
    }
}

#[test]
fn the_pieces_attack_and_guard_what_the_steps_say() {
    for system in systems() {
        for step in &system.steps {
            let game = game(&step.line());
            let position = game.position();
            for pair in step.covers.split_whitespace() {
                let Move { from, to, .. } = pair.parse().unwrap();
                let attackers = position.attackers(to, system.side(), position.occupancy());
                assert!(attackers.contains(from), "{}: {pair}", system.id);
            }
        }
    }
}

#[test]
fn no_line_leaves_the_player_clearly_worse() {
    let mut engine = Engine::default();
    for system in systems() {
        for line in system.theory() {
            let game = game(line);
            assert_ne!(game.position().turn(), system.side(), "{line}");
            let lead = -points(search(&mut engine, &game, 15_000).score);
            assert!(lead > CLEAR_DEFICIT, "{}: {lead} after {line}", system.id);
        }
    }
}

#[test]
fn every_trap_could_be_avoided_and_wins_what_it_says_against_any_defence() {
    let mut engine = Engine::default();
    for system in systems() {
        for trap in system.traps() {
            let (id, mut whole) = (&system.id, game(&trap.line()));
            let sprung = game(&trap.moves).plies().len();
            let better = search(&mut engine, &whole.truncated(sprung - 1), 20_000).pv[0];
            assert_ne!(better, whole.plies()[sprung - 1].mv, "{id}");
            let Some(gain) = trap.gain else {
                assert_eq!(whole.verdict().and_then(|it| it.winner), Some(system.side()), "{id}");
                continue;
            };
            let lead = -points(search(&mut engine, &whole.truncated(sprung + 1), 40_000).score);
            assert!(lead > CLEAR_LEAD, "{id}: {lead}");
            for mv in search(&mut engine, &whole, 20_000).pv.into_iter().take(2) {
                whole.play(mv).unwrap();
            }
            // The defender may pick up a soldier on the way.
            let won = material_gain(&whole.plies()[sprung..], system.side());
            assert!(won >= gain - 1, "{id}: {won}");
        }
    }
}
