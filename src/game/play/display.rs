//! What a game shows: the board, the one message under it, and which actions are open.

use chuhe_rules::{Game, Move, Repetition, Run, Side};

use super::{CoachWarning, PendingMove, Play, PlayHint, SearchPurpose};
use crate::board::{Arrow, Highlight, RefusedMove, Scene, Tone};
use crate::ruling::nearing_run;

/// The one thing that the player most needs to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayNotice {
    /// A move was refused.
    Refused(RefusedMove),
    /// A move would have crossed the river or checked during a head start.
    HeadStartBroken,
    /// Red has this many moves to make before Black's first.
    HeadStart(usize),
    /// A move waits to be confirmed.
    Proposed(PendingMove),
    /// A position has come back once; a second time round would be judged so.
    Warning(Repetition),
    /// A side's checks or chases are near their limit.
    Nearing(Run),
    /// The move limit allows a claim.
    DrawClaim,
    /// The clock is stopped.
    Paused,
    /// The engine is working on a hint or a draw offer.
    Asking(SearchPurpose),
    /// A hint is on the board.
    Hint(PlayHint),
    /// The coach offers the last move back.
    Coach(CoachWarning),
    /// An undo has put a piece back among the hidden ones, so it may next be another.
    ShuffledBack,
    /// One of two at this device has taken their first piece that only they may see.
    TookUnseen,
    /// The computer wants to play on.
    DrawDeclined,
    /// The engine cannot be started.
    EngineFailed,
}

impl Play {
    /// How many plies are shown.
    pub fn shown_plies(&self) -> usize {
        self.view.shown_plies(self.current.game())
    }

    /// The game up to the move that is shown.
    pub fn shown_game(&self) -> Game {
        self.view.shown_game(self.current.game())
    }

    /// Whether the board shows an earlier position.
    pub fn is_looking_back(&self) -> bool {
        self.view.is_looking_back()
    }

    /// What the board shows.
    pub fn scene(&self) -> Scene {
        let (current, game) = (&self.current, self.current.game());
        let from = self.view.selection.from;
        let forfeits = from.map_or(Vec::new(), |from| game.forfeiting_among(&|mv| mv.from == from));
        let highlight = |mv: Move| {
            let loses = forfeits.iter().any(|(losing, _)| *losing == mv);
            let highlight = if loses { Highlight::Forfeit } else { Highlight::Destination };
            current.head_start_allows(mv).then_some(highlight)
        };
        let mut scene = self.view.scene_with(game, current.awaits_player(), &highlight);
        if self.is_looking_back() {
            return scene;
        }
        if let Some(mv) = current.landed() {
            scene.land(mv);
        }
        if let (Some(mv), []) = (current.head_start().last(), game.plies()) {
            scene.highlights.splice(..0, [mv.from, mv.to].map(|at| (at, Highlight::LastMove)));
        }
        match (&self.pending, self.engine.hint) {
            (&Some(PendingMove { mv, .. }), _) | (_, Some(PlayHint::Move(mv))) => {
                scene.arrows = vec![Arrow { mv, tone: Tone::Move }];
            }
            (_, Some(PlayHint::Piece(mv))) => scene.highlights.push((mv.from, Highlight::Hint)),
            (None, None) => {}
        }
        if let Some(warning) = self.engine.warning {
            scene.arrows = vec![Arrow { mv: warning.reply, tone: Tone::Threat }];
        }
        scene
    }

    /// The message under the board.
    pub fn notice(&self) -> Option<PlayNotice> {
        let current = &self.current;
        if current.outcome().is_some() || self.is_looking_back() {
            return None;
        }
        let head_start = Some(current.head_start_left()).filter(|&left| left > 0);
        // The coach looks at every move, and says nothing until it has found a fault.
        let asked = self.engine.asked.filter(|&purpose| purpose != SearchPurpose::Coach);
        self.remark
            .clone()
            .or_else(|| self.view.selection.refusal.map(PlayNotice::Refused))
            .or_else(|| self.pending.clone().map(PlayNotice::Proposed))
            .or_else(|| self.engine.failed.then_some(PlayNotice::EngineFailed))
            .or_else(|| self.engine.warning.map(PlayNotice::Coach))
            .or_else(|| asked.map(PlayNotice::Asking))
            .or_else(|| self.engine.hint.map(PlayNotice::Hint))
            .or_else(|| current.is_paused().then_some(PlayNotice::Paused))
            .or_else(|| head_start.map(PlayNotice::HeadStart))
            .or_else(|| current.game().warning().map(PlayNotice::Warning))
            .or_else(|| nearing_run(current.game()).map(PlayNotice::Nearing))
            .or_else(|| self.draw_claimant().map(|_| PlayNotice::DrawClaim))
            .or_else(|| self.has_first_secret().then_some(PlayNotice::TookUnseen))
    }

    /// Whether the engine is looking for a hint.
    pub fn is_awaiting_hint(&self) -> bool {
        self.engine.asked == Some(SearchPurpose::Hint)
    }

    /// Whether there is anything of the player's to take back.
    pub fn can_undo(&self) -> bool {
        self.current.undo_step().is_some()
    }

    /// The side at this device that may claim a draw by the move limit, if one may.
    pub fn draw_claimant(&self) -> Option<Side> {
        let current = &self.current;
        let may = |&side: &Side| current.game().may_claim_draw(side) && current.outcome().is_none();
        current.sides_here().find(may)
    }
}
