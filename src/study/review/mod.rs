//! A game gone through by the engine: winning chances, accuracy, slips and good moves.

mod advantage;
mod captures;
mod grab;
mod harm;
mod luck;
mod odds;
mod praise;
mod reviewer;
mod searches;
mod slip;
mod story;
mod tactic;
mod trial;

use chuhe_game::CaptureView;
use chuhe_game::material::points;
use chuhe_rules::{Game, Move, Position, Side};
use chuhe_uci::Score;

pub use advantage::Advantage;
pub use captures::best_capture;
pub use grab::{Grab, KnownPiece};
pub use harm::Harm;
pub use luck::{Fortune, Luck};
pub use odds::PlyOdds;
pub use praise::{Merit, Praise};
pub use reviewer::{ReviewEvent, ReviewState, Reviewer};
pub use searches::{ReviewSearch, SearchSubject};
pub use slip::Slip;
pub use story::{Findings, GamePhase, PhaseCourse, PhaseStory};
pub use tactic::Tactic;

use crate::chances::{Severity, chances};
use crate::openings::Explorer;

/// How much of a line is kept, unless it mates.
const LINE_PLIES: usize = 12;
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
    /// The lead after the best move but the game's, if that has been searched.
    pub runner_up: Option<i32>,
    /// Whether it has had its second look.
    is_deep: bool,
}

impl ReviewLine {
    /// That lead and that line, with nothing known of the other moves.
    pub fn new(points: i32, moves: Vec<Move>) -> ReviewLine {
        ReviewLine { points, moves, runner_up: None, is_deep: false }
    }

    fn mirrored(&self) -> ReviewLine {
        ReviewLine { moves: self.moves.iter().map(|mv| mv.mirrored()).collect(), ..*self }
    }
}

/// A game, and what the engine has found in it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// For the start, and for the position after each ply.
    lines: Vec<Option<ReviewLine>>,
    /// For each ply.
    odds: Vec<PlyOdds>,
    usual: Vec<usize>,
    /// The searches of the present round that have no answer yet. Whoever takes the review over
    /// makes these first, since half a round's answers would call for other searches.
    round: Vec<ReviewSearch>,
    is_done: bool,
}

impl Review {
    /// A review that has not begun.
    pub fn new(game: Game) -> Review {
        Review::seen_as(game, CaptureView::Capturer)
    }

    /// The same, where a captured face-down piece was shown to those players.
    pub fn seen_as(game: Game, captures: CaptureView) -> Review {
        let mut lines = vec![None; game.plies().len()];
        lines.push(game.verdict().map(|verdict| {
            // The last mover can lose too, by a forbidden repetition.
            let is_winner = verdict.winner.map(|winner| winner == game.position().turn());
            let lost = points(Score::Mate(0));
            let points = is_winner.map_or(0, |wins| if wins { -lost } else { lost });
            ReviewLine { is_deep: true, ..ReviewLine::new(points, Vec::new()) }
        }));
        Review {
            odds: PlyOdds::of(&game, captures),
            game,
            lines,
            usual: Vec::new(),
            round: Vec::new(),
            is_done: false,
        }
    }

    /// A review from its parts: a line for each of the game's positions, and its [usual
    /// plies](Review::usual_plies). It is not done if there are too few lines.
    pub fn from_lines(game: Game, lines: Vec<ReviewLine>, usual: Vec<usize>) -> Review {
        let mut lines: Vec<_> = lines.into_iter().map(Some).collect();
        lines.resize(game.plies().len() + 1, None);
        let odds = PlyOdds::of(&game, CaptureView::Both);
        let is_done = lines.iter().all(Option::is_some);
        Review { game, lines, odds, usual, round: Vec::new(), is_done }
    }

    /// Notes which of the moves masters often play, since a short search underrates many of them.
    /// Gives whether any of that is news.
    pub fn trust(&mut self, explorer: &Explorer) -> bool {
        let known = self.usual.len();
        for (ply, (position, mv)) in self.game.start().clone().turns(self.game.moves()).enumerate()
        {
            if !self.usual.contains(&ply) && explorer.is_usual(&position, mv) {
                self.usual.push(ply);
            }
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
            for (odds, known) in self.odds.iter_mut().zip(&other.odds).take(shared) {
                if odds.is_blind == known.is_blind {
                    odds.clone_from(known);
                }
            }
            // Another move may be played there now.
            self.lines[shared].iter_mut().for_each(|line| line.runner_up = None);
        }
    }

    /// The same review of the game with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Review {
        let start = self.game.start().setup().mirrored().validate();
        let start = Game::new(start.expect("the rules are the same on both wings"))
            .under(self.game.rules());
        Review {
            game: start.followed_by(&Vec::from_iter(self.game.moves().map(Move::mirrored))),
            lines: self.lines.iter().map(|it| it.as_ref().map(ReviewLine::mirrored)).collect(),
            odds: self.odds.iter().map(PlyOdds::mirrored).collect(),
            usual: self.usual.clone(),
            round: Vec::new(),
            is_done: self.is_done,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the other is of the same game, in which the players knew as much.
    pub fn has_subject_of(&self, other: &Review) -> bool {
        let mut plies = self.odds.iter().zip(&other.odds);
        self.game == other.game && plies.all(|(own, other)| own.is_blind == other.is_blind)
    }

    /// Whether every search has been made.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The plies, from 0, that masters often play.
    pub fn usual_plies(&self) -> &[usize] {
        &self.usual
    }

    /// The engine's view of the position after so many plies, once that has been searched.
    pub fn line(&self, plies: usize) -> Option<&ReviewLine> {
        self.lines.get(plies)?.as_ref()
    }

    /// Each ply's number, with the position before it.
    fn turns(&self) -> impl Iterator<Item = (usize, Position)> {
        self.game.start().clone().turns(self.game.moves()).map(|(before, _)| before).enumerate()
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

    /// The mover's lead before and after a move, luck apart. The engine's own move gives nothing away.
    pub(crate) fn leads(&self, ply: usize) -> Option<(i32, i32)> {
        let (before, after) = (self.advice(ply)?.points, self.expected_lead(ply)?);
        Some((before, if self.follows_advice(ply) { before } else { after.min(before) }))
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
}
