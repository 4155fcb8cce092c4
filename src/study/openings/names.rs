//! The names of the main openings.
//!
//! An opening is known by the moves that it has, in whatever order. Each row of the table is a
//! code, the number of plies within which the moves must be made, the moves, and the name in each
//! language. The first move must be the game's first; one after `-` must not come before the rest
//! are made. The last row that fits the game, or its mirror image, names it.
//!
//! The other rows that fit are what its opening grew from, unless a `*` follows the code: such a
//! name says that a move is put off, which is untrue of a game that has gone on to make it.

use chuhe_game::settings::Language;
use chuhe_records::Summary;
use chuhe_rules::{Game, Move, Position};

/// A named opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chinese Chess Openings.
    pub code: String,
    /// Its name.
    pub name: String,
    has_variations: bool,
    within: usize,
    moves: Vec<Move>,
    unless: Vec<Move>,
}

/// The games of a list that have an opening, in any of its variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningGroup {
    /// The opening's code.
    pub code: String,
    /// Its name.
    pub name: String,
    /// The games' places in the list, in order.
    pub games: Vec<usize>,
}

/// The table, in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpeningNames(pub Vec<Opening>);

impl Opening {
    /// The moves of a game that its opening's name depends on. From an unusual start there are none.
    pub fn deciding_moves(game: &Game) -> Vec<Move> {
        let is_usual = game.start().key() == Position::default().key();
        game.moves().take(if is_usual { Summary::FIRST_PLIES } else { 0 }).collect()
    }

    /// Its first move, on the wing where the books play it.
    pub fn first_move(&self) -> Option<Move> {
        self.moves.first().copied()
    }

    fn read(row: &str, language: Language) -> Option<Opening> {
        let mut cells = row.split('\t');
        let (code, within) = (cells.next()?, cells.next()?.parse().ok()?);
        let (code, has_variations) = (code.trim_end_matches('*').into(), !code.ends_with('*'));
        if within > Summary::FIRST_PLIES {
            return None;
        }
        let (mut moves, mut unless) = (Vec::new(), Vec::new());
        for word in cells.next()?.split(' ') {
            match word.strip_prefix('-') {
                Some(word) => unless.push(word.parse().ok()?),
                None => moves.push(word.parse().ok()?),
            }
        }
        let name = cells.nth(language as usize)?.into();
        Some(Opening { code, name, has_variations, within, moves, unless })
    }

    fn fits(&self, played: &[Move]) -> bool {
        let played = &played[..self.within.min(played.len())];
        let ply_of = |mv: &Move| played.iter().position(|other| other == mv);
        let last = || self.moves.iter().try_fold(0, |last, mv| Some(last.max(ply_of(mv)?)));
        played.first() == self.moves.first()
            && last().is_some_and(|last| !self.unless.iter().any(|mv| played[..last].contains(mv)))
    }
}

impl OpeningNames {
    /// Reads the table, unless it is damaged. Its first row is a heading.
    pub fn read(table: &str, language: Language) -> Option<OpeningNames> {
        let mut openings = Vec::new();
        for row in table.lines().skip(1) {
            openings.push(Opening::read(row, language)?);
        }
        Some(OpeningNames(openings))
    }

    /// The opening of those first moves from the usual start.
    pub fn of_moves(&self, moves: &[Move]) -> Option<&Opening> {
        self.fitting(moves).next_back()
    }

    /// The openings that theirs grew from, the most general first, and then their own.
    pub fn lineage(&self, moves: &[Move]) -> impl Iterator<Item = &Opening> {
        let mut fitting = self.fitting(moves);
        let own = fitting.next_back();
        fitting.filter(|row| row.has_variations).chain(own)
    }

    /// The openings of a list's games, each given by its first moves, in the order of their codes.
    pub fn groups<'a>(&self, games: impl IntoIterator<Item = &'a [Move]>) -> Vec<OpeningGroup> {
        let mut groups: Vec<OpeningGroup> = Vec::new();
        for (place, first_moves) in games.into_iter().enumerate() {
            for Opening { code, name, .. } in self.lineage(first_moves) {
                match groups.binary_search_by(|group| group.code.cmp(code)) {
                    // An opening may have several rows.
                    Ok(at) if groups[at].games.last() == Some(&place) => {}
                    Ok(at) => groups[at].games.push(place),
                    Err(at) => {
                        let (code, name) = (code.clone(), name.clone());
                        groups.insert(at, OpeningGroup { code, name, games: vec![place] });
                    }
                }
            }
        }
        groups
    }

    fn fitting(&self, moves: &[Move]) -> impl DoubleEndedIterator<Item = &Opening> {
        let wings = [moves.to_vec(), moves.iter().map(|mv| mv.mirrored()).collect()];
        self.0.iter().filter(move |row| wings.iter().any(|moves| row.fits(moves)))
    }
}
