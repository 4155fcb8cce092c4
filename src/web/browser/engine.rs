//! The engine's worker: loaded when first needed, watched, and started again if it dies. Each
//! variant has its own, and the game that is searched decides which runs.

use std::cell::Cell;
use std::rc::Rc;

use chuhe_rules::{Move, Variant};
use chuhe_uci::{Command, Info, Reply, Setting};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use super::{engine_bar, engine_download, listener};

/// A worker that says nothing for this many seconds past its allotted time is taken for dead.
const PATIENCE: u32 = 4;
/// A search by nodes alone is allotted a second for so many, which the slowest phone exceeds.
const SLOWEST_NODES: u64 = 5000;
/// A download that takes longer is reported, and goes on. Each fresh try is given twice as long.
const LOADING_PATIENCE: u32 = 12;
/// How many workers one search may use up.
const ATTEMPTS: u8 = 2;

thread_local! {
    static LAST_VARIANT: Cell<Variant> = const { Cell::new(Variant::Xiangqi) };
}

/// The variant of the last search that any handle was asked for.
pub fn last_variant() -> Variant {
    LAST_VARIANT.get()
}

/// What a search reports.
pub enum SearchNews {
    Info(Info),
    /// It has ended.
    Best(Option<Move>),
    /// No worker would run it.
    Failed,
}

/// A handle on one worker. It ends with the component that made it.
#[derive(Clone, Copy)]
pub struct EngineWorker(StoredValue<EngineWorkerState, LocalStorage>);

#[derive(Default)]
struct EngineWorkerState {
    process: Option<EngineProcess>,
    search: Option<RunningSearch>,
    /// What the process plays.
    variant: Variant,
    /// How many downloads have been given up on.
    slow_loads: u32,
    on_late_start: Option<Rc<dyn Fn()>>,
}

struct EngineProcess {
    worker: Worker,
    _listeners: [EventListener; 2],
    ready: bool,
    /// Whether its download has been given up on.
    is_late: bool,
    /// Searches that have not given their move. Only the last is still wanted.
    unanswered: u32,
}

struct RunningSearch {
    commands: Vec<Command>,
    listener: Rc<dyn Fn(SearchNews)>,
    /// How many seconds it was given; `None` if it runs until stopped.
    allotted: Option<u32>,
    silent_seconds: u32,
    attempts: u8,
    _watchdog: Interval,
}

