//! The engine's best lines for one position.

use chuhe_records::Notation;
use chuhe_rules::{Game, Move, Position, Side};
use chuhe_uci::{Command, Info, Limits, Score, Setting};

use crate::line::write_line;

/// How long the engine looks at a position, in milliseconds. A phone left alone must not run hot.
const THINKING_TIME: u32 = 30_000;
/// How much of a line is shown, and played.
const LINE_PLIES: usize = 8;
/// The lead that fills three quarters of the evaluation bar: about a horse.
const CLEAR_LEAD: i32 = 400;

/// What a search has reported so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EngineLines {
    /// The position searched. Lines are never shown for another.
    position: Option<Position>,
    infos: Vec<Info>,
}

/// What a line comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineLead {
    /// Red's lead in soldiers, such as `+0.3`.
    Soldiers(String),
    /// That side mates in so many moves.
    Mate(Side, u32),
}

/// A line as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineLine {
    /// What it comes to.
    pub lead: EngineLead,
    /// The moves in the player's notation.
    pub text: String,
    /// The moves.
    pub moves: Vec<Move>,
}

fn lead(score: Score, turn: Side) -> EngineLead {
    let (Score::Cp(amount) | Score::Mate(amount)) = score;
    let leader = if amount > 0 { turn } else { !turn };
    let tenths = (amount.unsigned_abs() + 5) / 10;
    match score {
        Score::Mate(_) => EngineLead::Mate(leader, amount.unsigned_abs()),
        Score::Cp(_) if tenths == 0 => EngineLead::Soldiers("0.0".into()),
        Score::Cp(_) => {
            let sign = if leader == Side::Red { "+" } else { "−" };
            EngineLead::Soldiers(format!("{sign}{}.{}", tenths / 10, tenths % 10))
        }
    }
}

impl EngineLines {
    /// The most lines there are.
    pub const MOST: u8 = 3;

    /// No lines yet for a game's last position, and the commands that ask the engine for them.
    pub fn ask(game: &Game) -> (EngineLines, [Command; 3]) {
        let commands = [
            Command::SetOption(Setting::MultiPv(EngineLines::MOST)),
            Command::Position(Box::new(game.clone())),
            Command::Go(Limits::move_time(THINKING_TIME)),
        ];
        (EngineLines { position: Some(game.position().clone()), infos: Vec::new() }, commands)
    }

    /// Takes in a report.
    pub fn add_report(&mut self, mut info: Info) {
        info.pv.truncate(LINE_PLIES);
        match self.infos.iter_mut().find(|known| known.multi_pv == info.multi_pv) {
            Some(known) => *known = info,
            None => self.infos.push(info),
        }
    }

    /// How many plies deep the best line was searched.
    pub fn depth(&self) -> Option<u32> {
        self.infos.first().map(|info| info.depth)
    }

    /// Red's part of the evaluation bar, in hundredths.
    pub fn red_share(&self) -> Option<i32> {
        let lead = match self.infos.first()?.score {
            Score::Cp(points) => 50 * points / (points.abs() + CLEAR_LEAD),
            Score::Mate(1..) => 50,
            Score::Mate(_) => -50,
        };
        Some(if self.position.as_ref()?.turn() == Side::Red { 50 + lead } else { 50 - lead })
    }

    /// The first move of each line, if they are that position's.
    pub(super) fn first_moves(&self, position: &Position) -> Vec<Move> {
        let infos = self.infos.iter().filter(|_| self.position.as_ref() == Some(position));
        infos.filter_map(|info| info.pv.first().copied()).collect()
    }

    /// The line in that place from 0, the best first.
    pub fn line(&self, place: usize, notation: Notation) -> Option<EngineLine> {
        let (position, info) = (self.position.as_ref()?, self.infos.get(place)?);
        Some(EngineLine {
            lead: lead(info.score, position.turn()),
            text: write_line(position, &info.pv, notation, false),
            moves: info.pv.clone(),
        })
    }
}
