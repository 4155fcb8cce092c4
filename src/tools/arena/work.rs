//! How much searching a player has done, and so how fast it is.

use std::ops::AddAssign;
use std::time::Duration;

use chuhe_uci::Info;

#[derive(Clone, Copy, Default)]
pub struct SearchWork {
    nodes: u64,
    pub milliseconds: u64,
    /// How many moves the referee has waited for, and how long in all.
    moves: u32,
    waited: Duration,
}

impl SearchWork {
    pub fn of(info: &Info) -> SearchWork {
        SearchWork { nodes: info.nodes, milliseconds: info.time, ..SearchWork::default() }
    }

    /// One move, by the referee's clock.
    pub fn waiting(waited: Duration) -> SearchWork {
        SearchWork { moves: 1, waited, ..SearchWork::default() }
    }
}

impl AddAssign for SearchWork {
    fn add_assign(&mut self, more: SearchWork) {
        self.nodes += more.nodes;
        self.milliseconds += more.milliseconds;
        self.moves += more.moves;
        self.waited += more.waited;
    }
}

/// Two players' nodes a second, in words.
pub fn compare_speeds(work: [SearchWork; 2]) -> String {
    let [first, second] = work.map(|work| work.nodes * 1000 / work.milliseconds.max(1));
    format!("{first} nodes a second against {second}, {:.2} times", first as f64 / second as f64)
}

/// Two players' time for a move, in words. It shows whether one overruns its limit.
pub fn compare_times(work: [SearchWork; 2]) -> String {
    let [first, second] = work.map(|work| work.waited / work.moves.max(1));
    format!("{first:.1?} a move against {second:.1?}")
}
