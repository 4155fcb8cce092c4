//! A game or a study, whatever file it came from.

mod compact;
mod drawing;
mod edit;
mod headers;
mod problem;
mod sequel;
mod tree;

use chuhe_rules::{Game, GameResult, Move, Position, Setup, SetupError, Variant};

pub use compact::CompactError;
pub use drawing::{Drawing, Ink};
pub use edit::EditError;
pub use headers::{Header, Headers};
pub use problem::{Problem, WrittenMove};
use tree::RecordNode;
pub use tree::{Mark, NodeId};

/// The most moves that one record may hold, variations included.
pub const MAX_MOVES: usize = 500_000;

/// Headers, a start, and a tree of legal moves. A start that is impossible has no moves.
///
/// ```
/// use chuhe_records::{NodeId, Record};
///
/// let (cannon, elephant) = ("h2e2".parse()?, "c0e2".parse()?);
/// let mut record = Record::default();
/// record.add_line(NodeId::ROOT, &[cannon])?;
/// let variation = record.add_line(NodeId::ROOT, &[elephant])?;
/// assert!(record.main_line().eq([cannon]));
///
/// record.promote(variation);
/// assert!(record.main_line().eq([elephant]));
/// assert_eq!(Record::from_compact(&record.to_compact())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Who played, where and when.
    pub headers: Headers,
    /// The result, if there is one.
    pub outcome: Option<GameResult>,
    /// What was wrong with the file that it was read from.
    pub problems: Vec<Problem>,
    start: Setup,
    /// The root, then every move ever added. Links are indices, so that nothing recurses.
    nodes: Vec<RecordNode>,
}

/// What a list says of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Xiangqi or jieqi.
    pub variant: Variant,
    /// Who played, where and when.
    pub headers: Headers,
    /// The result, if there is one.
    pub outcome: Option<GameResult>,
    /// The length of the main line.
    pub plies: usize,
    /// Whether it has a [grave](Problem::is_grave) problem.
    pub is_flawed: bool,
    /// Whether it has a comment, a drawing, a mark or a variation.
    pub has_notes: bool,
    /// The main line's first moves, unchecked, to name the opening by. Only from xiangqi's start.
    pub first_moves: Vec<Move>,
}

impl Summary {
    /// The most [first moves](Summary::first_moves) that it holds.
    pub const FIRST_PLIES: usize = 14;
}

impl Record {
    /// A record with no moves yet.
    pub fn new(start: Setup) -> Record {
        let (headers, nodes) = (Headers::default(), vec![RecordNode::default()]);
        Record { headers, outcome: None, problems: Vec::new(), start, nodes }
    }

    /// The start as it was stated.
    pub fn start(&self) -> &Setup {
        &self.start
    }

    /// Xiangqi or jieqi.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// Whether it starts from a position of its own, and not as a game of its variant does.
    pub fn is_set_up(&self) -> bool {
        self.start != self.variant().start().setup()
    }

    /// Whether it starts as games of xiangqi usually do.
    pub fn has_usual_start(&self) -> bool {
        self.start == Position::default().setup()
    }

    /// The game before the first move, under the record's rule set, or why the start is impossible.
    pub fn start_game(&self) -> Result<Game, SetupError> {
        Ok(Game::new(self.start.validate()?).under(self.headers.rules()))
    }

    /// What a list draws of it: a set-up position, or else where the main line ends.
    pub fn picture(&self) -> Setup {
        let end = (!self.is_set_up()).then(|| self.position(self.line_end(NodeId::ROOT)));
        end.and_then(Result::ok).map_or_else(|| self.start.clone(), |end| end.setup())
    }

    /// The position after that node's move, or why the start is impossible.
    pub fn position(&self, node: NodeId) -> Result<Position, SetupError> {
        let mut position = self.start.validate()?;
        for mv in self.moves_to(node) {
            position.play_unchecked(mv);
        }
        Ok(position)
    }
}

impl Default for Record {
    /// The usual start, and no moves.
    fn default() -> Record {
        Record::new(Position::default().setup())
    }
}

impl PartialEq for Record {
    /// Records are equal if they say the same, in whatever order their moves were added.
    fn eq(&self, other: &Record) -> bool {
        fn content(record: &Record) -> impl Iterator<Item = impl PartialEq> {
            record.walk().map(|node| {
                let shape = (record.next(node).is_some(), record.alternative(node).is_some());
                let notes = (record.mark(node), record.comment(node), record.drawings(node));
                (record.mv(node), notes, shape)
            })
        }
        (&self.headers, self.outcome, &self.problems, &self.start)
            == (&other.headers, other.outcome, &other.problems, &other.start)
            && content(self).eq(content(other))
    }
}

impl Eq for Record {}

impl From<&Game> for Record {
    /// The game's moves, with no header but its rule set.
    fn from(game: &Game) -> Record {
        let mut record = Record::new(game.start().setup());
        record.headers.set_rules(game.rules());
        // A game's moves are legal, and far fewer than a record holds.
        record.add_line(NodeId::ROOT, &game.moves().collect::<Vec<_>>()).ok();
        record
    }
}
