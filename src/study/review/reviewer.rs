//! Shares a review's searches out among the engine's workers.
//!
//! The search that each should be running follows from the state of the review, and an answer counts
//! only if it carries that search's ticket. So no edit lets an answer for another game through.

use chuhe_uci::{Command, Info};

use super::{Findings, Review, ReviewSearch, Slip};
use crate::openings::Explorer;
use crate::ticket::Ticket;

/// Each round of searches takes the progress this share of the way that is left.
const ROUND_SHARE: f64 = 0.55;

/// How far a review has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewState {
    /// There is nothing to review.
    NoMoves,
    /// The engine is at work.
    Searching,
    /// The engine gave no answer, and is left alone until the player tries again.
    Failed,
    /// Every search has been made.
    Done,
}

/// Something that a review hears of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewEvent {
    /// It has so many workers from now on. There is one at first.
    Workers(usize),
    /// A search has ended with that line, or with none if the engine failed.
    Answer(Ticket, Option<Info>),
    /// What masters play has been fetched. It may come at any time, even after the last answer.
    Explorer(Explorer),
    /// A review has been begun elsewhere. If it is of the same game, this one goes on from it.
    Begun(Box<Review>),
}

/// A review in the making.
#[derive(Clone, Debug, Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// Those of the review, once it is done. They are costly to work out.
    findings: Findings,
    explorer: Explorer,
    /// The searches of this round that no worker has taken, the next one last.
    waiting: Vec<ReviewSearch>,
    /// What each worker is searching.
    workers: Vec<Option<(Ticket, ReviewSearch)>>,
    /// How far it has got, from 0 to 1, and how much each answer of this round adds.
    progress: (f64, f64),
    has_failed: bool,
    ticket: Ticket,
    revision: u32,
}

impl Reviewer {
    /// One that goes on from that review.
    pub fn of(review: Review) -> Reviewer {
        let mut reviewer = Reviewer::default();
        reviewer.set_review(Some(review));
        reviewer
    }

    /// Follows an event. Gives whether the review is done, and is not as it was before.
    pub fn update(&mut self, event: ReviewEvent) -> bool {
        let is_news = match event {
            ReviewEvent::Workers(count) => {
                self.set_workers(count);
                false
            }
            ReviewEvent::Answer(ticket, line) => self.take_answer(ticket, line),
            ReviewEvent::Explorer(explorer) => self.trust(explorer),
            ReviewEvent::Begun(review) => self.take_over(*review),
        };
        is_news && self.state() == ReviewState::Done
    }

    /// How many workers a device with so many cores gives a review. With more than two, one is left
    /// to the page, and each takes memory.
    pub fn workers_for(cores: usize) -> usize {
        if cores > 2 { (cores - 1).min(6) } else { cores.max(1) }
    }

    /// What has been searched so far.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// What is to be said of the game. There is nothing until the review is done.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The slips of the side that made the one at that ply, with that one's place among them. They
    /// are tried again one after another.
    pub fn series_of(&self, ply: usize) -> Option<(Vec<&Slip>, usize)> {
        self.review().filter(|review| review.has_tasks())?;
        let slips = self.findings.slips.iter();
        let series: Vec<_> = slips.filter(|slip| slip.ply % 2 == ply % 2).collect();
        let place = series.iter().position(|slip| slip.ply == ply)?;
        Some((series, place))
    }

    /// Counts the changes to the review, so that a view can tell cheaply that there was one.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// How far it has got.
    pub fn state(&self) -> ReviewState {
        match &self.review {
            None => ReviewState::NoMoves,
            Some(review) if review.is_done() => ReviewState::Done,
            Some(_) if self.has_failed => ReviewState::Failed,
            Some(_) => ReviewState::Searching,
        }
    }

    /// The same in hundredths, while it searches. It never goes back.
    pub fn progress(&self) -> usize {
        (100.0 * self.progress.0) as usize
    }

