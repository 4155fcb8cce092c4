//! The UCI dialogue, for a caller with one thread: it hands over lines, and asks for slices of work.

mod answers;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use chuhe_uci::{Command, Info, Limits, ParseError, Reply};

use crate::Host;

/// Milliseconds of work between two chances to hear a command.
const SLICE: u64 = 20;

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Another call of [`Session::work`].
    Busy,
    /// Another line.
    Idle,
    /// Nothing more: it has quit.
    Ended,
}

/// A command that waits for its turn, or why a line is none.
struct Order {
    command: Result<Command, ParseError>,
    stopped: bool,
}

/// How long a command takes, and so what may end it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Brief,
    Count,
    Search,
    EndlessSearch,
}

impl Task {
    fn is_search(self) -> bool {
        matches!(self, Task::Search | Task::EndlessSearch)
    }
}

impl Order {
    fn task(&self) -> Task {
        match &self.command {
            Ok(Command::Go(limits)) if limits.infinite || *limits == Limits::default() => {
                Task::EndlessSearch
            }
            Ok(Command::Go(_)) => Task::Search,
            Ok(Command::Bench | Command::Perft(_)) => Task::Count,
            _ => Task::Brief,
        }
    }
}

/// What the caller's side and the working side share.
struct Shared {
    clock: Box<dyn Fn() -> u64>,
    output: Box<dyn Fn(&str)>,
    orders: RefCell<VecDeque<Order>>,
    /// What the order in hand is, and whether it has been stopped.
    task: Cell<Task>,
    stopped: Cell<bool>,
    /// Whether the working side can do nothing until a line comes.
    waiting: Cell<bool>,
    /// Whether no more lines will come.
    closed: Cell<bool>,
    slice_end: Cell<u64>,
}

impl Shared {
    fn say(&self, line: impl ToString) {
        (self.output)(&line.to_string());
    }
}

impl Host for Shared {
    fn now(&self) -> u64 {
        (self.clock)()
    }

    fn report(&self, info: &Info) {
        self.say(Reply::Info(info.clone()));
    }

    fn wants_stop(&self) -> bool {
        self.stopped.get()
    }

    fn wants_pause(&self) -> bool {
        self.now() >= self.slice_end.get()
    }
}

/// An engine that is spoken to in UCI.
pub struct Session {
    shared: Rc<Shared>,
    /// `None` once it has quit.
    answering: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Session {
    /// A session that reads milliseconds from `clock` and gives each line of its own to `output`.
    pub fn new(clock: impl Fn() -> u64 + 'static, output: impl Fn(&str) + 'static) -> Session {
        let shared = Rc::new(Shared {
            clock: Box::new(clock),
            output: Box::new(output),
            orders: RefCell::default(),
            task: Cell::new(Task::Brief),
            stopped: Cell::new(false),
            waiting: Cell::new(false),
            closed: Cell::new(false),
            slice_end: Cell::new(0),
        });
        Session { answering: Some(Box::pin(answers::answer_all(shared.clone()))), shared }
    }

    /// Takes a line. During a search `stop`, `isready` and `quit` act at once, and the rest wait.
    pub fn receive(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        let command = line.parse();
        match command {
            Ok(Command::Stop) => return self.stop(|_| true),
            // A script that ends in `quit` still gets the counts that it asked for.
            Ok(Command::Quit) => self.stop(Task::is_search),
            _ => {}
        }
        self.shared.orders.borrow_mut().push_back(Order { command, stopped: false });
    }

    /// Says that no more lines will come. Searches that have a limit still run to it.
    pub fn close(&mut self) {
        self.shared.closed.set(true);
        self.stop(|task| task == Task::EndlessSearch);
    }

    /// Answers every `isready` that would otherwise wait for a running search. One that follows
    /// `stop` keeps its place, so that its answer comes after the move.
    fn answer_pings(&self) {
        if self.shared.task.get().is_search() && !self.shared.stopped.get() {
            self.shared.orders.borrow_mut().retain(|order| {
                let is_ping = matches!(order.command, Ok(Command::IsReady));
                if is_ping {
                    self.shared.say(Reply::ReadyOk);
                }
                !is_ping
            });
        }
    }

    fn stop(&self, applies: impl Fn(Task) -> bool) {
        if applies(self.shared.task.get()) {
            self.shared.stopped.set(true);
        }
        for order in self.shared.orders.borrow_mut().iter_mut() {
            order.stopped |= applies(order.task());
        }
    }

    /// Works for a slice of about 20 ms, or until there is nothing to do.
    pub fn work(&mut self) -> Status {
        let Some(answering) = &mut self.answering else { return Status::Ended };
        self.shared.slice_end.set(self.shared.now() + SLICE);
        self.shared.waiting.set(false);
        if answering.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.answering = None;
            return Status::Ended;
        }
        self.answer_pings();
        if self.shared.waiting.get() { Status::Idle } else { Status::Busy }
    }
}
