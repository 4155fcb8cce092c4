//! Finds out by the rules alone whether a move that leaves the solution mates as soon.

use chuhe_rules::{Move, Position};

use super::{Attempt, MoveFault};

/// The search gives up after so many positions. It counts no time, so every device judges alike.
const MOST_POSITIONS: u32 = 100_000;
/// With more moves than this to go, only checks are tried.
const QUIET_MOVES: usize = 2;

struct MateSearch {
    position: Position,
    positions_left: u32,
    tries_quiet_moves: bool,
}

impl MateSearch {
    /// The line that `rest` finds after the move, with that move first.
    fn after(
        &mut self,
        mv: Move,
        rest: impl FnOnce(&mut Self) -> Option<Vec<Move>>,
    ) -> Option<Vec<Move>> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        let undo = self.position.play_unchecked(mv);
        let line = rest(self);
        self.position.undo(mv, undo);
        Some([vec![mv], line?].concat())
    }

    /// The longest defence, if every one is mated within so many moves.
    fn defend(&mut self, moves: usize) -> Option<Vec<Move>> {
        if moves == 0 {
            return (self.position.count_legal_moves() == 0).then(Vec::new);
        }
        let mut longest = Vec::new();
        for reply in self.position.legal_moves() {
            let line = self.after(reply, |search| search.attack(moves))?;
            longest = std::cmp::max_by_key(line, longest, Vec::len);
        }
        Some(longest)
    }

    fn attack(&mut self, moves: usize) -> Option<Vec<Move>> {
        self.position.legal_moves().into_iter().find_map(|mv| {
            self.after(mv, |search| {
                let is_tried = search.tries_quiet_moves || search.position.in_check();
                is_tried.then(|| search.defend(moves - 1))?
            })
        })
    }
}

impl Attempt {
    /// Plays on if the player's last move keeps a mate within the moves that are left.
    pub(super) fn judge_other_mate(&mut self) {
        let played = self.game.plies().len() - self.task.game.plies().len();
        let moves_left = self.task.solution.len().saturating_sub(played) / 2;
        let position = self.game.position().clone();
        let mut search =
            MateSearch { position, positions_left: MOST_POSITIONS, tries_quiet_moves: false };
        // The shortest first, so that a line never goes round in circles.
        let line = (1..=moves_left).find_map(|moves| search.defend(moves)).or_else(|| {
            (search.positions_left, search.tries_quiet_moves) = (MOST_POSITIONS, true);
            (1..=moves_left.min(QUIET_MOVES)).find_map(|moves| search.defend(moves))
        });
        match line {
            Some(line) => self.answer_with(line),
            None => self.fail(1, MoveFault::Astray),
        }
    }
}
