//! Makes a set from records, and has the engine answer the positions that came with no solution.

use std::ops::Range;

use chuhe_records::{Headers, Mark, NodeId, Record};
use chuhe_rules::{Game, Move, Position, Side, Variant};
use chuhe_uci::{Command, Info, Limits};

use super::{
    ExerciseSet, MAX_CAPTION_CHARS, MAX_QUESTION_CHARS, MAX_SOLUTION_PLIES, SetExercise, SetOrder,
    shortened,
};
use crate::puzzles::Puzzle;

/// The most exercises in one set. A longer list is handed out in parts.
pub const MAX_EXERCISES: usize = 100;
/// A longer link makes a QR code too fine to be scanned from a phone's screen.
pub const MAX_QR_CHARS: usize = 1700;
/// How many bytes of that are left for exercises, after the site's address, Base64 and any title.
const QR_BYTES: usize = (MAX_QR_CHARS - 100) * 3 / 4 - 3 * MAX_CAPTION_CHARS;
/// What a bare position's answer is taken to need, so that no part changes as the engine answers.
const ANSWER_BYTES: usize = 20;
/// The search for an answer. The time, in milliseconds, only bounds the wait on a slow device.
const NODES: u64 = 600_000;
const LONGEST_WAIT: u32 = 5000;

/// The exercises that some records give, of which a coach hands out one part at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetDraft {
    exercises: Vec<SetExercise>,
    /// Which record each is from.
    sources: Vec<usize>,
    /// Their places, in the order in which they are handed out. A part is a stretch of this.
    order: Vec<usize>,
    /// The places of those that came with no solution.
    bare: Vec<usize>,
    /// How many of the records gave no exercise.
    pub left_out: usize,
    /// How many more are of jieqi, which a set's link cannot hold.
    pub jieqi: usize,
}

/// A link carries no counters, so every exercise begins at move 1.
fn afresh(solution: &Game) -> Option<Game> {
    let setup = solution.start().setup().afresh();
    let moves: Vec<_> = solution.moves().take(MAX_SOLUTION_PLIES).collect();
    Some(Game::new(setup.validate().ok()?).followed_by(&moves))
}

/// The moves of that line if they mate, and otherwise its first alone.
fn mate_or_first_move(start: &Position, line: impl Iterator<Item = Move>) -> Game {
    let moves: Vec<_> = line.take(MAX_SOLUTION_PLIES).collect();
    let whole = Puzzle::unrated(Game::new(start.clone()).followed_by(&moves));
    if whole.mate_in().is_some() { whole.solution } else { whole.solution.truncated(1) }
}

/// In a whole game, each move of the main line that is marked good is one to find.
fn marked_moves(record: &Record) -> Vec<Game> {
    /// A mate that takes longer is merely how the game went on.
    const LONGEST_MATE: usize = 9;
    let is_good = |&node: &NodeId| matches!(record.mark(node), Some(Mark::Good | Mark::Brilliant));
    let solution = |node| {
        let line = std::iter::once(node).chain(record.line_after(node)).take(LONGEST_MATE);
        let start = record.position(record.parent(node)?).ok()?;
        Some(mate_or_first_move(&start, line.filter_map(|node| record.mv(node))))
    };
    record.line_after(NodeId::ROOT).filter(is_good).filter_map(solution).collect()
}

/// A game at odds has a start of its own too, but one side has all its pieces at home.
fn is_whole_game(record: &Record) -> bool {
    let usual = Position::default().setup();
    Side::ALL.into_iter().any(|side| {
        let mut own = usual.pieces().filter(|(_, piece)| piece.side == side);
        own.all(|(home, piece)| record.start().board[home.index()] == Some(piece))
    })
}

fn exercises_of(record: &Record, caption: &str) -> Vec<SetExercise> {
    let (solutions, comment) =
        match Puzzle::of_record(record, "").filter(|_| !is_whole_game(record)) {
            Some(puzzle) => (vec![puzzle.solution], record.comment(NodeId::ROOT)),
            None => (marked_moves(record), ""),
        };
    // A longer comment is commentary, which may well give the answer away.
    let question = if comment.chars().count() <= MAX_QUESTION_CHARS { comment } else { "" };
    let exercise = |solution| SetExercise {
        puzzle: Puzzle {
            title: shortened(caption, MAX_CAPTION_CHARS),
            ..Puzzle::unrated(solution)
        },
        question: question.into(),
    };
    solutions.iter().filter_map(afresh).map(exercise).collect()
}

