//! Game clocks.
//!
//! A clock keeps what each move took and the moment that the present one began. Nothing counts
//! ticks, so a sleeping tab or a reload cannot make it drift, and an undo is exact.

use chuhe_rules::{BySide, Side};

use crate::Millis;

/// What a time control's seconds mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// 加秒: they are added after each move.
    Increment,
    /// 步时: no move may take longer.
    MoveLimit,
    /// 读秒: each move has them once the total is used up.
    Byoyomi,
}

/// How much time each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// 局时: the total.
    pub minutes: u32,
    /// The rule for `seconds`.
    pub pace: Pace,
    /// The time that goes with each move.
    pub seconds: u32,
}

const DAY_SECONDS: u32 = 86_400;

impl TimeControl {
    /// So many days for each move, which is byo-yomi with no total.
    pub fn days_per_move(days: u32) -> TimeControl {
        TimeControl { minutes: 0, pace: Pace::Byoyomi, seconds: days * DAY_SECONDS }
    }

    /// The days for each move, if it is such a control.
    pub fn days(self) -> Option<u32> {
        let days = self.seconds / DAY_SECONDS;
        (days > 0 && self == TimeControl::days_per_move(days)).then_some(days)
    }
}

/// What one side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// What is left of the total, in milliseconds.
    pub total: u64,
    /// What is left for this move, where a per-move limit or byo-yomi is in force.
    pub this_move: Option<u64>,
    /// What is left before this side loses on time.
    pub until_flag: u64,
}

/// Both sides' clocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time control.
    pub control: TimeControl,
    /// What each of Red's moves took, and each of Black's, in milliseconds.
    pub spent: BySide<Vec<u64>>,
    /// What the present move had taken when the clock was last stopped.
    pub banked: u64,
    /// When the clock was started, if it is running.
    pub since: Option<Millis>,
}

impl Clock {
    /// A clock that waits for the first move.
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, spent: BySide::default(), banked: 0, since: None }
    }

    /// Whether time is being counted.
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    /// Whether it was stopped after the first move had started it.
    pub fn is_paused(&self) -> bool {
        !self.is_running() && self.has_started()
    }

    fn has_started(&self) -> bool {
        self.spent.0.iter().any(|moves| !moves.is_empty())
    }

    fn elapsed(&self, now: Millis) -> u64 {
        self.banked.saturating_add(self.since.map_or(0, |since| now.saturating_sub(since)))
    }

    /// The clock of `side` while it is the move of `turn`.
    pub fn reading(&self, side: Side, turn: Side, now: Millis) -> ClockReading {
        let TimeControl { minutes, pace, seconds } = self.control;
        let per_move = u64::from(seconds) * 1000;
        let increment = if pace == Pace::Increment { per_move } else { 0 };
        let before = self.spent[side].iter().fold(u64::from(minutes) * 60_000, |left, &spent| {
            left.saturating_sub(spent) + increment
        });
        let elapsed = if side == turn { self.elapsed(now) } else { 0 };
        let total = before.saturating_sub(elapsed);
        let until_flag = match pace {
            Pace::Increment => before,
            Pace::MoveLimit => before.min(per_move),
            Pace::Byoyomi => before + per_move,
        }
        .saturating_sub(elapsed);
        let counts_down = pace == Pace::MoveLimit || (pace == Pace::Byoyomi && total == 0);
        ClockReading { total, this_move: counts_down.then_some(until_flag), until_flag }
    }

    /// Ends the move of `mover` and starts the opponent's.
    pub(crate) fn press(&mut self, mover: Side, now: Millis) {
        let taken = self.elapsed(now);
        self.spent[mover].push(taken);
        self.restart_move(now);
    }

    /// Gives back the time of the last move of `mover`, who is to move again.
    pub(crate) fn take_back(&mut self, mover: Side, now: Millis) {
        self.spent[mover].pop();
        self.restart_move(now);
    }

    /// Forgets what the present move has taken so far.
    pub fn restart_move(&mut self, now: Millis) {
        self.banked = 0;
        self.since = self.has_started().then_some(now);
    }

    /// Stops counting.
    pub fn pause(&mut self, now: Millis) {
        self.banked = self.elapsed(now);
        self.since = None;
    }

    /// Counts again after a pause.
    pub fn resume(&mut self, now: Millis) {
        if self.is_paused() {
            self.since = Some(now);
        }
    }
}
