//! A quick search for a mate by checks alone, cheap enough to try after every slip.

use chuhe_rules::{Move, Position, Square};

/// How many checks one search may try.
const BUDGET: u32 = 600;
/// A check with more answers than this is seldom part of a mate.
const MOST_ANSWERS: usize = 3;

/// The shortest mate of at most five checks, with the longest defence, if it is easily found.
pub fn mate_by_checks(position: &Position) -> Option<Vec<Move>> {
    let mut search = CheckSearch {
        position: position.clone(),
        budget: BUDGET,
        last: None,
        idle: 0,
        was_cut_short: true,
    };
    (1..=5).find_map(|moves| {
        std::mem::take(&mut search.was_cut_short).then(|| search.attack(moves))?
    })
}

struct CheckSearch {
    position: Position,
    budget: u32,
    /// Where the last check went, and how many idle ones its piece has given since its first.
    last: Option<Square>,
    idle: u32,
    /// Whether a longer search could find anything new.
    was_cut_short: bool,
}

impl CheckSearch {
    fn attack(&mut self, moves: u32) -> Option<Vec<Move>> {
        if moves == 0 {
            self.was_cut_short = true;
            return None;
        }
        let mut checks = self.position.legal_moves();
        checks.retain(|mv| self.position.gives_check(*mv));
        // A chariot can check for ever. Three checks running by one piece, taking nothing, are cut.
        let is_idle =
            |mv: Move| Some(mv.from) == self.last && self.position.piece_at(mv.to).is_none();
        let checks: Vec<_> = checks
            .into_iter()
            .map(|mv| (mv, if is_idle(mv) { self.idle + 1 } else { 0 }))
            .collect();
        checks.into_iter().filter(|&(_, idle)| idle < 2 || moves == 1).find_map(|(check, idle)| {
            self.budget = self.budget.checked_sub(1)?;
            let before = (self.last.replace(check.to), std::mem::replace(&mut self.idle, idle));
            let line = self.after(check, |search| search.defend(moves - 1));
            (self.last, self.idle) = before;
            line
        })
    }

    fn defend(&mut self, moves: u32) -> Option<Vec<Move>> {
        let mut answers = self.position.legal_moves();
        (answers.len() <= MOST_ANSWERS).then_some(())?;
        // A capture is the likeliest escape.
        answers.sort_by_key(|mv| self.position.piece_at(mv.to).is_none());
        answers.into_iter().try_fold(Vec::new(), |longest, answer| {
            let line = self.after(answer, |search| search.attack(moves))?;
            Some(if line.len() > longest.len() { line } else { longest })
        })
    }

    fn after(
        &mut self,
        mv: Move,
        go_on: impl FnOnce(&mut CheckSearch) -> Option<Vec<Move>>,
    ) -> Option<Vec<Move>> {
        let undo = self.position.play_unchecked(mv);
        let rest = go_on(self);
        self.position.undo(mv, undo);
        Some([vec![mv], rest?].concat())
    }
}

#[test]
fn it_finds_the_shortest_mate_and_none_at_the_start() {
    let position = "4k4/9/R8/9/9/9/9/9/9/3K4R w".parse().unwrap();
    assert_eq!(mate_by_checks(&position).map(|line| line.len()), Some(3));
    assert_eq!(mate_by_checks(&Position::default()), None);
}
