//! A puzzle, and its line in a file of puzzles.

use std::fmt;

use chuhe_links::game_link;
use chuhe_records::{NodeId, Record};
use chuhe_rules::{Game, Position, Variant};

use crate::exercise::{Goal, OnlyMove, Task, Theme};

/// A position with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver moves first and last. A bare position from a collection has no moves.
    pub solution: Game,
    /// On the scale of the player's rating; 0 if it is not rated.
    pub difficulty: u16,
    /// The name of a composition, or of a collection's position.
    pub title: String,
    /// What the first move alone achieves, where the solution does not show it.
    pub aim: Option<OnlyMove>,
}

impl Puzzle {
    /// A puzzle with no rating and no name.
    pub fn unrated(solution: Game) -> Puzzle {
        Puzzle { solution, difficulty: 0, title: String::new(), aim: None }
    }

    /// A record from a set-up position, with its main line for the solution. A whole game is none,
    /// and nor is jieqi, where a line is no solution unless the same pieces turn up.
    pub fn of_record(record: &Record, title: &str) -> Option<Puzzle> {
        (record.is_set_up() && record.variant() == Variant::Xiangqi).then_some(())?;
        let start = record.position(NodeId::ROOT).ok()?;
        let mut moves = record.main_line().peekable();
        let mut solution = Game::new(start);
        // Some records open with the loser's last move.
        let loser = record.outcome.and_then(|outcome| outcome.winner()).map(|winner| !winner);
        if let Some(mv) = moves.next_if(|_| loser == Some(solution.start().turn())) {
            solution.play(mv).ok()?;
            solution = Game::new(solution.position().clone());
        }
        solution.verdict().is_none().then_some(())?;
        solution = solution.followed_by(&Vec::from_iter(moves));
        if solution.plies().len().is_multiple_of(2) {
            solution.undo();
        }
        Some(Puzzle { title: title.into(), ..Puzzle::unrated(solution) })
    }

    /// What the solver is set.
    pub fn task(&self) -> Task {
        let goal = match self.mate_in() {
            Some(_) => Goal::Mate,
            None if self.solution.plies().is_empty() => Goal::Unknown,
            None => self.aim.map_or(Goal::Best, Goal::Only),
        };
        Task {
            game: Game::new(self.start().clone()),
            goal,
            solution: self.solution.moves().collect(),
            idea: self.themes().into_iter().find(|theme| theme.is_pattern()),
            is_guided: false,
            mistake: None,
        }
    }

    /// What it can be practised under.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Theme::of(&self.solution);
        if let Some(aim) = self.aim {
            themes.retain(|&theme| theme != Theme::Material);
            themes.push(aim.theme());
        }
        themes
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.splitn(4, '\t');
        let solution = game_link::read(fields.next()?, fields.next()?).ok()?;
        let mut words = fields.next()?.split(' ');
        let difficulty = words.next()?.parse().ok()?;
        let aim = words.next().map(str::parse).transpose().ok()?;
        let title = fields.next().unwrap_or_default().into();
        let ends_with_solver = solution.plies().is_empty() || solution.plies().len() % 2 == 1;
        ends_with_solver.then_some(Puzzle { solution, difficulty, title, aim })
    }

    /// Where the solver begins.
    pub fn start(&self) -> &Position {
        self.solution.start()
    }

    /// What progress is stored under. It follows the position, so it outlasts a new numbering.
    pub fn key(&self) -> u32 {
        (self.start().key() >> 32) as u32
    }

    /// In how many moves the solution mates, if it does.
    pub fn mate_in(&self) -> Option<usize> {
        let plies = self.solution.plies().len();
        (plies % 2 == 1 && self.solution.position().legal_moves().is_empty())
            .then_some(plies / 2 + 1)
    }
}

impl fmt::Display for Puzzle {
    /// The FEN without its counters, the moves, the difficulty with any aim, and any title, between
    /// tabs. Stored progress holds such lines, so every line that was ever written must stay readable.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = self.start().to_string();
        write!(f, "{}\t", fen.split(" -").next().unwrap_or_default())?;
        for (index, mv) in self.solution.moves().enumerate() {
            write!(f, "{}{mv}", if index == 0 { "" } else { " " })?;
        }
        write!(f, "\t{}", self.difficulty)?;
        if let Some(aim) = self.aim {
            write!(f, " {}", <&str>::from(aim))?;
        }
        if self.title.is_empty() { Ok(()) } else { write!(f, "\t{}", self.title) }
    }
}
