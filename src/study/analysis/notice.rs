//! Which message the analysis board's status line has.

use chuhe_game::board::RefusedMove;
use chuhe_game::outcome::Outcome;
use chuhe_game::ruling::{judged_loop, nearing_run};
use chuhe_records::Problem;
use chuhe_rules::{Game, Repetition, RuleSet, Run, SetupError, Side, Variant};

use super::Analysis;
use crate::undo::UndoStep;

/// What came of saving the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    /// It has just entered the library. This stands until the player's next action.
    Added,
    /// There is no room for it. This stands until it has been stored.
    NoRoom,
    /// The browser stores nothing. This also stands until it has been stored.
    Forbidden,
    /// The record is stored, and its review is not. This stands while the review is open.
    ReviewNotSaved,
}

impl SaveNotice {
    /// Whether the board has changes that the library lacks.
    pub fn is_record_unsaved(self) -> bool {
        matches!(self, SaveNotice::NoRoom | SaveNotice::Forbidden)
    }
}

/// The one thing that the status line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisNotice {
    /// The record's start is impossible.
    Impossible(SetupError),
    /// The file could not be read in full.
    Problem(Problem),
    /// A move was just tried and not allowed.
    Refused(RefusedMove),
    /// The board shows a line that is not the record's.
    Previewing,
    /// A repeated move has turned up what it did in the record, and could turn up something else.
    Followed,
    /// Moves have just been deleted, and can be brought back.
    Deleted,
    /// A change has just been undone, or made again.
    Retraced(UndoStep),
    /// A finished game's main line has just been freed.
    Unlocked,
    /// The record was saved, or could not be.
    Saving(SaveNotice),
    /// The game is over here.
    Ended(Outcome),
    /// The position has come back, and this is how one more time would be judged.
    Repeating(Box<Repetition>),
    /// The last move took that run past its limit, and so would have been refused.
    Overrun(Run),
    /// A side's checks or chases are near their limit.
    Nearing(Run),
    /// The position has come back, and the record's rule set has nothing to say of that yet.
    Repeated,
    /// The file had lesser flaws.
    Flaws,
    /// A soldier starts where no game could have brought it.
    UnreachableSoldier,
    /// A draw could be claimed.
    DrawClaim,
    /// There is nothing to say but whose turn it is.
    Turn,
}

/// The run that a game's last move took past its limit.
fn overrun(game: &Game) -> Option<Run> {
    let last = game.plies().last().filter(|_| game.rules() == RuleSet::Tiantian)?;
    game.truncated(game.plies().len() - 1).refusal(last.mv)
}

impl Analysis {
    /// Whether the place ends a loop, which each rule set can be asked about.
    pub fn has_loop(&self) -> bool {
        self.game().is_ok_and(|game| {
            game.rule_on_loop(RuleSet::Wxf).is_some() || judged_loop(game).is_some()
        })
    }

    /// What the status line says.
    pub fn notice(&self) -> AnalysisNotice {
        let problems = &self.record.problems;
        let grave = problems.iter().find(|problem| problem.is_grave());
        let game = match (self.game(), grave) {
            (Ok(game), _) => game,
            (Err(_), Some(cause @ (Problem::BadStart(_) | Problem::OtherGame(_)))) => {
                return AnalysisNotice::Problem(cause.clone());
            }
            (Err(error), _) => return AnalysisNotice::Impossible(error),
        };
        let is_at_start = self.plies() == 0;
        let is_told = |problem: &&Problem| {
            is_at_start || (self.is_at_end() && self.record.is_stopped_by(problem))
        };
        if let Some(refusal) = self.transients.selection.refusal {
            AnalysisNotice::Refused(refusal)
        } else if self.preview().is_some() {
            AnalysisNotice::Previewing
        } else if let Some(failure) = self.save_notice.filter(|&it| it != SaveNotice::Added) {
            AnalysisNotice::Saving(failure)
        } else if let Some(change) = &self.change_notice {
            change.clone()
        } else if let Some(problem) = grave.filter(is_told) {
            AnalysisNotice::Problem(problem.clone())
        } else if let Some(run) = overrun(game) {
            AnalysisNotice::Overrun(run)
        } else if let Some(outcome) = self.outcome() {
            AnalysisNotice::Ended(outcome)
        } else if let Some(repetition) = game.warning() {
            AnalysisNotice::Repeating(Box::new(repetition))
        } else if let Some(run) = nearing_run(game) {
            AnalysisNotice::Nearing(run)
        } else if self.has_loop() && self.variant() == Variant::Xiangqi {
            AnalysisNotice::Repeated
        } else if let Some(followed) = self.followed_notice() {
            followed
        } else if let Some(added) = self.save_notice {
            AnalysisNotice::Saving(added)
        } else if is_at_start && !problems.is_empty() {
            AnalysisNotice::Flaws
        } else if !self.unreachable_soldiers().is_empty() {
            AnalysisNotice::UnreachableSoldier
        } else if Side::ALL.iter().any(|&side| game.may_claim_draw(side)) {
            AnalysisNotice::DrawClaim
        } else {
            AnalysisNotice::Turn
        }
    }
}
