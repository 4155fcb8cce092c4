//! The game so far and the line being searched, and what has repeated in them.

use chuhe_rules::{Game, Move, Piece, Position, QuietChecks, RuleSet, Undo};

use crate::score::{MATE, is_mate};
use crate::variants::is_face_down;

/// A position on the path, and how it was reached.
#[derive(Clone, Copy)]
pub struct PathStep {
    pub key: u64,
    /// `None` at the start and after a pass.
    pub last: Option<(Piece, Move)>,
    pub captured: Option<Piece>,
    pub took_face_down: bool,
    pub check: bool,
    /// Plies since the start, a capture or a pass: nothing earlier can repeat.
    pub reversible: u16,
    pub quiet_checks: QuietChecks,
}

pub struct SearchPath {
    position: Position,
    steps: Vec<PathStep>,
    root: usize,
    /// Whether the game itself has been through a position twice since the last capture, or is in a
    /// run that has a limit.
    has_repeated: bool,
    pub rules: RuleSet,
    /// See [`Game::plies_while_red_must_vary`].
    pub red_must_vary: usize,
    /// The positions one move from the root in which the referee finds the opponent's run of
    /// attacks too long. The search knows only closed loops.
    pub forfeited: Vec<u64>,
}

impl SearchPath {
    pub fn new(game: &Game) -> SearchPath {
        let position = game.start().clone();
        let start = PathStep {
            key: position.key(),
            last: None,
            captured: None,
            took_face_down: false,
            check: position.in_check(),
            reversible: 0,
            quiet_checks: QuietChecks::default(),
        };
        let mut path = SearchPath {
            position,
            steps: vec![start],
            root: 0,
            has_repeated: false,
            rules: game.rules(),
            red_must_vary: game.plies_while_red_must_vary(),
            forfeited: Vec::new(),
        };
        for ply in game.plies() {
            path.play_unchecked(ply.mv, ply.check);
            path.has_repeated =
                ply.captured().is_none() && (path.has_repeated || path.is_repetition());
        }
        path.has_repeated |= game.run(game.position().turn()).is_some_and(|run| run.count > 1);
        if path.has_repeated && path.rules == RuleSet::Cxa {
            path.forfeited = super::ruling::forfeited_positions(game);
        }
        path.root = game.plies().len();
        path
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plies from the root.
    #[inline]
    pub fn ply(&self) -> usize {
        self.steps.len() - 1 - self.root
    }

    /// The root, and each step since.
    #[inline]
    pub fn line(&self) -> &[PathStep] {
        &self.steps[self.root..]
    }

    /// The start, and each step since.
    #[inline]
    pub fn steps(&self) -> &[PathStep] {
        &self.steps
    }

    #[inline]
    pub fn now(&self) -> &PathStep {
        &self.steps[self.steps.len() - 1]
    }

    #[inline]
    pub fn in_check(&self) -> bool {
        self.now().check
    }

    pub fn has_repeated(&self) -> bool {
        self.has_repeated
    }

    /// The move made so many plies before the last one.
    #[inline]
    pub fn earlier_move(&self, plies: usize) -> Option<(Piece, Move)> {
        self.steps.iter().nth_back(plies)?.last
    }

    /// Makes a move, and believes the caller both that it is legal and whether it gives check. If
    /// either is untrue, every score from here on may be wrong.
    ///
    /// # Panics
    ///
    /// As [`Position::play_unchecked`] does.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move, check: bool) -> Undo {
        let (before, mover) = (*self.now(), self.position.turn());
        let last = self.position.piece_at(mv.from).map(|piece| (piece, mv));
        let took_face_down = is_face_down(&self.position, mv.to);
        let undo = self.position.play_unchecked(mv);
        let capture = undo.captured.is_some();
        self.steps.push(PathStep {
            key: self.position.key(),
            last,
            captured: undo.captured,
            took_face_down,
            check,
            reversible: if capture { 0 } else { before.reversible.saturating_add(1) },
            quiet_checks: before.quiet_checks.after(mover, check, capture),
        });
        undo
    }

    /// Takes back the last move made. Any other move corrupts the path.
    ///
    /// # Panics
    ///
    /// As [`Position::undo`] does.
    #[inline]
    pub fn undo(&mut self, mv: Move, undo: Undo) {
        self.position.undo(mv, undo);
        self.steps.pop();
    }

    pub fn pass(&mut self) {
        self.position.pass();
        let key = self.position.key();
        let step = PathStep {
            key,
            last: None,
            captured: None,
            check: false,
            reversible: 0,
            ..*self.now()
        };
        self.steps.push(step);
    }

    pub fn undo_pass(&mut self) {
        self.position.pass();
        self.steps.pop();
    }

    /// The earlier steps with the present position, latest first.
    #[inline]
    pub fn occurrences(&self) -> impl Iterator<Item = usize> {
        let (now, &PathStep { key, reversible, .. }) = (self.steps.len() - 1, self.now());
        let candidates = (2..usize::from(reversible) / 2 + 1).map(move |moves| now - 2 * moves);
        candidates.filter(move |&step| self.steps[step].key == key)
    }

    #[inline]
    pub fn is_repetition(&self) -> bool {
        self.occurrences().next().is_some()
    }

    /// Whether a score found by another way to this position holds here too. A mate may not: this
    /// way may run into the move limit or a third occurrence first.
    #[inline]
    pub fn can_trust(&self, score: i32) -> bool {
        let spare = self.position.plies_to_move_limit();
        if is_mate(score) {
            !self.has_repeated && MATE - score.abs() - self.ply() as i32 <= spare
        } else {
            spare > 10
        }
    }
}
