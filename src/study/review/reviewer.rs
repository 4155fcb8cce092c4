//! Takes the engine through a game, one position after another.
//!
//! The search that should be running follows from the state of the review, and an answer counts
//! only if it carries that search's ticket. So no edit lets an answer for another game through.

use chuhe_rules::Game;
use chuhe_uci::{Command, Info};

use super::{Review, Slip};
use crate::openings::Explorer;

/// How far a review has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewState {
    /// There is nothing to review.
    NoMoves,
    /// The engine is at work.
    Searching,
    /// The engine gave no answer, and is left alone until the player tries again.
    Failed,
    /// Every position has been searched.
    Done,
}

/// Says which question an answer belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewTicket {
    generation: u32,
    plies: usize,
}

/// Something that a review hears of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewEvent {
    /// A search has ended with that line, or with none if the engine failed.
    Answer(ReviewTicket, Option<Info>),
    /// The player tries again after a failure.
    Retry,
    /// What masters play has been fetched. It may come at any time, even after the last answer.
    Explorer(Explorer),
}

/// What the page is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// The review is done, or has changed since it was.
    Save,
}

/// A review in the making.
#[derive(Clone, Debug, Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// Those of the review, once it is done. They are costly to work out.
    slips: Vec<Slip>,
    explorer: Explorer,
    has_failed: bool,
    /// Counts the reviews that have been begun.
    generation: u32,
    revision: u32,
}

impl Reviewer {
    /// What has been found so far.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Every slip, in the order of the game. There are none until the review is done.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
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

    /// The search that should be running.
    pub fn wanted_search(&self) -> Option<ReviewTicket> {
        let plies = self.review()?.next_to_search().filter(|_| !self.has_failed)?;
        Some(ReviewTicket { generation: self.generation, plies })
    }

    /// That search's ticket, with the commands that start it.
    pub fn question(&self) -> Option<(ReviewTicket, [Command; 2])> {
        let ticket = self.wanted_search()?;
        Some((ticket, self.review()?.question(ticket.plies)))
    }

    /// Goes on from that review, in place of the present one.
    pub fn set_review(&mut self, review: Option<Review>) {
        (self.review, self.has_failed) = (review, false);
        self.generation += 1;
        self.note_change();
    }

    /// Turns to that game, and keeps what is known of the positions that it shares with the last.
    pub fn follow(&mut self, game: Option<Game>) {
        let game = game.filter(|game| !game.plies().is_empty());
        if game.as_ref() != self.review().map(Review::game) {
            let mut next = game.map(Review::new);
            if let Some(next) = &mut next {
                self.review.iter().for_each(|known| next.learn_from(known));
                next.trust(&self.explorer);
            }
            self.set_review(next);
        }
    }

    /// Follows an event.
    pub fn update(&mut self, event: ReviewEvent) -> Option<ReviewCommand> {
        match event {
            ReviewEvent::Retry => self.has_failed = false,
            ReviewEvent::Answer(ticket, _) if Some(ticket) != self.wanted_search() => {}
            ReviewEvent::Answer(_, None) => self.has_failed = true,
            ReviewEvent::Answer(ticket, Some(line)) => {
                self.review.as_mut()?.add_answer(ticket.plies, line);
                return self.note_change();
            }
            ReviewEvent::Explorer(explorer) => {
                self.explorer = explorer;
                if self.review.as_mut()?.trust(&self.explorer) {
                    return self.note_change();
                }
            }
        }
        None
    }

    fn note_change(&mut self) -> Option<ReviewCommand> {
        self.revision += 1;
        let done = self.review.as_ref().filter(|review| review.is_done());
        self.slips = done.map_or_else(Vec::new, Review::slips);
        done.map(|_| ReviewCommand::Save)
    }
}
