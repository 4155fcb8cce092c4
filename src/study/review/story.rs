//! The game as a whole: how each of its phases went, and the few moments that decided it.

use chuhe_rules::{Position, Role, Side};

use super::{Luck, Merit, Praise, Review, Slip};
use crate::chances::Severity;
use crate::openings::Explorer;

/// The opening lasts so many moves at most.
const OPENING_MOVES: u16 = 10;
/// The force on the board, where a chariot is 2 and a horse or a cannon 1, is 16 at the start.
const LEAST_OPENING_FORCE: u32 = 12;
const MOST_ENDING_FORCE: u32 = 7;
/// With chances above these a side is ahead.
const AHEAD: f64 = 68.0;
const MOST_MOMENTS: usize = 5;
const MOST_PRAISED: usize = 2;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    /// 开局
    Opening,
    /// 中局
    Middle,
    /// 残局
    Ending,
}

/// What became of the lead in a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseCourse {
    /// Neither side was ever ahead.
    Level,
    /// It began and ended level, but not for want of chances.
    Swung,
    /// That side was ahead at both ends.
    Kept(Side),
    /// That side was ahead by the end, and for good from the ply of that number on.
    Took(Side, usize),
    /// That side was ahead at first, and last before the ply of that number. It ended level.
    Lost(Side, usize),
}

/// How a phase went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhaseStory {
    /// Which.
    pub phase: GamePhase,
    /// How.
    pub course: PhaseCourse,
}

/// All that a finished review has to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Every slip, in the order of the game.
    pub slips: Vec<Slip>,
    /// Every good move, likewise.
    pub praises: Vec<Praise>,
    /// The luck of each move of jieqi that left something to chance, likewise.
    pub lucks: Vec<Luck>,
    /// The phases that the game went through.
    pub phases: Vec<PhaseStory>,
    /// The ply with which the game left the masters' play for good, if it did and that is known.
    pub novelty: Option<usize>,
    /// The plies of the slips, those that gave most away first.
    by_gravity: Vec<usize>,
}

impl GamePhase {
    /// The phase that a position belongs to. A game never goes back to an earlier one.
    pub fn of(position: &Position) -> GamePhase {
        let count = |role| {
            let hidden = Side::ALL.map(|side| u32::from(position.pool(side).count(role)));
            (position.role(role) & !position.face_down()).len() + hidden[0] + hidden[1]
        };
        match 2 * count(Role::Chariot) + count(Role::Horse) + count(Role::Cannon) {
            ..=MOST_ENDING_FORCE => GamePhase::Ending,
            LEAST_OPENING_FORCE.. if position.move_number() <= OPENING_MOVES => GamePhase::Opening,
            _ => GamePhase::Middle,
        }
    }
}

impl Findings {
    /// What is wrong with the move after so many plies.
    pub fn slip(&self, ply: usize) -> Option<&Slip> {
        self.slips.iter().find(|slip| slip.ply == ply)
    }

    /// What is good about it.
    pub fn praise(&self, ply: usize) -> Option<&Praise> {
        self.praises.iter().find(|praise| praise.ply == ply)
    }

    /// Its luck, if that is enough to speak of.
    pub fn notable_luck(&self, ply: usize) -> Option<&Luck> {
        self.lucks.iter().find(|luck| luck.ply == ply && luck.is_notable())
    }

    /// What all the pieces that a side turned over or took added to its chances.
    pub fn total_luck(&self, side: Side) -> i32 {
        self.lucks.iter().filter(|luck| luck.side == side).map(Luck::swing).sum()
    }

    /// How many mistakes and blunders that side made, or else both.
    pub fn count_mistakes(&self, side: Option<Side>) -> usize {
        let own = self.slips.iter().filter(|slip| side.is_none_or(|side| side == slip.side));
        own.filter(|slip| slip.severity >= Severity::Mistake).count()
    }

    /// Likewise, how many good moves.
    pub fn count_praises(&self, side: Option<Side>) -> usize {
        self.praises.iter().filter(|praise| side.is_none_or(|side| side == praise.side)).count()
    }

