//! Finds out by the rules alone whether a move that leaves the solution mates as soon.

use chuhe_rules::{Move, Position};

use super::Attempt;

/// A search gives up after so many positions. It counts no time, so every device judges alike.
const MOST_POSITIONS: u32 = 100_000;
/// One search has only checks. The next ones allow one move more that gives none, up to this many.
const QUIET_MOVES: usize = 2;

struct MateSearch {
    position: Position,
    positions_left: u32,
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

    /// The longest defence, if every one is mated within so many moves, of which only so many
    /// give no check.
    fn defend(&mut self, moves: usize, quiet: usize) -> Option<Vec<Move>> {
        if moves == 0 {
            return (self.position.count_legal_moves() == 0).then(Vec::new);
        }
        let mut longest = Vec::new();
        for reply in self.position.legal_moves() {
            let line = self.after(reply, |search| search.attack(moves, quiet))?;
            longest = std::cmp::max_by_key(line, longest, Vec::len);
        }
        Some(longest)
    }

    fn attack(&mut self, moves: usize, quiet: usize) -> Option<Vec<Move>> {
        let legal = self.position.legal_moves();
        // Checks come first: they are likelier to mate, and have few replies.
        let mut find = |gives_check: bool, quiet: usize| {
            legal.iter().find_map(|&mv| {
                self.after(mv, |search| {
                    (search.position.in_check() == gives_check)
                        .then(|| search.defend(moves - 1, quiet))?
                })
            })
        };
        find(true, quiet).or_else(|| find(false, quiet.checked_sub(1)?))
    }
}

/// The longest defence of the side to move, if it is found to be mated within so many moves.
pub fn losing_line(position: &Position, most: usize) -> Option<Vec<Move>> {
    (0..=QUIET_MOVES.min(most)).find_map(|quiet| {
        let mut search = MateSearch { position: position.clone(), positions_left: MOST_POSITIONS };
        // The shortest first, so that a line never goes round in circles.
        (1..=most).find_map(|moves| search.defend(moves, quiet))
    })
}

impl Attempt {
    /// Plays on if the player's last move keeps a mate within the moves that are left.
    pub(super) fn judge_other_mate(&mut self) {
        let moves_left = self.task.solution.len().saturating_sub(self.plies_played()) / 2;
        match losing_line(self.game.position(), moves_left) {
            Some(line) => self.answer_with(line),
            None => self.stray(),
        }
    }
}
