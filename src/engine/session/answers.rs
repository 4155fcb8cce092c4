//! The working side of a session: carries out each command in turn.

use std::rc::Rc;

use chuhe_rules::Game;
use chuhe_uci::{Command, LEVELS, Reply};

use super::{Order, Shared, Task};
use crate::host::pause;
use crate::search::Table;
use crate::{Engine, Host, bench};

/// Deeper counts would take centuries.
const DEEPEST_PERFT: u8 = 12;

pub(super) async fn answer_all(shared: Rc<Shared>) {
    let (mut engine, mut game) = (Engine::default(), Game::default());
    while let Some(order) = next_order(&shared).await {
        shared.task.set(order.task());
        shared.stopped.set(order.stopped);
        match order.command {
            Ok(Command::Uci) => introduce(&shared),
            Ok(Command::IsReady) => shared.say(Reply::ReadyOk),
            Ok(Command::NewGame) => engine.new_game(),
            Ok(Command::SetOption(setting)) => engine.set(setting),
            Ok(Command::Position(given)) => game = *given,
            Ok(Command::Go(limits)) => {
                let mv = engine.play(&game, &limits, &*shared).await;
                while limits.infinite && !shared.wants_stop() {
                    wait(&shared).await;
                }
                shared.say(Reply::BestMove(mv));
            }
            Ok(Command::Perft(depth)) => perft(&shared, &game, depth).await,
            Ok(Command::Bench) => run_bench(&shared).await,
            Ok(Command::Stop) => {}
            Ok(Command::Quit) => return,
            Err(error) => shared.say(Reply::Message(error.to_string())),
        }
        shared.task.set(Task::Brief);
    }
}

async fn next_order(shared: &Shared) -> Option<Order> {
    loop {
        let order = shared.orders.borrow_mut().pop_front();
        if order.is_some() || shared.closed.get() {
            return order;
        }
        wait(shared).await;
    }
}

async fn wait(shared: &Shared) {
    shared.waiting.set(true);
    pause().await;
}

fn introduce(shared: &Shared) {
    let spin = |name: &str, default: u32, min: u32, max: u32| {
        shared.say(format_args!(
            "option name {name} type spin default {default} min {min} max {max}"
        ));
    };
    shared.say(concat!("id name Chuhe ", env!("CARGO_PKG_VERSION")));
    shared.say("id author the Chuhe developers");
    spin("Hash", Table::DEFAULT_MEGABYTES, 1, Table::MAX_MEGABYTES);
    spin("MultiPV", 1, 1, 128);
    spin("Level", LEVELS.len() as u32, 1, LEVELS.len() as u32);
    shared.say("option name OwnBook type check default false");
    spin("Seed", 0, 0, i32::MAX as u32);
    shared.say(Reply::UciOk);
}

async fn perft(shared: &Shared, game: &Game, depth: u8) {
    if !(1..=DEEPEST_PERFT).contains(&depth) {
        return shared
            .say(Reply::Message(format!("perft takes a depth from 1 to {DEEPEST_PERFT}")));
    }
    let mut total = 0;
    for mv in game.position().legal_moves() {
        let mut next = game.position().clone();
        next.play_unchecked(mv);
        let Some(count) = bench::count_moves(&next, depth - 1, shared).await else {
            return shared.say(Reply::Message("perft was stopped".into()));
        };
        shared.say(format_args!("{mv}: {count}"));
        total += count;
    }
    shared.say(format_args!("Nodes searched: {total}"));
}

/// With an engine of its own, so that no option and no earlier search changes the count.
async fn run_bench(shared: &Shared) {
    let mut engine = Engine::with_hash(4);
    let started = shared.now();
    let nodes = bench::count_search(&mut engine, shared).await;
    if shared.wants_stop() {
        return shared.say(Reply::Message("bench was stopped".into()));
    }
    let time = shared.now().saturating_sub(started).max(1);
    shared.say(format_args!("Nodes/second: {}", nodes * 1000 / time));
    shared.say(format_args!("Nodes searched: {nodes}"));
}
