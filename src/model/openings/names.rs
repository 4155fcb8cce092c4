//! The names of the main openings.
//!
//! An opening is known by the moves that it has, in whatever order. Each row of the table is a
//! code, the number of plies within which the moves must be made, the moves, and the name in each
//! language. The first move must be the game's first; one after `-` must not come before the rest
//! are made. The last row that fits the game, or its mirror image, names it.

use chuhe_rules::{Game, Move, Position};

use crate::settings::Language;

/// A named opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chinese Chess Openings.
    pub code: String,
    /// Its name.
    pub name: String,
    within: usize,
    moves: Vec<Move>,
    unless: Vec<Move>,
}

/// The table, in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<Opening>);

impl Opening {
    fn read(row: &str, language: Language) -> Option<Opening> {
        let mut cells = row.split('\t');
        let (code, within) = (cells.next()?.into(), cells.next()?.parse().ok()?);
        let (mut moves, mut unless) = (Vec::new(), Vec::new());
        for word in cells.next()?.split(' ') {
            match word.strip_prefix('-') {
                Some(word) => unless.push(word.parse().ok()?),
                None => moves.push(word.parse().ok()?),
            }
        }
        Some(Opening { code, name: cells.nth(language as usize)?.into(), within, moves, unless })
    }

    fn fits(&self, game: &Game, is_mirrored: bool) -> bool {
        let mut missing = self.moves.clone();
        for (ply, mv) in game.moves().take(self.within).enumerate() {
            let mv = if is_mirrored { mv.mirrored() } else { mv };
            if self.unless.contains(&mv) || ply == 0 && missing.first() != Some(&mv) {
                return false;
            }
            missing.retain(|&other| other != mv);
            if missing.is_empty() {
                return true;
            }
        }
        false
    }
}

impl Names {
    /// Reads the table, unless it is damaged. Its first row is a heading.
    pub fn read(table: &str, language: Language) -> Option<Names> {
        let mut openings = Vec::new();
        for row in table.lines().skip(1) {
            openings.push(Opening::read(row, language)?);
        }
        Some(Names(openings))
    }

    /// Every opening that has a name.
    pub fn all(&self) -> &[Opening] {
        &self.0
    }

    /// The opening of a game, as far as it has gone.
    pub fn of(&self, game: &Game) -> Option<&Opening> {
        let is_usual = game.start().key() == Position::default().key();
        self.0.iter().rfind(|row| is_usual && (row.fits(game, false) || row.fits(game, true)))
    }
}
