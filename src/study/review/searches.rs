//! The searches that a review is made of: a glance at each position, and a second, deeper look
//! wherever it is about to fault or to praise a move.

use chuhe_game::material::points;
use chuhe_uci::{Command, Info, Limits, Score};

use super::{LINE_PLIES, Review, ReviewLine};

/// Every device searches alike, by nodes.
const GLANCE_NODES: u64 = 20_000;
const OTHERS_NODES: u64 = 5_000;
const DEEP_NODES: u64 = 150_000;
/// A time limit only bounds the wait, on a device that searches fewer nodes a millisecond than this.
const SLOWEST: u64 = 40;
/// A move that seems to lose this much of its chances may prove a slip.
const SUSPECT: f64 = 8.0;

/// One search of a review's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewSearch {
    /// The position, as its number of plies.
    pub plies: usize,
    /// Whether it is the second look.
    pub is_deep: bool,
    /// Whether it leaves out the game's move, to see if that was the only one.
    pub is_for_others: bool,
}

impl Review {
    /// The searches that can be made now, in any order or all at once. Their answers may call for
    /// more. There are none when the review is complete.
    pub fn wanted_searches(&self) -> Vec<ReviewSearch> {
        let search = |plies, is_deep, is_for_others| ReviewSearch { plies, is_deep, is_for_others };
        let unknown = (0..self.lines.len()).rev().filter(|&plies| self.line(plies).is_none());
        let mut wanted = Vec::from_iter(unknown.map(|plies| search(plies, false, false)));
        if self.is_done || !wanted.is_empty() {
            return wanted;
        }
        let is_shallow = |&plies: &usize| self.line(plies).is_some_and(|line| !line.is_deep);
        for (ply, position) in self.turns() {
            if self.fault(ply).is_some()
                || self.loss(ply) >= Some(SUSPECT)
                || self.is_sacrifice(ply, &position)
            {
                let ends = (ply..=ply + 1).filter(is_shallow);
                wanted.extend(ends.map(|plies| search(plies, true, false)));
            } else if is_shallow(&ply) && self.is_only_move(ply, &position) {
                wanted.push(search(ply, true, false));
            }
            if let Some(line) = self.line(ply).filter(|line| line.runner_up.is_none())
                && self.may_be_only_move(ply, &position)
            {
                wanted.push(search(ply, line.is_deep, true));
            }
        }
        // Searched from the end backwards, a position profits from what is known of the next.
        wanted.sort_by_key(|it| (std::cmp::Reverse(it.plies), it.is_for_others));
        wanted.dedup();
        // The other moves wait for a second look that is due, since that may choose one of them.
        let deep = wanted.clone();
        wanted.retain(|it| !it.is_for_others || !deep.contains(&search(it.plies, true, false)));
        wanted
    }

    /// The commands that make a search.
    pub fn question(&self, search: ReviewSearch) -> [Command; 2] {
        let game = self.game.truncated(search.plies);
        let nodes = match search {
            ReviewSearch { is_deep: true, .. } => DEEP_NODES,
            ReviewSearch { is_for_others: true, .. } => OTHERS_NODES,
            _ => GLANCE_NODES,
        };
        let time = (nodes.max(2 * GLANCE_NODES) / SLOWEST) as u32;
        let mut limits = Limits { nodes: Some(nodes), ..Limits::move_time(time) };
        if search.is_for_others {
            limits.search_moves = game.position().legal_moves().to_vec();
            limits.search_moves.retain(|&mv| mv != self.game.plies()[search.plies].mv);
        }
        [Command::Position(Box::new(game)), Command::Go(limits)]
    }

    /// Takes in the last line of that search.
    pub(super) fn add_answer(&mut self, search: ReviewSearch, mut info: Info) {
        let (line, points) = (&mut self.lines[search.plies], points(info.score));
        if search.is_for_others {
            return line.iter_mut().for_each(|line| line.runner_up = Some(points));
        }
        // Nothing is claimed on the strength of a glance, so its first move is all that is kept.
        info.pv.truncate(match info.score {
            _ if !search.is_deep => 1,
            Score::Cp(_) => LINE_PLIES,
            Score::Mate(_) => usize::MAX,
        });
        *line = Some(ReviewLine { is_deep: search.is_deep, ..ReviewLine::new(points, info.pv) });
    }

    /// Makes all the searches that are wanted, one after another.
    #[must_use]
    pub fn completed(mut self, mut ask: impl FnMut(&[Command; 2]) -> Info) -> Review {
        while !self.is_done {
            let wanted = self.wanted_searches();
            self.is_done = wanted.is_empty();
            for search in wanted {
                self.add_answer(search, ask(&self.question(search)));
            }
        }
        self
    }
}
