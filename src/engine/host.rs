//! How a search meets the world: a clock, a listener, and a way to pause.
//!
//! A worker hears nothing while it computes. So the search is a future that now and then returns
//! `Pending` and later goes on exactly where it was. Nothing wakes it: its owner polls it again.

use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use chuhe_uci::Info;

/// Whoever runs a search.
pub trait SearchHost {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> u64;

    /// Hears a line as soon as it is found.
    fn report(&self, _info: &Info) {}

    /// Whether the search should end with what it has.
    fn wants_stop(&self) -> bool {
        false
    }

    /// Whether the search should return `Pending` soon.
    fn wants_pause(&self) -> bool {
        false
    }
}

/// A host whose clock stands still.
pub(crate) struct StoppedClockHost;

impl SearchHost for StoppedClockHost {
    fn now(&self) -> u64 {
        0
    }
}

/// Runs a search through all of its pauses.
#[inline]
pub fn run_to_end<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(result) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Returns `Pending` once.
pub(crate) async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}
