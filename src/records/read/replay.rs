//! Plays a draft's moves, which settles what each means and finds those that cannot be played.

use chuhe_rules::{Move, Position, Setup};

use super::draft::{Draft, DraftEntry, MoveSource, ROOT, square};
use crate::notation::{Dialect, MoveChoices};
use crate::position_stack::PositionStack;
use crate::{NodeId, Problem, Record, WrittenMove};

/// How many moves may be tried, for each move of a draft, to settle ambiguous ones. It keeps the
/// time linear however many there are.
const TRIES_PER_MOVE: usize = 32;

/// The moves of a draft, read in one dialect.
struct DraftReplay<'a> {
    entries: &'a [DraftEntry<'a>],
    dialect: Dialect,
    tries_left: usize,
}

impl<'a> DraftReplay<'a> {
    fn new(entries: &'a [DraftEntry<'a>], dialect: Dialect) -> Self {
        DraftReplay { entries, dialect, tries_left: TRIES_PER_MOVE * entries.len() }
    }

    /// The most moves that can be played of the line after `entry`, trying each meaning of any that
    /// is ambiguous. The stack ends where it began.
    fn reach(&mut self, stack: &mut PositionStack, entry: usize) -> usize {
        let start = stack.depth();
        let mut furthest = start;
        let mut untried: Vec<(usize, usize, Move)> = Vec::new();
        let mut next = self.entries[entry].first_child;
        while let Some(entry) = next
            && self.tries_left > 0
        {
            self.tries_left -= 1;
            let choices =
                self.entries[entry].source.spelling().choices(stack.position(), self.dialect);
            untried.extend(choices.into_iter().flatten().map(|mv| (entry, stack.depth(), mv)));
            let Some((entry, depth, mv)) = untried.pop() else { break };
            stack.back_to(depth);
            stack.play_unchecked(mv);
            furthest = furthest.max(stack.depth());
            next = self.entries[entry].first_child;
        }
        stack.back_to(start);
        furthest - start
    }

    /// The choice under which the most of the line plays out, and whether it is the only such.
    fn choose(
        &mut self,
        stack: &mut PositionStack,
        entry: usize,
        choices: &MoveChoices,
    ) -> (Move, bool) {
        if let [only] = choices[..] {
            return (only, true);
        }
        let depth = stack.depth();
        let mut best = (choices[0], false, None);
        for &mv in choices {
            stack.play_unchecked(mv);
            let reach = Some(self.reach(stack, entry));
            stack.back_to(depth);
            if reach > best.2 {
                best = (mv, true, reach);
            } else if reach == best.2 {
                best.1 = false;
            }
        }
        (best.0, best.1 && self.tries_left > 0)
    }

    /// Adds to the record every move that can be played.
    fn grow(&mut self, record: &mut Record, start: Position) {
        let mut stack = PositionStack::new(start);
        // An entry, its parent and elder in the record, its depth, and whether it is off the main line.
        let mut waiting = Vec::new();
        waiting.extend(
            self.entries[ROOT].first_child.map(|first| (first, NodeId::ROOT, None, 0, false)),
        );
        while let Some((index, parent, elder, depth, in_variation)) = waiting.pop() {
            let entry = &self.entries[index];
            stack.back_to(depth);
            let (number, side) = (stack.position().move_number(), stack.position().turn());
            let written = || WrittenMove { number, side, in_variation, text: entry.source.text() };
            let node = match entry.source.spelling().choices(stack.position(), self.dialect) {
                Ok(choices) => {
                    let (mv, is_certain) = self.choose(&mut stack, index, &choices);
                    if !is_certain {
                        record.report(Problem::Guessed(written()));
                    }
                    stack.play_unchecked(mv);
                    Some(record.attach(parent, elder, mv))
                }
                Err(fault) => {
                    let fault =
                        if let MoveSource::Faulty(_, it) = entry.source { it } else { fault };
                    record.report(Problem::BadMove(written(), fault));
                    None
                }
            };
            waiting
                .extend(entry.next_sibling.map(|next| (next, parent, node.or(elder), depth, true)));
            if let Some(node) = node {
                record.set_comment(node, &entry.comment);
                record.set_mark(node, entry.mark);
                waiting.extend(
                    entry.first_child.map(|next| (next, node, None, depth + 1, in_variation)),
                );
            }
        }
    }
}

