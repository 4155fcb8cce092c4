//! The searches that a review is made of: a glance at each position, and a second, deeper look
//! wherever it is about to fault or to praise a move.
//!
//! They come in rounds, each chosen by the answers to those before it and by nothing else. So a game
//! gets the same review however the searches are shared out.

use chuhe_rules::{Move, Position};
use chuhe_uci::{Command, Info, Limits, Score};

use super::luck::draws;
use super::{LINE_PLIES, Review, ReviewLine};
use crate::chances::lead;

/// Every device searches alike, by nodes. A time limit would give a slow one other answers.
const GLANCE_NODES: u64 = 20_000;
const OTHERS_NODES: u64 = 5_000;
const DEEP_NODES: u64 = 150_000;
/// The game's move alone is searched no deeper, which takes about a fifth of a second look's nodes.
const PLAYED_DEPTH: u32 = 8;
/// A move that seems to lose this much of its chances may prove a slip.
const SUSPECT: f64 = 8.0;

/// What a search is to find out about its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchSubject {
    /// The best move, with all that the record tells.
    Best,
    /// The best move, for a mover who knew less.
    Seen,
    /// The best move but the game's, to see if that was the only one.
    Others,
    /// The game's move alone, before anything has turned up.
    Played,
    /// The position after that move, in which one of the possible pieces has turned up.
    Draw(Move),
}

/// One search of a review's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewSearch {
    /// The position, as its number of plies.
    pub plies: usize,
    /// Whether it is the second look.
    pub is_deep: bool,
    /// What it is for.
    pub subject: SearchSubject,
}

fn search(plies: usize, is_deep: bool, subject: SearchSubject) -> ReviewSearch {
    ReviewSearch { plies, is_deep, subject }
}

impl Review {
    /// The searches that can be made now, in any order or all at once. Their answers may call for
    /// more. There are none when the review is complete.
    pub fn wanted_searches(&self) -> Vec<ReviewSearch> {
        if self.is_done || !self.round.is_empty() {
            return self.round.clone();
        }
        let mut wanted = self.glances();
        if wanted.is_empty() {
            // The explorer may come at any time, so it has no say in what is searched.
            let strict = Review { usual: Vec::new(), ..self.clone() };
            wanted.extend(self.turns().flat_map(|(ply, it)| strict.second_looks(ply, &it)));
        }
        wanted.sort_by_key(|it| (std::cmp::Reverse(it.plies), it.subject != SearchSubject::Best));
        wanted.dedup();
        // The others wait for a second look that is due, since that may choose another move.
        let deep = wanted.clone();
        wanted.retain(|it| {
            !matches!(it.subject, SearchSubject::Others | SearchSubject::Played)
                || !deep.contains(&self.deep_advice(it.plies))
        });
        wanted
    }

    /// Settles on the searches that are wanted, and gives them. With none, the review is done.
    pub(super) fn open_round(&mut self) -> Vec<ReviewSearch> {
        self.round = self.wanted_searches();
        self.is_done = self.round.is_empty();
        self.round.clone()
    }

    /// The searches that depend on no other.
    fn glances(&self) -> Vec<ReviewSearch> {
        let unknown = (0..self.lines.len()).filter(|&plies| self.line(plies).is_none());
        let mut wanted = Vec::from_iter(unknown.map(|it| search(it, false, SearchSubject::Best)));
        for (ply, position) in self.turns() {
            let odds = &self.odds[ply];
            if odds.is_blind && odds.seen.is_none() {
                wanted.push(search(ply, false, SearchSubject::Seen));
            }
            for (mv, _) in draws(&position, self.game.plies()[ply].mv).concat() {
                let draw = search(ply, false, SearchSubject::Draw(mv));
                if odds.draws.iter().all(|known| known.0 != mv) && !wanted.contains(&draw) {
                    wanted.push(draw);
                }
            }
        }
        wanted
    }

