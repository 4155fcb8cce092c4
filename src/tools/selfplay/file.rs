//! The files of self-play, which take about five bytes for each position.
//!
//! A file is one game after another. A game is the length of its FEN in one byte, the FEN, the count
//! of its plies, its last score, and for each ply the two points of the move and the score before it.
//! Counts and scores have 16 bits, little-endian. In jieqi the FEN is followed, within its length, by a
//! tab and the letters of the pieces that were turned over. Nobody saw those that were captured.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use chuhe_rules::{Move, Piece, Position, Square, Variant};

pub const EXTENSION: &str = "games";
/// The score of a game that is won for certain.
pub const WIN: i16 = 3000;

/// A game whose moves are legal. Scores are Red's.
#[derive(Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub start: Position,
    /// Each move, and the score of the search that chose it.
    pub plies: Vec<(Move, i16)>,
    /// How it ended, or how it stood when it was broken off.
    pub last_score: i16,
}

impl ScoredGame {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut fen = self.start.to_string();
        if self.start.variant() == Variant::Jieqi {
            fen.push('\t');
            fen.extend(self.plies.iter().filter_map(|(mv, _)| Some(mv.reveal.mover()?.letter())));
        }
        let mut bytes = vec![fen.len() as u8];
        bytes.extend(fen.bytes());
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        bytes.extend(self.last_score.to_le_bytes());
        for (mv, score) in &self.plies {
            bytes.extend([mv.from as u8, mv.to as u8]);
            bytes.extend(score.to_le_bytes());
        }
        bytes
    }
}

pub fn default_folder(variant: Variant) -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    let name = match variant {
        Variant::Xiangqi => "chuhe/selfplay",
        Variant::Jieqi => "chuhe/selfplay-jieqi",
    };
    Ok(cache.context("there is no home folder")?.join(name))
}

/// The files of self-play in a folder, oldest first; or the one file that is named.
pub fn list(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.into()]);
    }
    let entries = fs::read_dir(path).with_context(|| path.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == EXTENSION));
    paths.sort();
    Ok(paths)
}

pub fn read(path: &Path) -> Result<Vec<ScoredGame>> {
    let games = fs::read(path).map_err(Into::into).and_then(|bytes| from_bytes(&bytes));
    games.with_context(|| path.display().to_string())
}

/// How many positions a file's whole games have. It replays none, so a run resumes at once.
pub fn count_positions(path: &Path) -> Result<u64> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let mut rest = bytes.as_slice();
    Ok(std::iter::from_fn(|| split_game(&mut rest)).map(|(.., plies)| plies.len() as u64 / 4).sum())
}

/// Every whole game. The last may have been cut short when its writer was stopped.
fn from_bytes(mut bytes: &[u8]) -> Result<Vec<ScoredGame>> {
    let mut games = Vec::new();
    while let Some((fen, last_score, plies)) = split_game(&mut bytes) {
        let text = str::from_utf8(fen)?;
        let (fen, letters) = text.split_once('\t').unwrap_or((text, ""));
        let mut turned_over = letters.chars().filter_map(Piece::from_letter);
        let start: Position = fen.parse()?;
        let mut position = start.clone();
        let read_ply = |&[from, to, low, high]: &[u8; 4]| {
            let point = |index: u8| Square::ALL.get(usize::from(index)).context("no such point");
            let mv = Move::new(*point(from)?, *point(to)?);
            ensure!(position.is_legal(mv), "{mv} is illegal in {position}");
            let mover = position.face_down().contains(mv.from).then(|| turned_over.next());
            let mv = mv.revealing(mover.flatten(), None);
            position.check_reveal(mv)?;
            position.play_unchecked(mv);
            Ok((mv, i16::from_le_bytes([low, high])))
        };
        let plies = plies.as_chunks().0.iter().map(read_ply).collect::<Result<_>>()?;
        games.push(ScoredGame { start, plies, last_score });
    }
    Ok(games)
}

/// Takes the next game's FEN, last score and plies off the front, if they are all there.
fn split_game<'a>(bytes: &mut &'a [u8]) -> Option<(&'a [u8], i16, &'a [u8])> {
    let fen_length = usize::from(*bytes.split_off_first()?);
    let fen = bytes.split_off(..fen_length)?;
    let mut number = || bytes.split_off(..2)?.try_into().ok();
    let (plies, last_score) = (u16::from_le_bytes(number()?), i16::from_le_bytes(number()?));
    Some((fen, last_score, bytes.split_off(..4 * usize::from(plies))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: [&str; 2]) -> ScoredGame {
        let plies = moves.iter().map(|mv| mv.parse().unwrap()).zip([35, -700]).collect();
        ScoredGame { start: Position::default(), plies, last_score: -WIN }
    }

    #[test]
    fn a_file_cut_anywhere_gives_its_whole_games() {
        let games = [game(["h2e2", "h9g7"]), game(["c3c4", "b7c7"])];
        let bytes: Vec<u8> = games.iter().flat_map(ScoredGame::to_bytes).collect();
        for length in 0..=bytes.len() {
            assert_eq!(from_bytes(&bytes[..length]).unwrap(), games[..2 * length / bytes.len()]);
        }
    }

    #[test]
    fn a_game_of_jieqi_keeps_its_reveals() {
        let games = [ScoredGame { start: Variant::Jieqi.start(), ..game(["b2b9N", "a9b9p"]) }];
        assert_eq!(from_bytes(&games[0].to_bytes()).unwrap(), games);
    }

    #[test]
    fn a_damaged_game_is_refused() {
        assert!(from_bytes(&game(["h2e2", "h2e2"]).to_bytes()).is_err());
    }
}
