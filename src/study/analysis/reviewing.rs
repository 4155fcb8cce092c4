//! The review on the analysis board: keeping it to the main line, and going from slip to slip.

use super::{Analysis, Panel};
use crate::review::{Review, Reviewer, Slip};

impl Analysis {
    /// The review, and how far it has got.
    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }

    /// Takes the record's stored review in place of what has been found so far.
    pub fn set_review(&mut self, review: Option<Review>) {
        self.reviewer.set_review(review.map(|review| self.reflect(&review)));
        self.review_main_line();
    }

    /// A closed review is left as it is, and catches up when it is opened.
    pub(super) fn review_main_line(&mut self) {
        if self.shows(Panel::Review) {
            self.reviewer.follow(self.main_line());
        }
    }

    /// What the review has found, while it is open.
    pub fn slips(&self) -> &[Slip] {
        if self.shows(Panel::Review) { self.reviewer.slips() } else { &[] }
    }

    /// What is wrong with the move that led to the place shown.
    pub fn shown_slip(&self) -> Option<&Slip> {
        let slip = self.slips().iter().find(|slip| slip.ply + 1 == self.plies());
        slip.filter(|_| !self.is_in_variation())
    }

    /// The slip that comes next. After the last it is the first.
    pub fn next_slip(&self) -> Option<&Slip> {
        self.slips().iter().find(|slip| slip.ply >= self.plies()).or(self.slips().first())
    }

    /// The slip before the move shown. Before the first it is the last.
    pub fn previous_slip(&self) -> Option<&Slip> {
        self.slips().iter().rfind(|slip| slip.ply + 1 < self.plies()).or(self.slips().last())
    }

    /// The slip to try again: the one shown, or else the player's first. In a game that they had no
    /// side in, that is the first of the side at the bottom, or of either.
    pub fn slip_to_retry(&self) -> Option<&Slip> {
        let side = self.own_side.unwrap_or(self.bottom);
        let own = self.slips().iter().find(|slip| slip.side == side);
        self.shown_slip().or(own).or(self.slips().first().filter(|_| self.own_side.is_none()))
    }
}