    fn deep_advice(&self, ply: usize) -> ReviewSearch {
        let is_blind = self.odds[ply].is_blind;
        search(ply, true, if is_blind { SearchSubject::Seen } else { SearchSubject::Best })
    }

    /// The searches that the answers so far call for, to judge one ply.
    fn second_looks(&self, ply: usize, position: &Position) -> Vec<ReviewSearch> {
        let (mut wanted, Some(advice)) = (Vec::new(), self.advice(ply)) else { return Vec::new() };
        let is_as_deep = |line: &ReviewLine| line.is_deep || !advice.is_deep;
        if self.has_hindsight(ply)
            && !self.follows_advice(ply)
            && !self.odds[ply].expected.as_ref().is_some_and(is_as_deep)
        {
            return vec![search(ply, advice.is_deep, SearchSubject::Played)];
        }
        let is_suspect = self.fault(ply).is_some()
            || self.loss(ply) >= Some(SUSPECT)
            || self.is_sacrifice(ply, position);
        if !advice.is_deep && (is_suspect || self.is_only_move(ply, position)) {
            wanted.push(self.deep_advice(ply));
        }
        if is_suspect && self.line(ply + 1).is_some_and(|line| !line.is_deep) {
            wanted.push(search(ply + 1, true, SearchSubject::Best));
        }
        if advice.runner_up.is_none() && self.may_be_only_move(ply, position) {
            wanted.push(search(ply, advice.is_deep, SearchSubject::Others));
        }
        wanted
    }

    /// The commands that make a search, in an engine that remembers no other.
    pub fn question(&self, ReviewSearch { plies, is_deep, subject }: ReviewSearch) -> [Command; 2] {
        let game = match subject {
            SearchSubject::Best => self.game.truncated(plies),
            SearchSubject::Draw(mv) => self.game.truncated(plies).followed_by(&[mv]),
            _ => self.known_game(plies),
        };
        let nodes = match subject {
            _ if is_deep => DEEP_NODES,
            SearchSubject::Others | SearchSubject::Draw(_) => OTHERS_NODES,
            _ => GLANCE_NODES,
        };
        let mut limits = Limits::nodes(nodes);
        limits.depth = (subject == SearchSubject::Played).then_some(PLAYED_DEPTH);
        if matches!(subject, SearchSubject::Others | SearchSubject::Played) {
            let played = self.game.plies()[plies].mv.bare();
            limits.search_moves = game.position().legal_moves().to_vec();
            limits.search_moves.retain(|&mv| (mv == played) == (subject == SearchSubject::Played));
        }
        [Command::Position(Box::new(game)), Command::Go(limits)]
    }

    /// Takes in the last line of that search.
    pub(super) fn add_answer(&mut self, search: ReviewSearch, mut info: Info) {
        let ReviewSearch { plies, is_deep, subject } = search;
        self.round.retain(|&wanted| wanted != search);
        let points = lead(info.score, self.game.variant());
        // Nothing is claimed on the strength of a glance, so its first move is all that is kept.
        info.pv.truncate(match info.score {
            _ if subject == SearchSubject::Played => 0,
            _ if !is_deep => 1,
            Score::Cp(_) => LINE_PLIES,
            Score::Mate(_) => usize::MAX,
        });
        let line = Some(ReviewLine { is_deep, ..ReviewLine::new(points, info.pv) });
        match subject {
            SearchSubject::Best => self.lines[plies] = line,
            SearchSubject::Seen => self.odds[plies].seen = line,
            SearchSubject::Played => self.odds[plies].expected = line,
            SearchSubject::Draw(mv) => self.odds[plies].draws.push((mv, -points)),
            SearchSubject::Others => self.set_runner_up(plies, points),
        }
    }

    /// Makes all the searches that are wanted, one after another.
    #[must_use]
    pub fn completed(mut self, mut ask: impl FnMut(&[Command; 2]) -> Info) -> Review {
        while !self.is_done {
            for search in self.open_round() {
                self.add_answer(search, ask(&self.question(search)));
            }
        }
        self
    }
}
