//! The working side of a session: carries out each command in turn.

use std::rc::Rc;

use chuhe_rules::Game;
use chuhe_uci::{Command, LEVELS, Reply};

use super::{Desk, Order, Task};
use crate::host::pause;
use crate::search::Table;
use crate::{Engine, Host, bench};

/// Deeper counts would take centuries.
const DEEPEST_PERFT: u8 = 12;

pub(super) async fn answer_all(desk: Rc<Desk>) {
    let (mut engine, mut game) = (Engine::default(), Game::default());
    while let Some(order) = next_order(&desk).await {
        desk.task.set(order.task());
        desk.stopped.set(order.stopped);
        match order.command {
            Ok(Command::Uci) => introduce(&desk),
            Ok(Command::IsReady) => desk.say(Reply::ReadyOk),
            Ok(Command::NewGame) => engine.new_game(),
            Ok(Command::SetOption(setting)) => engine.set(setting),
            Ok(Command::Position(given)) => game = *given,
            Ok(Command::Go(limits)) => {
                let mv = engine.play(&game, &limits, &*desk).await;
                while limits.infinite && !desk.wants_stop() {
                    wait(&desk).await;
                }
                desk.say(Reply::BestMove(mv));
            }
            Ok(Command::Perft(depth)) => perft(&desk, &game, depth).await,
            Ok(Command::Bench) => run_bench(&desk).await,
            Ok(Command::Stop) => {}
            Ok(Command::Quit) => return,
            Err(error) => desk.say(Reply::Message(error.to_string())),
        }
        desk.task.set(Task::Brief);
    }
}

async fn next_order(desk: &Desk) -> Option<Order> {
    loop {
        let order = desk.orders.borrow_mut().pop_front();
        if order.is_some() || desk.closed.get() {
            return order;
        }
        wait(desk).await;
    }
}

async fn wait(desk: &Desk) {
    desk.waiting.set(true);
    pause().await;
}

fn introduce(desk: &Desk) {
    let spin = |name: &str, default: u32, min: u32, max: u32| {
        desk.say(format_args!(
            "option name {name} type spin default {default} min {min} max {max}"
        ));
    };
    desk.say(concat!("id name Chuhe ", env!("CARGO_PKG_VERSION")));
    desk.say("id author the Chuhe developers");
    spin("Hash", Table::DEFAULT_MEGABYTES, 1, Table::MAX_MEGABYTES);
    spin("MultiPV", 1, 1, 128);
    spin("Level", LEVELS.len() as u32, 1, LEVELS.len() as u32);
    desk.say("option name OwnBook type check default false");
    spin("Seed", 0, 0, i32::MAX as u32);
    desk.say(Reply::UciOk);
}

async fn perft(desk: &Desk, game: &Game, depth: u8) {
    if !(1..=DEEPEST_PERFT).contains(&depth) {
        return desk.say(Reply::Message(format!("perft takes a depth from 1 to {DEEPEST_PERFT}")));
    }
    let mut total = 0;
    for mv in game.position().legal_moves() {
        let mut next = game.position().clone();
        next.make(mv);
        let Some(count) = bench::count_moves(&next, depth - 1, desk).await else {
            return desk.say(Reply::Message("perft was stopped".into()));
        };
        desk.say(format_args!("{mv}: {count}"));
        total += count;
    }
    desk.say(format_args!("Nodes searched: {total}"));
}

/// With an engine of its own, so that no option and no earlier search changes the count.
async fn run_bench(desk: &Desk) {
    let mut engine = Engine::with_hash(4);
    let started = desk.now();
    let nodes = bench::count_search(&mut engine, desk).await;
    if desk.wants_stop() {
        return desk.say(Reply::Message("bench was stopped".into()));
    }
    let time = desk.now().saturating_sub(started).max(1);
    desk.say(format_args!("Nodes/second: {}", nodes * 1000 / time));
    desk.say(format_args!("Nodes searched: {nodes}"));
}