    /// The plies of the few moments that matter most, in the order of the game: the best moves, the
    /// greatest stroke of luck and the gravest errors. If the player had a side, theirs come before the opponent's.
    pub fn key_moments(&self, own: Option<Side>) -> Vec<usize> {
        let is_others = |side: Side| own.is_some_and(|own| own != side);
        let mut praises = Vec::from_iter(self.praises.iter().filter(|it| !is_others(it.side)));
        praises.sort_by_key(|praise| match praise.merit {
            Merit::Sacrifice(_) => 0,
            Merit::OnlyMove => 1,
            Merit::Punishes => 2,
        });
        let mut slips = Vec::from_iter(self.by_gravity.iter().filter_map(|&ply| self.slip(ply)));
        slips.sort_by_key(|slip| (slip.severity == Severity::Inaccuracy, is_others(slip.side)));
        let praised = praises.iter().take(MOST_PRAISED).map(|praise| praise.ply);
        let lucks = self.lucks.iter().filter(|luck| luck.is_notable());
        let stroke = lucks.max_by_key(|luck| luck.swing().abs()).map(|luck| luck.ply);
        let mut plies = Vec::new();
        for ply in praised.chain(stroke).chain(slips.iter().map(|slip| slip.ply)) {
            if !plies.contains(&ply) {
                plies.push(ply);
            }
        }
        plies.truncate(MOST_MOMENTS);
        plies.sort_unstable();
        plies
    }
}

impl Review {
    /// All that is to be said of the game.
    pub fn findings(&self, explorer: &Explorer) -> Findings {
        let slips = self.slips();
        let mut by_gravity = Vec::from_iter(slips.iter().map(|slip| slip.ply));
        by_gravity.sort_by_key(|&ply| -(self.loss(ply).unwrap_or_default() as i32));
        let (praises, phases, novelty) = (self.praises(), self.phases(), self.novelty(explorer));
        Findings { slips, praises, lucks: self.lucks(), phases, novelty, by_gravity }
    }

    fn novelty(&self, explorer: &Explorer) -> Option<usize> {
        let is_known = |(ply, position): &(usize, Position)| {
            let mv = self.game.plies()[*ply].mv;
            // In a symmetrical position, only one wing's moves are listed.
            let twin = position.twin(mv);
            explorer.continuations(position).iter().any(|it| [mv, twin].contains(&it.mv))
        };
        explorer.continuations(self.game.start()).first()?;
        // Another order of moves may lead back into it.
        let known = self.turns().take(4 * usize::from(OPENING_MOVES)).filter(is_known).last();
        Some(known.map_or(0, |(ply, _)| ply + 1)).filter(|&ply| ply < self.game.plies().len())
    }

    fn leader(&self, plies: usize) -> Option<Side> {
        let red = self.red_chances(plies)?;
        (red.max(100.0 - red) > AHEAD).then_some(if red > 50.0 { Side::Red } else { Side::Black })
    }

    fn phases(&self) -> Vec<PhaseStory> {
        let plies = Vec::from_iter(self.turns().map(|(ply, it)| (ply, GamePhase::of(&it))));
        let story = |plies: &[(usize, GamePhase)]| {
            let (first, phase) = plies[0];
            let (start, end) = (self.leader(first), self.leader(first + plies.len()));
            let mut plies = first..first + plies.len();
            let course = match (start, end) {
                (None, None) if plies.all(|ply| self.leader(ply).is_none()) => PhaseCourse::Level,
                (None, None) => PhaseCourse::Swung,
                (_, Some(side)) if start == end => PhaseCourse::Kept(side),
                (_, Some(side)) => PhaseCourse::Took(
                    side,
                    plies.rfind(|&it| self.leader(it) != end).unwrap_or(first),
                ),
                (Some(side), None) => PhaseCourse::Lost(
                    side,
                    plies.rfind(|&it| self.leader(it) == start).unwrap_or(first),
                ),
            };
            PhaseStory { phase, course }
        };
        plies.chunk_by(|one, next| one.1 == next.1).map(story).collect()
    }
}
