//! How much searching a player has done, and so how fast it is.

use std::ops::AddAssign;

use chuhe_uci::Info;

#[derive(Clone, Copy, Default)]
pub struct SearchWork {
    nodes: u64,
    pub milliseconds: u64,
}

impl SearchWork {
    pub fn of(info: &Info) -> SearchWork {
        SearchWork { nodes: info.nodes, milliseconds: info.time }
    }
}

impl AddAssign for SearchWork {
    fn add_assign(&mut self, more: SearchWork) {
        self.nodes += more.nodes;
        self.milliseconds += more.milliseconds;
    }
}

/// Two players' nodes a second, in words.
pub fn compare_speeds(work: [SearchWork; 2]) -> String {
    let [first, second] = work.map(|work| work.nodes * 1000 / work.milliseconds.max(1));
    format!("{first} nodes a second against {second}, {:.2} times", first as f64 / second as f64)
}