impl SetDraft {
    /// The exercises in those compact forms. `caption` says what to call a record.
    pub fn of_records(records: &[String], caption: impl Fn(&Headers) -> String) -> SetDraft {
        let mut draft = SetDraft::default();
        for (source, compact) in records.iter().enumerate() {
            if Record::variant_of_compact(compact) == Ok(Variant::Jieqi) {
                draft.jieqi += 1;
                continue;
            }
            let record = Record::from_compact(compact);
            let found = record.map_or(Vec::new(), |it| exercises_of(&it, &caption(&it.headers)));
            draft.left_out += usize::from(found.is_empty());
            draft.exercises.extend(found);
            draft.sources.resize(draft.exercises.len(), source);
        }
        draft.arrange(SetOrder::default());
        draft.bare = (0..draft.exercises.len()).filter(|&it| !draft.is_answered(it)).collect();
        draft
    }

    /// How many exercises there are.
    pub fn count(&self) -> usize {
        self.exercises.len()
    }

    /// Puts the exercises in that order. Each keeps its place, so a search may go on meanwhile.
    pub fn arrange(&mut self, order: SetOrder) {
        let titles = self.exercises.iter().map(|it| it.puzzle.title.as_str());
        self.order = order.arrange(&Vec::from_iter(self.sources.iter().copied().zip(titles)));
    }

    /// The parts to choose from: the largest that a link holds, then smaller ones for a QR code.
    pub fn parts(&self, has_captions: bool) -> Vec<Range<usize>> {
        let count = self.exercises.len();
        let starts = (0..count).step_by(MAX_EXERCISES);
        let mut parts = Vec::from_iter(starts.map(|at| at..count.min(at + MAX_EXERCISES)));
        let mut smaller = self.qr_parts(has_captions);
        smaller.retain(|it| !parts.contains(it));
        parts.extend(smaller);
        parts
    }

    /// Each has as many exercises as fit.
    fn qr_parts(&self, has_captions: bool) -> Vec<Range<usize>> {
        let (mut parts, mut room) = (Vec::<Range<usize>>::new(), 0);
        for (at, &place) in self.order.iter().enumerate() {
            let mut exercise = self.exercise(place, has_captions);
            let mut bytes = 0;
            if self.bare.binary_search(&place).is_ok() {
                exercise.puzzle.solution = exercise.puzzle.solution.truncated(0);
                bytes = ANSWER_BYTES;
            }
            bytes += exercise.code_bytes();
            match parts.last_mut().filter(|_| bytes <= room) {
                Some(part) => part.end += 1,
                None => {
                    parts.push(at..at + 1);
                    room = QR_BYTES;
                }
            }
            room = room.saturating_sub(bytes);
        }
        parts
    }

    fn exercise(&self, place: usize, has_captions: bool) -> SetExercise {
        let mut exercise = self.exercises[place].clone();
        if !has_captions {
            exercise.puzzle.title.clear();
            exercise.question.clear();
        }
        exercise
    }

    fn is_answered(&self, place: usize) -> bool {
        !self.exercises[place].puzzle.solution.plies().is_empty()
    }

    /// The places in that part which came with no solution.
    pub fn bare(&self, part: &Range<usize>) -> Vec<usize> {
        let places = self.order.get(part.clone()).unwrap_or_default().iter().copied();
        places.filter(|place| self.bare.binary_search(place).is_ok()).collect()
    }

    /// Those of them that the engine has yet to answer.
    pub fn unanswered(&self, part: &Range<usize>) -> Vec<usize> {
        self.bare(part).into_iter().filter(|&place| !self.is_answered(place)).collect()
    }

    /// What to ask the engine about the exercise at that place.
    pub fn search(&self, place: usize) -> [Command; 2] {
        let limits = Limits::nodes_within(NODES, LONGEST_WAIT);
        [
            Command::Position(Box::new(self.exercises[place].puzzle.solution.clone())),
            Command::Go(limits),
        ]
    }

    /// Takes the engine's line for the solution, and says whether it had a move.
    pub fn answer(&mut self, place: usize, line: &Info) -> bool {
        let puzzle = &mut self.exercises[place].puzzle;
        puzzle.solution = mate_or_first_move(puzzle.start(), line.pv.iter().copied());
        self.is_answered(place)
    }

    /// That part as a set, once all of it is answered.
    pub fn set(&self, part: &Range<usize>, title: &str, has_captions: bool) -> Option<ExerciseSet> {
        let places = self.order.get(part.clone())?.iter();
        let exercises = Vec::from_iter(places.map(|&place| self.exercise(place, has_captions)));
        let title = shortened(title, MAX_CAPTION_CHARS);
        self.unanswered(part).is_empty().then_some(ExerciseSet { title, exercises })
    }
}
