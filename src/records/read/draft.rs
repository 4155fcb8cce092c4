//! A record as its file states it, before any move is checked. Every reader makes one.

use chuhe_rules::{FenError, GameResult, Position, Setup, Square};

use super::ReadError;
use crate::notation::Spelling;
use crate::scanner::plain;
use crate::{Fault, Headers, MAX_MOVES, Mark, Problem, piece_order};

/// The index of the start among a draft's entries.
pub(super) const ROOT: usize = 0;

/// A file and a rank, both from 0. A damaged file gives points that are off the board.
pub(super) type RawPoint = (u8, u8);

/// The point in that column and row, where rows count from Black's back rank.
pub(super) fn from_top(column: u8, row: u8) -> RawPoint {
    (column, 9u8.wrapping_sub(row))
}

pub(super) fn square((file, rank): RawPoint) -> Option<Square> {
    Square::new(file, rank)
}

/// How a file gave a move.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoveSource<'a> {
    Text(&'a str, Spelling),
    Points(RawPoint, RawPoint),
    /// In a way that is wrong whatever the position.
    Faulty(&'a str, Fault),
}

impl MoveSource<'_> {
    /// A move that the text leaves out.
    pub const MISSING: MoveSource<'static> = MoveSource::Faulty("…", Fault::Missing);

    pub fn spelling(self) -> Spelling {
        match self {
            MoveSource::Text(_, spelling) => spelling,
            MoveSource::Points(from, to) => Spelling::between(from, to),
            MoveSource::Faulty(..) => Spelling::default(),
        }
    }

    /// The move, to show to the player.
    pub fn text(self) -> String {
        let name = |point| square(point).map_or("??".into(), |square| square.to_string());
        match self {
            MoveSource::Text(text, _) | MoveSource::Faulty(text, _) => excerpt(text),
            MoveSource::Points(from, to) => name(from) + &name(to),
        }
    }
}

/// As much of a text as belongs in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(120).collect()
}

pub(super) struct DraftEntry<'a> {
    pub source: MoveSource<'a>,
    pub mark: Option<Mark>,
    pub comment: String,
    pub parent: usize,
    pub first_child: Option<usize>,
    last_child: Option<usize>,
    pub next_sibling: Option<usize>,
}

impl<'a> DraftEntry<'a> {
    fn new(parent: usize, source: MoveSource<'a>) -> Self {
        let (first_child, last_child, next_sibling) = (None, None, None);
        let comment = String::new();
        DraftEntry { source, mark: None, comment, parent, first_child, last_child, next_sibling }
    }
}

pub(super) struct Draft<'a> {
    pub headers: Headers,
    pub outcome: Option<GameResult>,
    pub start: Setup,
    pub problems: Vec<Problem>,
    /// Why the start cannot be read.
    pub bad_start: Option<ReadError>,
    /// Whether the moves bear out the side that the start gives the turn to.
    pub is_turn_certain: bool,
    /// Whether the file says that its moves are in Vietnamese notation.
    pub is_vietnamese: bool,
    /// The root, then the moves.
    pub entries: Vec<DraftEntry<'a>>,
}

impl<'a> Draft<'a> {
    pub fn new() -> Self {
        Draft {
            headers: Headers::default(),
            outcome: None,
            start: Position::default().setup(),
            problems: Vec::new(),
            bad_start: None,
            is_turn_certain: false,
            is_vietnamese: false,
            entries: vec![DraftEntry::new(ROOT, MoveSource::Text("", Spelling::default()))],
        }
    }

    pub fn move_count(&self) -> usize {
        self.entries.len() - 1
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = MoveSource<'a>> {
        let next = |&entry: &usize| self.entries[entry].first_child;
        std::iter::successors(next(&ROOT), next).map(|entry| self.entries[entry].source)
    }

    /// Adds a move as the last continuation of `parent`.
    pub fn add(&mut self, parent: usize, source: MoveSource<'a>) -> Result<usize, ReadError> {
        if self.move_count() == MAX_MOVES {
            return Err(ReadError::TooManyMoves);
        }
        let index = self.entries.len();
        self.entries.push(DraftEntry::new(parent, source));
        match self.entries[parent].last_child.replace(index) {
            Some(elder) => self.entries[elder].next_sibling = Some(index),
            None => self.entries[parent].first_child = Some(index),
        }
        Ok(index)
    }

    /// Forgets the moves and their comments.
    pub fn clear_moves(&mut self) {
        self.entries.truncate(1);
        (self.entries[ROOT].first_child, self.entries[ROOT].last_child) = (None, None);
    }

    /// Adds a line to an entry's comment.
    pub fn comment(&mut self, entry: usize, text: &str) {
        let comment = &mut self.entries[entry].comment;
        if !comment.is_empty() && !text.trim().is_empty() {
            comment.push('\n');
        }
        comment.push_str(text.trim());
    }

    /// Empties the board, for a reason that keeps the moves from being played.
    pub fn give_up(&mut self, problem: Problem) {
        self.start = piece_order::setup(|_| None);
        self.problems.push(problem);
    }

    /// Sets the start, unless the text is blank.
    pub fn set_fen(&mut self, fen: &str) {
        // A pool with a general in it, or with ten of a piece, could not be written again.
        let is_unwritable =
            |it: &Setup| it.jieqi.is_some() && it.to_string().parse().as_ref() != Ok(it);
        match fen.chars().map(plain).collect::<String>().parse() {
            Ok(setup) if is_unwritable(&setup) => self.give_up(Problem::BadStart(excerpt(fen))),
            Ok(setup) => self.start = setup,
            Err(FenError::RowCount(0)) => {}
            Err(error) => {
                self.bad_start = Some(error.into());
                self.give_up(Problem::BadStart(excerpt(fen)));
            }
        }
    }
}

/// Builds the tree of XQF and CCBridge files. They store a move, then all that follows it, then
/// its alternative, and flag whether each of the two exists.
pub(super) struct FlaggedTree {
    /// What the next move follows. `None` once the tree is whole.
    parent: Option<usize>,
    awaiting_alternative: Vec<usize>,
    has_root: bool,
}

impl FlaggedTree {
    pub fn new() -> Self {
        FlaggedTree { parent: Some(ROOT), awaiting_alternative: Vec::new(), has_root: false }
    }

    pub fn is_whole(&self) -> bool {
        self.parent.is_none()
    }

    /// Adds the next stored node to a tree that is not whole. The first stands for the start, and
    /// its move means nothing.
    pub fn add<'a>(
        &mut self,
        draft: &mut Draft<'a>,
        source: MoveSource<'a>,
        has_next: bool,
        has_alternative: bool,
    ) -> Result<usize, ReadError> {
        let mut entry = ROOT;
        if let (true, Some(parent)) = (self.has_root, self.parent) {
            entry = draft.add(parent, source)?;
            self.awaiting_alternative.extend(has_alternative.then_some(parent));
        }
        self.has_root = true;
        self.parent = if has_next { Some(entry) } else { self.awaiting_alternative.pop() };
        Ok(entry)
    }
}