fn likely_dialect(draft: &Draft) -> Dialect {
    let has_second = |entry: &DraftEntry| entry.source.spelling().has_second_meaning_only();
    Dialect {
        second_meaning: draft.is_vietnamese || draft.entries.iter().any(has_second),
        first_rank: 0,
    }
}

/// Who moves first, and in which dialect the moves are. Files misstate the one and rarely state
/// the other, so the main line decides. The number is how many moves were played to find out.
fn settle(draft: &Draft, start: &Setup) -> (Setup, Dialect, usize) {
    let entries = &draft.entries[..];
    let spellings = || entries.iter().map(|entry| entry.source.spelling());
    let likely = likely_dialect(draft);
    let mut start = start.clone();
    let Some(first) = entries[ROOT].first_child else { return (start, likely, 0) };
    if let MoveSource::Points(from, _) = entries[first].source {
        let mover = square(from).and_then(|from| start.board[from.index()]);
        start.turn = mover.map_or(start.turn, |piece| piece.side);
        return (start, likely, 0);
    }

    let length = draft.main_line().count();
    let first_ranks = if spellings().any(|s| s.has_rank_zero()) { 0..=0 } else { 0..=1 };
    let mut best = (start.clone(), likely, None);
    for turn in [start.turn, !start.turn] {
        if draft.is_turn_certain && best.2.is_some() {
            break;
        }
        let setup = Setup { turn, ..start };
        let Ok(position) = setup.validate() else { continue };
        let mut stack = PositionStack::new(position);
        for second_meaning in [likely.second_meaning, !likely.second_meaning] {
            for first_rank in first_ranks.clone() {
                let dialect = Dialect { second_meaning, first_rank };
                let reach = DraftReplay::new(entries, dialect).reach(&mut stack, ROOT);
                if reach == length {
                    return (setup, dialect, reach);
                }
                // A few moves may fit the wrong side by chance, so the stated one yields to no less
                // than the whole line, unless it is impossible.
                if Some(reach) > best.2 && (best.2.is_none() || best.0.turn == turn) {
                    best = (setup.clone(), dialect, Some(reach));
                }
            }
        }
    }
    (best.0, best.1, best.2.unwrap_or(0))
}

/// How many moves of a text's main line can be played from that start.
pub(super) fn reach(draft: &Draft, start: &Setup) -> usize {
    settle(draft, start).2
}

/// Whether the main line comes to that board after a move or more.
pub(super) fn passes_through(draft: &Draft, wanted: &Setup) -> bool {
    let (start, dialect, _) = settle(draft, &draft.start);
    let Ok(mut position) = start.validate() else { return false };
    played(draft, start, dialect).main_line().any(|mv| {
        position.play_unchecked(mv);
        position.setup().board == wanted.board
    })
}

/// The moves that can be played from that start, and the problems of the others.
fn played(draft: &Draft, start: Setup, dialect: Dialect) -> Record {
    let mut record = Record::new(start);
    for problem in &draft.problems {
        record.report(problem.clone());
    }
    if let Ok(position) = record.start().validate() {
        DraftReplay::new(&draft.entries, dialect).grow(&mut record, position);
    }
    record
}

/// The record that a draft amounts to.
pub(super) fn record(draft: Draft) -> Record {
    // Nearly every text is what it seems, and then need not be played twice.
    let is_text =
        matches!(draft.entries.get(1), Some(DraftEntry { source: MoveSource::Text(..), .. }));
    let at_first_sight =
        is_text.then(|| played(&draft, draft.start.clone(), likely_dialect(&draft)));
    let is_whole = |record: &Record| record.main_line().count() == draft.main_line().count();
    let mut record = at_first_sight.filter(is_whole).unwrap_or_else(|| {
        let (start, dialect, _) = settle(&draft, &draft.start);
        played(&draft, start, dialect)
    });
    (record.headers, record.outcome) = (draft.headers, draft.outcome);
    record.set_comment(NodeId::ROOT, &draft.entries[ROOT].comment);
    record
}
