//! Makes the stages: mates from the pack, turned to Red's side and pared down as a composer would.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::fs;

use anyhow::{Result, ensure};
use chuhe_rules::Role::{self, Cannon, Chariot, Horse, Soldier};
use chuhe_rules::{Game, Position, Side};
use chuhe_study::exercise::Theme;
use chuhe_study::puzzles::Puzzle;

use super::check_search::CheckSearch;
use super::difficulty::DifficultyJury;
use super::proof::PuzzleProver;
use super::publish::PuzzleFolder;
use StageTopic::{Force, Shows};

const CHAPTER_STAGES: usize = 25;
/// Nodes for each move of a mate, in which the engine looks for a shorter one with quiet moves.
const SHORTCUT_NODES: u64 = 5000;

/// What a chapter's stages have in common.
#[derive(Clone, Copy)]
enum StageTopic {
    Shows(Theme),
    /// Its name, and the kinds of piece that Red attacks with. Soldiers may always help.
    Force(&'static str, &'static [Role]),
}

const CHARIOT_HORSE: StageTopic = Force("with-chariot-horse", &[Chariot, Horse]);
const CHARIOT_CANNON: StageTopic = Force("with-chariot-cannon", &[Chariot, Cannon]);
const ALL_THREE: StageTopic = Force("with-all-three", &[Chariot, Horse, Cannon]);

/// Each with the length that its mates have, or come as near to as the pack allows. The file has
/// them in the order of their measured difficulty.
const CHAPTERS: [(StageTopic, usize); 25] = [
    (Shows(Theme::Mate1), 1),
    (Shows(Theme::Mate2), 2),
    (Shows(Theme::HorseCannon), 2),
    (Shows(Theme::DoubleCannon), 2),
    (Shows(Theme::DoubleChariot), 3),
    (Shows(Theme::FacingGenerals), 3),
    (Shows(Theme::Smothered), 3),
    (Force("with-chariot-soldier", &[Chariot, Soldier]), 3),
    (Shows(Theme::TroughHorse), 3),
    (Shows(Theme::IronBolt), 3),
    (Force("with-horse-cannon", &[Horse, Cannon]), 4),
    (Shows(Theme::FlankTiger), 4),
    (Shows(Theme::Sacrifice), 4),
    (CHARIOT_CANNON, 4),
    (CHARIOT_HORSE, 4),
    (Shows(Theme::Mate5), 5),
    (Shows(Theme::DoubleCheck), 5),
    (Shows(Theme::HorseCannon), 5),
    (ALL_THREE, 5),
    (CHARIOT_CANNON, 6),
    (Shows(Theme::DoubleChariot), 6),
    (CHARIOT_HORSE, 7),
    (Shows(Theme::Sacrifice), 7),
    (ALL_THREE, 8),
    (Shows(Theme::LongMate), 10),
];

impl StageTopic {
    fn name(self) -> &'static str {
        match self {
            Shows(theme) => theme.into(),
            Force(name, _) => name,
        }
    }

    /// Whether it may suit once it is pared down, which takes far longer to find out.
    fn may_suit(self, mate: &Game) -> bool {
        match self {
            Shows(theme) => theme.is_in(mate),
            Force(_, roles) => {
                let mut moved = mate.plies().iter().step_by(2).map(|ply| ply.piece.role);
                moved.all(|role| role == Soldier || roles.contains(&role))
            }
        }
    }

    fn suits(self, stage: &Game) -> bool {
        let Force(_, roles) = self else { return self.may_suit(stage) };
        let has = |role| !stage.start().pieces(Side::Red, role).is_empty();
        roles.iter().all(|&role| has(role))
            && [Chariot, Horse, Cannon].iter().all(|&role| roles.contains(&role) || !has(role))
    }
}

/// The mate of just that length, if one check begins it.
fn sole_mate(exact: &mut CheckSearch, position: Position, moves: u8) -> Option<Game> {
    let key = exact.only_key(&position, moves)?;
    let line = exact.line(&Game::new(position), key, moves)?;
    (line.plies().len() == 2 * usize::from(moves) - 1).then_some(line)
}

/// Takes off Red's idle attackers, so that nothing but the mate wins, and Black's idle soldiers.
fn pared_down(exact: &mut CheckSearch, mate: &Game) -> Option<Game> {
    let (start, moves) = (mate.start().setup(), mate.plies().len() as u8 / 2 + 1);
    let start = if start.turn == Side::Red { start } else { start.flipped() };
    let mut stage = sole_mate(exact, start.validate().ok()?, moves)?;
    for (square, piece) in start.pieces() {
        let is_spare = match piece.side {
            Side::Red => [Chariot, Horse, Cannon, Soldier].contains(&piece.role),
            Side::Black => piece.role == Soldier && !square.is_across_river(Side::Black),
        };
        if is_spare && stage.moves().all(|mv| mv.from != square) {
            let mut without = stage.start().setup();
            without.board[square.index()] = None;
            let pared = without.validate().ok().and_then(|it| sole_mate(exact, it, moves));
            stage = pared.unwrap_or(stage);
        }
    }
    Some(stage)
}

pub fn run(folder: &PuzzleFolder) -> Result<()> {
    let set = folder.whole_set()?;
    let puzzles: Vec<_> = set.generated().map(|(_, puzzle)| puzzle).collect();
    let mates = puzzles.iter().filter_map(|it| Some((it.mate_in()?, &it.solution)));
    let mut pool: Vec<_> = mates.map(|(moves, mate)| (moves, mate, OnceCell::new())).collect();
    let (mut exact, mut prover) = (CheckSearch::exact(), PuzzleProver::default());
    let (mut jury, mut chapters) = (DifficultyJury::default(), Vec::new());
    // Progress is stored by position, so a stage is none of the puzzles.
    let mut taken: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.start().key()).collect();
    // Long mates are scarce, so the last chapters choose first.
    for (topic, length) in CHAPTERS.into_iter().rev() {
        pool.sort_by_key(|(moves, ..)| moves.abs_diff(length));
        let suited = pool.iter().filter(|(_, mate, _)| topic.may_suit(mate));
        let mut stages: Vec<_> = suited
            .filter_map(|(moves, mate, stage)| {
                let stage = stage.get_or_init(|| pared_down(&mut exact, mate)).as_ref()?;
                let is_fit = topic.suits(stage)
                    && taken.insert(stage.start().key())
                    && !prover.mates_sooner(stage, SHORTCUT_NODES);
                is_fit.then(|| (*moves, jury.measure(stage), stage))
            })
            .take(CHAPTER_STAGES)
            .collect();
        ensure!(stages.len() == CHAPTER_STAGES, "too few mates for {}", topic.name());
        stages.sort_by_key(|&(moves, difficulty, _)| (moves, difficulty));
        let lines = stages.iter().map(|&(_, difficulty, stage)| {
            format!("{}\n", Puzzle { difficulty, ..Puzzle::unrated(stage.clone()) })
        });
        let hardness: u32 = stages.iter().map(|&(_, difficulty, _)| u32::from(difficulty)).sum();
        chapters.push((hardness, format!("# {}\n{}", topic.name(), lines.collect::<String>())));
    }
    chapters.sort();
    let file: String = chapters.into_iter().map(|(_, text)| text).collect();
    Ok(fs::write(folder.in_core("stages.txt"), file)?)
}
