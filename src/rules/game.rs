//! A position with the moves that led to it.

use crate::history::PositionHistory;
use crate::{Illegal, Move, Piece, Position, QuietChecks, RuleSet, Undo, Variant};

/// A start and the legal moves played from it.
///
/// A game takes any legal move, even after a [`Game::verdict`]: records made under other rules go on.
///
/// ```
/// use chuhe_rules::{Game, Reason, Side};
///
/// let mut game = Game::new("4k4/R8/9/9/9/9/9/9/9/3K4R w".parse()?);
/// game.play("i0i9".parse()?)?;
/// let verdict = game.verdict().unwrap();
/// assert_eq!((verdict.winner, verdict.reason), (Some(Side::Red), Reason::Checkmate));
///
/// game.undo();
/// assert_eq!(game.verdict(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    plies: Vec<Ply>,
    history: PositionHistory,
    rules: RuleSet,
}

/// One side's move, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// The piece that moved. A face-down one is given as the piece of its point.
    pub piece: Piece,
    /// Whether it gave check.
    pub check: bool,
    /// The [`Position::key`] after it.
    pub key: u64,
    undo: Undo,
    quiet_checks: QuietChecks,
}

impl Ply {
    /// The piece that it took. One that [stays unseen](Ply::took_unseen) is given as the piece of
    /// its point.
    pub fn captured(&self) -> Option<Piece> {
        self.mv.reveal.captured().or(self.undo.captured)
    }

    /// Whether it took a face-down piece.
    pub fn took_face_down(&self) -> bool {
        self.undo.face_down[1]
    }

    /// Whether it took a face-down piece, and does not say which.
    pub fn took_unseen(&self) -> bool {
        self.took_face_down() && self.mv.reveal.captured().is_none()
    }
}

impl Game {
    /// A game with no moves yet, under the default rule set.
    pub fn new(start: Position) -> Game {
        let history = PositionHistory::new(start.key());
        Game {
            position: start.clone(),
            start,
            plies: Vec::new(),
            history,
            rules: RuleSet::default(),
        }
    }

    /// The same game under that rule set. Jieqi is always judged by the WXF's.
    #[must_use]
    pub fn under(self, rules: RuleSet) -> Game {
        if self.variant() == Variant::Jieqi { self } else { Game { rules, ..self } }
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The rule set that the referee applies.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What has been played, oldest first.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(|ply| ply.mv)
    }

    /// Plays a legal move, or says why it is not. A face-down mover must be named.
    pub fn play(&mut self, mv: Move) -> Result<Ply, Illegal> {
        let piece = self.position.piece_at(mv.from).ok_or(Illegal::NoPiece)?;
        let mv = self.position.read_reveal(mv);
        self.position.check_move(mv)?;
        self.position.check_reveal(mv)?;
        let undo = self.position.play_unchecked(mv);
        let (check, key) = (self.position.in_check(), self.position.key());
        let quiet_checks = self.quiet_checks().after(piece.side, check, undo.captured.is_some());
        let ply = Ply { mv, piece, check, key, undo, quiet_checks };
        self.history.push(key, undo.captured.is_some());
        self.plies.push(ply);
        Ok(ply)
    }

    /// The game after those moves, as far as they are legal.
    #[must_use]
    pub fn followed_by(mut self, moves: &[Move]) -> Game {
        moves.iter().try_for_each(|&mv| self.play(mv).map(drop)).ok();
        self
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Ply> {
        let ply = self.plies.pop()?;
        self.position.undo(ply.mv, ply.undo);
        self.history.pop();
        Some(ply)
    }

    /// The game as it stood after that many plies.
    #[must_use]
    pub fn truncated(&self, plies: usize) -> Game {
        let mut game = self.clone();
        while game.plies.len() > plies {
            game.undo();
        }
        game
    }

    pub(crate) fn history(&self) -> &PositionHistory {
        &self.history
    }

    /// The moves since the last capture, latest first.
    pub(crate) fn quiet_moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().rev().take_while(|ply| ply.captured().is_none()).map(|ply| ply.mv)
    }

    pub(crate) fn quiet_checks(&self) -> QuietChecks {
        self.plies.last().map_or(QuietChecks::default(), |ply| ply.quiet_checks)
    }
}

impl Default for Game {
    /// A game from the usual starting position.
    fn default() -> Game {
        Game::new(Position::default())
    }
}
