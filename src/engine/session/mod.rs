//! The UCI dialogue, for a caller with one thread: it hands over lines, and asks for slices of work.

mod answers;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use chuhe_rules::Variant;
use chuhe_uci::{Command, Info, Limits, ParseError, Reply, Setting};

use crate::SearchHost;

/// Milliseconds of work between two chances to hear a command.
const SLICE: u64 = 20;

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UciStatus {
    /// Another call of [`UciSession::work`].
    Busy,
    /// Another line.
    Idle,
    /// Nothing more: it has quit.
    Ended,
}

/// A command that waits for its turn, or why a line is none.
struct QueuedCommand {
    command: Result<Command, ParseError>,
    stopped: bool,
}

/// How long a command takes, and so what may end it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CommandKind {
    Brief,
    Count,
    Search,
    EndlessSearch,
}

impl CommandKind {
    fn is_search(self) -> bool {
        matches!(self, CommandKind::Search | CommandKind::EndlessSearch)
    }
}

impl QueuedCommand {
    fn kind(&self) -> CommandKind {
        match &self.command {
            Ok(Command::Go(limits)) if limits.infinite || *limits == Limits::default() => {
                CommandKind::EndlessSearch
            }
            Ok(Command::Go(_)) => CommandKind::Search,
            Ok(Command::Bench | Command::Perft(_)) => CommandKind::Count,
            _ => CommandKind::Brief,
        }
    }
}

/// What the caller's side and the working side share.
struct UciState {
    clock: Box<dyn Fn() -> u64>,
    output: Box<dyn Fn(&str)>,
    queue: RefCell<VecDeque<QueuedCommand>>,
    /// What kind of command is running, and whether it has been stopped.
    kind: Cell<CommandKind>,
    stopped: Cell<bool>,
    /// Whether the working side can do nothing until a line comes.
    waiting: Cell<bool>,
    /// Whether no more lines will come.
    closed: Cell<bool>,
    slice_end: Cell<u64>,
}

impl UciState {
    fn send(&self, line: impl ToString) {
        (self.output)(&line.to_string());
    }
}

impl SearchHost for UciState {
    fn now(&self) -> u64 {
        (self.clock)()
    }

    fn report(&self, info: &Info) {
        self.send(Reply::Info(info.clone()));
    }

    fn wants_stop(&self) -> bool {
        self.stopped.get()
    }

    fn wants_pause(&self) -> bool {
        self.now() >= self.slice_end.get()
    }
}

/// An engine that is spoken to in UCI.
pub struct UciSession {
    state: Rc<UciState>,
    /// As last set, which decides how a line is read even while earlier ones wait.
    variant: Variant,
    /// `None` once it has quit.
    answering: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl UciSession {
    /// A session that reads milliseconds from `clock` and gives each line of its own to `output`.
    pub fn new(clock: impl Fn() -> u64 + 'static, output: impl Fn(&str) + 'static) -> UciSession {
        let state = Rc::new(UciState {
            clock: Box::new(clock),
            output: Box::new(output),
            queue: RefCell::default(),
            kind: Cell::new(CommandKind::Brief),
            stopped: Cell::new(false),
            waiting: Cell::new(false),
            closed: Cell::new(false),
            slice_end: Cell::new(0),
        });
        let answering = Box::pin(answers::answer_all(state.clone()));
        UciSession { state, variant: Variant::Xiangqi, answering: Some(answering) }
    }

    /// Takes a line. During a search `stop`, `isready` and `quit` act at once, and the rest wait.
    pub fn receive(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        let command = Command::read(line, self.variant);
        match command {
            Ok(Command::Stop) => return self.stop(|_| true),
            // A script that ends in `quit` still gets the counts that it asked for.
            Ok(Command::Quit) => self.stop(CommandKind::is_search),
            Ok(Command::SetOption(Setting::Variant(variant))) => self.variant = variant,
            _ => {}
        }
        self.state.queue.borrow_mut().push_back(QueuedCommand { command, stopped: false });
    }

    /// Says that no more lines will come. Searches that have a limit still run to it.
    pub fn close(&mut self) {
        self.state.closed.set(true);
        self.stop(|kind| kind == CommandKind::EndlessSearch);
    }

    /// Answers every `isready` that would otherwise wait for a running search. One that follows
    /// `stop` keeps its place, so that its answer comes after the move.
    fn answer_pings(&self) {
        if self.state.kind.get().is_search() && !self.state.stopped.get() {
            self.state.queue.borrow_mut().retain(|queued| {
                let is_ping = matches!(queued.command, Ok(Command::IsReady));
                if is_ping {
                    self.state.send(Reply::ReadyOk);
                }
                !is_ping
            });
        }
    }

    fn stop(&self, applies: impl Fn(CommandKind) -> bool) {
        if applies(self.state.kind.get()) {
            self.state.stopped.set(true);
        }
        for queued in self.state.queue.borrow_mut().iter_mut() {
            queued.stopped |= applies(queued.kind());
        }
    }

    /// Works for a slice of about 20 ms, or until there is nothing to do.
    pub fn work(&mut self) -> UciStatus {
        let Some(answering) = &mut self.answering else { return UciStatus::Ended };
        self.state.slice_end.set(self.state.now() + SLICE);
        self.state.waiting.set(false);
        if answering.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.answering = None;
            return UciStatus::Ended;
        }
        self.answer_pings();
        if self.state.waiting.get() { UciStatus::Idle } else { UciStatus::Busy }
    }
}
