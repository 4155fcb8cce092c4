//! Takes the engine through a game, one position after another.
//!
//! The search that should be running follows from the state of the review, and an answer counts
//! only if it carries that search's ticket. So no edit lets an answer for another game through.

use chuhe_rules::Game;
use chuhe_uci::{Command, Info};

use super::{Review, Slip};
use crate::openings::Explorer;
use crate::ticket::Ticket;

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

/// A review in the making.
#[derive(Clone, Debug, Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// Those of the review, once it is done. They are costly to work out.
    slips: Vec<Slip>,
    explorer: Explorer,
    has_failed: bool,
    ticket: Ticket,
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

    /// The slips of the side that made the one at that ply, with that one's place among them. They
    /// are tried again one after another.
    pub fn series_of(&self, ply: usize) -> Option<(Vec<&Slip>, usize)> {
        let series: Vec<_> = self.slips.iter().filter(|slip| slip.ply % 2 == ply % 2).collect();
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

    /// The search that should be running.
    pub fn wanted_search(&self) -> Option<Ticket> {
        (self.state() == ReviewState::Searching).then_some(self.ticket)
    }

    /// That search's ticket, with the commands that start it.
    pub fn question(&self) -> Option<(Ticket, [Command; 2])> {
        let review = self.review()?;
        Some((self.wanted_search()?, review.question(review.next_to_search()?)))
    }

    /// Goes on from that review, in place of the present one.
    pub(crate) fn set_review(&mut self, review: Option<Review>) {
        (self.review, self.has_failed) = (review, false);
        self.ticket.renew();
        self.note_change();
    }

    /// Turns to that game, and keeps what is known of the positions that it shares with the last.
    pub(crate) fn follow(&mut self, game: Option<Game>) {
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

    /// Goes on after a failure.
    pub(crate) fn try_again(&mut self) {
        self.has_failed = false;
    }

    /// Takes in the end of a search. Gives the review if that has finished it.
    pub(crate) fn take_answer(&mut self, ticket: Ticket, line: Option<Info>) -> Option<&Review> {
        self.wanted_search().filter(|&wanted| wanted == ticket)?;
        self.has_failed = line.is_none();
        let review = self.review.as_mut()?;
        review.add_answer(review.next_to_search()?, line?);
        self.ticket.renew();
        self.note_change()
    }

    /// Takes in what masters play. Gives the review if it is done, and that has changed it.
    pub(crate) fn trust(&mut self, explorer: Explorer) -> Option<&Review> {
        self.explorer = explorer;
        if self.review.as_mut()?.trust(&self.explorer) { self.note_change() } else { None }
    }

    fn note_change(&mut self) -> Option<&Review> {
        self.revision += 1;
        let done = self.review.as_ref().filter(|review| review.is_done());
        self.slips = done.map_or_else(Vec::new, Review::slips);
        done
    }
}