    fn running(&self, worker: usize) -> Option<(Ticket, ReviewSearch)> {
        self.workers.get(worker)?.filter(|_| self.state() == ReviewState::Searching)
    }

    /// The search that the worker of that number should be running.
    pub fn wanted_search(&self, worker: usize) -> Option<Ticket> {
        Some(self.running(worker)?.0)
    }

    /// That search's ticket, with the commands that start it. The worker first forgets its earlier
    /// searches, since it is chance which those were.
    pub fn question(&self, worker: usize) -> Option<(Ticket, [Command; 3])> {
        let (ticket, search) = self.running(worker)?;
        let [position, go] = self.review()?.question(search);
        Some((ticket, [Command::NewGame, position, go]))
    }

    fn set_workers(&mut self, count: usize) {
        self.waiting.extend(self.workers.iter().flatten().map(|running| running.1));
        self.workers = vec![None; count.max(1)];
        self.share_out();
    }

    /// Goes on from that review, in place of the present one.
    pub(crate) fn set_review(&mut self, review: Option<Review>) {
        let count = std::mem::take(&mut self.workers).len();
        (self.review, self.has_failed, self.progress) = (review, false, (0.0, 0.0));
        self.waiting.clear();
        self.set_workers(count);
        self.note_change();
    }

    /// Turns to that new review, and keeps what is known of the positions that it shares with the last.
    pub(crate) fn follow(&mut self, next: Option<Review>) {
        let mut next = next.filter(|next| !next.game().plies().is_empty());
        let is_same = match (&next, self.review()) {
            (Some(next), Some(own)) => own.has_subject_of(next),
            (next, own) => next.is_none() && own.is_none(),
        };
        if !is_same {
            if let Some(next) = &mut next {
                self.review.iter().for_each(|known| next.learn_from(known));
                next.trust(&self.explorer);
            }
            self.set_review(next);
        }
    }

    /// Goes on after a failure.
    pub(crate) fn try_again(&mut self) {
        self.has_failed = false;
    }

    fn take_over(&mut self, mut begun: Review) -> bool {
        let is_wanted =
            self.review().is_some_and(|own| !own.is_done() && own.has_subject_of(&begun));
        if is_wanted {
            begun.trust(&self.explorer);
            self.set_review(Some(begun));
        }
        is_wanted
    }

    fn take_answer(&mut self, ticket: Ticket, line: Option<Info>) -> bool {
        let worker = (0..self.workers.len()).find(|&it| self.wanted_search(it) == Some(ticket));
        let Some((worker, review)) = worker.zip(self.review.as_mut()) else { return false };
        self.has_failed = line.is_none();
        if let Some(line) = line
            && let Some((_, search)) = self.workers[worker].take()
        {
            review.add_answer(search, line);
            self.progress.0 += self.progress.1;
            self.share_out();
        }
        self.note_change();
        true
    }

    fn trust(&mut self, explorer: Explorer) -> bool {
        self.explorer = explorer;
        let is_news = self.review.as_mut().is_some_and(|review| review.trust(&self.explorer));
        self.note_change();
        is_news
    }

    /// Gives each idle worker a search. When a round is over, it begins the next or ends the review.
    fn share_out(&mut self) {
        let Some(review) = &mut self.review else { return };
        if self.waiting.is_empty() && self.workers.iter().all(Option::is_none) {
            self.waiting = review.open_round();
            self.waiting.reverse();
            let left = 1.0 - self.progress.0;
            self.progress.1 = ROUND_SHARE * left / self.waiting.len().max(1) as f64;
        }
        for worker in self.workers.iter_mut().filter(|worker| worker.is_none()) {
            *worker = self.waiting.pop().map(|search| (self.ticket.renew(), search));
        }
    }

    fn note_change(&mut self) {
        self.revision += 1;
        let done = self.review.as_ref().filter(|review| review.is_done());
        self.findings = done.map(|review| review.findings(&self.explorer)).unwrap_or_default();
    }
}
