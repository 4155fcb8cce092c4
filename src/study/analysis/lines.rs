//! The engine's best lines for one position, or the threat in it.

use chuhe_game::board::{Arrow, Tone};
use chuhe_game::settings::Language;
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
    /// Whether that is the board's with the other side to move.
    is_threat: bool,
    infos: Vec<Info>,
}

/// What a line comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineLead {
    /// Neither side leads.
    Level,
    /// That side leads by so much, written as the language's players read it: the engine's points in
    /// Chinese (红优 50), and elsewhere soldiers (0.5).
    Ahead(Side, String),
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

/// The key by which the game that is under way, in position `live`, is told what the engine looks at.
/// In jieqi, naming a captured piece does not make the board another one.
pub fn consulted_key(shown: &Position, live: &Position) -> u64 {
    let board = |it: &Position| (it.setup().board, it.turn(), it.face_down(), it.variant());
    if board(shown) == board(live) { live.key() } else { shown.key() }
}

fn lead(score: Score, turn: Side, language: Language) -> EngineLead {
    let (Score::Cp(amount) | Score::Mate(amount)) = score;
    let leader = if amount > 0 { turn } else { !turn };
    let tenths = (amount.unsigned_abs() + 5) / 10;
    match score {
        Score::Mate(_) => EngineLead::Mate(leader, amount.unsigned_abs()),
        Score::Cp(_) if tenths == 0 => EngineLead::Level,
        Score::Cp(_) if language.is_chinese() => {
            EngineLead::Ahead(leader, amount.unsigned_abs().to_string())
        }
        Score::Cp(_) => EngineLead::Ahead(leader, format!("{}.{}", tenths / 10, tenths % 10)),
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
        (
            EngineLines { position: Some(game.position().clone()), ..EngineLines::default() },
            commands,
        )
    }

    /// The same for what the other side would do if it were its move. A check is its own threat.
    pub fn ask_threat(game: &Game) -> Option<(EngineLines, [Command; 3])> {
        let (lines, commands) =
            EngineLines::ask(&Game::new(game.position().passed()?).under(game.rules()));
        Some((EngineLines { is_threat: true, ..lines }, commands))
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
        let lead = match self.infos.first().filter(|_| !self.is_threat)?.score {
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

    /// The threat in that position, if that is what was asked for.
    pub(super) fn threat(&self, position: &Position) -> Option<Arrow> {
        let moves = self.first_moves(&position.passed().filter(|_| self.is_threat)?);
        Some(Arrow { mv: *moves.first()?, tone: Tone::Threat })
    }

    /// The line in that place from 0, the best first.
    pub fn line(&self, place: usize, notation: Notation, language: Language) -> Option<EngineLine> {
        let (position, info) = (self.position.as_ref()?, self.infos.get(place)?);
        Some(EngineLine {
            lead: lead(info.score, position.turn(), language),
            text: write_line(position, &info.pv, notation, false),
            moves: info.pv.clone(),
        })
    }
}