fn awaits_pack(variant: Variant) -> bool {
    variant == Variant::Jieqi && !engine_download::is_here()
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl EngineProcess {
    fn send(&self, line: &str) {
        self.worker.post_message(&line.into()).ok();
    }

    /// UCI's `position` does not say under which rules, so each is preceded by its game's.
    fn send_command(&self, command: &Command) {
        if let Command::Position(game) = command {
            self.send(&Command::SetOption(Setting::Rules(game.rules())).to_string());
        }
        self.send(&command.to_string());
    }
}

impl EngineWorker {
    /// No worker is loaded yet.
    pub fn new() -> EngineWorker {
        EngineWorker(StoredValue::new_local(EngineWorkerState::default()))
    }

    /// Tells of a worker that has loaded after its search was reported as failed.
    pub fn on_late_start(self, listener: Rc<dyn Fn()>) {
        self.0.write_value().on_late_start = Some(listener);
    }

    /// Drops any search, and sends commands that end in one `go`.
    pub fn search(self, commands: &[Command], listener: Rc<dyn Fn(SearchNews)>) {
        self.stop();
        let allotted = match commands.last() {
            Some(Command::Go(limits)) => {
                let by_nodes = limits.nodes.map(|nodes| (nodes / SLOWEST_NODES) as u32);
                limits.move_time.map(|time| time.div_ceil(1000)).or(by_nodes)
            }
            _ => None,
        };
        for command in commands {
            if let Command::Position(game) = command {
                self.change_variant(game.variant());
            }
        }
        let _watchdog = Interval::new(1000, move || self.watch());
        self.0.write_value().search = Some(RunningSearch {
            commands: commands.to_vec(),
            listener,
            allotted,
            silent_seconds: 0,
            attempts: 1,
            _watchdog,
        });
        self.run();
    }

    /// Searches for the sake of the last line alone, which is `None` if the engine fails.
    pub fn ask(self, commands: &[Command], answer: Box<dyn Fn(Option<Info>)>) {
        let last = Cell::new(None);
        let listener = move |heard: SearchNews| match heard {
            SearchNews::Info(info) => last.set(Some(info)),
            SearchNews::Best(_) => answer(last.take()),
            SearchNews::Failed => answer(None),
        };
        self.search(commands, Rc::new(listener));
    }

    /// Drops the search. Its listener hears no more.
    pub fn stop(self) {
        let mut state = self.0.write_value();
        state.search = None;
        if let Some(process) = state.process.as_ref().filter(|process| process.unanswered > 0) {
            process.send("stop");
        }
    }

    fn change_variant(self, variant: Variant) {
        LAST_VARIANT.set(variant);
        let mut state = self.0.write_value();
        if std::mem::replace(&mut state.variant, variant) != variant {
            state.process = None;
        }
    }

    /// Sends the search, or loads the worker, which asks for the search when it is ready.
    fn run(self) {
        let mut state = self.0.write_value();
        let EngineWorkerState { process, search: Some(search), variant, .. } = &mut *state else {
            return;
        };
        search.silent_seconds = 0;
        match process {
            // The watchdog reports it.
            _ if engine_bar::bars(&search.commands) => {}
            Some(process) if process.ready => {
                search.commands.iter().for_each(|command| process.send_command(command));
                process.unanswered += 1;
            }
            Some(process) if !process.is_late => {}
            _ if awaits_pack(*variant) => {
                engine_download::wait(Box::new(move |is_here| self.hear_of_pack(is_here)));
            }
            _ => *process = self.load(*variant),
        }
    }

    fn hear_of_pack(self, is_here: bool) {
        // Meanwhile its page may have closed, or turned to xiangqi.
        match self.0.try_with_value(|state| state.variant) {
            Some(Variant::Jieqi) if is_here => self.run(),
            Some(Variant::Jieqi) => self.tell(SearchNews::Failed),
            _ => {}
        }
    }

    fn load(self, variant: Variant) -> Option<EngineProcess> {
        let loader = match variant {
            Variant::Xiangqi => "./engine_loader.js",
            Variant::Jieqi => "./jieqi_loader.js",
        };
        let worker = Worker::new(loader).ok()?;
        let on_error = move |error: &Event| {
            error.prevent_default();
            self.restart();
        };
        let on_message = move |message: &Event| {
            let line = message.unchecked_ref::<MessageEvent>().data().as_string();
            if let Some(reply) = line.and_then(|line| line.parse().ok()) {
                self.hear(reply);
            }
        };
        let _listeners = [
            listener(&worker, "error", Box::new(on_error)),
            listener(&worker, "message", Box::new(on_message)),
        ];
        Some(EngineProcess { worker, _listeners, ready: false, is_late: false, unanswered: 0 })
    }

    fn hear(self, reply: Reply) {
        let mut state = self.0.write_value();
        let Some(process) = &mut state.process else { return };
        let is_wanted = process.unanswered == 1;
        let heard = match reply {
            Reply::Ready => {
                process.ready = true;
                let is_late = process.is_late;
                let late = state.on_late_start.clone().filter(|_| is_late);
                drop(state);
                return late.map_or_else(|| self.run(), |listener| listener());
            }
            Reply::Info(info) => SearchNews::Info(info),
            Reply::BestMove(best) => {
                process.unanswered = process.unanswered.saturating_sub(1);
                SearchNews::Best(best)
            }
            _ => return,
        };
        drop(state);
        if is_wanted {
            self.tell(heard);
        }
    }

    fn tell(self, heard: SearchNews) {
        let listener = self.0.read_value().search.as_ref().map(|search| search.listener.clone());
        if !matches!(heard, SearchNews::Info(_)) {
            self.stop();
        }
        if let Some(listener) = listener {
            listener(heard);
        }
    }

    /// Counts ticks, not the time of day, so that a sleeping phone does not look like a dead worker.
    fn watch(self) {
        let mut state = self.0.write_value();
        let EngineWorkerState { process, search: Some(search), slow_loads, variant, .. } =
            &mut *state
        else {
            return;
        };
        search.silent_seconds += 1;
        let is_overdue = |seconds: u32| search.silent_seconds > seconds;
        match process {
            _ if engine_bar::bars(&search.commands) => {
                drop(state);
                self.tell(SearchNews::Failed);
            }
            _ if awaits_pack(*variant) => {}
            Some(process) if !process.ready => {
                if is_overdue(LOADING_PATIENCE << (*slow_loads).min(4)) {
                    (process.is_late, *slow_loads) = (true, *slow_loads + 1);
                    drop(state);
                    self.tell(SearchNews::Failed);
                }
            }
            Some(_) if !search.allotted.is_some_and(|seconds| is_overdue(seconds + PATIENCE)) => {}
            _ => {
                drop(state);
                self.restart();
            }
        }
    }

    fn restart(self) {
        let mut state = self.0.write_value();
        state.process = None;
        let Some(search) = &mut state.search else { return };
        search.attempts += 1;
        let may_retry = search.attempts <= ATTEMPTS;
        drop(state);
        if may_retry { self.run() } else { self.tell(SearchNews::Failed) }
    }
}
