//! The engine on standard input and output.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::time::Instant;
use std::{process, thread};

use anyhow::Result;
use chuhe_engine::{UciSession, UciStatus};

pub fn run() -> Result<()> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        // Read as bytes, so that a line that is not UTF-8 gets a message like any other bad line.
        let mut input = io::stdin().lock().split(b'\n').map_while(Result::ok);
        input.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    let started = Instant::now();
    let print = |line: &str| {
        // Nobody listens any more.
        if writeln!(io::stdout(), "{line}").is_err() {
            process::exit(0);
        }
    };
    let mut session = UciSession::new(move || started.elapsed().as_millis() as u64, print);
    loop {
        let mut next = match session.work() {
            UciStatus::Ended => return Ok(()),
            UciStatus::Idle => lines.recv().map_err(TryRecvError::from),
            UciStatus::Busy => lines.try_recv(),
        };
        while let Ok(line) = &next {
            session.receive(line);
            next = lines.try_recv();
        }
        if next == Err(TryRecvError::Disconnected) {
            session.close();
        }
    }
}
