//! The working side of a session: carries out each command in turn.

use std::rc::Rc;

use chuhe_rules::{Game, RuleSet, Variant};
use chuhe_uci::{Character, Command, Reply, Setting};

use super::{CommandKind, QueuedCommand, UciState};
use crate::host::pause;
use crate::search::TranspositionTable;
use crate::variants::is_built_for;
use crate::{Engine, SearchHost, bench};

/// Deeper counts would take centuries.
const DEEPEST_PERFT: u8 = 12;

pub(super) async fn answer_all(state: Rc<UciState>) {
    let (mut engine, mut game) = (Engine::default(), Game::default());
    // A game of jieqi has only one rule set, so it cannot keep the option for the next game.
    let mut rules = RuleSet::default();
    while let Some(queued) = next_command(&state).await {
        state.kind.set(queued.kind());
        state.stopped.set(queued.stopped);
        match queued.command {
            Ok(Command::Uci) => introduce(&state),
            Ok(Command::IsReady) => state.send(Reply::ReadyOk),
            Ok(Command::NewGame) => engine.new_game(),
            Ok(Command::SetOption(Setting::Rules(set))) => (rules, game) = (set, game.under(set)),
            Ok(Command::SetOption(Setting::Variant(variant))) if variant != game.variant() => {
                game = Game::new(variant.start()).under(rules);
            }
            Ok(Command::SetOption(setting)) => engine.set(setting),
            Ok(Command::Position(given)) => game = given.under(rules),
            Ok(command @ (Command::Go(_) | Command::Bench)) if !is_built_for(game.variant()) => {
                let variant = game.variant().name();
                state.send(Reply::Message(format!("this worker does not play {variant}")));
                if command != Command::Bench {
                    state.send(Reply::BestMove(None));
                }
            }
            Ok(Command::Go(limits)) => {
                let mv = engine.play(&game, &limits, &*state).await;
                while limits.infinite && !state.wants_stop() {
                    wait(&state).await;
                }
                state.send(Reply::BestMove(mv));
            }
            Ok(Command::Perft(depth)) => perft(&state, &game, depth).await,
            Ok(Command::Bench) => run_bench(&state, game.variant()).await,
            Ok(Command::Stop) => {}
            Ok(Command::Quit) => return,
            Err(error) => state.send(Reply::Message(error.to_string())),
        }
        state.kind.set(CommandKind::Brief);
    }
}

async fn next_command(state: &UciState) -> Option<QueuedCommand> {
    loop {
        let queued = state.queue.borrow_mut().pop_front();
        if queued.is_some() || state.closed.get() {
            return queued;
        }
        wait(state).await;
    }
}

async fn wait(state: &UciState) {
    state.waiting.set(true);
    pause().await;
}

fn introduce(state: &UciState) {
    let spin = |name: &str, default: u32, min: u32, max: u32| {
        state.send(format_args!(
            "option name {name} type spin default {default} min {min} max {max}"
        ));
    };
    let combo = |name: &str, default: &str, choices: &[&str]| {
        let choices = choices.join(" var ");
        state.send(format_args!("option name {name} type combo default {default} var {choices}"));
    };
    state.send(concat!("id name Chuhe ", env!("CARGO_PKG_VERSION")));
    state.send("id author the Chuhe developers");
    spin("Hash", TranspositionTable::DEFAULT_MEGABYTES, 1, TranspositionTable::MAX_MEGABYTES);
    spin("MultiPV", 1, 1, 128);
    let levels = Character::LEVELS.len() as u32;
    spin("Level", levels, 1, levels);
    let names: Vec<_> = Character::ALL.iter().map(|character| character.name()).collect();
    combo("Character", Character::TOP.name(), &names);
    state.send("option name OwnBook type check default false");
    spin("Seed", 0, 0, i32::MAX as u32);
    combo("Rules", RuleSet::default().name(), &RuleSet::ALL.map(RuleSet::name));
    combo("UCI_Variant", Variant::Xiangqi.name(), &Variant::ALL.map(Variant::name));
    state.send(Reply::UciOk);
}

async fn perft(state: &UciState, game: &Game, depth: u8) {
    if !(1..=DEEPEST_PERFT).contains(&depth) {
        return state
            .send(Reply::Message(format!("perft takes a depth from 1 to {DEEPEST_PERFT}")));
    }
    let mut total = 0;
    for mv in game.position().legal_moves() {
        let Some(count) = bench::count_after(game.position(), mv, depth, state).await else {
            return state.send(Reply::Message("perft was stopped".into()));
        };
        state.send(format_args!("{mv}: {count}"));
        total += count;
    }
    state.send(format_args!("Nodes searched: {total}"));
}

/// With an engine of its own, so that no option and no earlier search changes the count.
async fn run_bench(state: &UciState, variant: Variant) {
    let mut engine = Engine::with_hash(4);
    let started = state.now();
    let nodes = bench::count_search(&mut engine, variant, state).await;
    if state.wants_stop() {
        return state.send(Reply::Message("bench was stopped".into()));
    }
    let time = state.now().saturating_sub(started).max(1);
    state.send(format_args!("Nodes/second: {}", nodes * 1000 / time));
    state.send(format_args!("Nodes searched: {nodes}"));
}
