//! Mates by checks, found by the rules alone: hastily after every slip, or exactly for a proof.

use chuhe_rules::{Bitboard, Game, Move, MoveList, Position};

/// No longer mate is looked for.
pub const LONGEST_MATE: u8 = 12;
/// How many checks one hasty search may try, and one exact search.
const HASTY_BUDGET: u32 = 700;
const EXACT_BUDGET: u32 = 60_000;
/// A check with more answers than this is seldom part of a mate.
const MOST_ANSWERS: usize = 4;
const SLOTS: usize = 1 << 15;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct MateBounds {
    key: u64,
    /// It mates in at most so many moves; 0 if that is not known.
    within: u8,
    /// It does not in so many.
    not_within: u8,
}

/// A mate that is found is always forced. Only an exact search is sure that there is no shorter one.
pub struct CheckSearch {
    is_exact: bool,
    position: Position,
    table: Vec<MateBounds>,
    budget: u32,
    /// The checks of the present line, each with whether it took something.
    checks: Vec<(Move, bool)>,
    /// Whether a longer search could find anything new.
    was_cut_short: bool,
}

impl CheckSearch {
    /// It passes over unlikely checks, and soon gives up.
    pub fn hasty() -> CheckSearch {
        CheckSearch {
            is_exact: false,
            position: Position::default(),
            table: vec![MateBounds::default(); SLOTS],
            budget: 0,
            checks: Vec::new(),
            was_cut_short: false,
        }
    }

    pub fn exact() -> CheckSearch {
        CheckSearch { is_exact: true, ..CheckSearch::hasty() }
    }

    fn begin(&mut self, position: &Position) {
        self.position.clone_from(position);
        self.budget = if self.is_exact { EXACT_BUDGET } else { HASTY_BUDGET };
    }

    /// Searches ever deeper, up to so many moves, while there are nodes and anything to find.
    fn deepen(&mut self, most: u8, search: impl Fn(&mut Self, u8) -> Option<u8>) -> Option<u8> {
        let mut moves = 0;
        self.was_cut_short = true;
        while moves < most && self.budget > 0 && std::mem::take(&mut self.was_cut_short) {
            moves = most.min(moves + if self.is_exact { 1 } else { 3 });
            if let found @ Some(_) = search(self, moves) {
                return found;
            }
        }
        None
    }

    /// In how many moves, of at most so many, the side to move mates.
    pub fn mate_in(&mut self, position: &Position, most: u8) -> Option<u8> {
        self.begin(position);
        self.deepen(most, Self::attack)
    }

    /// The same if it begins with that move, which need not give check.
    pub fn mate_after(&mut self, position: &Position, first: Move, most: u8) -> Option<u8> {
        self.begin(position);
        self.position.play_unchecked(first);
        let answers = answers(&self.position);
        self.deepen(most, |search, moves| Some(search.defend(answers.clone(), moves - 1)? + 1))
    }

    /// The check that begins a mate of at most so many moves, if one does and no other.
    pub fn only_key(&mut self, position: &Position, most: u8) -> Option<Move> {
        let mut keys = Vec::new();
        for check in checks(position) {
            match self.mate_after(position, check, most) {
                Some(_) => keys.push(check),
                None if self.is_exact && self.budget == 0 => return None,
                None => {}
            }
        }
        keys.first().copied().filter(|_| keys.len() == 1)
    }

    /// The shortest mate that begins with that move, played out against the longest defence.
    pub fn line(&mut self, start: &Game, key: Move, most: u8) -> Option<Game> {
        let (mut line, mut mv) = (start.clone(), key);
        for left in (1..self.mate_after(start.position(), key, most)?).rev() {
            line.play(mv).ok()?;
            let longest = answers(line.position())
                .into_iter()
                .find(|&answer| self.mate_in(&line.position().after(answer), left) == Some(left));
            line.play(longest?).ok()?;
            let mates = |&check: &Move| self.mate_after(line.position(), check, left).is_some();
            mv = checks(line.position()).into_iter().find(mates)?;
        }
        line.play(mv).ok()?;
        Some(line)
    }

    /// A chariot can check for ever: this is a third check running by one piece, taking nothing.
    fn is_idle(&self, check: Move) -> bool {
        matches!(self.checks[..], [.., (first, _), (second, false)]
            if first.to == second.from && second.to == check.from)
            && self.position.piece_at(check.to).is_none()
    }

    fn attack(&mut self, moves: u8) -> Option<u8> {
        let key = self.position.key();
        let slot = key as usize % SLOTS;
        let mut known = Some(self.table[slot]).filter(|it| it.key == key).unwrap_or_default();
        if (1..=moves).contains(&known.within) {
            return Some(known.within);
        }
        if moves <= known.not_within {
            self.was_cut_short |= known.not_within < u8::MAX;
            return None;
        }
        let was_cut_short = std::mem::take(&mut self.was_cut_short);
        let found = checks(&self.position).into_iter().find_map(|check| {
            self.budget = self.budget.checked_sub(1)?;
            let is_idle = self.is_idle(check);
            self.checks.push((check, self.position.piece_at(check.to).is_some()));
            let undo = self.position.play_unchecked(check);
            let answers = answers(&self.position);
            let is_likely = answers.is_empty() || answers.len() <= MOST_ANSWERS && !is_idle;
            let rest = (self.is_exact || is_likely).then(|| self.defend(answers, moves - 1));
            self.position.undo(check, undo);
            self.checks.pop();
            Some(rest?? + 1)
        });
        match found {
            Some(within) => known.within = within,
            None if self.budget == 0 => {}
            None => known.not_within = if self.was_cut_short { moves } else { u8::MAX },
        }
        self.table[slot] = MateBounds { key, ..known };
        self.was_cut_short |= was_cut_short;
        found
    }

    fn defend(&mut self, answers: MoveList, moves: u8) -> Option<u8> {
        answers.into_iter().try_fold(0, |longest, answer| {
            let undo = self.position.play_unchecked(answer);
            let length = self.attack(moves);
            self.position.undo(answer, undo);
            Some(length?.max(longest))
        })
    }
}

fn checks(position: &Position) -> MoveList {
    let mut checks = MoveList::new();
    position.for_each_candidate(Bitboard::FULL, |mv| {
        if position.gives_check(mv) && position.checkers_after(position.turn(), mv).is_empty() {
            checks.push(mv);
        }
    });
    checks
}

/// Captures come first, as the likeliest escapes and the most natural answers.
fn answers(position: &Position) -> MoveList {
    let mut answers = position.legal_moves();
    answers.sort_by_key(|mv| position.piece_at(mv.to).is_none());
    answers
}

#[test]
fn it_finds_the_shortest_mate_and_none_at_the_start() {
    let attack: Position = "C1bak4/4a4/4b4/1P7/8p/6N2/1nc5n/4BN3/4A4/2BAK4 b".parse().unwrap();
    let mut exact = CheckSearch::exact();
    assert_eq!(exact.mate_in(&attack, LONGEST_MATE), Some(3));
    let key = exact.only_key(&attack, 3).unwrap();
    let line = exact.line(&Game::new(attack.clone()), key, 3).unwrap();
    assert_eq!((line.plies().len(), line.position().count_legal_moves()), (5, 0));
    assert!(CheckSearch::hasty().mate_in(&attack, LONGEST_MATE).is_some());
    assert_eq!(exact.mate_in(&Position::default(), LONGEST_MATE), None);
}
