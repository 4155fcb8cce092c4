//! A game gone through by the engine: winning chances, accuracy, and each side's slips.

mod harm;
mod practice;
mod reviewer;

use chuhe_game::board::{Arrow, Tone};
use chuhe_game::material::points;
use chuhe_rules::{Game, Move, Side};
use chuhe_uci::{Command, Info, Score};

pub use harm::Harm;
pub use reviewer::{ReviewState, Reviewer};

use crate::chances::{Severity, chances, review_limits};
use crate::line::followed_by;
use crate::openings::Explorer;

/// How much of a line is kept, unless it mates.
const LINE_PLIES: usize = 8;
/// With chances this near to 0 or 100 a game is decided, and any move keeps it so.
const DECIDED: f64 = 3.0;
/// The mean loss of chances at which accuracy has fallen to 37%.
const ACCURACY_SCALE: f64 = 10.0;

/// The engine's view of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLine {
    /// The lead of the side to move.
    pub points: i32,
    /// How the engine would go on.
    pub moves: Vec<Move>,
}

/// A game, and what the engine has found in it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// For the start, and for the position after each ply.
    lines: Vec<Option<ReviewLine>>,
    usual: Vec<usize>,
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many plies were played before it.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// How bad it is.
    pub severity: Severity,
    /// What it does.
    pub harm: Harm,
    /// What should have been played instead, and how that would go on.
    pub better: Vec<Move>,
    /// The best answer to it, and how that goes on. Empty if the move ended the game.
    pub refutation: Vec<Move>,
}

impl Slip {
    /// The better move and the refutation, for the board after the slip.
    pub fn arrows(&self) -> Vec<Arrow> {
        let lines = [(&self.better, Tone::Move), (&self.refutation, Tone::Threat)];
        lines
            .into_iter()
            .filter_map(|(line, tone)| Some(Arrow { mv: *line.first()?, tone }))
            .collect()
    }
}

impl Review {
    /// A review that has not begun.
    pub fn new(game: Game) -> Review {
        let mut lines = vec![None; game.plies().len()];
        lines.push(game.verdict().map(|verdict| {
            // The last mover can lose too, by a forbidden repetition.
            let is_winner = verdict.winner.map(|winner| winner == game.position().turn());
            let lost = points(Score::Mate(0));
            ReviewLine {
                points: is_winner.map_or(0, |wins| if wins { -lost } else { lost }),
                moves: Vec::new(),
            }
        }));
        Review { game, lines, usual: Vec::new() }
    }

    /// A review from its parts: a line for each of the game's positions, and its [usual
    /// plies](Review::usual_plies). It is not done if there are too few lines.
    pub fn from_lines(game: Game, lines: Vec<ReviewLine>, usual: Vec<usize>) -> Review {
        let mut lines: Vec<_> = lines.into_iter().map(Some).collect();
        lines.resize(game.plies().len() + 1, None);
        Review { game, lines, usual }
    }

    /// Notes which of the moves masters often play, since a short search underrates many of them.
    /// Gives whether any of that is news.
    pub fn trust(&mut self, explorer: &Explorer) -> bool {
        let (mut position, known) = (self.game.start().clone(), self.usual.len());
        for (ply, mv) in self.game.moves().enumerate() {
            if !self.usual.contains(&ply) && explorer.is_usual(&position, mv) {
                self.usual.push(ply);
            }
            position.play_unchecked(mv);
        }
        self.usual.len() > known
    }

    /// Takes over what another review knows of the positions that both games share.
    pub fn learn_from(&mut self, other: &Review) {
        if self.game.start() == other.game.start() && self.game.rules() == other.game.rules() {
            let shared = self.game.moves().zip(other.game.moves()).take_while(|(a, b)| a == b);
            let shared = shared.count();
            self.usual = other.usual.iter().copied().filter(|&ply| ply < shared).collect();
            for (line, known) in self.lines.iter_mut().zip(&other.lines).take(shared + 1) {
                if line.is_none() {
                    line.clone_from(known);
                }
            }
        }
    }

