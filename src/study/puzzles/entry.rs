//! A generated puzzle's line in the files that ship, and the game that it comes from.

use std::fmt;

use chuhe_links::Query;
use strum::VariantArray;

use super::Puzzle;
use crate::exercise::Theme;

/// The master game in which a puzzle was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSource {
    /// Red and Black.
    pub players: [String; 2],
    /// As `1960.10.27`, as far as it is known.
    pub date: String,
    /// Whether the position stood on their board. Otherwise it is from a variation.
    pub was_played: bool,
}

impl PuzzleSource {
    /// Reads what [`fmt::Display`] writes.
    pub fn read(text: &str) -> Option<PuzzleSource> {
        let [red, black, date, kind] = text.split('|').collect::<Vec<_>>()[..] else { return None };
        let players = [red.into(), black.into()];
        Some(PuzzleSource { players, date: date.into(), was_played: kind == "game" })
    }

    /// The year, or nothing.
    pub fn year(&self) -> &str {
        self.date.split('.').next().unwrap_or_default()
    }

    /// The search of the master games that finds it.
    pub fn address(&self) -> String {
        let [red, black] = &self.players;
        let words = format!("{red} {black} {}", self.date);
        Query::of("q", words.trim_end()).address("masters") + "&side=red"
    }
}

impl fmt::Display for PuzzleSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([red, black], kind) =
            (&self.players, if self.was_played { "game" } else { "variation" });
        write!(f, "{red}|{black}|{}|{kind}", self.date)
    }
}

/// What is needed to choose among thousands of puzzles. The moves are replayed only on request,
/// and not kept: a page that stays open would gather them all.
#[derive(Debug)]
pub struct PuzzleEntry {
    /// Its number, which never changes.
    pub number: usize,
    /// Its [`Puzzle::key`].
    pub key: u32,
    /// Its [`Puzzle::difficulty`].
    pub difficulty: u16,
    /// A bit for each of its themes.
    themes: u64,
    source: Box<str>,
    line: Box<str>,
}

impl PuzzleEntry {
    /// The entry for that puzzle.
    pub fn new(number: usize, puzzle: &Puzzle, source: Option<&PuzzleSource>) -> PuzzleEntry {
        PuzzleEntry {
            number,
            key: puzzle.key(),
            difficulty: puzzle.difficulty,
            themes: puzzle.themes().into_iter().fold(0, |all, theme| all | 1 << theme as u32),
            source: source.map(ToString::to_string).unwrap_or_default().into(),
            line: puzzle.to_string().into(),
        }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn read(line: &str) -> Option<PuzzleEntry> {
        let mut fields = line.splitn(5, '\t');
        let (number, key) = (fields.next()?.parse().ok()?, fields.next()?);
        let with = |all: u64, name: &str| Some(all | 1 << name.parse::<Theme>().ok()? as u32);
        let themes = fields.next()?.split(' ').try_fold(0, with)?;
        let (source, line) = (fields.next()?, fields.next()?);
        Some(PuzzleEntry {
            number,
            key: u32::from_str_radix(key, 16).ok()?,
            difficulty: line.rsplit('\t').next()?.split(' ').next()?.parse().ok()?,
            themes,
            source: source.into(),
            line: line.into(),
        })
    }

    /// The puzzle, unless its line is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::read(&self.line)
    }

    /// Its game, if that is known.
    pub fn source(&self) -> Option<PuzzleSource> {
        PuzzleSource::read(&self.source)
    }

    /// Whether that is one of its themes.
    pub fn has(&self, theme: Theme) -> bool {
        self.themes & 1 << theme as u32 != 0
    }

    /// Its themes.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::VARIANTS.iter().copied().filter(|&theme| self.has(theme))
    }
}

impl fmt::Display for PuzzleEntry {
    /// The number, the key, the themes, the game and the puzzle's own line, between tabs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes = self.themes().map(<&str>::from).collect::<Vec<_>>().join(" ");
        write!(f, "{}\t{:x}\t{themes}\t{}\t{}", self.number, self.key, self.source, self.line)
    }
}
