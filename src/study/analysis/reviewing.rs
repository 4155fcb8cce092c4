//! The review on the analysis board: keeping it to the main line, and going through what it has found.

use chuhe_game::capture_tag;
use chuhe_records::Mark;

use super::{Analysis, Panel};
use crate::review::{Findings, Luck, Praise, Review, Reviewer, Slip};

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
            let captures = capture_tag::read(&self.record.headers);
            self.reviewer.follow(self.main_line().map(|game| Review::seen_as(game, captures)));
        }
    }

    /// What the review has found, while it is open.
    fn findings(&self) -> Option<&Findings> {
        self.shows(Panel::Review).then(|| self.reviewer.findings())
    }

    /// The slips among that.
    pub fn slips(&self) -> &[Slip] {
        self.findings().map_or(&[], |findings| &findings.slips)
    }

    /// The review's mark for the main line's move after so many plies.
    pub(super) fn review_mark(&self, ply: usize) -> Option<Mark> {
        let praise = self.findings()?.praise(ply).map(|praise| praise.merit.mark());
        self.findings()?.slip(ply).map(|slip| slip.severity.mark()).or(praise)
    }

    /// The number of the ply that led to the place shown, if that is on the main line.
    fn shown_ply(&self) -> Option<usize> {
        self.plies().checked_sub(1).filter(|_| !self.is_in_variation())
    }

    /// What is wrong with the move that led to the place shown.
    pub fn shown_slip(&self) -> Option<&Slip> {
        self.findings()?.slip(self.shown_ply()?)
    }

    /// What is good about it.
    pub fn shown_praise(&self) -> Option<&Praise> {
        self.findings()?.praise(self.shown_ply()?)
    }

    /// Its luck, if that is enough to speak of.
    pub fn shown_luck(&self) -> Option<&Luck> {
        self.findings()?.notable_luck(self.shown_ply()?)
    }

    /// The plies of the review's key moments.
    pub fn key_moments(&self) -> Vec<usize> {
        self.findings().map(|findings| findings.key_moments(self.own_side)).unwrap_or_default()
    }

    /// The one that comes next. After the last it is the first.
    pub fn next_key_moment(&self) -> Option<usize> {
        let moments = self.key_moments();
        moments.iter().find(|&&ply| ply >= self.plies()).or(moments.first()).copied()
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
        self.reviewer.review().filter(|review| review.has_tasks())?;
        let side = self.own_side.unwrap_or(self.bottom);
        let own = self.slips().iter().find(|slip| slip.side == side);
        self.shown_slip().or(own).or(self.slips().first().filter(|_| self.own_side.is_none()))
    }
}