    /// The same review of the game with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Review {
        let mirror = |moves: &[Move]| Vec::from_iter(moves.iter().map(|mv| mv.mirrored()));
        let start = self.game.start().setup().mirrored().validate();
        let start = Game::new(start.expect("the rules are the same on both wings"))
            .under(self.game.rules());
        let line = |line: &ReviewLine| ReviewLine { moves: mirror(&line.moves), ..*line };
        Review {
            game: followed_by(start, &mirror(&Vec::from_iter(self.game.moves()))),
            lines: self.lines.iter().map(|it| it.as_ref().map(line)).collect(),
            usual: self.usual.clone(),
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The next position to search, as its number of plies. The review goes from the end
    /// backwards, so that the engine knows what each move led to.
    pub fn next_to_search(&self) -> Option<usize> {
        self.lines.iter().rposition(Option::is_none)
    }

    /// The commands that search the position after so many plies.
    pub fn question(&self, plies: usize) -> [Command; 2] {
        [Command::Position(Box::new(self.game.truncated(plies))), Command::Go(review_limits())]
    }

    /// Takes in the last line of that search.
    pub fn add_answer(&mut self, plies: usize, mut info: Info) {
        if matches!(info.score, Score::Cp(_)) {
            info.pv.truncate(LINE_PLIES);
        }
        if let Some(line) = self.lines.get_mut(plies) {
            *line = Some(ReviewLine { points: points(info.score), moves: info.pv });
        }
    }

    /// How many of the positions have been searched, in hundredths.
    pub fn progress(&self) -> usize {
        100 * self.lines.iter().flatten().count() / self.lines.len()
    }

    /// Whether all have.
    pub fn is_done(&self) -> bool {
        self.lines.iter().all(Option::is_some)
    }

    /// The plies, from 0, that masters often play.
    pub fn usual_plies(&self) -> &[usize] {
        &self.usual
    }

    /// The engine's view of the position after so many plies, once that has been searched.
    pub fn line(&self, plies: usize) -> Option<&ReviewLine> {
        self.lines.get(plies)?.as_ref()
    }

    fn mover(&self, plies: usize) -> Side {
        let first = self.game.start().turn();
        if plies.is_multiple_of(2) { first } else { !first }
    }

    /// Red's chances after so many plies.
    pub fn red_chances(&self, plies: usize) -> Option<f64> {
        let chances = chances(self.line(plies)?.points);
        Some(if self.mover(plies) == Side::Red { chances } else { 100.0 - chances })
    }

    /// The mover's lead before and after a move. The engine's own move gives nothing away.
    fn leads(&self, ply: usize) -> Option<(i32, i32)> {
        let (before, after) = (self.line(ply)?, -self.line(ply + 1)?.points);
        let is_best = before.moves.first().is_none_or(|&best| best == self.game.plies()[ply].mv);
        Some((before.points, if is_best { before.points } else { after.min(before.points) }))
    }

    /// The chances that a move gives away. A usual move gives none, unless it is a mistake or worse.
    fn loss(&self, ply: usize) -> Option<f64> {
        let (before, after) = self.leads(ply)?;
        let loss = chances(before) - chances(after);
        let is_theory = self.usual.contains(&ply) && Severity::of(loss) < Some(Severity::Mistake);
        Some(if is_theory { 0.0 } else { loss })
    }

    /// From 0 to 100, by the mean loss of chances while the game was open. `None` if it never was.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let (mut lost, mut count) = (0.0, 0.0);
        for ply in (0..self.game.plies().len()).filter(|&ply| self.mover(ply) == side) {
            let (before, after) = self.leads(ply)?;
            if chances(before) > DECIDED && chances(after) < 100.0 - DECIDED {
                (lost, count) = (lost + self.loss(ply)?, count + 1.0);
            }
        }
        (count > 0.0).then(|| (100.0 * (-lost / count / ACCURACY_SCALE).exp() + 0.5) as u8)
    }

    /// What is wrong with the move after so many plies, if anything is.
    pub fn slip(&self, ply: usize) -> Option<Slip> {
        let (before, after) = self.leads(ply)?;
        let by_chances = Severity::of(self.loss(ply)?);
        let severity =
            by_chances.or(harm::is_short_mate(before, after).then_some(Severity::Inaccuracy))?;
        let (better, refutation) = (&self.line(ply)?.moves, &self.line(ply + 1)?.moves);
        Some(Slip {
            ply,
            side: self.mover(ply),
            severity,
            harm: Harm::of(&self.game.truncated(ply + 1), (before, after), better, refutation),
            better: better.clone(),
            refutation: refutation.clone(),
        })
    }

    /// Every slip, in the order of the game.
    pub fn slips(&self) -> Vec<Slip> {
        (0..self.game.plies().len()).filter_map(|ply| self.slip(ply)).collect()
    }
}
