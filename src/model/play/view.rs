//! What a game shows: the board, the one message under it, and which actions are open.

use chuhe_rules::{Game, Move, Repetition, Side};

use super::{Hint, Play, Proposal, Purpose};
use crate::board::{Arrow, Mark, Refusal, Scene, Tone};

/// The one thing that the player most needs to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A move was refused.
    Refused(Refusal),
    /// A move would have crossed the river or checked during a head start.
    HeadStartBroken,
    /// Red has this many moves to make before Black's first.
    HeadStart(usize),
    /// A move waits to be confirmed.
    Proposed(Proposal),
    /// A position has come back once; a second time round would be judged so.
    Warning(Repetition),
    /// The move limit allows a claim.
    DrawClaim,
    /// The clock is stopped.
    Paused,
    /// The engine is working on a hint or a draw offer.
    Asking(Purpose),
    /// A hint is on the board.
    Hint(Hint),
    /// The computer wants to play on.
    DrawDeclined,
    /// The engine cannot be started.
    EngineFailed,
}

impl Play {
    /// How many plies are shown.
    pub fn shown_plies(&self) -> usize {
        self.viewing.unwrap_or(self.table.game.plies().len())
    }

    /// The game up to the move that is shown.
    pub fn shown_game(&self) -> Game {
        self.table.game.truncated(self.shown_plies())
    }

    /// What the board shows.
    pub fn scene(&self) -> Scene {
        let table = &self.table;
        if self.viewing.is_some() {
            return Scene::of(&self.shown_game());
        }
        let mut scene = Scene::of(&table.game);
        if let (Some(mv), []) = (table.head_start.last(), table.game.plies()) {
            scene.marks.extend([(mv.from, Mark::LastMove), (mv.to, Mark::LastMove)]);
        }
        if table.awaits_player() {
            let forfeits = self
                .selection
                .from
                .map_or_else(Vec::new, |from| table.game.forfeiting_among(&|mv| mv.from == from));
            self.selection.show(table.game.position(), &mut scene, &|mv: Move| {
                let loses = forfeits.iter().any(|(losing, _)| *losing == mv);
                table.head_start_allows(mv).then_some(if loses {
                    Mark::Forfeit
                } else {
                    Mark::Destination
                })
            });
        }
        match (&self.proposal, self.engine.hint) {
            (&Some(Proposal { mv, .. }), _) | (_, Some(Hint::Move(mv))) => {
                scene.arrows = vec![Arrow { mv, tone: Tone::Move }];
            }
            (_, Some(Hint::Piece(mv))) => scene.marks.push((mv.from, Mark::Hint)),
            (None, None) => {}
        }
        scene
    }

    /// The message under the board.
    pub fn notice(&self) -> Option<Notice> {
        let table = &self.table;
        if table.outcome.is_some() || self.viewing.is_some() {
            return None;
        }
        let head_start = Some(table.head_start_left()).filter(|&left| left > 0);
        self.remark
            .clone()
            .or_else(|| self.selection.refusal.map(Notice::Refused))
            .or_else(|| self.proposal.clone().map(Notice::Proposed))
            .or_else(|| self.engine.failed.then_some(Notice::EngineFailed))
            .or_else(|| self.engine.asked.map(Notice::Asking))
            .or_else(|| self.engine.hint.map(Notice::Hint))
            .or_else(|| table.is_paused().then_some(Notice::Paused))
            .or_else(|| head_start.map(Notice::HeadStart))
            .or_else(|| table.game.warning().map(Notice::Warning))
            .or_else(|| self.may_claim_draw().then_some(Notice::DrawClaim))
    }

    /// Whether there is anything of the player's to take back.
    pub fn can_undo(&self) -> bool {
        let table = &self.table;
        if table.is_remote() && table.outcome.is_some() {
            return false;
        }
        let declared = table.outcome.is_some() && table.game.verdict().is_none();
        declared
            || table.game.plies().iter().any(|ply| table.seats[ply.piece.side].is_here())
            || (!table.head_start.is_empty() && table.seats[Side::Red].is_here())
    }

    /// Whether a hint can be asked for.
    pub fn can_hint(&self) -> bool {
        self.table.awaits_player() && self.table.head_start_left() == 0 && !self.table.is_remote()
    }

    /// Whether a player at this device may claim a draw by the move limit.
    pub fn may_claim_draw(&self) -> bool {
        let may =
            |side: Side| self.table.seats[side].is_here() && self.table.game.may_claim_draw(side);
        self.table.outcome.is_none() && Side::ALL.into_iter().any(may)
    }
}
