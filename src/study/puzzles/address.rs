//! What an address under `#/puzzles` means, and where Next leads.

use chuhe_game::Millis;
use chuhe_links::Query;

use super::{LearningProgress, NextPuzzle, Puzzle, PuzzleSeries, PuzzleSet, PuzzleSource};

/// What an address opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzlePage {
    /// It gives way to that address.
    Redirect(String),
    /// The list of themes.
    Themes,
    /// The list of compositions.
    Classics,
    /// One puzzle.
    Puzzle(Box<OpenPuzzle>),
}

/// A puzzle, and how the player came to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenPuzzle {
    /// What is to be solved.
    pub puzzle: Puzzle,
    /// What it is called, apart from any title of its own.
    pub label: PuzzleLabel,
    /// What Next goes on with.
    pub series: PuzzleSeries,
    /// The game that it was found in, if that is known.
    pub source: Option<PuzzleSource>,
}

/// What a puzzle's page calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleLabel {
    /// The puzzle of the day.
    Daily,
    /// One that was missed before.
    Again,
    /// A composition.
    Classic,
    /// The generated puzzle of that number.
    Number(usize),
}

/// Why an address opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAddressError {
    /// There is no such puzzle or series.
    Unknown,
    /// This needs a file of the pack that is not at hand.
    NeedsWholeSet,
}

/// Everything that decides which puzzle a player gets at one moment.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleVisit<'a> {
    /// The puzzles at hand.
    pub set: &'a PuzzleSet,
    /// What the player has done.
    pub progress: &'a LearningProgress,
    /// The time.
    pub now: Millis,
    /// Days since 1970, by the player's own calendar.
    pub today: u64,
    /// Any number.
    pub random: u64,
}

impl PuzzleVisit<'_> {
    /// The page of `#/puzzles/PATH?QUERY`.
    pub fn open(&self, path: &str, query: &Query) -> Result<PuzzlePage, PuzzleAddressError> {
        use PuzzleAddressError::{NeedsWholeSet, Unknown};
        let series = query.get("series");
        let series = series.map_or(Some(PuzzleSeries::Rated), |it| PuzzleSeries::from_name(&it));
        let series = series.ok_or(Unknown)?;
        let is_whole = self.set.is_whole();
        let numbered =
            |number| self.set.get(number).ok_or(if is_whole { Unknown } else { NeedsWholeSet });
        let page = |puzzle: Puzzle, label, series| {
            let key = puzzle.key();
            let source = self.set.entries().find(|it| it.key == key).and_then(|it| it.source());
            PuzzlePage::Puzzle(Box::new(OpenPuzzle { puzzle, label, series, source }))
        };
        Ok(match path {
            "themes" if !is_whole => return Err(NeedsWholeSet),
            "classics" if !self.set.has_classics() => return Err(NeedsWholeSet),
            "" if series == PuzzleSeries::Classics && !self.set.has_classics() => {
                return Err(NeedsWholeSet);
            }
            "" => PuzzlePage::Redirect(self.next_address(series, None)),
            "themes" => PuzzlePage::Themes,
            "classics" => PuzzlePage::Classics,
            "daily" => {
                let number = self.set.daily(self.today).ok_or(Unknown)?;
                page(numbered(number)?, PuzzleLabel::Daily, series)
            }
            "missed" => {
                let key = query.get("key").and_then(|key| key.parse().ok());
                match self.progress.missed().iter().find(|it| Some(it.key()) == key) {
                    Some(puzzle) => page(puzzle.clone(), PuzzleLabel::Again, series),
                    // Back from the analysis board, or a reload, may come after it has been solved.
                    None => self.open("", query)?,
                }
            }
            number => {
                let number = number.parse().map_err(|_| Unknown)?;
                match numbered(number)? {
                    puzzle if puzzle.title.is_empty() => {
                        page(puzzle, PuzzleLabel::Number(number), series)
                    }
                    puzzle => page(puzzle, PuzzleLabel::Classic, PuzzleSeries::Classics),
                }
            }
        })
    }

    /// The address of what follows the puzzle with the key `after`, or of the Learn tab when the
    /// series is at its end.
    pub fn next_address(&self, series: PuzzleSeries, after: Option<u32>) -> String {
        let name = series.name();
        match (self.set.next(series, after, self.progress, self.now, self.random), series) {
            (None, _) => "#/learn".into(),
            (Some(NextPuzzle::Number(number)), PuzzleSeries::Theme(_)) => {
                format!("#/puzzles/{number}?series={name}")
            }
            (Some(NextPuzzle::Number(number)), _) => format!("#/puzzles/{number}"),
            (Some(NextPuzzle::Missed(key)), _) => {
                format!("#/puzzles/missed?key={key}&series={name}")
            }
        }
    }
}
